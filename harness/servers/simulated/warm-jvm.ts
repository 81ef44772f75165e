// A JVM that takes one ride after another. It starts with the probe alone, which loads each ride's plugins.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PluginSetup, Resumed, ServerPlan } from '../../model/index.js';
import { RunError } from '../../support/errors.js';
import { installedName, layOutServer } from '../real/folder.js';
import type { Host } from '../real/host.js';
import { readFilesToSend, type SentFile } from '../real/sent-files.js';
import type { ServerProcess } from '../real/server-process.js';
import type { Install } from '../real/start.js';
import { asideOf } from './agent-line.js';
import { SimulatedLink } from './link.js';

/** What a ride needs of a JVM. */
export interface Wanted {
  plan: ServerPlan;
  install: Install;
  serverStamp: string;
  pluginStamp: string;
}

/** Which rides a JVM can take. */
export interface Fitness {
  serverStamp: string;
  /** Absent if it can be changed. */
  viewDistance?: number;
  /** The users' plugins that have run here. They may have changed what no reset sees, so no others follow them. */
  usersPlugins: string;
}

const NO_PLUGIN = { mode: undefined, settings: {}, jar: undefined, with: [], files: {} };
/** A checkpoint costs about as much as a plugin's start, or a few courses. It is added in the nth ride that shares it. */
const RIDES_TO_SAVE = { start: 2, course: 4 };

export function fits(fitness: Fitness, { plan, install, serverStamp }: Wanted): boolean {
  const { viewDistance = plan.viewDistance, usersPlugins } = fitness;
  const pluginsFit = usersPlugins === '' || usersPlugins === install.usersPlugins.join();
  return serverStamp === fitness.serverStamp && viewDistance === plan.viewDistance && pluginsFit;
}

export class WarmJvm {
  readonly process: ServerProcess;
  readonly fitness: Fitness;
  /** By the plugins' stamps: why they have to be loaded again for each ride. */
  readonly #unsavable = new Map<string, string>();
  /** Of the plugins that a reset has been seen to leave nothing of. */
  readonly #checked = new Set<string>();
  #link: SimulatedLink | undefined;
  #loaded: Wanted | undefined;

  constructor(process: ServerProcess, fitness: Fitness, link?: SimulatedLink) {
    this.process = process;
    this.fitness = fitness;
    this.#link = link;
  }

  /** Whether the server has come up. Until then it has no plugin but the probe. */
  get hasStarted(): boolean {
    return this.#link !== undefined;
  }

  /** Why the plugins of its ride have no checkpoint, if that has been tried. */
  get whyReloaded(): string | undefined {
    return this.#loaded && this.#unsavable.get(this.#loaded.pluginStamp);
  }

