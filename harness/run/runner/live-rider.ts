import { setImmediate } from 'node:timers/promises';
import type { Era } from '../../eras/era.js';
import type { Key, Ticks } from '../../eras/keys.js';
import { startTicker } from '../../lag/ticker.js';
import {
  type Cancel,
  type Clock,
  type Lane,
  type LanePlayer,
  type PlannedRide,
  type Report,
  type Spot,
  TICK_MS,
} from '../../model/index.js';
import { Recorder } from '../../rider/recorder.js';
import { Rider } from '../../rider/rider.js';
import { type Fix, LineWatch } from '../../signals/lines.js';
import { BoatTrack } from '../../signals/track.js';
import { LET_PROMISES_RUN, type RideContext } from '../../steps/kind.js';
import { messageOf } from '../../support/errors.js';
import { type AbsenceServices, Absences } from './absences.js';
import { leadMs, provideBoat } from './boarding.js';
import type { Placement } from './layout.js';
import { luckOf } from './luck.js';
import { script } from './script.js';

const MAX_REFUSALS = 5000;

/** What the ride gives each of its riders. */
export interface RideServices
  extends AbsenceServices,
    Pick<RideContext, 'signals' | 'fault' | 'escape' | 'everyone' | 'beginOutage'> {
  era: Era;
  clock: Clock;
  /** Says that this rider's script has ended, and gives whether the ride has. */
  finish(): boolean;
}

/** One rider of a ride that is under way, in a lane of their own. */
export class LiveRider {
  readonly name: string;
  readonly context: RideContext;
  readonly absences: Absences;
  finished = false;
  private refusals = 0;
  private readonly lines: LineWatch;
  private lastTickAt = Number.NEGATIVE_INFINITY;

  constructor(
    ride: PlannedRide,
    { offset, plan }: Placement,
    private readonly services: RideServices,
    recorder = new Recorder(services.clock),
  ) {
    const { era, signals, fault } = services;
    const { course, rider } = ride.scenario;
    this.name = (plan.players[0] as LanePlayer).name;
    this.lines = new LineWatch(course.lines);
    this.context = {
      ride,
      era,
      clock: services.clock,
      random: luckOf(ride, 'code', this.name),
      recorder,
      signals,
      fault,
      escape: services.escape,
      reconnect: (afterMs) => this.absences.reconnect(afterMs),
      beginOutage: services.beginOutage,
      excuse: {},
      riderName: this.name,
      rider: new Rider(recorder, {
        era,
        start: plan.start,
        clipAt: rider.clip ? course.regions : undefined,
        surveysTerrain: course.world !== undefined,
      }),
      // `enter` gives it.
      lane: undefined as never,
      track: new BoatTrack(),
      onServer: ([x, z]) => ({ x: x + offset.x, z: z + offset.z }),
      server: { latest: null, boarded: false, crashed: false, broken: false },
      takenInCode: [],
      everyone: services.everyone,
      progress: { reached: [], asked: [], stopped: false },
      atEnd: [],
    };
    this.absences = new Absences(this.context, services);
  }

  async logIn(): Promise<void> {
    this.context.rider.use(await this.services.join());
  }

  enter(lane: Lane): void {
    const { context } = this;
    context.lane = lane;
    context.recorder.zero = { ...context.onServer([0, 0]), y: lane.surface };
  }

  /** `origin` is the time of their first step. */
  start(origin: number): Cancel {
    const { wholeRide, era, clock } = this.services;
    const { lag } = this.context.ride.identity;
    const spawn = origin - leadMs(wholeRide);
    provideBoat(this.context, spawn);
    const ticks = script(this.context, wholeRide);
    const pauses = (lag.hitches ?? []).map(({ atMs, forMs }) => ({ atMs: origin + atMs, forMs }));
    const hitches = { pauses, timerResetsAfterMs: era.timerResetsAfterMs };
    const cancel = startTicker(clock, spawn, TICK_MS, (lateMs) => this.tick(ticks, lateMs), hitches);
    const drops = (lag.drops ?? []).map((drop) => clock.at(origin + drop.atMs, () => this.absences.drop(drop)));
    return () => {
      for (const each of [cancel, ...drops]) each();
      // A script may be what ends the ride, and can't be closed while it runs.
      queueMicrotask(() => ticks.return());
      void this.endOnceOffline();
    };
  }

  /** Takes what their lane reports of their boat. */
  hear(report: Report): void {
    const { recorder, track, server } = this.context;
    if (report.type === 'held') server.latest = report;
    else if (report.type === 'crash') Object.assign(server, { crashed: true, broken: !report.prevented });
    else if (report.type !== 'heldBoat' && report.type !== 'handOff') return;
    recorder.add(report);
    if ('boat' in report && report.boat) track.add(report.boat);
  }

  readLog(line: string, t: number): void {
    const check = this.services.era.refusalIn(line, this.name);
    if (check && this.refusals++ < MAX_REFUSALS) this.context.recorder.add({ type: 'refusal', t, check });
  }

  /** The bot hears packets until it logs out, and its last events follow that. */
  private async endOnceOffline(): Promise<void> {
    const { rider, atEnd } = this.context;
    const link = rider.session?.link;
    if (atEnd.length === 0) return;
    if (link && !link.closed) await new Promise((resolve) => link.once('close', resolve));
    await setImmediate();
    for (const action of atEnd.splice(0)) action();
  }

  private move(keys: readonly Key[], lateMs: number): void {
    const { rider, clock, signals, recorder } = this.context;
    const now = clock.now();
    // The ticks that a client makes up after a hitch all have one time.
    const before = Math.max(this.lastTickAt, now - TICK_MS);
    this.lastTickAt = now;
    const boat = rider.seated ? rider.boat : null;
    const from = boat?.position;
    rider.tick(keys, lateMs);
    if (!boat || !from) return;
    const fix = ({ x, z }: Spot, t: number): Fix => ({ x: x - recorder.zero.x, z: z - recorder.zero.z, t });
    for (const { t, ...signal } of this.lines.crossings(fix(from, before), fix(boat.position, now))) {
      signals.add({ ...signal, rider: this.name }, t);
    }
  }

  private tick(ticks: Ticks, lateMs: number, begun = false): void | Promise<void> {
    const { rider } = this.context;
    try {
      if (!begun) rider.session?.handleQueued();
      const keys = begun ? undefined : this.absences.tick();
      if (keys) return this.move(keys, lateMs);
      const next = ticks.next();
      if (next.value === LET_PROMISES_RUN) return setImmediate().then(() => this.tick(ticks, lateMs, true));
      if (next.done) this.context.progress.stopped = this.finished = true;
      if (!next.done || !this.services.finish()) this.move(next.value ?? [], lateMs);
    } catch (error) {
      this.services.fault('error', messageOf(error));
    }
  }
}
