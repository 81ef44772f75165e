// Gives each ride a real server in simulated time: a warm JVM that has been reset or, failing that, a fresh one.

import type { Launcher, Server, ServerPlan } from '../../model/index.js';
import { messageOf, RunError } from '../../support/errors.js';
import { layOutServer } from '../real/folder.js';
import type { Host } from '../real/host.js';
import { Escaped, ServerDown, type ServerProcess } from '../real/server-process.js';
import { installOf, startServer } from '../real/start.js';
import { escapedServer } from './escaped-server.js';
import { SimulatedLink } from './link.js';
import { pluginStamp, serverStamp } from './stamps.js';
import { type Wanted, WarmJvm } from './warm-jvm.js';

/** Each holds some hundred megabytes. */
const MOST_IDLE = 3;
/** A server that dies so often in a row as it starts is not started for every other ride too. */
const STARTS_TO_TRY = 2;

export class SimulatedLauncher implements Pick<Launcher, 'start'> {
  readonly #host: Host;
  readonly #newProcess: (logFile: string) => ServerProcess;
  /** A debugger's port serves one JVM at a time. */
  readonly #isDebugged: boolean;
  /** The one that was used last comes last. */
  #idle: WarmJvm[] = [];
  /** By the stamps of plugins that can't be loaded into a running server. */
  readonly #needServerStart = new Set<string>();
  /** By the stamps of servers. */
  readonly #failedStarts = new Map<string, ServerDown[]>();
  /** In simulated time a plugin that could not start fails again, given the same server, files and seed. */
  readonly #failedPlugins = new Map<string, RunError>();

  constructor(host: Host, newProcess: (logFile: string) => ServerProcess, isDebugged: boolean) {
    this.#host = host;
    this.#newProcess = newProcess;
    this.#isDebugged = isDebugged;
  }

  async start(plan: ServerPlan): Promise<Server> {
    const [install, ...stamps] = await Promise.all([
      installOf(plan.plugin, this.#host),
      serverStamp(plan),
      pluginStamp(plan.plugin),
    ]);
    const wanted = { plan, install, serverStamp: stamps[0], pluginStamp: stamps[1] };
    try {
      const triesWarm = !plan.plugin.isolate && !this.#needServerStart.has(wanted.pluginStamp);
      return (triesWarm && (await this.#startWarm(wanted))) || (await this.#startFresh(wanted));
    } catch (error) {
      if (!(error instanceof Escaped)) throw error;
      const { kind, version } = this.#host;
      return escapedServer({ kind, real: true, version, brand: 'not started', jars: install.hashes }, error);
    }
  }

  /** Gives nothing if the plugin has to be there when the server starts. */
  async #startWarm(wanted: Wanted): Promise<Server | undefined> {
    const failed = this.#failedStarts.get(wanted.serverStamp) ?? [];
    if (failed.length >= STARTS_TO_TRY) throw failed.at(-1);
    this.#failedStarts.delete(wanted.serverStamp);
    const jvm = this.#takeIdle(wanted) ?? new WarmJvm(await this.#another(wanted.plan), wanted);
    const { process } = jvm;
    try {
      const load = () => jvm.begin(this.#host, wanted);
      return await startServer({ ...wanted, process, host: this.#host, load, release: () => this.#keep(jvm) });
    } catch (error) {
      if (error instanceof ServerDown && !jvm.hasStarted)
        this.#failedStarts.set(wanted.serverStamp, [...failed, error]);
      const mayStartOtherwise = error instanceof RunError && process.isUp && wanted.install.needed.length > 1;
      if (mayStartOtherwise)
        process.log.add(`[Wakeline] This plugin gets a fresh JVM for each ride: ${messageOf(error).split('\n')[0]}`);
      await this.#keep(jvm);
      if (!mayStartOtherwise || error instanceof ServerDown) throw error;
      this.#needServerStart.add(wanted.pluginStamp);
      return undefined;
    }
  }

  async #startFresh(wanted: Wanted): Promise<Server> {
    const { plan, install } = wanted;
    const key = JSON.stringify([
      wanted.serverStamp,
      wanted.pluginStamp,
      plan.plugin.setup,
      plan.seed,
      plan.viewDistance,
    ]);
    if (this.#failedPlugins.has(key)) throw this.#failedPlugins.get(key);
    const process = await this.#another(plan);
    const load = async (): Promise<SimulatedLink> => {
      await layOutServer(process.folder, plan, install.jars, this.#host);
      return process.launch(this.#host, { plan, tested: install.tested, seed: plan.seed }, SimulatedLink);
    };
    try {
      return await startServer({ ...wanted, process, host: this.#host, load, release: () => process.stop() });
    } catch (error) {
      if (error instanceof RunError && process.isUp && !plan.plugin.reach?.length) this.#failedPlugins.set(key, error);
      await process.stop();
      throw error;
    }
  }

  #takeIdle(wanted: Wanted): WarmJvm | undefined {
    const fitting = this.#idle.filter((jvm) => jvm.fits(wanted));
    const taken = fitting.findLast((jvm) => jvm.knows(wanted)) ?? fitting.at(-1);
    this.#idle = this.#idle.filter((jvm) => jvm !== taken && jvm.process.isUp);
    return taken;
  }

  async #another({ logFile }: ServerPlan): Promise<ServerProcess> {
    const surplus = this.#idle.splice(0, this.#idle.length - (this.#isDebugged ? 0 : MOST_IDLE - 1));
    await Promise.all(surplus.map((jvm) => jvm.process.stop()));
    return this.#newProcess(logFile);
  }

  // The ride has its result by now, so a reset that fails only costs the JVM.
  async #keep(jvm: WarmJvm): Promise<void> {
    if (await jvm.reset().catch(() => false)) this.#idle.push(jvm);
    else await jvm.process.stop();
  }
}
