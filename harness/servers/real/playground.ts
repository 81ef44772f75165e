// The server of `docker compose up`: throttled, with EvenKeel and a console, for a real client to join.
import { copyFile, cp, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { DEFAULT_VERSION } from '../../eras/index.js';
import { buildPlugin } from '../../java/build.js';
import type { Jdk } from '../../java/jdk.js';
import { UsageError } from '../../support/errors.js';
import { writeAtomically } from '../../support/files.js';
import { packageRoot } from '../../support/paths.js';
import { jvmOptions } from '../jvm-options.js';

/** Runs it in the current folder, and gives its exit code. */
export async function runPlayground(jar: string, jdk: Jdk): Promise<number | undefined> {
  const mode = process.env.WAKELINE_MODE;
  if (mode && !['classic', 'resync', 'catch-up'].includes(mode)) {
    throw new UsageError(`Expected MODE to be classic, resync or catch-up, but it is ${mode}.`);
  }
  await cp(join(packageRoot, 'docker', 'playground'), '.', { recursive: true });
  await writeFile('eula.txt', 'eula=true\n');
  if (mode) await writeAtomically('plugins/EvenKeel/config.yml', `mode: ${mode}\n`);
  for (const plugin of await Promise.all([buildPlugin('probe', jdk, jar), buildPlugin('bukkit', jdk, jar)])) {
    await copyFile(plugin, join('plugins', basename(plugin)));
  }

  // It is not sealed, so it has no agent.
  const [_agent, ...options] = jvmOptions({ agent: '', version: DEFAULT_VERSION, isSimulated: false });
  const stdio = ['pipe', 'inherit', 'inherit'] as const;
  const server = execa(jdk.java, [...options, '-jar', jar, '--nojline'], { stdio, reject: false, cleanup: false });
  process.stdin.pipe(server.stdin, { end: false });
  // On a signal the server would save from a second thread while it still ticks. So Ctrl-C types `stop` instead.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.stdin.write('stop\n'));
  return (await server).exitCode;
}
