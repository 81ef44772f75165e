import { type EntryOf, entriesOf, type Finding, type Metrics, type Recording, startsOnFoot } from '../model/index.js';
import { firstAtOrAfter } from './in-time.js';

/** A client tick, beside the latest that the server had reported at that instant. */
export interface Moment {
  t: number;
  shown: EntryOf<'shown'>;
  held: EntryOf<'held'> | undefined;
}

export interface Timeline {
  recording: Recording;
  /** From the first step to the end of the recording. */
  moments: Moment[];
  /** From the first step to the request to dismount, the break or the end of the steps, less `outings`. */
  span: Moment[];
  spanEnd: number;
  /** The times from a request to leave until the rider had boarded again. What has the request's time came before it. */
  outings: { from: number; to: number }[];
  /** The time before a rider who starts on foot first boards counts as one too. */
  isOnOuting(t: number): boolean;
  /** They started on foot, and never boarded. */
  hadNoBoat: boolean;
  /** When the rider asked to leave for good, the server broke the boat, and the steps ended. */
  leftAt: number | undefined;
  brokeAt: number | undefined;
  stoppedAt: number | undefined;
  /** For the time of each request to leave, the index of its moment. Ticks that a client makes up share one time. */
  requestMoments: Map<number, number>;
  /** Taps of sneak that the server never acted on. They end no span. */
  lostTaps: EntryOf<'mark'>[];
}

/** What one part of the analysis makes of a ride. */
export interface Reading<Names extends keyof Metrics> {
  metrics: Pick<Metrics, Names>;
  findings: Finding[];
}

export function timelineOf(recording: Recording): Timeline {
  const moments: Moment[] = [];
  let held: Moment['held'];
  let begun = false;
  const requestMoments = new Map<number, number>();
  let stopMoment: number | undefined;
  for (const entry of recording.entries) {
    if (entry.type === 'held') held = entry;
    else if (entry.type === 'heldBoat') held &&= { ...held, boat: entry.boat };
    else if (entry.type === 'step') begun = true;
    else if (entry.type === 'mark' && entry.mark === 'leave') requestMoments.set(entry.t, moments.length);
    else if (entry.type === 'mark' && entry.mark === 'stop') stopMoment ??= moments.length;
    else if (entry.type === 'shown' && begun) moments.push({ t: entry.t, shown: entry, held });
  }
  const marks = entriesOf(recording, 'mark');
  const ticks = entriesOf(recording, 'held');
  const lostTaps = marks.filter((mark) => isLost(mark, ticks));
  const outings: Timeline['outings'] = [];
  let leftAt: number | undefined;
  for (const each of marks) {
    if (each.mark === 'leave' && !lostTaps.includes(each)) leftAt ??= each.t;
    if (each.mark !== 'aboard' || leftAt === undefined) continue;
    outings.push({ from: leftAt, to: each.t });
    leftAt = undefined;
  }
  const starts = outings.map(({ from }) => ({ t: from }));
  const onFootUntil = startsOnFoot(recording.header.scenario.start)
    ? (marks.find(({ mark }) => mark === 'aboard')?.t ?? Number.POSITIVE_INFINITY)
    : Number.NEGATIVE_INFINITY;
  const isOnOuting = (t: number): boolean =>
    t <= onFootUntil || t <= (outings[firstAtOrAfter(starts, t) - 1]?.to ?? Number.NEGATIVE_INFINITY);
  const stoppedAt = marks.find(({ mark }) => mark === 'stop')?.t;
  const brokeAt = entriesOf(recording, 'crash').find(({ prevented }) => !prevented)?.t;
  const last = moments.at(-1)?.t ?? 0;
  const spanEnd = Math.min(leftAt ?? last, brokeAt ?? last, stoppedAt ?? last);
  const momentOf = (requestAt: number): number => requestMoments.get(requestAt) as number;
  const cuts = [
    ...(leftAt === undefined ? [] : [momentOf(leftAt)]),
    ...(brokeAt === undefined ? [] : [firstAtOrAfter(moments, brokeAt)]),
    ...(stopMoment === undefined ? [] : [stopMoment]),
  ];
  const end = cuts.length > 0 ? Math.min(...cuts, moments.length - 1) : moments.length;
  const leaves = new Map(outings.map(({ from }) => [from, momentOf(from)]));
  const span = moments.filter(({ t }, index) => index < Math.min(end, leaves.get(t) ?? end) && !isOnOuting(t));
  return {
    recording,
    moments,
    span,
    spanEnd,
    outings,
    isOnOuting,
    hadNoBoat: onFootUntil === Number.POSITIVE_INFINITY,
    leftAt,
    brokeAt,
    stoppedAt,
    requestMoments,
    lostTaps,
  };
}

function isLost({ t, tap }: EntryOf<'mark'>, ticks: EntryOf<'held'>[]): boolean {
  if (!tap) return false;
  const due = firstAtOrAfter(ticks, t + tap.forMs + tap.answerMs);
  return (
    due < ticks.length && ticks.slice(firstAtOrAfter(ticks, t), due + 1).every(({ rider }) => rider?.vehicle != null)
  );
}

/** The item with the largest value, and that value. */
export function peak<Item>(items: Item[], valueFor: (item: Item) => number): { item: Item; value: number } | undefined {
  let best: { item: Item; value: number } | undefined;
  for (const item of items) {
    const value = valueFor(item);
    if (!best || value > best.value) best = { item, value };
  }
  return best;
}
