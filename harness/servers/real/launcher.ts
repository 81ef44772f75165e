// Starts real servers, from a jar, from Paper's download or in Docker.

import { DEFAULT_VERSION } from '../../eras/index.js';
import { serverText } from '../../input/server-word.js';
import { findJdk } from '../../java/jdk.js';
import type { ClockName, Launcher, PluginSetup, Server, ServerPlan, ServerSource } from '../../model/index.js';
import { RunError, UsageError } from '../../support/errors.js';
import { SimulatedLauncher } from '../simulated/launcher.js';
import { openDockerHost } from './docker-host.js';
import { layOutServer } from './folder.js';
import type { Host } from './host.js';
import { type JarOptions, openJarHost } from './jar-host.js';
import { javaNeedOf } from './java-need.js';
import type { Opening } from './opening.js';
import { downloadPaper } from './paper.js';
import { checkServerJar } from './server-jar.js';
import { type KeptProcess, type Patience, PortTaken, ServerProcess } from './server-process.js';
import { installOf, startServer, usersJars } from './start.js';
import { WallLink } from './wall-link.js';

export interface RealOptions extends Opening, JarOptions {
  server: ServerSource;
  java?: string;
  acceptEula: boolean;
  /** Default: the wall clock. */
  clock?: ClockName;
  /** Those that will be ridden. What is done once for each is done now, and not by each worker. */
  plugins?: PluginSetup[];
}

const PATIENCE: Patience = { startMs: 180_000, hangMs: 30_000 };
/** A busy machine only slows a simulated server down, and must not fail it. */
const SIMULATED_START_MS = 900_000;
/** The longest that a timer can be set for. */
const DEBUGGING: Patience = { startMs: 2 ** 31 - 1, hangMs: 2 ** 31 - 1 };
const PORTS_TO_TRY = 3;

export async function openRealServer(options: RealOptions, given?: Patience): Promise<Launcher> {
  const patience = given ?? (options.clock === 'simulated' ? { ...PATIENCE, startMs: SIMULATED_START_MS } : PATIENCE);
  const host = await openHost(options)
    .then((opened) => withPluginsReady(opened, options))
    .catch((error) => {
      throw options.signal?.aborted ? new RunError('Interrupted before any server had started.') : error;
    });
  return launcherOn(host, options.debugPort ? DEBUGGING : patience, options);
}

export function launcherOn(
  host: Host,
  patience: Patience,
  options: Pick<RealOptions, 'clock' | 'debugPort'> = {},
): Launcher {
  const processes = new Set<ServerProcess>();
  const starts = new Set<Promise<Server>>();
  let closed = false;

  const simulated = options.clock === 'simulated' && new SimulatedLauncher(host, newProcess, !!options.debugPort);

  function newProcess(logFile: string, kept?: KeptProcess): ServerProcess {
    if (closed) throw new RunError('The server was stopped.');
    const process = new ServerProcess(logFile, patience, kept);
    processes.add(process);
    return process.once('stopped', () => processes.delete(process));
  }

  async function startOnWallClock(plan: ServerPlan, attempt: number): Promise<Server> {
    const process = newProcess(plan.logFile);
    try {
      const install = await process.guard(installOf(plan.plugin, host));
      const load = async (): Promise<WallLink> => {
        await layOutServer(process.folder, plan, install.jars, host);
        return process.launch(host, { plan, tested: install.tested }, WallLink);
      };
      return await startServer({ process, host, plan, install, load, release: () => process.stop() });
    } catch (error) {
      await process.stop();
      // Another program can take a port between its being found free and the server's binding it.
      if (error instanceof PortTaken && attempt < PORTS_TO_TRY) return startOnWallClock(plan, attempt + 1);
      throw error;
    }
  }

  return {
    build: host.hashes,
    start(plan) {
      const starting = (simulated ? simulated.start(plan) : startOnWallClock(plan, 1)).finally(() =>
        starts.delete(starting),
      );
      starts.add(starting);
      return starting;
    },
    async close() {
      closed = true;
      if (simulated) await simulated.keepIdle();
      await Promise.all([...processes].map((process) => process.stop()));
      await Promise.allSettled(starts);
      await host.close();
    },
  };
}

async function withPluginsReady(host: Host, { plugins = [], ...opening }: RealOptions): Promise<Host> {
  if (!host.remapping || plugins.length === 0) return host;
  const own = await host.pluginJars(plugins.some(({ mode }) => mode));
  await host.remapping.fill([...own, ...plugins.flatMap(usersJars)], opening);
  return host;
}

async function openHost({ server, java, acceptEula, signal, onProgress, ...options }: RealOptions): Promise<Host> {
  const version = await versionOf(server);
  if (!acceptEula) {
    throw new UsageError(
      'A real server runs only if you accept the Minecraft EULA (https://aka.ms/MinecraftEULA). If you do, pass ' +
        '--accept-eula or set EULA=true. `--server embedded` does not need it.',
    );
  }
  if (server.kind === 'docker' && options.debugPort) {
    throw new UsageError('--debug does not reach into Docker. Use --server paper or FILE.jar.');
  }
  if (server.kind === 'docker') return openDockerHost(version, { signal, onProgress });
  // Before a download, which is of no use without it.
  const early = server.kind === 'paper' ? await findJdk(java, await javaNeedOf(server, version)) : undefined;
  if (early) onProgress?.(`downloading Paper ${version}`);
  const jar = await checkServerJar(server.kind === 'jar' ? server.path : await downloadPaper(version, signal));
  const jdk =
    early && !jar.java ? early : await findJdk(java, await javaNeedOf({ kind: 'jar', path: jar.path }, version));
  onProgress?.('unpacking it, and building the probe');
  return openJarHost(jar, jdk, signal, options);
}

/** The game's version, from the word or the jar that names a server. */
export async function versionOf(server: ServerSource): Promise<string> {
  if (server.kind === 'jar') return (await checkServerJar(server.path)).version;
  const { version } = server;
  const jar = server.kind === 'docker' && process.env.WAKELINE_JAR;
  if (!jar) return version ?? DEFAULT_VERSION;
  const found = (await checkServerJar(jar)).version;
  if (version && found !== version) {
    throw new UsageError(
      `The server is ${serverText(server)}, but WAKELINE_JAR names ${jar}, which is for Minecraft ${found}.`,
    );
  }
  return found;
}
