// The fast-check arbitraries that tactics are made of.

import fc, { type Arbitrary } from 'fast-check';
import type { Attempt, Fault, FaultKind, HuntRanges, Range } from '../model/index.js';
import { FAULTS } from '../model/index.js';
import { putOff } from './delays.js';
import { drawFault } from './fault.js';
import { lagOf, onGrid, STEPS, type Steady, timedKindsIn } from './lags.js';
import { type Moment, targetsAmong } from './moments.js';
import type { Steadies } from './steadies.js';
import type { Trial } from './trials.js';

export interface Ground {
  ranges: HuntRanges;
  /** An earlier ride. Faults are added to its lag, and aimed at its moments and its work. */
  base: Trial;
  /** The ride with no lag. */
  calm: Trial;
  /** A freeze makes all that follows it later. */
  fallsBehind: boolean;
  steadies: Steadies;
  /** The nth of a seeded sequence of points that fills the unit square evenly. */
  spread(turn: number): [number, number];
}

/** A way to come by a lag worth riding. `turn` counts from 0. */
export type Tactic = (ground: Ground, turn: number) => Arbitrary<Attempt>;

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

/** The kinds of as many faults as a ride may have. Half the time those of one kind come together. */
export function kindsOfSeveral(ranges: HuntRanges): Arbitrary<FaultKind[]> {
  const all = timedKindsIn(ranges).flatMap((kind) => Array<FaultKind>(ranges[kind].most).fill(kind));
  return fc.oneof(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length }));
}

function anyKind(ranges: HuntRanges): Arbitrary<FaultKind> {
  return weighted(
    ...timedKindsIn(ranges).map((kind): [number, Arbitrary<FaultKind>] => [FAULTS[kind].weight, fc.constant(kind)]),
  );
}

export function faultAnywhere(
  { ranges, base }: Ground,
  kinds: Arbitrary<FaultKind> = anyKind(ranges),
): Arbitrary<Fault> {
  return fc
    .tuple(kinds, share, share)
    .map(([kind, start, size]) => drawFault(kind, start * base.lengthMs, size, ranges));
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
    const { forMs } = drawFault(kind, ms, size, ranges);
    const leadMs = weighted(
      [4, between(0, 300)],
      [2, between(300, Math.max(600, forMs))],
      [2, between(-400, 0)],
      [2, between(forMs - 200, forMs + 300)],
    );
    return leadMs.map((lead) => ({ kind, atMs: ms - lead, forMs }));
  });
}

/** Moves faults that were aimed by a ride with none to where their moments will be. */
export function inStep(faults: Fault[], { base, fallsBehind }: Ground): Fault[] {
  return fallsBehind ? putOff(faults, base.lag) : faults;
}
