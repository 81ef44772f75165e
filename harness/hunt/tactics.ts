// The tactics that spread faults over a ride, and that vary an earlier one.
import fc from 'fast-check';
import { FAULTS, type Fault, MAX_TPS } from '../model/index.js';
import { delayBy } from './delays.js';
import {
  attemptOf,
  between,
  faultAmong,
  faultAnywhere,
  inStep,
  kindsOfSeveral,
  share,
  steadyAt,
  type Tactic,
  weighted,
} from './draws.js';
import { drawFault } from './fault.js';
import { faultsOf, harshest, kindsIn, mildest, timedKindsIn } from './lags.js';
import { targetsAmong } from './moments.js';

/** Between the faults of a sweep, so that the server recovers. */
const RECOVERY_MS = 700;
/** Between two faults of a kind, so that they stay two when their times are rounded. */
const LEAST_GAP_MS = 150;
/** Faults that are meant to work together have at least this size, from 0 to 1. */
const LEAST_OF_SEVERAL = 0.25;

/** Covers all starts and lengths evenly, with as many faults as there may be. */
export const sweep: Tactic = (ground, turn) => {
  const { ranges, base } = ground;
  const [phase, size] = ground.spread(turn);
  const kinds = timedKindsIn(ranges);
  // One kind may hide what another would show, so every few turns the first has the ride to itself.
  const faults = kinds.slice(0, turn % 3 === 0 ? 1 : undefined).flatMap((kind, place) => {
    const fault = drawFault(kind, 0, (size + place / kinds.length) % 1, ranges);
    const takenMs = fault.forMs - (ground.fallsBehind ? delayBy(fault, base.lag) : 0) + RECOVERY_MS;
    const count = Math.max(1, Math.min(ranges[kind].most, Math.floor(base.lengthMs / takenMs)));
    return Array.from({ length: count }, (_, index) => ({
      ...fault,
      atMs: ((index + phase) * base.lengthMs) / count,
    }));
  });
  return fc.constant(attemptOf(ground, inStep(faults, ground)));
};

/** Several faults, each close behind the last or during it. */
export const train: Tactic = (ground, turn) => {
  const { ranges, base } = ground;
  const gapMs = weighted([4, between(100, 500)], [2, between(500, 2500)], [1, between(-1000, 0)]);
  const first = fc.oneof(faultAmong(base.moments, ranges), faultAnywhere(ground));
  const size = LEAST_OF_SEVERAL + (1 - LEAST_OF_SEVERAL) * ground.spread(turn)[0];
  const drawn = fc.tuple(first, kindsOfSeveral(ranges), fc.infiniteStream(gapMs), fc.boolean());
  return drawn.map(([{ atMs }, kinds, gaps, endsThere]) => {
    const faults: Fault[] = [];
    for (const kind of kinds) {
      const last = faults.at(-1);
      const startMs = last ? last.atMs + last.forMs + gaps.next().value : atMs;
      faults.push(drawFault(kind, startMs, size, ranges));
    }
    // Either the first or the second fault is the one that is aimed.
    const earlierMs = (faults[1]?.atMs ?? atMs) - atMs;
    const shiftMs = endsThere && earlierMs <= atMs ? earlierMs : 0;
    return attemptOf(
      ground,
      faults.map((each) => ({ ...each, atMs: each.atMs - shiftMs })),
    );
  });
};

/** Faults of one size at several moments of one ride: just before each, or now and then just after. */
export const chained: Tactic = (ground, turn) => {
  const { ranges, base } = ground;
  const targets = targetsAmong(base.moments);
  const size = LEAST_OF_SEVERAL + (1 - LEAST_OF_SEVERAL) * ground.spread(turn)[0];
  const times = fc
    .shuffledSubarray(targets, { minLength: targets.length })
    .chain((all) => fc.tuple(...all.map((each) => fc.constantFrom(...each))));
  const leadMs = weighted([2, between(50, 250)], [1, between(-300, -50)]);
  return fc.tuple(times, kindsOfSeveral(ranges), leadMs).map(([all, kinds, lead]) => {
    const faults = kinds
      .slice(0, all.length)
      .map((kind, index) => drawFault(kind, (all[index] as number) - (lead * MAX_TPS) / base.lag.tps, size, ranges));
    return attemptOf(ground, keptApart(inStep(faults, ground)));
  });
};

/** A low rate, a latency, or both, and no fault. */
export const steady: Tactic = (ground, turn) => {
  const { chosen, between: others } = ground.steadies;
  const later = turn - chosen.length;
  const lag = chosen[turn] ?? others(Math.floor(later / 4))[later % 4] ?? steadyAt(ground.spread(turn), ground.ranges);
  return fc.constant(attemptOf(ground, [], lag));
};

/** As many faults as there may be, at any rate and latency, and first at the worst. */
export const storm: Tactic = (ground, turn) => {
  const { ranges } = ground;
  const faults = kindsIn(ranges).flatMap((kind) =>
    Array.from({ length: ranges[kind].most }, () => faultAnywhere(ground, fc.constant(kind))),
  );
  return fc
    .tuple(fc.tuple(share, share), fc.tuple(...faults))
    .map(([point, drawn]) => attemptOf(ground, drawn, turn === 0 ? harshest(ranges) : steadyAt(point, ranges)));
};

/** Changes one thing in the ride. */
export const nudged: Tactic = (ground) => {
  const { ranges } = ground;
  const { lag } = ground.base;
  const faults = faultsOf(lag);
  const anySteady = fc.tuple(share, share).map((point) => steadyAt(point, ranges));
  const oneSteady = fc
    .tuple(fc.oneof(anySteady, fc.constantFrom(mildest(ranges), harshest(ranges))), fc.constantFrom('tps', 'latencyMs'))
    .map(([to, key]) => attemptOf(ground, faults, { ...lag, [key]: to[key] }));
  const changed = faults.map((fault, index) => {
    const moved = between(-1000, 1000).map((ms) => ({ ...fault, atMs: fault.atMs + ms }));
    const resized = between(-1000, 3000).map((ms) => ({ ...fault, forMs: fault.forMs + ms }));
    return (FAULTS[fault.kind].isInstant ? moved : fc.oneof(moved, resized)).map((each) =>
      attemptOf(ground, faults.with(index, each), lag),
    );
  });
  const added = kindsIn(ranges).map((kind) =>
    faultAnywhere(ground, fc.constant(kind)).map((each) => attemptOf(ground, [each, ...faults], lag)),
  );
  return fc.oneof(oneSteady, ...changed, ...added);
};

/** Cuts a fault short where it would run into the next of its kind, which would then be left out. */
function keptApart(faults: Fault[]): Fault[] {
  return faults.map((fault) => {
    const later = faults.filter(({ kind, atMs }) => kind === fault.kind && atMs > fault.atMs);
    return { ...fault, forMs: Math.min(fault.forMs, ...later.map(({ atMs }) => atMs - fault.atMs - LEAST_GAP_MS)) };
  });
}
