// The one place that tells the kinds of server apart.
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { DEFAULT_VERSION } from '../eras/index.js';
import { EMBEDDED_INFO } from '../eras/legacy/embedded/info.js';
import { unsupportedInPlugin, unsupportedInScenario } from '../eras/legacy/embedded/refusals.js';
import { shortPath } from '../input/mistakes.js';
import { buildPlugin } from '../java/build.js';
import { findJdk } from '../java/jdk.js';
import {
  CLOCKS,
  type ClockName,
  type Launcher,
  type Needs,
  type PluginSetup,
  type Scenario,
  SERVER_WORDS,
  type ServerInfo,
} from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { dockerAnswers } from './spigot/docker-host.js';
import { openSpigot } from './spigot/launcher.js';
import { checkServerJar } from './spigot/server-jar.js';

/** Plain data, so that a worker can be handed it. */
export interface ServerChoice {
  /** `embedded`, `docker`, `paper` or a jar's path. */
  server: string;
  java?: string;
  acceptEula: boolean;
  clock: ClockName;
  /** The server waits for a Java debugger on this port of loopback. */
  debugPort?: number;
}

/** What the rest of the harness may ask of a kind of server, in place of which one it is. */
export interface Capabilities {
  /** What is known before one has started. */
  info: ServerInfo;
  title: string;
  /** The same seed gives the same ride again. */
  repeatable: boolean;
  /** Its rides need processor time to spare. Others use all that they get. */
  keepsRealTime: boolean;
  /** How many rides share one server. With more than one, a server also takes one batch after another. */
  lanes: number;
  workers: number;
  needs: { eula: boolean; docker: boolean; jdk: 'always' | 'for EvenKeel' | 'never' };
}

const DEFAULT_CLOCK = 'wall';
const REAL_LANES = 16;
const MOST_REAL_SERVERS = 4;
/** Each takes a JVM's memory. */
const MOST_SIMULATED_SERVERS = 8;

/** The caller's word comes first, then the environment's, then the project file's. */
export async function chooseServer(
  asked: Partial<ServerChoice>,
  project: Partial<ServerChoice>,
  cwd: string,
): Promise<ServerChoice> {
  const { WAKELINE_SERVER, EULA } = process.env;
  const acceptEula = asked.acceptEula ?? (EULA?.toLowerCase() === 'true' || project.acceptEula === true);
  const typed = asked.server ?? (WAKELINE_SERVER || project.server);
  const server = typed ?? (acceptEula && (await dockerAnswers()) ? 'docker' : 'embedded');
  const word = server.trim().toLowerCase();
  if (!SERVER_WORDS.includes(word) && !word.endsWith('.jar')) {
    throw new UsageError(`--server takes ${SERVER_WORDS.join(', ')} or the path of a .jar, not "${typed}".`);
  }
  const clock = asked.clock ?? project.clock ?? DEFAULT_CLOCK;
  if (!CLOCKS.includes(clock)) throw new UsageError(`--clock takes ${CLOCKS.join(' or ')}, not "${clock}".`);
  if (word === 'embedded' && asked.debugPort !== undefined) {
    throw new UsageError('--debug needs a real server: --server docker, paper or FILE.jar.');
  }
  return {
    server: word.endsWith('.jar') ? resolve(cwd, server) : word,
    java: asked.java ?? project.java,
    acceptEula,
    clock: word === 'embedded' ? 'simulated' : clock,
    debugPort: asked.debugPort,
  };
}

export function capabilitiesOf({ server, clock }: ServerChoice): Capabilities {
  const cores = availableParallelism();
  if (server === 'embedded') {
    const title = `embedded (a model of Spigot ${EMBEDDED_INFO.version}, in simulated time)`;
    const needs = { eula: false, docker: false, jdk: 'for EvenKeel' } as const;
    return { info: EMBEDDED_INFO, title, repeatable: true, keepsRealTime: false, lanes: 1, workers: cores, needs };
  }
  const docker = server === 'docker';
  const simulated = clock === 'simulated';
  return {
    info: { kind: docker ? 'docker' : 'jar', real: true, version: DEFAULT_VERSION, brand: 'not started', jars: {} },
    title: `${server} (a real server, ${simulated ? 'in simulated time' : 'on the wall clock'})`,
    repeatable: simulated,
    keepsRealTime: !simulated,
    lanes: simulated ? 1 : REAL_LANES,
    workers: Math.min(cores, simulated ? MOST_SIMULATED_SERVERS : MOST_REAL_SERVERS),
    needs: { eula: true, docker, jdk: docker ? 'never' : 'always' },
  };
}

/** Says what the server is, as far as that can be known without starting it, or why it can't run these plugins. */
export async function checkServer(choice: ServerChoice, plugins: PluginSetup[], cwd: string): Promise<string> {
  const { server } = choice;
  refuseUnsupported(choice, new Map(), plugins);
  if (server === 'embedded') return 'The embedded model. For the real game, pass --server paper, docker or FILE.jar.';
  if (server === 'paper') return `Paper ${DEFAULT_VERSION}, which the first run downloads.`;
  if (server === 'docker') {
    if (process.env.WAKELINE_JAR) await checkServerJar(process.env.WAKELINE_JAR);
    return `Spigot ${DEFAULT_VERSION} in Docker.`;
  }
  const { path, isPaperclip } = await checkServerJar(server);
  return `${shortPath(path, cwd)} is ${isPaperclip ? "Paper's launcher" : `a ${DEFAULT_VERSION} server`}.`;
}

export function refuseUnsupported(
  { server }: ServerChoice,
  scenarios: Map<Scenario, Needs>,
  plugins: PluginSetup[],
): void {
  if (server !== 'embedded') return;
  const lines = [
    ...plugins.map((plugin) => [`plugin ${plugin.name}`, unsupportedInPlugin(plugin)] as const),
    ...[...scenarios].map((each) => [`scenario ${each[0].name}`, unsupportedInScenario(...each)] as const),
  ].flatMap(([what, parts]) => (parts.length > 0 ? [`  ${what}: ${[...new Set(parts)].join(', ')}`] : []));
  if (lines.length === 0) return;
  throw new UsageError(
    `The embedded server can't do this:\n${lines.join('\n')}\nUse a real one: --server docker, paper or FILE.jar.`,
  );
}

/** Does the slow, shared work, and finds out before any ride whether the machine has what the plugins need. */
export async function openLauncher(
  choice: ServerChoice,
  plugins: PluginSetup[],
  signal?: AbortSignal,
): Promise<Launcher> {
  if (choice.server !== 'embedded') return openSpigot({ ...choice, signal });
  if (plugins.some(({ mode }) => mode)) await buildPlugin('bridge', await findJdk(choice.java));
  const { openEmbedded } = await import('../eras/legacy/embedded/launcher.js');
  return openEmbedded(choice.java);
}
