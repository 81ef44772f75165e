// Runs servers through docker-compose.yml, each as a Compose project of its own.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { create as createTar } from 'tar';
import { glob } from 'tinyglobby';
import { DEFAULT_VERSION } from '../../eras/index.js';
import { bestRelease } from '../../java/jdk.js';
import { inScratchSpace, type Program, type ScratchSpace } from '../../java/scratch-space.js';
import { RunError, UsageError } from '../../support/errors.js';
import { sha256Of } from '../../support/files.js';
import { packageRoot } from '../../support/paths.js';
import { simulatedOptions } from '../simulated/jvm-options.js';
import { javaFor } from '../versions.js';
import type { Host, Opening } from './host.js';
import { withEndOfLog } from './log.js';
import { userAgent } from './paper.js';
import { checkServerJar } from './server-jar.js';

type Env = Record<string, string>;

const SERVICE = 'ridden';
const GAME_PORT = 25565;
const PROBE_PORT = 25566;
/** Where docker/entrypoint.sh puts it. */
const AGENT_JAR = '/tmp/WakelineAgent.jar';
const ANSWER_WITHIN_MS = 15_000;
/** BuildTools is slow. */
const PREPARE_WITHIN_MS = 45 * 60_000;

/** Whether there is an engine, and Compose to drive it. */
export async function dockerAnswers(): Promise<boolean> {
  const answers = await Promise.all([docker(['version']), docker(['compose', 'version'])]);
  return answers.every((answer) => answer !== undefined);
}

/** Throws a `UsageError` if no server could be started in Docker. */
async function checkDocker(): Promise<void> {
  const { WAKELINE_SOURCE } = process.env;
  if (WAKELINE_SOURCE && !['buildtools', 'paper'].includes(WAKELINE_SOURCE)) {
    throw new UsageError(`Expected WAKELINE_SOURCE to be buildtools or paper, but it is ${WAKELINE_SOURCE}.`);
  }
  if (!(await dockerAnswers())) {
    throw new UsageError(
      '`--server docker` needs a running Docker engine and Compose, but `docker version` or `docker compose version` ' +
        'failed. Start Docker, or choose another --server.',
    );
  }
}

export async function openDockerHost(version: string, opening: Opening): Promise<Host> {
  const { WAKELINE_JAR, WAKELINE_SOURCE } = process.env;
  const own = WAKELINE_JAR ? await checkServerJar(WAKELINE_JAR) : undefined;
  await checkDocker();
  const need = javaFor(version, own?.java);
  const java = `${need.most ? bestRelease(need) : need.least}`;
  // Paper's download takes seconds where BuildTools takes minutes, but plain `docker` means Spigot.
  const source = WAKELINE_SOURCE || (version === DEFAULT_VERSION ? 'buildtools' : 'paper');
  const env: Env = {
    EULA: 'true',
    WAKELINE_SOURCE: source,
    WAKELINE_JAVA: java,
    WAKELINE_VERSION: version,
    WAKELINE_JAR: own?.path ?? '',
    WAKELINE_JAR_SHA256: own ? await sha256Of(own.path) : '',
    WAKELINE_TAG: await imageTag([own ? 'own' : source, java]),
    WAKELINE_AGENT: userAgent(),
  };
  const { 'EvenKeel.jar': evenKeel = '', 'server.jar': server = '', ...probe } = await prepare(env, own?.path, opening);
  const hashes = { [own ? basename(own.path) : `${source}.jar`]: server, ...probe };
  return {
    kind: 'docker',
    version,
    // The container's own network. Compose publishes it on loopback alone.
    bind: '0.0.0.0',
    hashes: (withEvenKeel) => (withEvenKeel ? { ...hashes, 'EvenKeel.jar': evenKeel } : hashes),
    pluginJars: async () => [],
    async launch(place, folder, probeEnv) {
      const input = join(place.folder, 'server.tar');
      await createTar({ file: input, cwd: folder, portable: true, noMtime: true }, ['.']);
      const options = probeEnv.WAKELINE_SEED ? simulatedOptions(AGENT_JAR, version).join(' ') : '';
      const compose = openProject(place, { ...env, ...probeEnv, WAKELINE_JVM_OPTIONS: options });
      const container = `${basename(place.folder)}-${SERVICE}`;
      return {
        program: { ...compose('run', '-T', '--service-ports', '--name', container, SERVICE), input },
        async ports() {
          const [game, probe] = await Promise.all([portOf(container, GAME_PORT), portOf(container, PROBE_PORT)]);
          return { game, probe };
        },
      };
    },
    close: async () => {},
  };
}

type Compose = (...args: string[]) => Program;

function openProject(place: ScratchSpace, env: Env): Compose {
  const project = [
    'compose',
    '--file',
    join(packageRoot, 'docker-compose.yml'),
    '--project-name',
    basename(place.folder),
    '--profile',
    'harness',
  ];
  const compose: Compose = (...args) => ({ command: 'docker', args: [...project, ...args], env });
  // Twice: the engine may still be creating a container for a Compose that has just been killed.
  for (let time = 0; time < 2; time++) place.undoWith(compose('down', '--timeout', '0', '--remove-orphans'));
  return compose;
}

/** Builds the image, and in the cache volume the server's jar and the plugins. Gives their hashes. */
function prepare(
  env: Env,
  ownJar: string | undefined,
  { signal, onProgress }: Opening,
): Promise<Record<string, string>> {
  return inScratchSpace(async (place) => {
    const compose = openProject(place, env);
    const step = async (what: string, program: Program): Promise<string[]> => {
      const { ok, how, lines } = await place.runToEnd(program, PREPARE_WITHIN_MS, onProgress);
      if (!ok) throw new RunError(withEndOfLog(`Could not ${what}: Docker Compose ${how}.`, lines));
      return lines;
    };
    if (!(await docker(['image', 'inspect', `wakeline-server:${env.WAKELINE_TAG}`]))) {
      await step('build the image', compose('build', SERVICE));
    }
    const program = { ...compose('run', '-T', SERVICE, 'prepare'), input: ownJar };
    const lines = await step("get the server's jar and build the plugins", program);
    const sums = lines.map((line) => /^([\da-f]{64}) +\S*?([\w.]+\.jar)$/.exec(line)).filter((sum) => sum !== null);
    return Object.fromEntries(sums.map(([, hash, name]) => [name, hash]));
  }, signal);
}

// Runs of different versions must not replace each other's image.
async function imageTag(buildArguments: string[]): Promise<string> {
  const hash = createHash('sha256').update(buildArguments.join());
  for (const name of (await glob(['docker/**', 'plugin/*/src/main/**'], { cwd: packageRoot })).sort()) {
    hash.update(name).update(await readFile(join(packageRoot, name)));
  }
  return hash.digest('hex').slice(0, 12);
}

async function portOf(container: string, inside: number): Promise<number> {
  const port = /:(\d+)$/m.exec((await docker(['port', container, `${inside}/tcp`])) ?? '')?.[1];
  if (!port) throw new RunError(`Docker did not say where it publishes the server's port ${inside}.`);
  return Number(port);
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
