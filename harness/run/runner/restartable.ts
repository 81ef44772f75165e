// A ride's server, which may be one real server after another. Its lanes, its clock and its count of ticks go on.
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { ScratchSpace } from '../../java/scratch-space.js';
import { wallClock } from '../../lag/clock.js';
import { RelayClock } from '../../lag/relay-clock.js';
import type {
  Clock,
  Coverage,
  Lane,
  LanePlan,
  Outage,
  Reached,
  Report,
  Resumed,
  Server,
  ServerInfo,
  SlowStart,
  TickSchedule,
  Watched,
  WorkDelay,
  WorkKind,
} from '../../model/index.js';
import { Interrupted, RunError } from '../../support/errors.js';

/** As many as one server counts. */
const MOST_PASSES = 3;

export interface Restarts {
  seedOf(count: number): number;
  /** Starts a new process on the folders and files in `folder`. */
  startAfresh(folder: string, resumed: Resumed): Promise<Server>;
}

interface KeptLane {
  plan: LanePlan;
  lane: Lane;
  watched: Watched[];
}

export class RestartableServer implements Server {
  readonly info: ServerInfo;
  readonly clock: Clock;
  slowStart: SlowStart | undefined;
  private readonly relay: RelayClock | undefined;
  private readonly lanes: KeptLane[] = [];
  private readonly onInterruption = new Set<() => void>();
  private schedule: TickSchedule = { holds: [], entitiesEvery: 1 };
  /** How many faults of each kind have met their work. */
  private readonly held: Record<WorkKind, number> = { storage: 0, task: 0 };
  /** Of the servers that have gone down. */
  private covered: Coverage | undefined;
  private place: ScratchSpace | undefined;
  private restarting: Promise<unknown> | undefined;
  private count = 0;
  private isDown = false;
  /** A restart has kept them in memory. */
  private hasUnwrittenWorlds = false;
  /** Nothing that it still says is part of the ride. */
  private crashed: Server | undefined;
  /** By how much the present server's date is ahead of the first one's, at the same time of their own clocks. */
  private laterMs = 0;
  private lastTick = { tick: -1, t: 0 };
  /** Absent until a new server's first tick. */
  private tickShift: number | undefined = 0;

  constructor(
    private inner: Server,
    private readonly restarts: Restarts,
  ) {
    this.info = inner.info;
    this.slowStart = inner.slowStart;
    this.relay = inner.clock === wallClock ? undefined : new RelayClock(inner.clock);
    this.clock = this.relay ?? wallClock;
  }

  connect(): Promise<Duplex> {
    return this.inner.connect();
  }

  async openLane(plan: LanePlan): Promise<Lane> {
    const kept: KeptLane = { plan, lane: await this.open(plan, this.lanes.length === 0), watched: [] };
    this.lanes.push(kept);
    const unheeded = (order: Promise<void>): Promise<void> =>
      this.interruptible(order).catch((error) => {
        if (!(error instanceof Interrupted)) throw error;
      });
    return {
      surface: kept.lane.surface,
      spawnBoat: (time, yaw) => unheeded(kept.lane.spawnBoat(time - this.offset, yaw)),
      teleport: (to, otherWorld) => unheeded(kept.lane.teleport(to, otherWorld)),
      permit: (permissions) => unheeded(kept.lane.permit(permissions)),
      console: (command) => this.interruptible(kept.lane.console(command)),
      watch: (watched) => {
        kept.watched.push(watched);
        return this.interruptible(kept.lane.watch(watched));
      },
      readFile: (path) => this.interruptible((kept.lane as Required<Lane>).readFile(path)),
      countItems: () => (kept.lane as Required<Lane>).countItems(),
      close: () => kept.lane.close(),
    };
  }

  async beforeLogins(): Promise<void> {
    await this.inner.beforeLogins?.();
  }

  throttle(schedule: TickSchedule): Promise<void> {
    this.schedule = schedule;
    return this.inner.throttle(schedule);
  }

  restart(how: Outage, mayCrash: boolean): Promise<boolean[]> {
    const restarting = this.replaceServer(how, mayCrash);
    this.restarting = restarting.catch(() => {});
    return restarting;
  }

  async end(ticks: number): Promise<void> {
    await this.inner.end?.(ticks);
  }

  async coverage(withMap: boolean): Promise<Coverage | undefined> {
    return this.withEarlier(await this.inner.coverage?.(withMap));
  }

  async keepFiles(folder: string, worlds: boolean): Promise<void> {
    await this.inner.keepFiles?.(folder, worlds);
  }

  async stop(): Promise<void> {
    await this.restarting;
    await this.inner.stop();
    await this.place?.close();
  }

  private get offset(): number {
    return this.relay?.offset ?? 0;
  }