  /** Puts the server back further, if this ride needs that. Gives what makes it unfit, if anything does. */
  async clearFor(wanted: Wanted): Promise<string | undefined> {
    const link = this.#link;
    const searchesMemory = this.#isUnchecked();
    if (!link || !(searchesMemory || (link.openings.lastCheckpoint > 0 && this.#differs(wanted)))) return undefined;
    if (this.#loaded) this.#checked.add(this.#loaded.pluginStamp);
    return this.#unfitBy(await this.process.guard(link.reset(0, { searchesMemory, logs: false })));
  }

  /** Starts the JVM if need be, then the ride's clock and its plugins. */
  async begin(host: Host, wanted: Wanted): Promise<SimulatedLink> {
    const { plan, install, pluginStamp } = wanted;
    this.process.log.continueIn(plan.logFile);
    this.#link ??= await this.#start(host, plan);
    if (pluginStamp !== this.#loaded?.pluginStamp) {
      this.#link.openings.sendAside(asideOf('plugins', { files: await this.#filesOf(host, wanted) }));
    }
    this.#link.beginRide(this.#differs(wanted));
    this.#loaded = wanted;
    this.fitness.usersPlugins = install.usersPlugins.join();
    const begun = this.#orderBegin({ seed: plan.startSeed, laterMs: 0 });
    if (plan.meanwhile) setTimeout(plan.meanwhile, 5);
    await this.process.guardLoading(begun);
    return this.#link;
  }

  /** After the server has gone down in the middle of a ride: starts its clock and its plugins again. */
  async resume(resumed: Resumed): Promise<SimulatedLink> {
    const link = this.#link as SimulatedLink;
    const { leftover } = await this.process.guard(link.reset(0, { logs: false, outage: resumed.how }));
    if (leftover) {
      await this.process.stop();
      throw new RunError(`The server could not start again, since ${leftover}. Give the set-up isolate: true.`);
    }
    link.beginRide(true);
    link.follow(resumed.seed);
    await this.process.guardLoading(this.#orderBegin(resumed));
    return link;
  }

  /** Waits for the plugins' work in the background, and adds a checkpoint if enough rides have come this way. */
  async rest(after: keyof typeof RIDES_TO_SAVE): Promise<void> {
    const [link, { plan, install, pluginStamp }] = [this.#link as SimulatedLink, this.#loaded as Wanted];
    const { openings } = link;
    const hasPlugins = install.needed.length > 1;
    const maySave = !plan.plugin.reach?.length && !this.whyReloaded && (hasPlugins || after === 'course');
    const saves = maySave && openings.ridesSoFar === RIDES_TO_SAVE[after];
    if (saves) openings.sendAside(asideOf('save'));
    const { refusal } = await this.process.guardLoading(link.order<{ refusal: string | null }>('rest'));
    if (saves && !refusal) openings.noteCheckpoint();
    if (saves && refusal && after === 'start') this.#unsavable.set(pluginStamp, refusal);
    if (after === 'course') link.follow(plan.seed);
  }

  /** Ends the ride. Gives what makes the JVM unfit for another, if anything does. */
  async reset(): Promise<string | undefined> {
    const [link, loaded] = [this.#link, this.#loaded];
    if (!link || !loaded || !this.process.isUp) return 'the last server went down';
    const reset = await this.process.guard(link.reset(link.openings.lastCheckpoint));
    if (!reset.refusal) return this.#unfitBy(reset);
    this.#unsavable.set(loaded.pluginStamp, reset.refusal);
    return this.#unfitBy(await this.process.guard(link.reset(0)));
  }

  /** For another harness to take over. */
  async leave(): Promise<void> {
    await this.#link?.leave(this.#isUnchecked());
  }

  #orderBegin(start: Omit<Resumed, 'how'>): Promise<unknown> {
    const { plan, install } = this.#loaded as Wanted;
    const viewDistance = this.fitness.viewDistance === undefined ? plan.viewDistance : undefined;
    return (this.#link as SimulatedLink).order('begin', { ...start, viewDistance, tested: install.tested });
  }

  #isUnchecked(): boolean {
    return (
      this.fitness.usersPlugins !== '' && this.#loaded !== undefined && !this.#checked.has(this.#loaded.pluginStamp)
    );
  }

  #differs(wanted: Wanted): boolean {
    const keyOf = ({ plan, pluginStamp }: Wanted): string =>
      JSON.stringify([pluginStamp, plan.plugin.setup, plan.startSeed, plan.viewDistance]);
    return !this.#loaded || keyOf(this.#loaded) !== keyOf(wanted);
  }

  #unfitBy({ leftover }: { leftover: string | null }): string | undefined {
    if (leftover) this.process.log.add(`[Wakeline] The next ride gets a fresh JVM, because ${leftover}.`);
    return leftover ?? undefined;
  }

  async #start(host: Host, plan: ServerPlan): Promise<SimulatedLink> {
    const { process } = this;
    const plugin: PluginSetup = { ...plan.plugin, ...NO_PLUGIN };
    await layOutServer(process.folder, { ...plan, plugin }, await process.guard(host.pluginJars(false)), host);
    const link = await process.launch(host, { plan, tested: '', seed: 0 }, SimulatedLink);
    if (plan.meanwhile) setTimeout(plan.meanwhile, 5);
    const { anyViewDistance } = await process.guard(link.reset(0));
    // A user's own settings may fix the view distance.
    const hasOwnSettings = Object.keys({ ...plan.serverFiles, ...plugin.serverFiles }).length > 0;
    if (anyViewDistance && !hasOwnSettings) delete this.fitness.viewDistance;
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
