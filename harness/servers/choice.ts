// The one place that tells the kinds of server apart.
import { availableParallelism } from 'node:os';
import type { Scenario } from '../scenario/types.js';
import { UsageError } from '../support/errors.js';
import { EMBEDDED_INFO } from './embedded/info.js';
import { unsupportedInPlugin, unsupportedInScenario } from './embedded/refusals.js';
import { buildPlugin } from './java/build.js';
import { findJdk } from './java/jdk.js';
import { dockerAnswers, openSpigot } from './spigot/launcher.js';
import type { Launcher, PluginSetup, ServerInfo } from './types.js';

/** Plain data, so that a worker can be handed it. */
export interface ServerChoice {
  /** `embedded`, `docker`, `paper` or a jar's path. */
  server: string;
  java?: string;
  acceptEula: boolean;
}

export interface ServerTraits {
  /** What is known before one has started. */
  info: ServerInfo;
  title: string;
  /** Simulated rides use all the processor that they get, and repeat exactly. Real ones need some to spare. */
  simulated: boolean;
  /** How many rides share one server. */
  lanes: number;
  workers: number;
}

const REAL_LANES = 16;
const MOST_REAL_SERVERS = 4;

export async function chooseServer(asked: Partial<ServerChoice>): Promise<ServerChoice> {
  const { java, acceptEula = false } = asked;
  const server = asked.server ?? (acceptEula && (await dockerAnswers()) ? 'docker' : 'embedded');
  return { server, java, acceptEula };
}

export function traitsOf({ server }: ServerChoice): ServerTraits {
  const cores = availableParallelism();
  if (server === 'embedded') {
    const title = 'embedded (a model of Spigot 1.8.8, in simulated time)';
    return { info: EMBEDDED_INFO, title, simulated: true, lanes: 1, workers: cores };
  }
  const kind = server === 'docker' ? 'docker' : 'jar';
  return {
    info: { kind, version: EMBEDDED_INFO.version, brand: 'not started', jars: {} },
    title: `${server} (a real server, on the wall clock)`,
    simulated: false,
    lanes: REAL_LANES,
    workers: Math.min(cores, MOST_REAL_SERVERS),
  };
}

export function refuseUnsupported({ server }: ServerChoice, scenarios: Scenario[], plugins: PluginSetup[]): void {
  if (server !== 'embedded') return;
  const lines = [
    ...plugins.map((plugin) => [`plugin ${plugin.name}`, unsupportedInPlugin(plugin)] as const),
    ...scenarios.map((scenario) => [`scenario ${scenario.name}`, unsupportedInScenario(scenario)] as const),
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
  const { openEmbedded } = await import('./embedded/launcher.js');
  return openEmbedded(choice.java);
}
