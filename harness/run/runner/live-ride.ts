import type { Era } from '../../eras/era.js';
import { eraBetween } from '../../eras/index.js';
import { answerMs } from '../../lag/schedule.js';
import {
  type Cancel,
  type Coverage,
  type EntryOf,
  type Lane,
  type LanePlayer,
  otherRidesOf,
  type PlannedRide,
  type PluginReport,
  type Recording,
  type Report,
  type Server,
  type Signal,
  stepsOf,
  TICK_MS,
  type TickSchedule,
} from '../../model/index.js';
import { Onlooker } from '../../rider/onlooker.js';
import { Recorder } from '../../rider/recorder.js';
import { codeLoader } from '../../scenario/code-file.js';
import { queriesOf } from '../../signals/coverage.js';
import { RideSignals } from '../../signals/ride-signals.js';
import { fillIn } from '../../steps/fill-in.js';
import { messageOf } from '../../support/errors.js';
import { inRange } from '../../support/versions.js';
import { leadMs } from './boarding.js';
import { headerOf } from './header.js';
import { mayExpect } from './kicks.js';
import { type Placement, placeOther } from './layout.js';
import { LifeSign } from './life-sign.js';
import { LiveRider } from './live-rider.js';
import { Logins } from './logins.js';
import { luckOf } from './luck.js';
import { Outages } from './outages.js';
import { entriesOfRide, timedFrom } from './ride-entries.js';

/** A server that goes down drops its players first. This long is allowed for word of it to follow. */
const AFTER_A_KICK_MS = 1500;
/** For what plugins do when a player has left. */
const AFTER_LEAVING_TICKS = 10;
const MAX_EXCEPTIONS = 20;
const MAX_ESCAPES = 5;
const END_OF_RIDE = /: (\w+ (lost connection: |left the game)|\[[\w.-]+\] Disabling [\w.-]+ v)/;

/** One ride on a running server. It never rejects: whatever goes wrong is a fault in its recording. */
export class LiveRide {
  private readonly era: Era;
  /** The first rider's, which also takes all that is about the whole ride. */
  private readonly recorder: Recorder;
  private readonly signals: RideSignals;
  private readonly riders: LiveRider[] = [];
  private readonly lanes: Lane[] = [];
  private readonly logins: Logins;
  private readonly outages: Outages;
  private readonly onlookers: Onlooker[] = [];
  private readonly cancels: Cancel[] = [];
  private readonly escapes = new Set<string>();
  private readonly told = { exception: 0, dead: 0, blocked: 0, severe: 0 };
  /** When the riders were done. What the plugin says after that has this time, so that the ride is no longer for it. */
  private restedAt = 0;
  /** Awaited once the riders are done. From then on only the server's faults are recorded. */
  private lifeSign: LifeSign | undefined;
  /** The time of the first step. */
  private origin: number | undefined;
  private holds: TickSchedule['holds'] = [];
  private coverage: Coverage | undefined;
  private over = false;
  private onOver = (): void => {};
  private readonly ended = new Promise<void>((resolve) => {
    this.onOver = resolve;
  });

  constructor(
    private readonly server: Server,
    readonly ride: PlannedRide,
    private readonly placement: Placement,
  ) {
    const { scenario, plugin } = ride;
    const { version } = server.info;
    this.era = eraBetween(ride.version, plugin.client);
    this.recorder = new Recorder(server.clock);
    this.signals = new RideSignals({
      era: this.era,
      clock: server.clock,
      riders: [
        (placement.plan.players[0] as LanePlayer).name,
        ...(scenario.riders ?? []).map(({ rider }) => rider.name),
      ],
      queries: queriesOf(scenario, ({ minecraft }) => minecraft?.some((range) => inRange(version, range)) ?? true),
      record: (entry) => this.recorder.add(entry),
    });
    this.logins = new Logins(server, ride, this.era, {
      shown: (signal) => this.signals.add(signal),
      lost: (role, reason, kicked) => this.lose(role, reason, kicked),
      ended: this.ended,
    });
    this.outages = new Outages(server, {
      riders: () => this.riders,
      fault: (fault, message) => this.fault(fault, message),
      escape: (cause) => this.escape(cause),
      down: () => this.logins.cutOff(),
      up: () => this.joinOnlookers(),
      end: () => this.end(),
    });
  }

