// A signal can fail to come because the plugin lost it, or because the lagged server never got that far.
import { expectationsOf } from '../analysis/expectations.js';
import {
  deedOf,
  type EntryOf,
  entriesOf,
  FAULTS,
  horizontalDistance,
  MAX_TPS,
  type Recording,
  type RideResult,
  type SignalQuery,
  signalsOf,
  type TimedSignal,
} from '../model/index.js';
import { matcherOf } from '../signals/kinds.js';
import { faultsOf } from './lags.js';

/** Steps that pass time or steer. A signal this soon after any other step is taken for the answer to it. */
const PASSIVE_STEP = /^(forward|back|coast|hold|walk|face|turn|goto|until|code)\b/;
const ANSWER_MS = 500;
/** A lagged server is allowed this share longer, and this many milliseconds, before a signal counts as lost. */
const SLACK = { share: 0.1, ms: 150 };
/** A boat that covers less than this in the half second before a signal is at rest. */
const MOVING_BLOCKS = 0.5;

/** Of the `sees` and `until` that were not met, how many the lag alone explains. */
export function countMissesWithNoChance(recording: Recording, result: RideResult, calm: Recording): number {
  const { metrics, signalChecks, mistimed } = result;
  const endMs = recording.entries.at(-1)?.t ?? 0;
  const waits = entriesOf(recording, 'until').filter(({ met, step, t }, index) => {
    const calmMs = entriesOf(calm, 'until')[index]?.t;
    const isInDoubt = signalChecks?.[index]?.met === null;
    return !met && !isInDoubt && ('serverTicks' in step || !hadChance(recording, t, calm, calmMs));
  });
  // A signal that never came is no failure of a ride that was mistimed.
  if (mistimed) return waits.length;
  const sights = expectationsOf(recording, metrics)
    .flatMap(({ sees = [] }) => sees)
    .filter(({ times: [least], ...query }) => {
      const came = matching(query, recording).length;
      const missing = matching(query, calm)[came];
      const calmMs = query.kind === 'file' ? lastWriteTo(query.pattern, calm) : missing?.t;
      return came < least && !wasAnswered(missing, recording, calm) && !hadChance(recording, endMs, calm, calmMs);
    });
  return waits.length + sights.length;
}

/** A file is read at the ride's end, and had its contents long before. */
function lastWriteTo(path: string, calm: Recording): number | undefined {
  return entriesOf(calm, 'work').findLast(({ what }) => deedOf(what) === 'save' && what.endsWith(` ${path}`))?.t;
}

function matching(query: SignalQuery, recording: Recording): TimedSignal[] {
  const firstRider = entriesOf(recording, 'watching')[0]?.riders[0] ?? '';
  return signalsOf(recording).filter(matcherOf(query, firstRider));
}

/** Whether the steps waited for this signal of the calm ride, and got another in its place. */
function wasAnswered(signal: TimedSignal | undefined, lagged: Recording, calm: Recording): boolean {
  const waits = entriesOf(calm, 'until').flatMap(({ step }, index) =>
    'signal' in step && matching(step.signal, calm).some(({ t, text }) => t === signal?.t && text === signal.text)
      ? [index]
      : [],
  );
  return waits.length > 0 && waits.every((index) => entriesOf(lagged, 'until')[index]?.met);
}

/** Whether the server, by `deadlineMs`, had come as far as it had at `calmMs` with no lag: by place, or by time. */
function hadChance(lagged: Recording, deadlineMs: number, calm: Recording, calmMs: number | undefined): boolean {
  if (calmMs === undefined || calmMs < 0) return true;
  const hadTime = (fromMs: number | undefined, untilMs: number, neededMs: number): boolean =>
    fromMs !== undefined && runningMs(lagged, fromMs, untilMs) >= neededMs * (1 + SLACK.share) + SLACK.ms;
  const before = entriesOf(calm, 'step').filter(({ t }) => t <= calmMs);
  const steps = entriesOf(lagged, 'step');
  const cause = before.findLast(({ t, text }) => calmMs - t <= ANSWER_MS && !PASSIVE_STEP.test(text));
  if (cause) return hadTime(steps[before.indexOf(cause)]?.t, deadlineMs, calmMs - cause.t);

  const calmLog = distancesOf(calm);
  const coveredBy = (ms: number): number => calmLog.findLast(({ t }) => t <= ms)?.blocks ?? 0;
  if (coveredBy(calmMs) - coveredBy(calmMs - ANSWER_MS) < MOVING_BLOCKS) return hadTime(0, deadlineMs, calmMs);
  const arrival = distancesOf(lagged).find(({ blocks }) => blocks >= coveredBy(calmMs));
  if (arrival) return hadTime(arrival.t, deadlineMs, 0);
  // The boat fell short. Either the keys were let go too soon for this lag, or something stopped it.
  return hadTime(0, Math.min(deadlineMs, steps[before.length]?.t ?? deadlineMs), calmMs);
}

/** How much of this span the server had, at full speed, in touch with the rider and with no work delayed. */
function runningMs(recording: Recording, fromMs: number, untilMs: number): number {
  const { lag } = recording.header;
  const delays = entriesOf(recording, 'work').map(({ t, heldMs = 0 }) => ({ atMs: t, forMs: heldMs }));
  const pauses = [...faultsOf(lag).filter(({ kind }) => !FAULTS[kind].delays), ...delays];
  const overlaps = pauses.map(({ atMs, forMs }) => Math.min(untilMs, atMs + forMs) - Math.max(fromMs, atMs));
  const pausedMs = overlaps.reduce((sum, ms) => sum + Math.max(0, ms), 0);
  return ((untilMs - fromMs - pausedMs - lag.latencyMs) * lag.tps) / MAX_TPS;
}

/** How far the server's boat has gone since the first step, at each tick. */
function distancesOf(recording: Recording): { t: number; blocks: number }[] {
  let blocks = 0;
  let last: EntryOf<'held'>['boat'] = null;
  return entriesOf(recording, 'held').map(({ t, boat }) => {
    if (t > 0 && boat && last) blocks += horizontalDistance(last, boat);
    last = boat ?? last;
    return { t, blocks };
  });
}
