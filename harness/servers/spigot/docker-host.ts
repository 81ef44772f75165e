// Runs servers through docker-compose.yml, each as a Compose project of its own.
import { createHash } from 'node:crypto';
import { chmod, copyFile, readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { inScratchSpace, type Program, ScratchSpace } from '../../java/scratch-space.js';
import { RunError, UsageError } from '../../support/errors.js';
import { packageRoot } from '../../support/paths.js';
import type { Host } from './host.js';
import { withEndOfLog } from './log.js';
import { userAgent } from './paper.js';
import { checkServerJar } from './server-jar.js';

type Env = Record<string, string>;

const SERVICE = 'server';
const GAME_PORT = 25565;
const PROBE_PORT = 25566;
const ANSWER_WITHIN_MS = 15_000;
/** BuildTools is slow. */
const PREPARE_WITHIN_MS = 45 * 60_000;

/** Whether there is an engine, and Compose to drive it. */
export async function dockerAnswers(): Promise<boolean> {
  const answers = await Promise.all([docker(['version']), docker(['compose', 'version'])]);
  return answers.every((answer) => answer !== undefined);
}

export async function openDockerHost(version: string, signal?: AbortSignal): Promise<Host> {
  const { WAKELINE_JAR, WAKELINE_SOURCE } = process.env;
  const own = WAKELINE_JAR ? await checkServerJar(WAKELINE_JAR) : undefined;
  if (WAKELINE_SOURCE && !['buildtools', 'paper'].includes(WAKELINE_SOURCE)) {
    throw new UsageError(`Expected WAKELINE_SOURCE to be buildtools or paper, but it is ${WAKELINE_SOURCE}.`);
  }
  if (!(await dockerAnswers())) {
    throw new UsageError(
      '`--server docker` needs a running Docker engine and Compose, but `docker version` or `docker compose version` ' +
        'failed. Start Docker, or choose another --server.',
    );
  }

  const shared = new ScratchSpace();
  try {
    const env: Env = { EULA: 'true', WAKELINE_TAG: await imageTag(), WAKELINE_AGENT: userAgent(), WAKELINE_PORT: '' };
    if (own) {
      // A copy, which the container's user may read whatever the original's permissions.
      env.WAKELINE_JAR = join(shared.folder, 'server.jar');
      await copyFile(own.path, env.WAKELINE_JAR);
      await chmod(env.WAKELINE_JAR, 0o644);
    }
    const { 'EvenKeel.jar': evenKeel = '', 'server.jar': server = '', ...probe } = await prepare(env, signal);
    const hashes = { [own ? basename(own.path) : `${WAKELINE_SOURCE || 'buildtools'}.jar`]: server, ...probe };
    return {
      kind: 'docker',
      version,
      // The container's own network. Compose publishes it on loopback alone.
      bind: '0.0.0.0',
      hashes: (withEvenKeel) => (withEvenKeel ? { ...hashes, 'EvenKeel.jar': evenKeel } : hashes),
      pluginJars: async () => [],
      async launch(place, folder, probeEnv) {
        await letEveryoneRead(folder);
        const compose = openProject(place, { ...env, ...probeEnv, WAKELINE_FILES: folder });
        const container = `${basename(place.folder)}-${SERVICE}`;
        return {
          // Not `up`, which on Podman also prints the log of another project's container that starts meanwhile.
          program: compose('run', '-T', '--service-ports', '--name', container, SERVICE),
          async ports() {
            const [game, probe] = await Promise.all([portOf(container, GAME_PORT), portOf(container, PROBE_PORT)]);
            return { game, probe };
          },
        };
      },
      close: () => shared.close(),
    };
  } catch (error) {
    await shared.close();
    throw error;
  }
}

type Compose = (...args: string[]) => Program;

function openProject(place: ScratchSpace, env: Env): Compose {
  const project = [
    'compose',
    '--file',
    join(packageRoot, 'docker-compose.yml'),
    '--project-name',
    basename(place.folder),
  ];
  const compose: Compose = (...args) => ({ command: 'docker', args: [...project, ...args], env });
  // Twice: the engine may still be creating a container for a Compose that has just been killed.
  for (let time = 0; time < 2; time++) place.undoWith(compose('down', '--timeout', '0', '--remove-orphans'));
  return compose;
}

/** Builds the image, and in the cache volume the server's jar and the plugins. Gives their hashes. */
function prepare(env: Env, signal?: AbortSignal): Promise<Record<string, string>> {
  return inScratchSpace(async (place) => {
    const compose = openProject(place, env);
    const step = async (what: string, ...args: string[]): Promise<string[]> => {
      const { ok, how, lines } = await place.runToEnd(compose(...args), PREPARE_WITHIN_MS);
      if (!ok) throw new RunError(withEndOfLog(`Could not ${what}: Docker Compose ${how}.`, lines));
      return lines;
    };
    if (!(await docker(['image', 'inspect', `wakeline-server:${env.WAKELINE_TAG}`]))) {
      await step('build the image', 'build');
    }
    const lines = await step("get the server's jar and build the plugins", 'run', '-T', SERVICE, 'prepare');
    const sums = lines.map((line) => /^([\da-f]{64}) +\S*?([\w.]+\.jar)$/.exec(line)).filter((sum) => sum !== null);
    return Object.fromEntries(sums.map(([, hash, name]) => [name, hash]));
  }, signal);
}

// Runs of different versions must not replace each other's image.
async function imageTag(): Promise<string> {
  const folder = join(packageRoot, 'docker');
  const hash = createHash('sha256').update(process.env.WAKELINE_JAR ? 'own' : (process.env.WAKELINE_SOURCE ?? ''));
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isFile()) hash.update(await readFile(join(folder, entry.name)));
  }
  return hash.digest('hex').slice(0, 12);
}

async function portOf(container: string, inside: number): Promise<number> {
  const port = /:(\d+)$/m.exec((await docker(['port', container, `${inside}/tcp`])) ?? '')?.[1];
  if (!port) throw new RunError(`Docker did not say where it publishes the server's port ${inside}.`);
  return Number(port);
}

// The container's user is not the harness's. The scratch space around the folder stays private.
async function letEveryoneRead(folder: string): Promise<void> {
  for (const name of ['', ...(await readdir(folder, { recursive: true }))]) {
    const path = join(folder, name);
    await chmod(path, (await stat(path)).isDirectory() ? 0o755 : 0o644);
  }
}

/** Its output, if it succeeded. */
async function docker(args: string[]): Promise<string | undefined> {
  const { failed, stdout } = await execa('docker', args, {
    reject: false,
    stdin: 'ignore',
    timeout: ANSWER_WITHIN_MS,
  });
  return failed ? undefined : stdout;
}