  /** Builds the lanes and logs the players in. */
  async prepare(): Promise<void> {
    await this.guard(async () => {
      const withCode = codeLoader();
      const { offset } = this.placement;
      const { context } = await this.addRider(this.ride, this.placement, withCode);
      for (const other of otherRidesOf(this.ride)) {
        await this.addRider(other, { offset, plan: placeOther(other, context.lane.surface) }, withCode);
      }
      await this.signals.begin(
        context.lane,
        stepsOf(this.ride.scenario).some(({ kind }) => kind === 'code'),
      );
      await this.server.beforeLogins?.();
      for (const rider of this.riders) await rider.logIn();
      await this.joinOnlookers();
      for (const command of this.ride.scenario.setup.map((line) => fillIn(line, context))) {
        // A simulated server is not ticking yet, so the reply may only come once the ride has begun.
        void this.guard(async () =>
          this.recorder.add({ type: 'reply', command, lines: await context.lane.console(command) }),
        );
      }
    });
  }

  /** Rides from `batchOrigin`, or a little after: no client ticks in step with its server, or with another. */
  async run(batchOrigin: number, { holds }: TickSchedule): Promise<void> {
    const origin = batchOrigin + luckOf(this.ride, 'phase')() * TICK_MS;
    this.origin = origin;
    this.holds = holds;
    if (this.over) return;
    this.logins.startLag(origin);
    this.cancels.push(...this.outages.plan(this.ride, origin));
    for (const [index, rider] of this.riders.entries()) {
      this.cancels.push(
        rider.start(index === 0 ? origin : origin + luckOf(this.ride, 'phase', rider.name)() * TICK_MS),
      );
    }
    for (const onlooker of this.onlookers) this.cancels.push(onlooker.start(origin - leadMs(this.ride), origin));
    await this.ended;
  }

  /** This and `close` take long enough to disturb other rides, so they wait until all have ended. */
  recording(repeatable: boolean): Recording {
    const { ride, server, recorder, riders, logins } = this;
    this.signals.collector.finish();
    return {
      header: headerOf(ride, server.info, repeatable, [...this.escapes]),
      entries: entriesOfRide(ride, recorder, riders.slice(1), logins.chat, this.origin ?? server.clock.now()),
      ...(this.coverage && { coverage: timedFrom(this.origin ?? 0, this.coverage) }),
      ...(server.slowStart && !ride.preparing && { slowStart: server.slowStart }),
    };
  }

  async close(): Promise<void> {
    this.end();
    this.logins.quit();
    for (const lane of this.lanes.toReversed()) await lane.close().catch(() => {});
  }

  fault(fault: EntryOf<'fault'>['fault'], message: string, t?: number): void {
    if (this.over) return;
    this.recorder.add({ type: 'fault', fault, message, t });
    if (fault === 'error' || fault === 'blocked') this.end();
  }

  private async addRider(
    given: PlannedRide,
    placement: Placement,
    withCode: ReturnType<typeof codeLoader>,
  ): Promise<LiveRider> {
    const { era, signals, server, riders } = this;
    const ride = { ...given, scenario: { ...given.scenario, ride: await withCode(given.scenario.ride) } };
    const isFirst = riders.length === 0;
    const hasCode = ride.scenario.ride.some(({ kind }) => kind === 'code');
    const role = (): string => (isFirst ? 'rider' : `rider ${rider.name}`);
    const rider: LiveRider = new LiveRider(
      ride,
      placement,
      {
        wholeRide: this.ride,
        era,
        signals,
        clock: server.clock,
        join: () => this.logins.join(rider.name, ride.identity.lag, role(), hasCode),
        refused: (reason) => this.lose(role(), reason, rider.name),
        fault: (fault, message) => this.fault(fault, isFirst ? message : `${rider.name}: ${message}`),
        escape: (cause) => this.escape(cause),
        beginOutage: (how) => this.outages.begin(how),
        everyone: () => riders.map(({ context }) => context),
        finish: () => {
          if (riders.every(({ finished }) => finished)) this.awaitLifeSign();
          return this.over || this.lifeSign !== undefined;
        },
      },
      isFirst ? this.recorder : undefined,
    );
    riders.push(rider);
    const report = (report: Report): void => {
      if (isFirst) this.hear(report);
      if (!this.over && !this.lifeSign) rider.hear(report);
    };
    const lane = await server.openLane({ ...placement.plan, report });
    this.lanes.push(lane);
    rider.enter(lane);
    return rider;
  }

  private async joinOnlookers(): Promise<void> {
    const { players, entities } = this.placement.plan;
    const onError = (error: unknown): void => this.fault('error', messageOf(error));
    const isOthers = (id: number): boolean =>
      this.riders.findIndex(({ context }) => context.server.latest?.boat?.id === id) > 0;
    for (const [index, plan] of this.ride.scenario.onlookers.entries()) {
      const role = `onlooker at [${plan.at.join(', ')}]`;
      const session = await this.logins.join((players[index + 1] as LanePlayer).name, plan, role);
      const { era, recorder, server } = this;
      const random = luckOf(this.ride, 'onlooker', `${index}`);
      const around = { era, clock: server.clock, recorder, entities, isOthers, random, onError };
      if (this.onlookers[index]) this.onlookers[index].use(session);
      else this.onlookers.push(new Onlooker(index, plan, session, around));
    }
  }

