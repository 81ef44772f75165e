// The one place that tells the kinds of server apart.
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { DEFAULT_VERSION, eraOf, isTooNew } from '../eras/index.js';
import { EMBEDDED_INFO } from '../eras/legacy/embedded/info.js';
import { unsupportedInPlugin, unsupportedInScenario } from '../eras/legacy/embedded/refusals.js';
import { shortPath } from '../input/mistakes.js';
import { readServer, serverText } from '../input/server-word.js';
import { buildPlugin } from '../java/build.js';
import { findJdk } from '../java/jdk.js';
import {
  type ClockName,
  type Lag,
  type Launcher,
  NEEDY_KEYS,
  type Needs,
  NOT_STARTED,
  type PluginSetup,
  type Scenario,
  type ServerInfo,
  type ServerSource,
} from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { refuseStrangers } from './clients.js';
import { dockerAnswers } from './real/docker-host.js';
import { openRealServer, versionOf } from './real/launcher.js';
import { checkServerJar } from './real/server-jar.js';
import { EVENKEEL_SERVERS, evenKeelModesOn, isVerified } from './verified.js';

/** Plain data, so that a worker can be handed it. */
export interface ServerChoice {
  server: ServerSource;
  /** The game's. */
  version: string;
  java?: string;
  acceptEula: boolean;
  clock: ClockName;
  /** The server waits for a Java debugger on this port of loopback. */
  debugPort?: number;
  /** Warm servers outlive the command, for the next one to take over. */
  keep?: boolean;
  /** The server's classes are archived, for later starts. */
  archives?: boolean;
}

/** What the rest of the harness may ask of a kind of server, in place of which one it is. */
export interface Capabilities {
  /** What is known before one has started. */
  info: ServerInfo;
  /** For before the first ride. It promises no simulated time, which a real server's plugins may leave. */
  title: string;
  /** The same seed gives the same ride again. */
  repeatable: boolean;
  /** Its rides need processor time to spare. Others use all that they get. */
  keepsRealTime: boolean;
  /** The keys of a lag that it can't carry out. */
  lacks: (keyof Lag)[];
  workers: number;
  /** The plugins to ride with where the project names none. */
  defaultPlugins?: string[];
  needs: { eula: boolean; docker: boolean; jdk: 'always' | 'for EvenKeel' | 'never' };
}

const DEFAULT_CLOCK = 'simulated';
const MOST_REAL_SERVERS = 4;
/** Each takes a JVM's memory. */
const MOST_SIMULATED_SERVERS = 8;

type Asked = Partial<Omit<ServerChoice, 'server'>> & { server?: string };

/** The caller's word comes first, then the environment's, then the project file's. */
export async function chooseServer(asked: Asked, project: Asked, cwd: string): Promise<ServerChoice> {
  const { WAKELINE_SERVER, EULA } = process.env;
  const acceptEula = asked.acceptEula ?? (EULA?.toLowerCase() === 'true' || project.acceptEula === true);
  const typed = asked.server ?? (WAKELINE_SERVER || project.server);
  const named = readServer(typed ?? (acceptEula && (await dockerAnswers()) ? 'docker' : 'embedded'));
  const server = named.kind === 'jar' ? { ...named, path: resolve(cwd, named.path) } : named;
  const clock = asked.clock ?? project.clock ?? DEFAULT_CLOCK;
  if (server.kind === 'embedded' && asked.debugPort !== undefined) {
    throw new UsageError('--debug needs a real server: --server docker, paper or FILE.jar.');
  }
  const version = await versionOf(server);
  return {
    server,
    version: isTooNew(version) ? version : eraOf(version).version,
    java: asked.java ?? project.java,
    acceptEula,
    clock: server.kind === 'embedded' ? 'simulated' : clock,
    debugPort: asked.debugPort,
    keep: (asked.keep ?? project.keep ?? isAtTerminal()) && clock === 'simulated' && asked.debugPort === undefined,
  };
}

/** Vitest's workers have no terminal of their own, and are told of their parent's. */
function isAtTerminal(): boolean {
  const { CI, FORCE_TTY } = process.env;
  return !CI && (process.stdout.isTTY || process.stderr.isTTY || FORCE_TTY === 'true');
}

