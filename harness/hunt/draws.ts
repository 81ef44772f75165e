// The fast-check arbitraries that tactics are made of.
import fc, { type Arbitrary } from 'fast-check';
import type { Attempt, FaultKind, HuntRanges, Range } from '../model/index.js';
import { type Fault, kindsIn, lagOf, onGrid, STEPS, type Steady } from './faults.js';
import { type Moment, targetsAmong } from './moments.js';
import type { Trial } from './trials.js';

export interface Ground {
  ranges: HuntRanges;
  /** The ride with a steady lag and no fault. Faults are added to its lag, and aimed at its moments. */
  base: Trial;
  /** The ride with no lag. */
  calm: Trial;
  /** A freeze makes all that follows it later. */
  fallsBehind: boolean;
  /** All earlier rides at this heading. */
  earlier: Trial[];
  /** The nth of a seeded sequence of points that fills the unit square evenly. */
  spread(turn: number): [number, number];
}

/** A way to come by a lag worth riding. */
export interface Tactic {
  name: string;
  draw(ground: Ground, turn: number): Arbitrary<Attempt>;
}

/** Most bugs that a short fault shows, a long one shows too. So this share of faults is as long as can be. */
const LONGEST_SHARE = 0.3;
/** Below 1, the rest are long more often than a logarithmic scale would have them. */
const LENGTH_SKEW = 0.7;

export const share = between(0, 1000).map((n) => n / 1000);

export function between(min: number, max: number): Arbitrary<number> {
  return fc.integer({ min: Math.round(min), max: Math.round(max) });
}

export function weighted<Value>(...choices: [number, Arbitrary<Value>][]): Arbitrary<Value> {
  return fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
}

export function attemptOf({ ranges, base }: Ground, faults: Fault[], steady: Steady = base.lag): Attempt {
  return { lag: lagOf(steady, faults, ranges), heading: base.heading };
}

export function steadyAt([rate, delay]: [number, number], { tps, latencyMs }: HuntRanges): Steady {
  const within = (part: number, range: Range, step: number): number =>
    onGrid(range[0] + part * (range[1] - range[0]), range, step);
  return { tps: within(rate, tps, STEPS.tps), latencyMs: within(delay, latencyMs, STEPS.latencyMs) };
}

/** `size` is from 0 to 1. */
export function lengthAt(size: number, [least, most]: Range): number {
  return onGrid(least * (most / least) ** ((size / (1 - LONGEST_SHARE)) ** LENGTH_SKEW), [least, most], STEPS.forMs);
}

/** The kinds of as many faults as a ride may have. Half the time those of one kind come together. */
export function kindsOfSeveral(ranges: HuntRanges): Arbitrary<FaultKind[]> {
  const all = kindsIn(ranges).flatMap((kind) => Array<FaultKind>(ranges[kind].most).fill(kind));
  return fc.oneof(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length }));
}

function anyKind(ranges: HuntRanges): Arbitrary<FaultKind> {
  const weightOf = (kind: FaultKind): number => (kind === 'freezes' ? 2 : 1);
  return weighted(
    ...kindsIn(ranges).map((kind): [number, Arbitrary<FaultKind>] => [weightOf(kind), fc.constant(kind)]),
  );
}

export function faultAnywhere(
  { ranges, base }: Ground,
  kinds: Arbitrary<FaultKind> = anyKind(ranges),
): Arbitrary<Fault> {
  return fc
    .tuple(kinds, share, share)
    .map(([kind, start, size]) => ({ kind, atMs: start * base.lengthMs, forMs: lengthAt(size, ranges[kind].forMs) }));
}

export function faultAmong(moments: Moment[], ranges: HuntRanges): Arbitrary<Fault> {
  const targets = moments.length > 0 ? targetsAmong(moments) : [[0]];
  return fc
    .tuple(fc.constantFrom(...targets), anyKind(ranges))
    .chain(([times, kind]) => faultNear(times, kind, ranges));
}

/** It starts just before one of the times, or well before, or just after, or it ends about then. */
export function faultNear(times: number[], kind: FaultKind, ranges: HuntRanges): Arbitrary<Fault> {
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
