// Runs a server's jar on this machine's Java.
import { once } from 'node:events';
import { mkdir, readFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { basename, delimiter, join, resolve } from 'node:path';
import { buildAgent, buildPlugin } from '../../java/build.js';
import { JAVA_LOCALE, type Jdk } from '../../java/jdk.js';
import { sha256OfJar, sha256OfText, stampOf } from '../../support/files.js';
import { builtScript, cacheFolder, wakelineVersion } from '../../support/paths.js';
import { variablesNamed } from '../agent-settings.js';
import { type JvmPlan, jvmOptions } from '../jvm-options.js';
import { ClassArchive } from './class-archive.js';
import { type Host, LOOPBACK } from './host.js';
import { remappingFor } from './remapping.js';
import type { ServerJar } from './server-jar.js';
import { unpackServer } from './unpack.js';

export interface JarOptions {
  /** Where each server waits for a Java debugger, on loopback. */
  debugPort?: number;
  /** Warm JVMs are taken over from earlier commands, and left for later ones. */
  keep?: boolean;
  /** The classes that its server loads are archived as it closes, for later starts. */
  archives?: boolean;
}

type Variables = Record<string, string>;

/** Those of the caller's variables that Java needs in order to start, on any system. */
const JAVAS_VARIABLES = ['PATH', 'JAVA_HOME', 'LD_LIBRARY_PATH', 'DYLD_LIBRARY_PATH', 'SystemRoot', 'windir'];
/** In simulated time no real port is bound. */
const PORT_IN_MEMORY = 25565;

export async function openJarHost(
  given: ServerJar,
  jdk: Jdk,
  signal?: AbortSignal,
  { debugPort, keep, archives = false }: JarOptions = {},
): Promise<Host> {
  const jar = await unpackServer(given, jdk, signal);
  const [probe, agent] = await Promise.all([buildPlugin('probe', jdk, jar), buildAgent(jdk)]);
  const hash = await sha256OfJar(given.path);
  const remapping = remappingFor(given.version, hash, async (_, args) => {
    const classPath = [await buildPlugin('remap', jdk), jar].join(delimiter);
    return { command: jdk.java, args: ['-cp', classPath, ...args], env: javasVariables(), isSealed: true };
  });
  const archive = new ClassArchive(jdk, { server: jar, agent }, hash);
  let evenKeel: Promise<string> | undefined;

  return {
    kind: 'jar',
    version: given.version,
    bind: LOOPBACK,
    remapping,
    hashes: { [basename(given.path)]: hash },
    keptAs: keep
      ? sha256OfText([hash, jar, agent, probe, jdk, await stampOf(jdk.java), javasVariables(), await wakelineBuild()])
      : undefined,
    async pluginJars(withEvenKeel) {
      if (!withEvenKeel) return [probe];
      evenKeel ??= buildPlugin('bukkit', jdk, jar);
      return [probe, await evenKeel];
    },
    async launch(place, folder, env) {
      await remapping?.addOwnFilesTo(join(folder, 'plugins'));
      const game = env.WAKELINE_SEED ? PORT_IN_MEMORY : await freePort();
      const temporary = join(place.folder, 'tmp');
      await mkdir(temporary, { recursive: true });
      const server = serverProgram({ jar, agent, version: given.version, bind: LOOPBACK, game, env, debugPort, keep });
      const args = [`-Djava.io.tmpdir=${temporary}`, ...(await archive.optionsFor(archives)), ...server.args];
      return {
        program: { command: jdk.java, args, cwd: folder, env: server.env, isSealed: true },
        ports: async (probe) => ({ game, probe }),
      };
    },
    close: () => archive.build(signal),
  };
}

type ServerStart = Omit<JvmPlan, 'isSimulated'> & { jar: string; bind: string; game: number; env: Variables };

/** Java's arguments for a sealed server, and all of its variables. A container uses them too. */
export function serverProgram({ jar, bind, game, env, ...jvm }: ServerStart): { args: string[]; env: Variables } {
  const options = jvmOptions({ ...jvm, isSimulated: !!env.WAKELINE_SEED });
  const own = { WAKELINE_GAME_PORT: `${game}`, WAKELINE_LIBRARIES: resolve(cacheFolder(), 'libraries') };
  return {
    args: [...options, '-jar', jar, '--nojline', '--noconsole', '--host', bind, '--port', `${game}`],
    env: { ...javasVariables(), ...env, ...own },
  };
}

/** A checkout changes with no new version. */
function wakelineBuild(): Promise<string> {
  return readFile(builtScript('.built'), 'utf8').then((digest) => `${wakelineVersion} ${digest}`);
}

function javasVariables(): Variables {
  return { ...variablesNamed(JAVAS_VARIABLES), ...JAVA_LOCALE };
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, LOOPBACK);
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}
