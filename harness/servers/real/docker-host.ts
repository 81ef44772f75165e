// Runs servers through docker-compose.yml, each as a Compose project of its own.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { execa } from 'execa';
import { create as createTar } from 'tar';
import { glob } from 'tinyglobby';
import { DEFAULT_VERSION } from '../../eras/index.js';
import { bestRelease } from '../../java/jdk.js';
import { inScratchSpace, type Program, type ScratchSpace } from '../../java/scratch-space.js';
import { isIntact, keepInCache } from '../../support/cache.js';
import { RunError, UsageError } from '../../support/errors.js';
import { sha256Of } from '../../support/files.js';
import { cacheFolder, packageRoot } from '../../support/paths.js';
import { javaFor } from '../versions.js';
import { jarSource } from './container-jar.js';
import { CONTAINER, type Host, type Prepared } from './host.js';
import { withEndOfLog } from './log.js';
import type { Opening } from './opening.js';
import { downloadPaper } from './paper.js';
import { remappingFor } from './remapping.js';
import { checkServerJar } from './server-jar.js';

type Env = Record<string, string>;

const SERVICE = 'ridden';
const ANSWER_WITHIN_MS = 15_000;
/** BuildTools is slow. */
const PREPARE_WITHIN_MS = 45 * 60_000;

/** Whether there is an engine, and Compose to drive it. */
export async function dockerAnswers(): Promise<boolean> {
  const answers = await Promise.all([docker(['version']), docker(['compose', 'version'])]);
  return answers.every((answer) => answer !== undefined);
}

export async function openDockerHost(version: string, opening: Opening): Promise<Host> {
  // Paper's download takes seconds where BuildTools takes minutes, but plain `docker` means Spigot.
  const source = jarSource(version === DEFAULT_VERSION ? 'buildtools' : 'paper');
  if (!(await dockerAnswers())) {
    throw new UsageError(
      '`--server docker` needs a running Docker engine and Compose, but `docker version` or `docker compose version` ' +
        'failed. Start Docker, or choose another --server.',
    );
  }
  const path = process.env.WAKELINE_JAR || (source === 'paper' && (await downloadPaper(version, opening.signal)));
  const own = path ? await checkServerJar(path) : undefined;
  const need = javaFor(version, own?.java);
  const java = `${need.most ? bestRelease(need) : need.least}`;
  const env: Env = {
    EULA: 'true',
    WAKELINE_SOURCE: source,
    WAKELINE_JAVA: java,
    WAKELINE_VERSION: version,
    WAKELINE_JAR: own?.path ?? '',
    WAKELINE_JAR_SHA256: own ? await sha256Of(own.path) : '',
    WAKELINE_TAG: await imageTag([own ? 'own' : source, java]),
  };
  const { serverHash, ...built } = await prepare(env, own?.path, opening);
  const plugins = [await keep('WakelineProbe.jar', built.probe), await keep('EvenKeel.jar', built.evenKeel)];
  const remapping = remappingFor(version, serverHash, async (place, args) =>
    openProject(place, env)(...runArguments(), SERVICE, 'remap', ...args),
  );
  return {
    kind: 'docker',
    version,
    bind: CONTAINER.bind,
    remapping,
    hashes: { [own ? basename(own.path) : 'buildtools.jar']: serverHash },
    pluginJars: async (withEvenKeel) => plugins.slice(0, withEvenKeel ? 2 : 1),
    async launch(place, folder, serverEnv) {
      await remapping?.addOwnFilesTo(join(folder, 'plugins'));
      const input = join(place.folder, 'server.tar');
      await createTar({ file: input, cwd: folder, portable: true, noMtime: true }, ['.']);
      // Not as arguments, which would show in a list of processes.
      const compose = openProject(place, { ...env, WAKELINE_VARIABLES: JSON.stringify(serverEnv) });
      const container = `${basename(place.folder)}-${SERVICE}`;
      return {
        program: { ...compose(...runArguments(), '--service-ports', '--name', container, SERVICE, 'ride'), input },
        async ports() {
          const [game, probe] = await Promise.all([
            portOf(container, CONTAINER.game),
            portOf(container, CONTAINER.probe),
          ]);
          return { game, probe };
        },
      };
    },
    close: async () => {},
  };
}

/** The volume is named here, since Compose warns of one in its file that another project has made. */
function runArguments(): string[] {
  return ['run', '-T', '--volume', `${process.env.WAKELINE_VOLUME || 'wakeline-cache'}:/cache`];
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

/** Builds the image, and in the cache volume the server's jar and the plugins. */
function prepare(env: Env, ownJar: string | undefined, { signal, onProgress }: Opening): Promise<Prepared> {
  return inScratchSpace(async (place) => {
    const compose = openProject(place, env);
    const step = async (what: string, program: Program): Promise<void> => {
      const { ok, how, lines } = await place.runToEnd(program, PREPARE_WITHIN_MS, onProgress);
      if (!ok) throw new RunError(withEndOfLog(`Could not ${what}: Docker Compose ${how}.`, lines));
    };
    if (!(await docker(['image', 'inspect', `wakeline-server:${env.WAKELINE_TAG}`]))) {
      await step('build the image', compose('build', SERVICE));
    }
    const output = join(place.folder, 'prepared.json');
    const program = { ...compose(...runArguments(), SERVICE, 'prepare'), input: ownJar, output };
    await step("get the server's jar and build the plugins", program);
    return JSON.parse(await readFile(output, 'utf8'));
  }, signal);
}

async function keep(name: string, base64: string): Promise<string> {
  const path = resolve(cacheFolder(), 'plugins', createHash('sha256').update(base64).digest('hex').slice(0, 20), name);
  if (!(await isIntact(path))) await keepInCache(path, Buffer.from(base64, 'base64'));
  return path;
}

// Runs of different versions must not replace each other's image.
async function imageTag(buildArguments: string[]): Promise<string> {
  const hash = createHash('sha256').update(buildArguments.join());
  for (const name of (
    await glob(['package.json', 'dist/.built', 'docker/**', 'plugin/**/src/main/**'], { cwd: packageRoot })
  ).sort()) {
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
