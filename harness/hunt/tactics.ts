// The ways to come by a lag worth riding. Each gives a fast-check arbitrary for its nth turn.
import fc, { type Arbitrary } from 'fast-check';
import type { Attempt, FaultKind, HuntRanges, Range } from '../model/index.js';
import { type Fault, faultsOf, harshest, kindsIn, lagOf, mildest, onGrid, STEPS, type Steady } from './faults.js';
import { type Moment, targetsAmong } from './moments.js';
import type { Trial } from './trials.js';

export interface Ground {
  ranges: HuntRanges;
  /** A ride with no lag. */
  calm: Trial;
  /** All earlier rides at its heading. */
  earlier: Trial[];
  /** The nth of a seeded sequence of points that fills the unit square evenly. */
  spread(turn: number): [number, number];
}

export type Tactic = (ground: Ground, turn: number) => Arbitrary<Attempt>;

/** Below 1, long faults are drawn more often than a logarithmic scale would have them. */
const LENGTH_SKEW = 0.6;
/** Between the faults of a sweep, so that the server recovers. */
const RECOVERY_MS = 700;

const between = (min: number, max: number): Arbitrary<number> =>
  fc.integer({ min: Math.round(min), max: Math.round(max) });
const share = between(0, 1000).map((n) => n / 1000);
const weighted = <Value>(...choices: [number, Arbitrary<Value>][]): Arbitrary<Value> =>
  fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));

/** One fault at each moment in turn. The first at each is long, and starts just before it. */
export function aimed(kind: FaultKind): Tactic {
  return (ground, turn) => {
    const { ranges, calm } = ground;
    const targets = targetsAmong(calm.moments);
    const times = targets[turn % targets.length] ?? [0];
    if (turn >= targets.length) return attempt(ground, background(ranges), [faultNear(times, kind, ranges)]);
    const opener = fc
      .tuple(fc.constantFrom(...times), between(100, 250), between(600, 900))
      .map(([ms, lead, size]) => ({ kind, atMs: ms - lead, forMs: lengthAt(size / 1000, ranges[kind].forMs) }));
    return attempt(ground, fc.constant(mildest(ranges)), [opener]);
  };
}

/** Covers all starts and lengths evenly, with as many faults of one length as fit in the ride. */
export function swept(kind: FaultKind): Tactic {
  return (ground, turn) => {
    const { ranges, calm } = ground;
    const [phase, size] = ground.spread(turn);
    const forMs = lengthAt(size, ranges[kind].forMs);
    const count = Math.max(1, Math.min(ranges[kind].most, Math.floor(calm.lengthMs / (forMs + RECOVERY_MS))));
    const starts = Array.from({ length: count }, (_, index) => ((index + phase) * calm.lengthMs) / count);
    return attempt(
      ground,
      background(ranges),
      starts.map((atMs) => fc.constant({ kind, atMs, forMs })),
    );
  };
}

/** A second fault during the first, or soon after it. */
export const closePair: Tactic = (ground) => {
  const { ranges, calm } = ground;
  const first = fc.oneof(faultAmong(calm.moments, ranges), faultAnywhere(ground));
  const gapMs = weighted([3, between(100, 700)], [2, between(700, 2500)], [1, between(-1000, 0)]);
  return fc.tuple(first, faultAnywhere(ground), gapMs, fc.boolean()).chain(([one, other, gap, leads]) => {
    const atMs = leads && one.atMs > gap + other.forMs ? one.atMs - gap - other.forMs : one.atMs + one.forMs + gap;
    return attempt(ground, background(ranges), [fc.constant(one), fc.constant({ ...other, atMs })]);
  });
};

export const severalMoments: Tactic = (ground) => {
  const fault = faultAmong(ground.calm.moments, ground.ranges);
  return attempt(ground, background(ground.ranges), [fault, fault, fault]);
};

/** Adds a fault to an earlier ride, aimed by that ride's own moments, and most of all at what only lag brought about. */
export const followUp: Tactic = (ground, turn) => {
  const { ranges, calm, earlier } = ground;
  const usual = new Set(calm.moments.map(({ what }) => what));
  const novelIn = ({ moments }: Trial): Moment[] => moments.filter(({ what }) => !usual.has(what));
  const held = earlier.filter((each) => each !== calm && each.outcome === 'held' && faultsOf(each.lag).length < 3);
  const steady = held.filter(({ lag }) => faultsOf(lag).length === 0);
  const novel = held.filter((each) => novelIn(each).length > 0);
  const pools = turn % 2 === 0 ? [steady, held] : [novel, held];
  return fc.constantFrom(...(pools.find(({ length }) => length > 0) ?? [calm])).chain((base) => {
    const novelty = novelIn(base);
    const added = fc.oneof(
      ...[novelty, base.moments].filter(({ length }) => length > 0).map((some) => faultAmong(some, ranges)),
      ...(base.moments.length > 0 ? [] : [faultAnywhere(ground)]),
    );
    return attempt(ground, fc.constant(base.lag), [...faultsOf(base.lag).map((fault) => fc.constant(fault)), added]);
  });
};

