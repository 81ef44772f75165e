// A JVM that takes one ride after another. It starts with the probe alone, which loads each ride's plugins.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PluginSetup, ServerPlan } from '../../model/index.js';
import { RunError } from '../../support/errors.js';
import { installedName, layOutServer } from '../real/folder.js';
import type { Host } from '../real/host.js';
import { readFilesToSend, type SentFile } from '../real/sent-files.js';
import type { ServerProcess } from '../real/server-process.js';
import type { Install } from '../real/start.js';
import { SimulatedLink } from './link.js';

/** What a ride needs of a JVM. */
export interface Wanted {
  plan: ServerPlan;
  install: Install;
  serverStamp: string;
  pluginStamp: string;
}

/** The plugin must be there when the server starts. */
export class NeedsServerStart extends RunError {}

interface Reset {
  leftover: string | null;
  anyViewDistance: boolean;
}

const NO_PLUGIN = { mode: undefined, settings: {}, jar: undefined, with: [], files: {} };

export class WarmJvm {
  readonly process: ServerProcess;
  readonly #first: Wanted;
  /** Of the plugins that a reset has been seen to leave nothing of. */
  readonly #checked = new Set<string>();
  #link: SimulatedLink | undefined;
  #anyViewDistance = false;
  #loaded: Wanted | undefined;
  /** The users' plugins that have run here. They may have changed what no reset sees, so no others follow them. */
  #usersPlugins = '';

  constructor(process: ServerProcess, first: Wanted) {
    this.process = process;
    this.#first = first;
  }

  /** Whether the server has come up. Until then it has no plugin but the probe. */
  get hasStarted(): boolean {
    return this.#link !== undefined;
  }

  fits({ plan, install, serverStamp }: Wanted): boolean {
    const viewFits = this.#anyViewDistance || plan.viewDistance === this.#first.plan.viewDistance;
    const pluginsFit = this.#usersPlugins === '' || this.#usersPlugins === install.usersPlugins.join();
    return this.process.isUp && serverStamp === this.#first.serverStamp && viewFits && pluginsFit;
  }

  /** Whether it has run the same plugins before. */
  knows({ install }: Wanted): boolean {
    return this.#usersPlugins === install.usersPlugins.join();
  }

  /** Starts the JVM if need be, then the ride's clock and its plugins. */
  async begin(host: Host, wanted: Wanted): Promise<SimulatedLink> {
    const { plan, install, pluginStamp } = wanted;
    this.process.log.continueIn(plan.logFile);
    this.#link ??= await this.#start(host);
    const files = pluginStamp === this.#loaded?.pluginStamp ? undefined : await this.#filesOf(host, wanted);
    const viewDistance = this.#anyViewDistance ? plan.viewDistance : undefined;
    this.#loaded = wanted;
    const begun = this.#link.order<{ refusal: string | null }>('begin', {
      files,
      viewDistance,
      seed: plan.seed,
      tested: install.tested,
    });
    const { refusal } = await this.process.guardLoading(begun);
    if (refusal) throw new NeedsServerStart(refusal);
    this.#usersPlugins = install.usersPlugins.join();
    return this.#link;
  }

  /** Ends the ride, and says whether the JVM is fit for another. */
  async reset(): Promise<boolean> {
    if (!this.#link || !this.#loaded || !this.process.isUp) return false;
    const { pluginStamp, install } = this.#loaded;
    const searchesMemory = install.usersPlugins.length > 0 && !this.#checked.has(pluginStamp);
    this.#checked.add(pluginStamp);
    this.#link.endRide();
    const { leftover } = await this.process.guard(this.#link.order<Reset>('reset', { searchesMemory }));
    if (leftover) this.process.log.add(`[Wakeline] The next ride gets a fresh JVM, because ${leftover}.`);
    return !leftover;
  }

  async #start(host: Host): Promise<SimulatedLink> {
    const { process } = this;
    const { plan } = this.#first;
    const plugin: PluginSetup = { ...plan.plugin, ...NO_PLUGIN };
    await layOutServer(process.folder, { ...plan, plugin }, await process.guard(host.pluginJars(false)), host);
    const link = await process.launch(host, { plan, tested: '', seed: 0 }, SimulatedLink);
    const { anyViewDistance } = await process.guard(link.order<Reset>('reset'));
    // A user's own settings may fix the view distance.
    this.#anyViewDistance = anyViewDistance && Object.keys({ ...plan.serverFiles, ...plugin.serverFiles }).length === 0;
    return link;
  }

  /** All that a server laid out for this plan has under plugins/, less the probe. */
  async #filesOf(host: Host, { plan, install }: Wanted): Promise<SentFile[]> {
    const folder = `${this.process.folder}-ride`;
    const plugins = join(folder, 'plugins');
    const probes = (await host.pluginJars(false)).map(installedName);
    await rm(folder, { recursive: true, force: true });
    const inPlugins = (files: Record<string, string>): Record<string, string> =>
      Object.fromEntries(Object.entries(files).filter(([target]) => target.split('/')[0] === 'plugins'));
    const plugin = { ...plan.plugin, serverFiles: inPlugins(plan.plugin.serverFiles) };
    const serverFiles = inPlugins(plan.serverFiles);
    await layOutServer(folder, { ...plan, plugin, serverFiles, world: undefined }, install.jars, host);
    return (await readFilesToSend(plugins)).filter(({ path }) => !probes.includes(path));
  }
}
