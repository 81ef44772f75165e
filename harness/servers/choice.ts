// The one place that tells the kinds of server apart.
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { DEFAULT_VERSION, eraOf } from '../eras/index.js';
import { EMBEDDED_INFO } from '../eras/legacy/embedded/info.js';
import { unsupportedInPlugin, unsupportedInScenario } from '../eras/legacy/embedded/refusals.js';
import { shortPath } from '../input/mistakes.js';
import { isFolia, NO_FOLIA, readServerWord, SERVER_CHOICES } from '../input/server-word.js';
import { buildPlugin } from '../java/build.js';
import { findJdk } from '../java/jdk.js';
import {
  CLOCKS,
  type ClockName,
  type Launcher,
  type Needs,
  type PluginSetup,
  type Scenario,
  type ServerInfo,
} from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { dockerAnswers } from './spigot/docker-host.js';
import { openSpigot, versionOf } from './spigot/launcher.js';
import { checkServerJar } from './spigot/server-jar.js';
import { EVENKEEL_SERVERS, evenKeelModesOn, isVerified } from './versions.js';

/** Plain data, so that a worker can be handed it. */
export interface ServerChoice {
  /** `embedded`, a jar's path, or `docker` or `paper` with or without `@VERSION`. */
  server: string;
  /** The game's. */
  version: string;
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
  /** The plugins to ride with where the project names none. */
  defaultPlugins?: string[];
  needs: { eula: boolean; docker: boolean; jdk: 'always' | 'for EvenKeel' | 'never' };
}

const DEFAULT_CLOCK = 'simulated';
const REAL_LANES = 16;
/** From 1.9 on a lane costs far more, and a server that is late splits the bursts of moves that it judges. */
const MODERN_LANES = 4;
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
  const { word, version: named } = readServerWord(server) ?? {};
  if (isFolia(server)) throw new UsageError(NO_FOLIA);
  if (!word && !/\.jar$/i.test(server.trim())) {
    throw new UsageError(`--server takes ${SERVER_CHOICES} or the path of a .jar, not "${typed}".`);
  }
  const clock = asked.clock ?? project.clock ?? DEFAULT_CLOCK;
  if (!CLOCKS.includes(clock)) throw new UsageError(`--clock takes ${CLOCKS.join(' or ')}, not "${clock}".`);
  if (word === 'embedded' && asked.debugPort !== undefined) {
    throw new UsageError('--debug needs a real server: --server docker, paper or FILE.jar.');
  }
  const source = word ? [word, named].filter(Boolean).join('@') : resolve(cwd, server);
  return {
    server: source,
    version: eraOf(await versionOf(source)).version,
    java: asked.java ?? project.java,
    acceptEula,
    clock: word === 'embedded' ? 'simulated' : clock,
    debugPort: asked.debugPort,
  };
}

export function capabilitiesOf({ server, version, clock }: ServerChoice): Capabilities {
  const cores = availableParallelism();
  if (server === 'embedded') {
    const title = `embedded (a model of Spigot ${EMBEDDED_INFO.version}, in simulated time)`;
    const needs = { eula: false, docker: false, jdk: 'for EvenKeel' } as const;
    return { info: EMBEDDED_INFO, title, repeatable: true, keepsRealTime: false, lanes: 1, workers: cores, needs };
  }
  const docker = readServerWord(server)?.word === 'docker';
  const unverified = isVerified(version) ? undefined : true;
  const game = version === DEFAULT_VERSION ? '' : ` of Minecraft ${version}`;
  const caution = unverified ? '. Wakeline has not been verified on this version' : '';
  const simulated = clock === 'simulated';
  return {
    info: { kind: docker ? 'docker' : 'jar', real: true, version, unverified, brand: 'not started', jars: {} },
    title: `${server} (a real server${game}, ${simulated ? 'in simulated time' : 'on the wall clock'})${caution}`,
    repeatable: simulated,
    keepsRealTime: !simulated,
    lanes: simulated ? 1 : version === DEFAULT_VERSION ? REAL_LANES : MODERN_LANES,
    defaultPlugins: ['none', ...(unverified ? [] : evenKeelModesOn(version))],
    workers: Math.min(cores, simulated ? MOST_SIMULATED_SERVERS : MOST_REAL_SERVERS),
    needs: { eula: true, docker, jdk: docker ? 'never' : 'always' },
  };
}

/** Says what the server is, as far as that can be known without starting it, or why it can't run these plugins. */
export async function checkServer(choice: ServerChoice, plugins: PluginSetup[], cwd: string): Promise<string> {
  const { server, version } = choice;
  refuseUnsupported(choice, new Map(), plugins);
  if (server === 'embedded') return 'The embedded model. For the real game, pass --server paper, docker or FILE.jar.';
  const { word } = readServerWord(server) ?? {};
  const caution = isVerified(version) ? '' : ' Wakeline has not been verified on this version.';
  if (word === 'paper') return `Paper ${version}, which the first run downloads.${caution}`;
  if (word === 'docker')
    return `${version === DEFAULT_VERSION ? 'Spigot' : 'Minecraft'} ${version} in Docker.${caution}`;
  const { isPaperclip } = await checkServerJar(server);
  return `${shortPath(server, cwd)} is ${isPaperclip ? "Paper's launcher of " : ''}a ${version} server.${caution}`;
}

export function refuseUnsupported(
  { server, version }: ServerChoice,
  scenarios: Map<Scenario, Needs>,
  plugins: PluginSetup[],
): void {
  const modes = evenKeelModesOn(version);
  const evenKeel = plugins.find(({ mode }) => mode && !modes.includes(mode));
  if (evenKeel) {
    throw new UsageError(
      modes.length > 0
        ? `The plugin ${evenKeel.name} is EvenKeel's mode ${evenKeel.mode}, which is for Minecraft ${DEFAULT_VERSION} only. On ${version}, use --plugin ${modes.join(', ')}, none or a jar.`
        : `The plugin ${evenKeel.name} is EvenKeel, which does not run on Minecraft ${version}. It needs ${EVENKEEL_SERVERS}. Use --plugin none, or a jar.`,
    );
  }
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
  onProgress?: (line: string) => void,
): Promise<Launcher> {
  if (choice.server !== 'embedded') return openSpigot({ ...choice, signal, onProgress });
  if (plugins.some(({ mode }) => mode)) await buildPlugin('bridge', await findJdk(choice.java));
  const { openEmbedded } = await import('../eras/legacy/embedded/launcher.js');
  return openEmbedded(choice.java);
}