  private lose(role: string, reason: string, kicked?: string): void {
    // A player who has fallen silent is dropped in time.
    if (this.lifeSign) return;
    const { clock, info } = this.server;
    const rider = this.riders.find(({ name }) => name === kicked);
    const kick: Signal = { kind: 'kick', text: reason.trim() || 'No reason was given.', rider: kicked };
    if (rider) this.signals.add(kick);
    if (rider && mayExpect(kick, this.ride, info, this.signals.collector.firstRider)) {
      rider.absences.leave();
      return;
    }
    this.fault('kicked', `The ${role} was kicked: ${reason}`);
    for (const cancel of this.cancels) cancel();
    this.cancels.push(clock.at(clock.now() + AFTER_A_KICK_MS, () => this.end()));
  }

  /** Takes what the first rider's lane reports of the whole server. */
  private hear(report: Report): void {
    if (this.over) return;
    if (report.type === 'down') this.fault(report.byPlugin ? 'blocked' : 'error', report.message);
    else if (report.type === 'escape') this.escape(report.cause);
    else if ('message' in report) this.hearOfPlugin(report);
    if (report.type === 'held') this.lifeSign?.hear(report);
    if (this.lifeSign) {
      if (isPluginsWord(report)) this.signals.hear({ ...report, t: this.restedAt });
      return;
    }
    this.signals.hear(report);
    if (report.type === 'work') this.recorder.add(report);
    if (report.type === 'log') for (const rider of this.riders) rider.readLog(report.line, report.t);
  }

  private hearOfPlugin({ type, message }: PluginReport): void {
    if (this.told[type]++ >= MAX_EXCEPTIONS) return;
    if (type === 'severe') this.recorder.add({ type, message, t: this.lifeSign && this.restedAt });
    else this.fault(type, message, this.lifeSign && this.restedAt);
  }

  private escape(cause: string): void {
    if (this.escapes.size < MAX_ESCAPES) this.escapes.add(cause);
  }

  private async guard(work: () => Promise<void>): Promise<void> {
    await work().catch((error) => this.fault('error', messageOf(error)));
  }

  private awaitLifeSign(): void {
    if (this.over || this.lifeSign) return;
    const { server, logins, ride } = this;
    this.rest();
    this.restedAt = server.clock.now();
    const from = Math.max(server.clock.now(), ...logins.sessions.map(({ link }) => link.lastArrival));
    // Spikes that overlap make one freeze, which is longer than any that the lag names.
    const heldMs = (this.holds.find(([, until]) => until > from)?.[1] ?? from) - from;
    const lagMs = heldMs + answerMs(ride.identity.lag) + (ride.scenario.course.regions?.freezeMs ?? 0);
    this.lifeSign = new LifeSign(server.clock, from, lagMs, {
      firstTick: ({ t, tick, lateMs, sleptMs, busyMs, pluginMs }) => {
        for (const { context } of this.riders)
          context.recorder.add({ type: 'alive', t, tick, lateMs, sleptMs, busyMs, pluginMs });
      },
      alive: () => void this.guard(() => this.windUp()).then(() => this.end()),
      silent: (message) => this.fault('error', message),
    });
  }

  /** What a plugin does as its players leave, and as it is stopped, is part of the ride. */
  private async windUp(): Promise<void> {
    const { server, ride } = this;
    const hasPlugin = ride.plugin.jar ?? ride.plugin.mode ?? ride.plugin.with[0] ?? ride.preparing;
    this.lifeSign?.cancel();
    if (ride.countsItems) await this.signals.countItems(this.restedAt);
    if (server.end && hasPlugin) {
      this.logins.quit();
      await server.end(AFTER_LEAVING_TICKS);
      if (ride.covers) this.coverage = await server.coverage?.(ride.covers.withMap);
    }
    await this.signals.readFiles(this.restedAt);
    if (ride.preparing) await server.keepFiles?.(ride.preparing.folder, ride.preparing.worlds);
  }

  private rest(): void {
    for (const cancel of this.cancels) cancel();
    for (const session of this.logins.sessions) session.rest();
  }

  private end(): void {
    if (this.over) return;
    this.over = true;
    if (this.lifeSign) this.lifeSign.cancel();
    else this.rest();
    this.onOver();
  }
}

/** What still counts once the riders are done: the log, less the server's own lines about the end, and refusals. */
function isPluginsWord(report: Report): boolean {
  if (report.type === 'log') return !END_OF_RIDE.test(report.line);
  return report.type === 'signal' && report.signal.kind === 'connection';
}