/** A low rate, a latency, or both, and no fault. */
export const steady: Tactic = (ground, turn) => {
  const { ranges } = ground;
  const { tps, latencyMs } = steadyAt(ground.spread(turn), ranges);
  const lag = [{ latencyMs }, { tps }, { tps, latencyMs }][turn % 3];
  return attempt(ground, fc.constant({ ...mildest(ranges), ...lag }), []);
};

/** As many faults as there may be, on a slow server. */
export const storm: Tactic = (ground) => {
  const { ranges } = ground;
  const faults = kindsIn(ranges).flatMap((kind) =>
    Array.from({ length: ranges[kind].most }, () => faultAnywhere(ground, kind)),
  );
  return attempt(ground, anySteady(ranges), faults);
};

/** Changes one thing in the given ride. */
export function nudged({ lag }: Trial): Tactic {
  return (ground) => {
    const { ranges } = ground;
    const faults = faultsOf(lag).map((fault) => fc.constant(fault));
    const steadies = fc.oneof(anySteady(ranges), fc.constantFrom(mildest(ranges), harshest(ranges)));
    const oneSteady = fc
      .tuple(steadies, fc.constantFrom('tps', 'latencyMs'))
      .map(([to, key]) => ({ ...lag, [key]: to[key] }));
    const changed = faultsOf(lag).map((fault, index) => {
      const moved = between(-1000, 1000).map((ms) => ({ ...fault, atMs: fault.atMs + ms }));
      const resized = between(-1000, 3000).map((ms) => ({ ...fault, forMs: fault.forMs + ms }));
      return attempt(ground, fc.constant(lag), faults.with(index, fc.oneof(moved, resized)));
    });
    const added = kindsIn(ranges).map((kind) =>
      attempt(ground, fc.constant(lag), [faultAnywhere(ground, kind), ...faults]),
    );
    return fc.oneof(attempt(ground, oneSteady, faults), ...changed, ...added);
  };
}

function attempt(
  { ranges, calm }: Ground,
  steadyLag: Arbitrary<Steady>,
  faults: Arbitrary<Fault>[],
): Arbitrary<Attempt> {
  return fc
    .tuple(steadyLag, fc.tuple(...faults))
    .map(([each, drawn]) => ({ lag: lagOf(each, drawn, ranges), heading: calm.heading }));
}

/** Latency moves a ride's moments little, so it can come along with a fault that is aimed. */
function background(ranges: HuntRanges): Arbitrary<Steady> {
  const mild = mildest(ranges);
  const distant = share.map((each) => ({ ...mild, latencyMs: steadyAt([0, Math.sqrt(each)], ranges).latencyMs }));
  return weighted([3, fc.constant(mild)], [1, distant]);
}

function anySteady(ranges: HuntRanges): Arbitrary<Steady> {
  return fc.tuple(share, share).map((point) => steadyAt(point, ranges));
}

function steadyAt([rate, delay]: [number, number], { tps, latencyMs }: HuntRanges): Steady {
  const within = (part: number, range: Range, step: number): number =>
    onGrid(range[0] + part * (range[1] - range[0]), range, step);
  return { tps: within(rate, tps, STEPS.tps), latencyMs: within(delay, latencyMs, STEPS.latencyMs) };
}

function anyKind(ranges: HuntRanges): Arbitrary<FaultKind> {
  return weighted(
    ...kindsIn(ranges).map((kind): [number, Arbitrary<FaultKind>] => [kind === 'freezes' ? 2 : 1, fc.constant(kind)]),
  );
}

function faultAnywhere({ ranges, calm }: Ground, only?: FaultKind): Arbitrary<Fault> {
  return fc
    .tuple(only ? fc.constant(only) : anyKind(ranges), share, share)
    .map(([kind, start, size]) => ({ kind, atMs: start * calm.lengthMs, forMs: lengthAt(size, ranges[kind].forMs) }));
}

function faultAmong(moments: Moment[], ranges: HuntRanges): Arbitrary<Fault> {
  const targets = moments.length > 0 ? targetsAmong(moments) : [[0]];
  return fc
    .tuple(fc.constantFrom(...targets), anyKind(ranges))
    .chain(([times, kind]) => faultNear(times, kind, ranges));
}

/** It starts just before the time, or well before, or just after, or it ends about then. */
function faultNear(times: number[], kind: FaultKind, ranges: HuntRanges): Arbitrary<Fault> {
  return fc.tuple(fc.constantFrom(...times), share).chain(([ms, size]) => {
    const forMs = lengthAt(size, ranges[kind].forMs);
    const leadMs = weighted(
      [4, between(0, 300)],
      [2, between(300, Math.max(600, forMs))],
      [2, between(-400, 0)],
      [2, between(forMs - 200, forMs + 300)],
    );
    return leadMs.map((lead) => ({ kind, atMs: ms - lead, forMs }));
  });
}

function lengthAt(size: number, [least, most]: Range): number {
  return onGrid(least * (most / least) ** (size ** LENGTH_SKEW), [least, most], STEPS.forMs);
}
