// From a plan to a server whose plugins are all enabled and set up, or to the reason why not.

import { pluginNameOf } from '../../java/plugin-jar.js';
import {
  type PluginReport,
  type PluginSetup,
  type Server,
  type ServerPlan,
  UNKNOWN_COMMAND,
} from '../../model/index.js';
import { RunError, UsageError } from '../../support/errors.js';
import { sha256OfJar } from '../../support/files.js';
import { installedName } from './folder.js';
import type { Host } from './host.js';
import type { News, ProbeLink } from './probe-link.js';
import { RealServer, refusalOf, type Started } from './server.js';
import type { ServerProcess } from './server-process.js';
import { startFailure } from './start-failure.js';

interface Description {
  /** Such as `git-Spigot-21fe707 (MC: 1.8.8)`. */
  version: string;
  java: string;
  enabled: string[];
}

/** A plugin that has to be enabled, by its name and its file under plugins/. */
interface Needed {
  name: string;
  file: string;
}

const ON_START = /while enabling| initializing /;
const PROBE: Needed = { name: 'WakelineProbe', file: 'WakelineProbe.jar' };
const EVEN_KEEL: Needed = { name: 'EvenKeel', file: 'EvenKeel.jar' };

/** What goes into a server's plugins/. */
export interface Install {
  needed: Needed[];
  jars: string[];
  /** The names of those that the user brought. */
  usersPlugins: string[];
  /** The tested one's jar, as a path under the server's folder. Empty if there is none. */
  tested: string;
  /** SHA-256 by file name, the host's own too. */
  hashes: Record<string, string>;
}

export interface Start {
  process: ServerProcess;
  host: Host;
  plan: ServerPlan;
  install: Install;
  /** Has the server load the plugins. */
  load(): Promise<ProbeLink>;
  release(): Promise<void>;
  rest?: Started['rest'];
  resume?: Started['resume'];
}

export async function installOf(plugin: PluginSetup, host: Host): Promise<Install> {
  const withEvenKeel = plugin.mode !== undefined && !plugin.jar;
  const needed = await neededPlugins(plugin, withEvenKeel);
  const jars = [...(await host.pluginJars(withEvenKeel)), ...usersJars(plugin)];
  const hashes = await Promise.all(jars.map(async (jar) => [installedName(jar), await sha256OfJar(jar)]));
  const tested = plugin.jar ? installedName(plugin.jar) : withEvenKeel && EVEN_KEEL.file;
  return {
    needed,
    jars,
    usersPlugins: needed.filter((each) => each !== PROBE && each !== EVEN_KEEL).map(({ name }) => name),
    tested: tested ? `plugins/${tested}` : '',
    hashes: { ...host.hashes, ...Object.fromEntries(hashes) },
  };
}

export async function startServer({
  process,
  host,
  plan: { plugin, resumed },
  install,
  load,
  release,
  rest,
  resume,
}: Start): Promise<Server> {
  const said: (News & PluginReport)[] = [];
  const refused: string[] = [];
  const onNews = (news: News): void => void ('message' in news && said.push(news));
  const onRefusal = (text: string): void => void refused.push(text);
  const lines: Started['early'] = [];
  const onLine = (line: string): void => void (resumed && lines.push({ type: 'log', line }));
  process.on('news', onNews).log.on('refusal', onRefusal).on('line', onLine);
  const stopListening = (): void => void process.off('news', onNews).log.off('refusal', onRefusal).off('line', onLine);
  const link = await load().catch((error) => {
    stopListening();
    throw error;
  });
  const { version, java, enabled } = await process.guard(link.order<Description>('describe'));
  const info = {
    kind: host.kind,
    real: true,
    version: /\(MC: (.+)\)/.exec(version)?.[1] ?? host.version,
    brand: version.replace(/ \(MC: .*/, ''),
    java,
    jars: install.hashes,
  };
  const early = [...said.filter(({ type }) => type === 'severe'), ...refused.map(refusalOf), ...lines];
  const server = new RealServer({ process, link, info, plugin, early, release, rest, resume });
  stopListening();

  const missing = install.needed.find(({ name }) => !enabled.includes(name));
  // One that a refusal caused in the background leaves the plugin running.
  const faults = said.filter(({ type, refused, message }) => type !== 'severe' && (!refused || ON_START.test(message)));
  if (missing || faults.length > 0) {
    // The log comes by another way than the probe's answer, and has caught up once a reply is through.
    process.log.on('refusal', onRefusal);
    await server.console('list').finally(stopListening);
    const isTested = !missing || `plugins/${missing.file}` === install.tested;
    throw startFailure({ missing, name: plugin.name, isTested, faults, refused, java, log: process.log });
  }
  if (resumed) return server;
  const mode = plugin.jar ? undefined : plugin.mode;
  if (mode) await expectMode(server, mode, (state) => state.includes(`is enabled, and runs as ${mode}.`));
  for (const command of plugin.setup) {
    if ((await server.console(command)).some((line) => UNKNOWN_COMMAND.test(line))) {
      throw new RunError(`The server does not know the set-up command of ${plugin.name}: ${command}`);
    }
  }
  // Set-up commands may choose another mode, but must not end in a fallback.
  if (mode && plugin.setup.length > 0) await expectMode(server, mode, (state) => !state.includes("can't reach"));
  await rest?.('start');
  return server;
}

/** Where EvenKeel lacks what a mode needs, it runs as another or not at all. The figures would carry the wrong name. */
async function expectMode(server: RealServer, mode: string, isRight: (state: string) => boolean): Promise<void> {
  const [state = ''] = await server.console('evenkeel:evenkeel config');
  if (!isRight(state)) {
    throw new RunError(`EvenKeel does not run as ${mode} on this server. It says: ${state}`);
  }
}

export function usersJars(plugin: PluginSetup): string[] {
  return [...new Set([...plugin.with, ...(plugin.jar ? [plugin.jar] : [])])];
}

async function neededPlugins(plugin: PluginSetup, withEvenKeel: boolean): Promise<Needed[]> {
  const needed = withEvenKeel ? [PROBE, EVEN_KEEL] : [PROBE];
  for (const jar of usersJars(plugin)) {
    const [name, file] = [await pluginNameOf(jar), installedName(jar)];
    const twin = needed.find((other) => other.name === name || other.file.toLowerCase() === file.toLowerCase());
    if (twin) throw new UsageError(`${jar} can't be installed beside ${twin.file}: the two have the same name.`);
    needed.push({ name, file });
  }
  return needed;
}
