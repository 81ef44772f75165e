// Gives each ride a real server in simulated time: a warm JVM that has been reset or, failing that, a fresh one.

import {
  type Launcher,
  NOT_STARTED,
  type Resumed,
  type Server,
  type ServerPlan,
  type SlowStart,
} from '../../model/index.js';
import { messageOf, RunError } from '../../support/errors.js';
import { layOutServer } from '../real/folder.js';
import type { Host } from '../real/host.js';
import { Escaped, type NewProcess, ServerDown, type ServerProcess } from '../real/server-process.js';
import { installOf, startServer } from '../real/start.js';
import { escapedServer } from './escaped-server.js';
import { keepJvm, takeKeptJvm } from './kept.js';
import { SimulatedLink } from './link.js';
import { whyNeedsServerStart } from './server-start.js';
import { pluginStamp, serverStamp } from './stamps.js';
import { fits, type Wanted, WarmJvm } from './warm-jvm.js';

/** Each holds some hundred megabytes. */
const MOST_IDLE = 3;
/** A server that dies so often in a row as it starts is not started for every other ride too. */
const STARTS_TO_TRY = 2;

type Why = Omit<SlowStart, 'seconds'>;

export class SimulatedLauncher implements Pick<Launcher, 'start'> {
  readonly #host: Host;
  readonly #newProcess: NewProcess;
  /** A debugger's port serves one JVM at a time. */
  readonly #isDebugged: boolean;
  /** The one that was used last comes last. */
  #idle: WarmJvm[] = [];
  /** By the stamps of plugins that failed in a running server: how. */
  readonly #needServerStart = new Map<string, string>();
  /** By the stamps of plugins: why the JVM of their last ride was given up. */
  readonly #spoilt = new Map<string, string>();
  /** By the stamps of servers. */
  readonly #failedStarts = new Map<string, ServerDown[]>();
  /** In simulated time a plugin that could not start fails again, given the same server, files and seed. */
  readonly #failedPlugins = new Map<string, RunError>();

  constructor(host: Host, newProcess: NewProcess, isDebugged: boolean) {
    this.#host = host;
    this.#newProcess = newProcess;
    this.#isDebugged = isDebugged;
  }

  async start(plan: ServerPlan): Promise<Server> {
    const began = performance.now();
    const install = await installOf(plan.plugin, this.#host);
    const wanted = {
      plan,
      install,
      serverStamp: await serverStamp(plan),
      pluginStamp: await pluginStamp(plan.plugin, install),
    };
    try {
      const [server, why] = await this.#startEitherWay(wanted);
      if (why) server.slowStart = { ...why, seconds: (performance.now() - began) / 1000 };
      return server;
    } catch (error) {
      if (!(error instanceof Escaped)) throw error;
      const { kind, version } = this.#host;
      return escapedServer({ kind, real: true, version, brand: NOT_STARTED, jars: install.hashes }, error);
    }
  }

  /** Leaves the JVMs that are between rides running, if the host's are kept. */
  async keepIdle(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map((jvm) => keepJvm(jvm, this.#host)));
  }

  async #startEitherWay(wanted: Wanted): Promise<[Server, Why?]> {
    const known = this.#needServerStart.get(wanted.pluginStamp) ?? (await whyNeedsServerStart(wanted.plan));
    const warm = known === undefined && (await this.#startWarm(wanted));
    if (warm) return warm;
    const cause = known ?? (this.#needServerStart.get(wanted.pluginStamp) as string);
    return [await this.#startFresh(wanted), { needs: 'server', cause }];
  }

  /** Gives nothing if the plugin turns out to need the server's start. */
  async #startWarm(wanted: Wanted): Promise<[Server, Why?] | undefined> {
    const failed = this.#failedStarts.get(wanted.serverStamp) ?? [];
    if (failed.length >= STARTS_TO_TRY) throw failed.at(-1);
    this.#failedStarts.delete(wanted.serverStamp);
    const jvm = await this.#jvmFor(wanted);
    const spoilt = jvm.hasStarted ? undefined : this.#spoilt.get(wanted.pluginStamp);
    this.#spoilt.delete(wanted.pluginStamp);
    const { process } = jvm;
    const start = { ...wanted, process, host: this.#host, release: () => this.#release(jvm, wanted) };
    const resume = (resumed: Resumed): Promise<Server> =>
      startServer({ ...start, plan: { ...wanted.plan, resumed }, load: () => jvm.resume(resumed), resume });
    try {
      const server = await startServer({
        ...start,
        load: () => jvm.begin(this.#host, wanted),
        rest: (after) => jvm.rest(after),
        resume,
      });
      if (spoilt) return [server, { needs: 'server', cause: spoilt }];
      return jvm.whyReloaded ? [server, { needs: 'plugins', cause: jvm.whyReloaded }] : [server];
    } catch (error) {
      if (error instanceof ServerDown && !jvm.hasStarted)
        this.#failedStarts.set(wanted.serverStamp, [...failed, error]);
      const mayStartOtherwise = error instanceof RunError && process.isUp && wanted.install.needed.length > 1;
      const [problem] = messageOf(error).split('\n');
      if (mayStartOtherwise) process.log.add(`[Wakeline] This plugin gets a fresh JVM for each ride: ${problem}`);
      await this.#release(jvm, wanted);
      if (!mayStartOtherwise || error instanceof ServerDown) throw error;
      this.#needServerStart.set(wanted.pluginStamp, `it does not start in a running server (${problem})`);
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

  /** One that is ready for the ride, or else one that is yet to start. */
  async #jvmFor(wanted: Wanted): Promise<WarmJvm> {
    const onUnfit = (cause: string): void => void this.#spoilt.set(wanted.pluginStamp, cause);
    for (let jvm = this.#takeIdle(wanted); jvm; jvm = this.#takeIdle(wanted)) {
      const leftover = await jvm.clearFor(wanted).catch(messageOf);
      if (leftover === undefined) return jvm;
      onUnfit(leftover);
      await jvm.process.stop();
    }
    const kept = await takeKeptJvm(wanted, this.#host, this.#newProcess, onUnfit);
    const fitness = { serverStamp: wanted.serverStamp, viewDistance: wanted.plan.viewDistance, usersPlugins: '' };
    return kept ?? new WarmJvm(await this.#another(wanted.plan), fitness);
  }

  #takeIdle(wanted: Wanted): WarmJvm | undefined {
    const fitting = this.#idle.filter(({ process, fitness }) => process.isUp && fits(fitness, wanted));
    const taken = fitting.findLast(({ fitness }) => fitness.usersPlugins !== '') ?? fitting.at(-1);
    this.#idle = this.#idle.filter((jvm) => jvm !== taken && jvm.process.isUp);
    return taken;
  }

  async #another({ logFile }: ServerPlan): Promise<ServerProcess> {
    const surplus = this.#idle.splice(0, this.#idle.length - (this.#isDebugged ? 0 : MOST_IDLE - 1));
    await Promise.all(surplus.map((jvm) => jvm.process.stop()));
    return this.#newProcess(logFile);
  }

  // The ride has its result by now, so a reset that fails only costs the JVM.
  async #release(jvm: WarmJvm, wanted: Wanted): Promise<void> {
    const leftover = await jvm.reset().catch((error) => messageOf(error).split('\n')[0]);
    if (leftover === undefined) return void this.#idle.push(jvm);
    this.#spoilt.set(wanted.pluginStamp, leftover);
    await jvm.process.stop();
  }
}
