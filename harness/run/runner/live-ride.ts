import type { Era } from '../../eras/era.js';
import { eraOf } from '../../eras/index.js';
import { LaggedLink } from '../../lag/link.js';
import { type Random, seededRandom } from '../../lag/random.js';
import { startTicker } from '../../lag/ticker.js';
import {
  type Cancel,
  type EntryOf,
  type Lane,
  type LanePlayer,
  type NetworkLag,
  type PlannedRide,
  type Recording,
  type Report,
  type Server,
  TICK_MS,
} from '../../model/index.js';
import { Onlooker } from '../../rider/onlooker.js';
import { Recorder } from '../../rider/recorder.js';
import { Rider } from '../../rider/rider.js';
import { Session } from '../../rider/session.js';
import { queriesOf } from '../../signals/coverage.js';
import { RideSignals } from '../../signals/ride-signals.js';
import { fillIn } from '../../steps/fill-in.js';
import type { RideContext } from '../../steps/kind.js';
import { messageOf } from '../../support/errors.js';
import { inRange } from '../../support/versions.js';
import { headerOf } from './header.js';
import type { Placement } from './layout.js';
import { leadMs, script } from './script.js';

/** A server that goes down drops its players first. This long is allowed for word of it to follow. */
const AFTER_A_KICK_MS = 1500;
const MAX_REFUSALS = 5000;
const MAX_EXCEPTIONS = 20;
const MAX_ESCAPES = 5;

/** One ride on a running server. It never rejects: whatever goes wrong is a fault in its recording. */
export class LiveRide {
  /** Whether the server can be trusted with another ride. */
  serverIsUp = true;
  private readonly era: Era;
  private readonly recorder: Recorder;
  private readonly rider: Rider;
  private readonly signals: RideSignals;
  private readonly state: RideContext['server'] = { latest: null, boarded: false, crashed: false, broken: false };
  private readonly sessions: Session[] = [];
  private readonly onlookers: Onlooker[] = [];
  private readonly cancels: Cancel[] = [];
  private readonly escapes = new Set<string>();
  private readonly counts = { refusal: 0, exception: 0 };
  private lane: Lane | undefined;
  /** The time of the first step. */
  private origin: number | undefined;
  private over = false;
  private onOver = (): void => {};

  constructor(
    private readonly server: Server,
    readonly ride: PlannedRide,
    private readonly placement: Placement,
  ) {
    const { course, rider } = ride.scenario;
    this.era = eraOf(ride.version);
    this.recorder = new Recorder(server.clock);
    this.signals = new RideSignals({
      era: this.era,
      clock: server.clock,
      riders: [this.riderName],
      queries: queriesOf(
        ride.scenario,
        ({ minecraft }) => minecraft?.some((range) => inRange(ride.version, range)) ?? true,
      ),
      record: (entry) => this.recorder.add(entry),
    });
    this.rider = new Rider(this.recorder, {
      era: this.era,
      start: placement.plan.start,
      clipAt: rider.clip ? course.regions : undefined,
      surveysTerrain: course.world !== undefined,
    });
  }

  /** Builds the lane and logs the players in. */
  async prepare(): Promise<void> {
    await this.guard(async () => {
      const { offset, plan } = this.placement;
      const lane = await this.server.openLane({ ...plan, report: (report) => this.hear(report) });
      this.lane = lane;
      this.recorder.zero = { ...offset, y: lane.surface };
      await this.signals.begin(lane);
      this.rider.use(await this.joinRider());
      await this.joinOnlookers();
      for (const command of this.ride.scenario.setup.map((line) => fillIn(line, this.contextOf(lane)))) {
        // A simulated server is not ticking yet, so the reply may only come once the ride has begun.
        void this.guard(async () => this.recorder.add({ type: 'reply', command, lines: await lane.console(command) }));
      }
    });
  }

  /** Rides from `batchOrigin`, or a little after: no client ticks in step with its server. */
  async run(batchOrigin: number): Promise<void> {
    const origin = batchOrigin + this.random('phase')() * TICK_MS;
    const spawn = origin - leadMs(this.ride.identity.lag);
    this.origin = origin;
    if (this.over || !this.lane) return;
    const finished = new Promise<void>((resolve) => {
      this.onOver = resolve;
    });
    for (const { link } of this.sessions) link.startLag(origin);
    this.startRider(this.lane, spawn);
    for (const onlooker of this.onlookers) this.cancels.push(onlooker.start(spawn, origin));
    await finished;
  }

  /** This and `close` take long enough to disturb other rides, so they wait until all have ended. */
  recording(repeatable: boolean): Recording {
    const origin = this.origin ?? this.server.clock.now();
    this.signals.collector.finish();
    const entries = this.recorder.finish(origin, origin - leadMs(this.ride.identity.lag));
    return { header: headerOf(this.ride, this.server.info, repeatable, [...this.escapes]), entries };
  }

  async close(): Promise<void> {
    this.end();
    for (const session of this.sessions) session.quit();
    await this.lane?.close().catch(() => {
      this.serverIsUp = false;
    });
  }

