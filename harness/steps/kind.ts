import { z } from 'zod';
import type { Era, Handling } from '../eras/era.js';
import { holdUntil, type Key, type Ticks } from '../eras/keys.js';
import { reader } from '../input/reader.js';
import { toBoolean } from '../input/scalars.js';
import type { Random } from '../lag/random.js';
import type {
  Clock,
  EntryOf,
  Lag,
  Lane,
  Needs,
  Outage,
  PlannedRide,
  Spot,
  Step,
  TickReport,
  XZ,
} from '../model/index.js';
import type { Recorder } from '../rider/recorder.js';
import type { Rider } from '../rider/rider.js';
import type { RideSignals } from '../signals/ride-signals.js';
import type { BoatTrack } from '../signals/track.js';
import { RunError } from '../support/errors.js';

/** What a step that waits for the server is allowed, besides the lag. */
export const PATIENCE_MS = 10_000;
/** For a server that has fallen silent. A real one's own watch names a hang sooner, with the plugin that is to blame. */
export const HANG_PATIENCE_MS = 120_000;

/** A step yields this in place of keys to go on in the same tick, once the promises that it has settled have run. */
export const LET_PROMISES_RUN: readonly Key[] = [];

/** A step gives this if it did not do what was asked. In code its promise is rejected, and a list of steps goes on. */
export class Refusal {
  constructor(readonly message: string) {}
}

export interface Bearing {
  at: Spot;
  heading: number;
}

/** All that there is to one kind of step. */
export interface StepKind<Own extends Step, Input = unknown> {
  /** How it is written in a scenario. */
  typed: z.ZodType<Own, Input>;
  /** What follows its name in a report. */
  detail?(step: Own): string;
  /** It needs no boat. */
  onFoot?: true;
  /** It steers a boat, and walks a rider who is out of theirs. */
  alsoWalks?: true;
  /** The server may seat the rider in answer to it. */
  mayBoard?: true;
  /** It is taken even though the boat has broken, or an earlier step could not go on. */
  outlastsBreak?: true;
  /** The rider is out of the boat after it. */
  leaves?: true;
  /** The rider is in the boat after it. */
  boards?: true;
  /** It asks to leave the boat, and does not wait for that. */
  mayLeave?(step: Own): boolean;
  /** It asks the plugin for something, so an earlier fault is no excuse for a missing answer. */
  asks?: 'anywhere' | 'here';
  /** It gets to its place without passing what lies between. */
  leaps?: true;
  /** The places that it passes on its way. */
  via?(step: Own): XZ[];
  needs?(step: Own): Partial<Needs>;
  /** Roughly where it leads and how long it takes with no lag. Default: nowhere, at once. */
  reckon?(step: Own, from: Bearing, boat: Handling): Partial<Bearing> & { ms?: number };
  /** How long it may take. Default: as long as was reckoned. */
  limitMs?(lag: Lag, reckonedMs: number, boat: Handling, step: Own): number;
  /** Gives `false` if the ride can't go on. `held` are the keys of the tick before, and `next` the steps that follow. */
  take(context: RideContext, step: Own, given: { held: readonly Key[]; limitMs: number; next: Step[] }): Ticks<unknown>;
}

export function defineStep<Own extends Step, Input>(
  typed: z.ZodType<Own, Input>,
  rest: Omit<StepKind<Own>, 'typed'>,
): StepKind<Own, Input> {
  return { typed, ...rest };
}

/** As a report names it. */
export function stepText({ detail }: Pick<StepKind<Step>, 'detail'>, step: Step): string {
  const more = detail?.(step);
  return more ? `${step.kind}: ${more}` : step.kind;
}

/** How a step that takes no value is written. */
export function bare<Kind extends string>(
  kind: Kind,
  complaint = `${kind} takes no value. Write "- ${kind}".`,
): z.ZodType<{ kind: Kind }, true> {
  return reader(z.literal(true), (value, { refuse }) =>
    value === null || toBoolean(value) ? { kind } : refuse(complaint),
  );
}

/** What the script of a ride works with. It may look at the server, to know when to stop; the rider may not. */
export interface RideContext {
  ride: PlannedRide;
  era: Era;
  clock: Clock;
  /** This rider's own chance, for the scenario's code. */
  random: Random;
  /** The server's coordinates of a place in the scenario. */
  onServer(at: XZ): Spot;
  rider: Rider;
  riderName: string;
  lane: Lane;
  recorder: Recorder;
  signals: RideSignals;
  /** Of the server's boat. */
  track: BoatTrack;
  server: { latest: (TickReport & { t: number }) | null; boarded: boolean; crashed: boolean; broken: boolean };
  /** Logs the rider out if they are in, and in again after so long. */
  reconnect(afterMs: number): Ticks;
  /** Has the server go down and start again. All steps wait until their rider is back. */
  beginOutage(how: Outage): void;
  /** The fault, in words, that would explain a failure of the step under way, and one of a step that needs its place. */
  excuse: { forStep?: string; forPlace?: string };
  fault(fault: EntryOf<'fault'>['fault'], message: string): void;
  /** Notes something that keeps the ride from repeating. */
  escape(cause: string): void;
  /** The steps that the scenario's code has taken so far. */
  takenInCode: Step[];
  /** Those of all the ride's riders, in the scenario's order. */
  everyone(): RideContext[];
  progress: Progress;
  /** Called once the ride is over and the rider has logged out. */
  atEnd: (() => void)[];
}

/** A step that a scenario's function has asked for. */
export interface Call {
  step: Step;
  resolve(result: unknown): void;
  reject(message: string): void;
}

/** How far a rider has got, for the others to wait for. */
export interface Progress {
  /** The word of each `together` so far. */
  reached: string[];
  /** While they wait at one: whether everybody has come. */
  waitsFor?(): boolean;
  /** The steps that another's code has asked of them. They take those once their own are over. */
  asked: Call[];
  /** When what they last asked of the plugin reaches the server. */
  askArrivesAt?: number;
  /** Their steps are over, or will never begin. */
  stopped: boolean;
}

/** Holds the keys until the promise settles, and throws if it is rejected or takes too long. */
export function* awaiting<Value>(promise: Promise<Value>, keys: readonly Key[], limitMs: number): Ticks<Value> {
  let outcome: PromiseSettledResult<Value> | undefined;
  void Promise.allSettled([promise]).then(([settled]) => {
    outcome = settled;
  });
  yield* holdUntil(keys, () => outcome !== undefined, limitMs);
  if (!outcome) {
    yield* holdUntil([], () => outcome !== undefined, HANG_PATIENCE_MS);
    throw new RunError(`The server did not answer in ${wholeSeconds(limitMs)}.`);
  }
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

export function wholeSeconds(ms: number): string {
  return `${Math.round(ms / 1000)} s`;
}
