import type { Recorder } from '../../recording/recorder.js';
import type { EntryOf } from '../../recording/types.js';
import { holdUntil, type Ticks } from '../../rider/pilot.js';
import type { Key } from '../../rider/player.js';
import type { Rider } from '../../rider/rider.js';
import type { Session } from '../../rider/session.js';
import type { Lane, TickReport } from '../../servers/types.js';
import { RunError } from '../../support/errors.js';
import type { Spot } from '../../support/geometry.js';
import type { PlannedRide } from '../plan/matrix.js';

/** What the script of a ride works with. It may look at the server, to know when to stop; the rider may not. */
export interface RideContext {
  ride: PlannedRide;
  offset: Spot;
  rider: Rider;
  riderName: string;
  lane: Lane;
  recorder: Recorder;
  server: { latest: TickReport | null; crashed: boolean; broken: boolean };
  /** Logs the rider in again. */
  rejoin(): Promise<Session>;
  fault(fault: EntryOf<'fault'>['fault'], message: string): void;
}

/** Holds the keys until the promise settles, and throws if it is rejected or takes too long. */
export function* awaiting<Value>(promise: Promise<Value>, keys: readonly Key[], limitMs: number): Ticks<Value> {
  let outcome: PromiseSettledResult<Value> | undefined;
  void Promise.allSettled([promise]).then(([settled]) => {
    outcome = settled;
  });
  yield* holdUntil(keys, () => outcome !== undefined, limitMs);
  if (!outcome) throw new RunError(`The server did not answer in ${Math.round(limitMs / 1000)} s.`);
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}
