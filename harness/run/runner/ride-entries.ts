import type { Coverage, Entry, PlannedRide, Reached } from '../../model/index.js';
import type { Recorder } from '../../rider/recorder.js';
import { withinSizeLimit } from '../../rider/size-limit.js';
import { leadMs } from './boarding.js';
import type { LiveRider } from './live-rider.js';
import { type Chat, unknownCommandsIn } from './unknown-commands.js';

/** What another rider records of these is a check of the whole ride. */
const CHECKS: Entry['type'][] = ['until', 'reply'];

/** Joins what the first rider and the others have recorded. `origin` is the time of the first step. */
export function entriesOfRide(
  ride: PlannedRide,
  first: Recorder,
  others: LiveRider[],
  chat: Chat[],
  origin: number,
): Entry[] {
  const since = origin - leadMs(ride);
  const byTime = (a: Entry, b: Entry): number => a.t - b.t;
  const wrapped = others.flatMap(({ name, context }) =>
    context.recorder
      .finish(origin, since)
      .map((entry): Entry => (CHECKS.includes(entry.type) ? entry : { type: 'other', t: entry.t, name, entry })),
  );
  const entries = first.finish(origin, since).concat(wrapped).sort(byTime);
  const lines = chat.map((line) => ({ ...line, t: Math.round(line.t - origin) }));
  return withinSizeLimit(entries.concat(unknownCommandsIn(ride, entries, lines)).sort(byTime));
}

export function timedFrom(origin: number, coverage: Coverage): Coverage {
  const reached = coverage.reached.map(
    ([key, ...times]): Reached => [key, ...times.map((t) => Math.round(t - origin))],
  );
  return { ...coverage, reached };
}
