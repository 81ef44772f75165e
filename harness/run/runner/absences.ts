// The times for which a rider is out of the game. Their steps wait meanwhile, unless they left by a step or a kick.
import { hold, holdUntil, type Key, type Ticks } from '../../eras/keys.js';
import { formatDuration } from '../../input/duration.js';
import { answerMs } from '../../lag/schedule.js';
import { type Outage, type Pause, type PlannedRide, startsOnFoot } from '../../model/index.js';
import { Kicked, type Session } from '../../rider/session.js';
import { cutShort } from '../../steps/excuses.js';
import { PATIENCE_MS, type RideContext } from '../../steps/kind.js';
import { goToBoat } from '../../steps/on-foot.js';
import { board, provideBoat } from './boarding.js';

/** How long a rider who is back online is given to be seated again, besides the lag. */
const RESEAT_MS = 1000;
/** From the end of a server's start to the logins. */
const AFTER_A_START_MS = 1000;
/** A plugin may turn a player away while it is still saving them. One who did not choose to leave tries again. */
const RETRIES = { count: 10, everyMs: 2000 };
/** The longest that a fault keeps a rider from their steps, besides its own length and the lag. */
export const COMEBACK_MS = RETRIES.count * RETRIES.everyMs + 3 * PATIENCE_MS;

export interface AbsenceServices {
  wholeRide: PlannedRide;
  join(): Promise<Session>;
  /** The server has refused this rider's login. */
  refused(reason: string): void;
}

/** What a rider had as their connection ended. */
interface Loss {
  backAt: number;
  wasSeated: boolean;
  yaw: number;
  /** The fault that it was, in words. */
  fault?: string;
  /** It was a restart, after which the boat is the plugin's to keep. */
  isClean: boolean;
}

export class Absences {
  /** Connections that the server may still write to. */
  private readonly cutOff: Session[] = [];
  private loss: Loss | undefined;
  private comeback: Ticks | undefined;
  private outages = 0;
  private isServerDown = false;
  /** A crash has lost all that they did, so they are at the start again. */
  private isNewcomer = false;
  /** They have been parted from their boat by no doing of the plugin's. Nothing counts until they are in one again. */
  private isStranded = false;

  constructor(
    private readonly context: RideContext,
    private readonly services: AbsenceServices,
  ) {}

  /** Call it in each tick. It gives the keys to hold for as long as the steps have to wait. */
  tick(): readonly Key[] | undefined {
    for (const session of this.cutOff) session.handleQueued();
    if (this.isServerDown) return [];
    if (this.isStranded && this.context.rider.seated) this.markOnline();
    const next = this.comeback?.next();
    if (next?.done) this.comeback = this.loss = undefined;
    return next?.value ?? undefined;
  }

  /** The server hears nothing more, not even that the connection has ended. */
  drop({ atMs, forMs }: Pause): void {
    const { rider, clock, everyone } = this.context;
    if (!rider.session || everyone().every(({ progress }) => progress.stopped)) return;
    const fault = `the lost connection at ${formatDuration(atMs)}`;
    for (const { excuse } of everyone()) excuse.forStep = fault;
    rider.session.isLost = true;
    this.lose({ backAt: clock.now() + forMs, fault, isClean: false });
  }

  /** A rider who has left by a step or a kick stays away. */
  serverDown(how: Outage, fault?: string): void {
    const { rider, excuse } = this.context;
    this.outages++;
    this.isServerDown = true;
    if (fault) excuse.forStep = excuse.forPlace = fault;
    if (rider.session || this.loss) this.lose({ backAt: this.loss?.backAt ?? 0, fault, isClean: how === 'restart' });
  }

  serverUp(isNewcomer: boolean): void {
    this.isServerDown = false;
    this.isNewcomer = isNewcomer;
    if (this.loss) this.loss.backAt = Math.max(this.loss.backAt, this.context.clock.now() + AFTER_A_START_MS);
  }