export function capabilitiesOf({ server, version, clock }: ServerChoice): Capabilities {
  const cores = availableParallelism();
  if (server.kind === 'embedded') {
    const title = `embedded (a model of Spigot ${EMBEDDED_INFO.version}, in simulated time)`;
    const needs = { eula: false, docker: false, jdk: 'for EvenKeel' } as const;
    const lacks = NEEDY_KEYS.map(([key]) => key);
    return { info: EMBEDDED_INFO, title, lacks, repeatable: true, keepsRealTime: false, workers: cores, needs };
  }
  const docker = server.kind === 'docker';
  const unverified = isVerified(version) ? undefined : true;
  const game = version === DEFAULT_VERSION ? '' : ` of Minecraft ${version}`;
  const caution = unverified ? '. Wakeline has not been verified on this version' : '';
  const simulated = clock === 'simulated';
  return {
    info: { kind: docker ? 'docker' : 'jar', real: true, version, unverified, brand: NOT_STARTED, jars: {} },
    title: `${serverText(server)} (a real server${game}${simulated ? '' : ', on the wall clock'})${caution}`,
    repeatable: simulated,
    keepsRealTime: !simulated,
    lacks: NEEDY_KEYS.filter(([, needs]) => !simulated && needs === 'simulated real server').map(([key]) => key),
    defaultPlugins: ['none', ...(unverified ? [] : evenKeelModesOn(version))],
    workers: Math.min(cores, simulated ? MOST_SIMULATED_SERVERS : MOST_REAL_SERVERS),
    needs: { eula: true, docker, jdk: docker ? 'never' : 'always' },
  };
}

/** Says what the server is, as far as that can be known without starting it, or why it can't run these plugins. */
export async function checkServer(choice: ServerChoice, plugins: PluginSetup[], cwd: string): Promise<string> {
  const { server, version } = choice;
  refuseStrangers(version, plugins);
  refuseUnsupported(choice, new Map(), plugins);
  if (server.kind === 'embedded')
    return 'The embedded model. For the real game, pass --server paper, docker or FILE.jar.';
  const caution = isVerified(version) ? '' : ' Wakeline has not been verified on this version.';
  if (server.kind === 'paper') return `Paper ${version}, which the first run downloads.${caution}`;
  if (server.kind !== 'jar')
    return `${version === DEFAULT_VERSION ? 'Spigot' : 'Minecraft'} ${version} in Docker.${caution}`;
  const { isPaperclip } = await checkServerJar(server.path);
  return `${shortPath(server.path, cwd)} is ${isPaperclip ? "Paper's launcher of " : ''}a ${version} server.${caution}`;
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
  if (server.kind !== 'embedded') return;
  const lines = [
    ...plugins.map((plugin) => [`plugin ${plugin.name}`, unsupportedInPlugin(plugin)] as const),
    ...[...scenarios].map((each) => [`scenario ${each[0].name}`, unsupportedInScenario(...each)] as const),
  ].flatMap(([what, parts]) => (parts.length > 0 ? [`  ${what}: ${[...new Set(parts)].join(', ')}`] : []));
  if (lines.length === 0) return;
  throw new UsageError(
    `The embedded server can't do this:\n${lines.join('\n')}\nUse a real one: --server docker, paper or FILE.jar.`,
  );
}

/** `asked` has the keys of a lag that each scenario wants, by its name. */
export function refuseLackedFaults(choice: ServerChoice, asked: [scenario: string, keys: string[]][]): void {
  const { lacks } = capabilitiesOf(choice);
  const lines = asked.flatMap(([name, keys]) => {
    const lacked = lacks.filter((key) => keys.includes(key));
    return lacked.length > 0 ? [`  scenario ${name}: ${lacked.join(', ')}`] : [];
  });
  if (lines.length === 0) return;
  const [what, cure] =
    choice.server.kind === 'embedded'
      ? ['The embedded server', 'Use a real one: --server docker, paper or FILE.jar.']
      : ['A server on the wall clock', 'Leave out --clock wall.'];
  throw new UsageError(`${what} can't make these faults:\n${[...new Set(lines)].join('\n')}\n${cure}`);
}

/** Does the slow, shared work, and finds out before any ride whether the machine has what the plugins need. */
export async function openLauncher(
  choice: ServerChoice,
  plugins: PluginSetup[],
  signal?: AbortSignal,
  onProgress?: (line: string) => void,
): Promise<Launcher> {
  if (choice.server.kind !== 'embedded') return openRealServer({ ...choice, plugins, signal, onProgress });
  if (plugins.some(({ mode }) => mode)) await buildPlugin('bridge', await findJdk(choice.java));
  const { openEmbedded } = await import('../eras/legacy/embedded/launcher.js');
  return openEmbedded(choice.java);
}
