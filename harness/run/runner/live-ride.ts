import type { Era } from '../../eras/era.js';
import { eraOf } from '../../eras/index.js';
import { LaggedLink } from '../../lag/link.js';
import { type Random, seededRandom } from '../../lag/random.js';
import { answerMs } from '../../lag/schedule.js';
import {
  type Cancel,
  type Entry,
  type EntryOf,
  type Lane,
  type LanePlayer,
  type NetworkLag,
  otherRidesOf,
  type PlannedRide,
  type Recording,
  type Report,
  type Server,
  type SignalQuery,
  stepsOf,
  TICK_MS,
  type TickSchedule,
} from '../../model/index.js';
import { Onlooker } from '../../rider/onlooker.js';
import { Recorder } from '../../rider/recorder.js';
import { Session } from '../../rider/session.js';
import { withinSizeLimit } from '../../rider/size-limit.js';
import { codeLoader } from '../../scenario/code-file.js';
import { queriesOf } from '../../signals/coverage.js';
import { RideSignals } from '../../signals/ride-signals.js';
import { fillIn } from '../../steps/fill-in.js';
import { messageOf } from '../../support/errors.js';
import { inRange } from '../../support/versions.js';
import { headerOf } from './header.js';
import { type Placement, placeOther } from './layout.js';
import { LifeSign } from './life-sign.js';
import { LiveRider } from './live-rider.js';
import { leadMs } from './script.js';
import { type Chat, unknownCommandsIn } from './unknown-commands.js';

/** A server that goes down drops its players first. This long is allowed for word of it to follow. */
const AFTER_A_KICK_MS = 1500;
const MAX_EXCEPTIONS = 20;
const MAX_ESCAPES = 5;
const MAX_CHAT_LINES = 100_000;
/** What another rider records of these is a check of the whole ride. */
const CHECKS: Entry['type'][] = ['until', 'reply'];