  /** They hang up, or have been kicked. */
  leave(): void {
    const { rider, recorder } = this.context;
    if (rider.session) recorder.add({ type: 'mark', mark: 'offline' });
    rider.use(null);
  }

  *reconnect(afterMs: number): Ticks {
    const wasSeated = this.context.rider.seated;
    this.leave();
    yield* hold([], afterMs);
    const refusal = yield* this.tryLogin(true);
    if (refusal) return this.services.refused(refusal.reason);
    if (this.isNewcomer) yield* this.beginAgain(wasSeated);
    this.markOnline();
  }

  private lose(how: Omit<Loss, 'wasSeated' | 'yaw'>): void {
    const { rider, recorder } = this.context;
    const loss = { wasSeated: rider.seated, yaw: rider.yaw, ...this.loss, ...how };
    const session = rider.cutOff();
    if (session) {
      this.cutOff.push(session);
      recorder.add({ type: 'mark', mark: 'offline' });
    }
    this.comeback?.return();
    [this.loss, this.comeback] = [loss, this.comeBack(loss)];
  }

  private *comeBack(loss: Loss): Ticks {
    const { rider, clock, excuse, ride } = this.context;
    const { wasSeated, yaw, fault, isClean } = loss;
    while (clock.now() < loss.backAt) yield [];
    let refusal = yield* this.tryLogin(wasSeated);
    for (let left = RETRIES.count; refusal && left > 0; left--) {
      yield* hold([], RETRIES.everyMs);
      refusal = yield* this.tryLogin(wasSeated);
    }
    if (refusal) return this.services.refused(refusal.reason);
    const lacksBoat = (): boolean => wasSeated && !rider.seated && !isClean;
    if (lacksBoat()) excuse.forPlace ??= fault;
    if (this.isNewcomer) yield* this.beginAgain(wasSeated, fault);
    else {
      if (lacksBoat() && rider.faceBoat() !== undefined) yield* this.swim(PATIENCE_MS + answerMs(ride.identity.lag));
      rider.yaw = yaw;
    }
    this.isStranded ||= lacksBoat();
    if (!this.isStranded) this.markOnline();
  }

  /** The boat at the start is part of what a ride begins with, as the course is. */
  private *beginAgain(wasSeated: boolean, fault?: string): Ticks {
    const { context } = this;
    const { rider, server, clock, ride } = context;
    this.isNewcomer = false;
    if (server.broken || startsOnFoot(ride.scenario.start)) return;
    if (!server.latest?.boat) provideBoat(context, clock.now());
    if (!wasSeated) return;
    rider.forgetBoat();
    const began = clock.now();
    if (!(yield* board(context, this.services.wholeRide)) && fault) cutShort(context, 'board', began);
  }

  private *swim(limitMs: number): Ticks {
    const { rider } = this.context;
    const { walks } = rider;
    rider.walks = true;
    try {
      yield* goToBoat(this.context, limitMs);
    } finally {
      rider.walks = walks;
    }
  }

  /** Gives the server's refusal, if there is one. */
  private *tryLogin(awaitsSeat: boolean): Ticks<Kicked | undefined> {
    const { rider, ride } = this.context;
    const { outages } = this;
    let outcome: PromiseSettledResult<Session> | undefined;
    void Promise.allSettled([this.services.join()]).then(([settled]) => {
      outcome = settled;
    });
    // A login gives up by itself.
    while (!outcome && outages === this.outages) yield [];
    if (!outcome || outages !== this.outages) return yield* this.tryLogin(awaitsSeat);
    if (outcome.status === 'rejected') {
      if (outcome.reason instanceof Kicked) return outcome.reason;
      throw outcome.reason;
    }
    rider.use(outcome.value);
    if (awaitsSeat && !this.isNewcomer)
      yield* holdUntil([], () => rider.seated, RESEAT_MS + answerMs(ride.identity.lag));
    return undefined;
  }

  private markOnline(): void {
    this.isStranded = false;
    if (this.context.rider.session) this.context.recorder.add({ type: 'mark', mark: 'online' });
  }
}
