// What the image of docker/Dockerfile runs. docker-host.ts names a job, and `docker compose up` names none.

import { readFile } from 'node:fs/promises';
import { delimiter } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { execa } from 'execa';
import { extract } from 'tar';
import { buildAgent, buildPlugin } from '../../java/build.js';
import { findJdk } from '../../java/jdk.js';
import { RunError, UsageError } from '../../support/errors.js';
import { sha256OfJar } from '../../support/files.js';
import { evenKeelModesOn } from '../verified.js';
import { containersJar } from './container-jar.js';
import { CONTAINER, type Prepared } from './host.js';
import { serverProgram } from './jar-host.js';
import { runPlayground } from './playground.js';
import { unpackServer } from './unpack.js';

try {
  process.exit((await work(process.argv[2], process.argv.slice(3))) ?? 1);
} catch (error) {
  if (!(error instanceof UsageError || error instanceof RunError)) throw error;
  console.error(error.message);
  process.exit(2);
}

/** Gives the exit code. */
async function work(job: string | undefined, args: string[]): Promise<number | undefined> {
  if (process.env.EULA?.toLowerCase() !== 'true') {
    throw new UsageError(
      'The server runs only if you accept the Minecraft EULA (https://aka.ms/MinecraftEULA). If you do, set EULA=true.',
    );
  }
  const [given, jdk] = await Promise.all([containersJar(job === 'prepare'), findJdk()]);
  const { version } = given;
  const jar = await unpackServer(given, jdk);
  if (!job) return runPlayground(jar, jdk);

  const java = async (args: string[], env?: Record<string, string>): Promise<number | undefined> =>
    (await execa(jdk.java, args, { env, extendEnv: !env, stdio: 'inherit', reject: false })).exitCode;
  if (job === 'remap') return java(['-cp', [await buildPlugin('remap', jdk), jar].join(delimiter), ...args]);

  const agent = await buildAgent(jdk);
  if (job === 'prepare') {
    const build = async (module: 'probe' | 'bukkit'): Promise<string> =>
      readFile(await buildPlugin(module, jdk, jar), 'base64');
    const prepared: Prepared = {
      serverHash: await sha256OfJar(given.path),
      probe: await build('probe'),
      evenKeel: evenKeelModesOn(version).length > 0 ? await build('bukkit') : '',
    };
    await pipeline([JSON.stringify(prepared)], process.stdout);
    return 0;
  }

  await pipeline(process.stdin, extract({ strict: true }));
  const { bind, game, probe } = CONTAINER;
  const env = { ...JSON.parse(process.env.WAKELINE_VARIABLES ?? ''), WAKELINE_CHANNEL: `${bind}:${probe}` };
  const program = serverProgram({ jar, agent, version, bind, game, env });
  return java(program.args, program.env);
}