  private async replaceServer(how: Outage, mayCrash: boolean): Promise<boolean[]> {
    const { inner: old, restarts } = this;
    if (how === 'crash' && this.hasUnwrittenWorlds) {
      throw new RunError("A crash after a restart must be named in the scenario's own function, and not in a helper.");
    }
    this.relay?.standStill();
    this.isDown = true;
    if (how === 'crash') this.crashed = old;
    this.place ??= new ScratchSpace();
    const folder = join(this.place.folder, `${++this.count}`);
    const remains = await (old as Required<Server>).goDown(how, folder, mayCrash);
    this.hasUnwrittenWorlds ||= how === 'restart' && !mayCrash && remains.resume !== undefined;
    for (const interrupt of this.onInterruption) interrupt();
    this.covered = this.withEarlier(remains.coverage);
    if (this.relay) this.laterMs += Math.ceil(remains.at);
    const resumed = { how, seed: restarts.seedOf(this.count), laterMs: this.laterMs };
    this.inner = await (remains.resume?.(resumed) ?? this.startAfresh(folder, resumed));
    for (const [index, kept] of this.lanes.entries()) {
      kept.plan = { ...kept.plan, isBuilt: kept.plan.isBuilt || remains.hasCourse, surface: kept.lane.surface };
      kept.lane = await this.open({ ...kept.plan, memory: remains.lanes[index] }, index === 0);
      for (const watched of kept.watched) await kept.lane.watch(watched);
    }
    this.tickShift = undefined;
    this.isDown = false;
    this.relay?.goOnWith(this.inner.clock);
    await this.inner.throttle(this.restOfSchedule());
    return this.lanes.map(({ lane }) => lane.isNewcomer ?? false);
  }

  private async startAfresh(folder: string, resumed: Resumed): Promise<Server> {
    const began = performance.now();
    const server = await this.restarts.startAfresh(folder, resumed);
    const earlier = this.slowStart?.needs === 'server' ? this.slowStart : undefined;
    const seconds = (earlier?.seconds ?? 0) + (performance.now() - began) / 1000;
    this.slowStart = { needs: 'server', cause: earlier?.cause ?? `its ${resumed.how} needs a new process`, seconds };
    return server;
  }

  private open(plan: LanePlan, isFirst: boolean): Promise<Lane> {
    const server = this.inner;
    return server.openLane({
      ...plan,
      report: (report) => {
        if (server === this.crashed && report.type !== 'dead') return;
        if (this.isDown && (report.type === 'held' || report.type === 'heldBoat')) return;
        if (report.type === 'work' && report.heldMs && isFirst) this.held[report.kind]++;
        plan.report(this.inRide(report));
      },
    });
  }

  /** On the present server's clock. */
  private restOfSchedule(): TickSchedule {
    const { schedule, offset, held } = this;
    const { holds, work } = schedule;
    const now = this.clock.now();
    const unmet = (faults: WorkDelay[], met: number): WorkDelay[] =>
      faults.slice(met).map(([at, ...rest]) => [at - offset, ...rest]);
    return {
      ...schedule,
      holds: holds.filter(([, until]) => until > now).map(([from, until]) => [from - offset, until - offset]),
      work: work && { ...work, storage: unmet(work.storage, held.storage), tasks: unmet(work.tasks, held.task) },
    };
  }

  private withEarlier(own: Coverage | undefined): Coverage | undefined {
    if (!own) return this.covered;
    const passes = new Map(this.covered?.reached.map(([key, ...times]) => [key, times]));
    for (const [key, ...times] of own.reached) {
      passes.set(key, [...(passes.get(key) ?? []), ...times.map((t) => t + this.offset)].slice(0, MOST_PASSES));
    }
    const reached = [...passes].map(([key, times]): Reached => [key, ...times]);
    return { ...own, reached, usesThreads: own.usesThreads || Boolean(this.covered?.usesThreads) };
  }

  private inRide(report: Report): Report {
    const t = this.isDown ? this.clock.now() : report.t + this.offset;
    if (report.type !== 'held') return { ...report, t };
    const isFirst = this.tickShift === undefined;
    this.tickShift ??= this.lastTick.tick + 1 - report.tick;
    const tick = report.tick + this.tickShift;
    // The time without a server is no lateness of its ticks.
    const outage = isFirst && { lateMs: 0, sleptMs: Math.max(1, t - this.lastTick.t) };
    this.lastTick = { tick, t };
    return { ...report, t, tick, ...outage };
  }

  private interruptible<Value>(order: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const interrupt = (): void => reject(new Interrupted('The server went down before it had answered.'));
      this.onInterruption.add(interrupt);
      order
        .then(resolve, (error) => (this.isDown ? interrupt() : reject(error)))
        .finally(() => this.onInterruption.delete(interrupt));
    });
  }
}