  fault(fault: EntryOf<'fault'>['fault'], message: string): void {
    if (this.over) return;
    this.recorder.add({ type: 'fault', fault, message });
    if (fault === 'error' || fault === 'blocked') this.end();
  }

  private get riderName(): string {
    return (this.placement.plan.players[0] as LanePlayer).name;
  }

  private contextOf(lane: Lane): RideContext {
    const { ride, era, rider, recorder, riderName, signals } = this;
    const { offset } = this.placement;
    return {
      ride,
      rider,
      riderName,
      lane,
      recorder,
      signals,
      era,
      onServer: ([x, z]) => ({ x: x + offset.x, z: z + offset.z }),
      server: this.state,
      rejoin: () => this.joinRider(),
      fault: (fault, message) => this.fault(fault, message),
    };
  }

  private startRider(lane: Lane, spawn: number): void {
    const { ride, era, rider } = this;
    if (ride.scenario.start.board.by !== 'place')
      void this.guard(() => lane.spawnBoat(spawn, era.spawnYaw(ride.identity.heading)));
    const ticks = script(this.contextOf(lane));
    const tick = (lateMs: number): void => {
      try {
        rider.session?.handleQueued();
        const next = ticks.next();
        if (next.done) this.end();
        else rider.tick(next.value, lateMs);
      } catch (error) {
        this.fault('error', messageOf(error));
      }
    };
    const { lag } = ride.identity;
    const pauses = (lag.hitches ?? []).map(({ atMs, forMs }) => ({ atMs: spawn + leadMs(lag) + atMs, forMs }));
    const hitches = { pauses, timerResetsAfterMs: era.timerResetsAfterMs };
    this.cancels.push(startTicker(this.server.clock, spawn, TICK_MS, tick, hitches));
  }

  private joinRider(): Promise<Session> {
    return this.join(this.riderName, this.ride.identity.lag, 'rider');
  }

  private async joinOnlookers(): Promise<void> {
    const { players, entities } = this.placement.plan;
    const onError = (error: unknown): void => this.fault('error', messageOf(error));
    for (const [index, plan] of this.ride.scenario.onlookers.entries()) {
      const role = `onlooker at [${plan.at.join(', ')}]`;
      const session = await this.join((players[index + 1] as LanePlayer).name, plan, role);
      const random = this.random('onlooker', `${index}`);
      const around = { era: this.era, clock: this.server.clock, recorder: this.recorder, entities, random, onError };
      this.onlookers.push(new Onlooker(index, plan, session, around));
    }
  }

  private async join(name: string, lag: NetworkLag, role: string): Promise<Session> {
    const { server } = this;
    const link = new LaggedLink(await server.connect(), server.clock, lag, this.random('link', role));
    const session = new Session(name, link, this.era, server.clock);
    this.sessions.push(session);
    session.onShown = (signal) => this.signals.add({ ...signal, rider: name });
    session.onLost = (reason) => {
      this.fault('kicked', `The ${role} was kicked: ${reason}`);
      for (const cancel of this.cancels) cancel();
      this.cancels.push(server.clock.at(server.clock.now() + AFTER_A_KICK_MS, () => this.end()));
    };
    await session.join(this.ride.scenario.course.viewDistance, server.loginClock ?? server.clock);
    if (this.origin !== undefined) link.startLag(this.origin);
    return session;
  }

  // The plugin is not among the labels, so that plugins are compared under the very same luck.
  private random(...labels: string[]): Random {
    const { seed, repeat, heading } = this.ride.identity;
    const { pin, name } = this.ride.scenario;
    return seededRandom(seed, repeat, pin?.name ?? name, heading, ...labels);
  }

  private hear(report: Report): void {
    if (report.type === 'down') this.serverIsUp = false;
    if (this.over) return;
    if (report.type === 'down') this.fault(report.byPlugin ? 'blocked' : 'error', report.message);
    else if (report.type === 'escape') {
      if (this.escapes.size < MAX_ESCAPES) this.escapes.add(report.cause);
    } else if (report.type === 'exception') {
      if (this.counts.exception++ < MAX_EXCEPTIONS) this.fault('exception', report.message);
    } else if (report.type !== 'log' && report.type !== 'signal') this.recorder.add(report);
    this.signals.hear(report);

    const check = report.type === 'log' && this.era.refusalIn(report.line, this.riderName);
    if (check && this.counts.refusal++ < MAX_REFUSALS) this.recorder.add({ type: 'refusal', t: report.t, check });
    if (report.type === 'held') this.state.latest = report;
    if (report.type === 'crash') Object.assign(this.state, { crashed: true, broken: !report.prevented });
  }

  private async guard(work: () => Promise<void>): Promise<void> {
    await work().catch((error) => this.fault('error', messageOf(error)));
  }

  private end(): void {
    if (this.over) return;
    this.over = true;
    for (const cancel of this.cancels) cancel();
    for (const session of this.sessions) session.rest();
    this.onOver();
  }
}
