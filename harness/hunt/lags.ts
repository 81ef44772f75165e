// A lag as a hunt sees it: a steady rate, latency and order of threads, and a list of faults.
import {
  type Attempt,
  FAULT_KINDS,
  FAULTS,
  type Fault,
  type FaultKind,
  type HuntRanges,
  type Lag,
  MAX_TPS,
  type Pause,
  type Range,
  TICK_MS,
} from '../model/index.js';

export type Steady = Pick<Lag, 'tps' | 'latencyMs' | 'order'>;

export const NO_LAG: Lag = { tps: MAX_TPS, latencyMs: 0 };

/** A hunt's numbers are multiples of these, or the ends of their ranges. Faults start on whole ticks. */
export const STEPS = { tps: 1, latencyMs: 50, forMs: 100 };

/** In the order of their starts. */
export function faultsOf(lag: Lag): Fault[] {
  const faults = FAULT_KINDS.flatMap((kind) => (lag[kind] ?? []).map((pause) => ({ kind, ...pause })));
  return faults.sort((a, b) => a.atMs - b.atMs);
}

/** The lag as a scenario file spells it, within the ranges. Faults that they have no room for are left out. */
export function lagOf({ tps, latencyMs, order = 0 }: Steady, faults: Fault[], ranges: HuntRanges): Lag {
  const lag: Lag = { tps: within(tps, ranges.tps), latencyMs: within(latencyMs, ranges.latencyMs) };
  if (within(order, ranges.order) > 0) lag.order = within(order, ranges.order);
  for (const kind of FAULT_KINDS) {
    const kept: Pause[] = [];
    for (const fault of faults.filter((each) => each.kind === kind)) {
      const atMs = Math.max(0, Math.round(fault.atMs / TICK_MS) * TICK_MS);
      const forMs = onGrid(fault.forMs, ranges[kind].forMs, STEPS.forMs);
      // Two that touch would be one, and longer than the ranges allow. Two delays meet two pieces of work.
      const touches =
        !FAULTS[kind].delays && kept.some((other) => atMs <= other.atMs + other.forMs && other.atMs <= atMs + forMs);
      if (!touches && kept.length < ranges[kind].most)
        kept.push({ atMs, forMs, ...(fault.skip && { skip: fault.skip }) });
    }
    if (kept.length > 0) lag[kind] = kept.sort((a, b) => a.atMs - b.atMs);
  }
  return lag;
}

export function mildest({ tps, latencyMs }: HuntRanges): Steady {
  return { tps: tps[1], latencyMs: latencyMs[0] };
}

export function harshest({ tps, latencyMs }: HuntRanges): Steady {
  return { tps: tps[0], latencyMs: latencyMs[1] };
}

export function kindsIn(ranges: HuntRanges): FaultKind[] {
  return FAULT_KINDS.filter((kind) => ranges[kind].most > 0);
}

/** Those that are a time of the ride, and not a delay of a plugin's work. */
export function timedKindsIn(ranges: HuntRanges): FaultKind[] {
  return kindsIn(ranges).filter((kind) => !FAULTS[kind].delays);
}

function within(value: number, [least, most]: Range): number {
  return Math.min(most, Math.max(least, value));
}

export function onGrid(value: number, [least, most]: Range, step: number): number {
  if (value <= least || value >= most) return value <= least ? least : most;
  return within(Math.round(value / step) * step, [least, most]);
}

/** From `from` to `to`, both included, by the multiples of `step` between them. */
export function ladder(from: number, to: number, step: number): number[] {
  if (from > to) return ladder(to, from, step).reverse();
  const between: number[] = [];
  for (let rung = (Math.floor(from / step) + 1) * step; rung < to; rung += step) between.push(rung);
  return [...new Set([from, ...between, to])];
}

export function keyOf({ lag, heading }: Attempt): string {
  return JSON.stringify([heading, lag.tps, lag.latencyMs, lag.order ?? 0, faultsOf(lag)]);
}

export function isCalm(lag: Lag): boolean {
  return keyOf({ lag, heading: 0 }) === keyOf({ lag: NO_LAG, heading: 0 });
}