/** One ride on a running server. It never rejects: whatever goes wrong is a fault in its recording. */
export class LiveRide {
  /** Whether the server can be trusted with another ride. */
  serverIsUp = true;
  private readonly era: Era;
  /** The first rider's, which also takes all that is about the whole ride. */
  private readonly recorder: Recorder;
  private readonly signals: RideSignals;
  private readonly riders: LiveRider[] = [];
  private readonly lanes: Lane[] = [];
  private readonly sessions: Session[] = [];
  private readonly onlookers: Onlooker[] = [];
  private readonly cancels: Cancel[] = [];
  private readonly escapes = new Set<string>();
  private readonly chat: Chat[] = [];
  private exceptions = 0;
  /** Awaited once the riders are done. From then on only the server's faults are recorded. */
  private lifeSign: LifeSign | undefined;
  /** The time of the first step. */
  private origin: number | undefined;
  private holds: TickSchedule['holds'] = [];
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
    const { scenario, version } = ride;
    this.era = eraOf(version);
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
      await this.signals.begin(context.lane, this.eventsNamedInCode());
      for (const { context } of this.riders) context.rider.use(await context.rejoin());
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
    const origin = batchOrigin + this.random('phase')() * TICK_MS;
    this.origin = origin;
    this.holds = holds;
    if (this.over) return;
    for (const { link } of this.sessions) link.startLag(origin);
    for (const [index, rider] of this.riders.entries()) {
      this.cancels.push(rider.start(index === 0 ? origin : origin + this.random('phase', rider.name)() * TICK_MS));
    }
    for (const onlooker of this.onlookers) this.cancels.push(onlooker.start(origin - leadMs(this.ride), origin));
    await this.ended;
  }

  /** This and `close` take long enough to disturb other rides, so they wait until all have ended. */
  recording(repeatable: boolean): Recording {
    const origin = this.origin ?? this.server.clock.now();
    const since = origin - leadMs(this.ride);
    this.signals.collector.finish();
    let entries = this.recorder.finish(origin, since);
    for (const { name, context } of this.riders.slice(1)) {
      const wrap = (entry: Entry): Entry =>
        CHECKS.includes(entry.type) ? entry : { type: 'other', t: entry.t, name, entry };
      entries = entries.concat(context.recorder.finish(origin, since).map(wrap)).sort((a, b) => a.t - b.t);
    }
    const chat = this.chat.map((line) => ({ ...line, t: Math.round(line.t - origin) }));
    const unknown = unknownCommandsIn(this.ride, entries, chat);
    if (unknown.length > 0) entries = entries.concat(unknown).sort((a, b) => a.t - b.t);
    const header = headerOf(this.ride, this.server.info, repeatable, [...this.escapes]);
    return { header, entries: withinSizeLimit(entries) };
  }

  async close(): Promise<void> {
    this.end();
    for (const session of this.sessions) session.quit();
    for (const lane of this.lanes.toReversed()) {
      await lane.close().catch(() => {
        this.serverIsUp = false;
      });
    }
  }

  fault(fault: EntryOf<'fault'>['fault'], message: string): void {
    if (this.over) return;
    this.recorder.add({ type: 'fault', fault, message });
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
    const rider: LiveRider = new LiveRider(
      ride,
      placement,
      {
        wholeRide: this.ride,
        era,
        signals,
        clock: server.clock,
        join: () => this.join(rider.name, ride.identity.lag, isFirst ? 'rider' : `rider ${rider.name}`, hasCode),
        fault: (fault, message) => this.fault(fault, isFirst ? message : `${rider.name}: ${message}`),
        escape: (cause) => this.escape(cause),
        allStopped: () => riders.every(({ stopped }) => stopped),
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

  /** A wait takes what came before it began, so these are watched from the start. */
  private eventsNamedInCode(): SignalQuery[] {
    const steps = this.riders.flatMap(({ context }) => stepsOf(context.ride.scenario));
    const names = steps.flatMap(
      (step) => ('run' in step && String(step.run).match(/(?<=['"`])[\w.]+Event(?=['"`])/g)) || [],
    );
    return names.map((pattern) => ({ kind: 'event', pattern }));
  }

  private async joinOnlookers(): Promise<void> {
    const { players, entities } = this.placement.plan;
    const onError = (error: unknown): void => this.fault('error', messageOf(error));
    const isOthers = (id: number): boolean =>
      this.riders.findIndex(({ context }) => context.server.latest?.boat?.id === id) > 0;
    for (const [index, plan] of this.ride.scenario.onlookers.entries()) {
      const role = `onlooker at [${plan.at.join(', ')}]`;
      const session = await this.join((players[index + 1] as LanePlayer).name, plan, role);
      const { era, recorder, server } = this;
      const random = this.random('onlooker', `${index}`);
      const around = { era, clock: server.clock, recorder, entities, isOthers, random, onError };
      this.onlookers.push(new Onlooker(index, plan, session, around));
    }
  }

  private async join(name: string, lag: NetworkLag, role: string, fullBot = false): Promise<Session> {
    const { server } = this;
    const luck = (...labels: string[]): Random => this.random('link', role, ...labels);
    const link = new LaggedLink(await server.connect(), server.clock, lag, luck);
    const session = new Session(name, link, this.era, server.clock, fullBot);
    this.sessions.push(session);
    session.onShown = (signal) => {
      this.signals.add({ ...signal, rider: name });
      if (signal.kind === 'chat' && this.chat.length > 0) this.noteChat(name, { told: signal.text });
    };
    session.onSay = (text) => text.startsWith('/') && this.noteChat(name, { typed: text.slice(1) });
    session.onLost = (reason) => {
      // A player who has fallen silent is dropped in time.
      if (this.lifeSign) return;
      this.fault('kicked', `The ${role} was kicked: ${reason}`);
      for (const cancel of this.cancels) cancel();
      this.cancels.push(server.clock.at(server.clock.now() + AFTER_A_KICK_MS, () => this.end()));
    };
    await session.join(this.ride.scenario.course.viewDistance, server.loginClock ?? server.clock, this.ended);
    if (this.origin !== undefined) link.startLag(this.origin);
    return session;
  }

  private noteChat(rider: string, line: { typed: string } | { told: string }): void {
    if (this.chat.length < MAX_CHAT_LINES) this.chat.push({ t: this.server.clock.now(), rider, ...line });
  }

  // The plugin is not among the labels, so that plugins are compared under the very same luck.
  private random(...labels: string[]): Random {
    const { seed, repeat, heading } = this.ride.identity;
    const { pin, name } = this.ride.scenario;
    return seededRandom(seed, repeat, pin?.name ?? name, heading, ...labels);
  }

  /** Takes what the first rider's lane reports of the whole server. */
  private hear(report: Report): void {
    if (report.type === 'down') this.serverIsUp = false;
    if (this.over) return;
    if (report.type === 'down') this.fault(report.byPlugin ? 'blocked' : 'error', report.message);
    else if (report.type === 'escape') this.escape(report.cause);
    else if (report.type === 'exception' && this.exceptions++ < MAX_EXCEPTIONS) this.fault('exception', report.message);
    if (report.type === 'held') this.lifeSign?.hear(report);
    if (this.lifeSign) return;
    this.signals.hear(report);
    if (report.type === 'log') for (const rider of this.riders) rider.readLog(report.line, report.t);
  }

  private escape(cause: string): void {
    if (this.escapes.size < MAX_ESCAPES) this.escapes.add(cause);
  }

  private async guard(work: () => Promise<void>): Promise<void> {
    await work().catch((error) => this.fault('error', messageOf(error)));
  }

  private awaitLifeSign(): void {
    if (this.over || this.lifeSign) return;
    const { server, sessions, ride } = this;
    this.rest();
    const from = Math.max(server.clock.now(), ...sessions.map(({ link }) => link.lastArrival));
    // Spikes that overlap make one freeze, which is longer than any that the lag names.
    const heldMs = (this.holds.find(([, until]) => until > from)?.[1] ?? from) - from;
    const lagMs = heldMs + answerMs(ride.identity.lag) + (ride.scenario.course.regions?.freezeMs ?? 0);
    this.lifeSign = new LifeSign(server.clock, from, lagMs, {
      firstTick: ({ t, tick, lateMs, sleptMs, busyMs, pluginMs }) => {
        for (const { context } of this.riders)
          context.recorder.add({ type: 'alive', t, tick, lateMs, sleptMs, busyMs, pluginMs });
      },
      alive: () => this.end(),
      silent: (message) => this.fault('error', message),
    });
  }

  private rest(): void {
    for (const cancel of this.cancels) cancel();
    for (const session of this.sessions) session.rest();
  }

  private end(): void {
    if (this.over) return;
    this.over = true;
    if (this.lifeSign) this.lifeSign.cancel();
    else this.rest();
    this.onOver();
  }
}
