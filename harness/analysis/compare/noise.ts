// When a difference between two sets of repeats is more than chance. docs/reports.md states the rule.
import type { MetricName, RideResult } from '../types.js';
import { type Measured, spreadOf } from './spread.js';
import type { Change } from './types.js';

/** `repeatable`: both sides are simulated from one seed, so nothing differs by chance. */
export type Conditions = 'repeatable' | 'noisy';

type Floor = [amount: number, share: number];
/** `long` is for a noisy ride of `LONG_TICKS` or more, where that takes a wider floor. */
type Floors = Record<Conditions, Floor> & { long?: Floor };

/**
 * A ride of this many server ticks may meet the server's routine teleport. The stall after it turns on a single tick,
 * and costs the shown boat anything from nothing to 7 blocks. Lanes of one server tend to share their luck, so the
 * spread of repeats does not show this.
 */
const LONG_TICKS = 320;

const ANY: Floors = { repeatable: [0, 0], noisy: [0, 0] };
const PEAK: Floors = { repeatable: [0.5, 0.05], noisy: [2.5, 0.15], long: [7.5, 0.25] };

/**
 * The least that a mean must move, as an amount and as a share of the smaller side. A single repeat has no spread of
 * its own, so the noisy floors cover what identical rides do on a real server. Other metrics are neither good nor bad.
 */
const FLOORS: Partial<Record<MetricName, Floors>> = {
  phantomBreaks: ANY,
  missedBreaks: ANY,
  breaks: ANY,
  forcedDismounts: ANY,
  halfUnsits: ANY,
  boatsLeft: ANY,
  meanDivergence: { repeatable: [0.25, 0.05], noisy: [1, 0.1], long: [3.5, 0.25] },
  p95Divergence: PEAK,
  maxDivergence: PEAK,
  finalDivergence: PEAK,
  recoveryDivergence: PEAK,
  ejectError: PEAK,
  interference: PEAK,
  observerError: PEAK,
  maxJump: PEAK,
  jumps: { repeatable: [0, 0.1], noisy: [2, 0.35] },
  breakDelay: { repeatable: [0.1, 0.05], noisy: [0.5, 0.15] },
  unseatedSeconds: { repeatable: [0.1, 0.05], noisy: [0.5, 0.25] },
  viewKick: { repeatable: [1, 0.05], noisy: [5, 0.25] },
  maxSink: { repeatable: [0.25, 0.05], noisy: [1, 0.5] },
  lostHits: { repeatable: [0.05, 0], noisy: [0.2, 0] },
};

const STANDARD_ERRORS = 3;

/** Every metric whose mean moved beyond the noise. In all of them, more is worse. */
export function changesBetween(
  base: RideResult[],
  next: RideResult[],
  conditions: Conditions,
): Omit<Change, 'trial'>[] {
  const ticks = [...base, ...next].map(({ seconds, lag }) => seconds * Math.max(lag.tps, lag.ramp?.to ?? 0));
  const stalls = Math.floor(Math.max(...ticks) / LONG_TICKS);
  return (Object.keys(FLOORS) as MetricName[]).flatMap((metric) => {
    const before = spreadOf(base, metric);
    const after = spreadOf(next, metric);
    if (!before || !after) return [];
    const [amount, share] = floorOf(metric, conditions, stalls);
    const [lesser, greater] = before.mean < after.mean ? [base, next] : [next, base];
    const least = Math.min(before.mean, after.mean);
    let noise = Math.max(
      amount,
      share * least,
      STANDARD_ERRORS * Math.hypot(before.standardError, after.standardError),
    );
    // A plugin that corrects now and then draws a sawtooth, and a ride may end anywhere on it.
    if (conditions === 'noisy' && (metric === 'finalDivergence' || metric === 'recoveryDivergence')) {
      noise += Math.max(0, meanOf(lesser, 'maxDivergence') - least);
    }
    if (Math.abs(after.mean - before.mean) <= noise + 1e-9) return [];
    // A break that the rider earned is better than one that was missed.
    if (metric === 'breaks' && meanOf(greater, 'missedBreaks') < meanOf(lesser, 'missedBreaks')) return [];
    // One boat or none follows from the breaks. Only a second boat is a harm of its own.
    if (metric === 'boatsLeft' && meanOf(greater, 'boatsLeft') <= 1) return [];
    return [{ metric, before, after, noise }];
  });
}

function floorOf(metric: MetricName, conditions: Conditions, stalls: number): Floor {
  const floors = FLOORS[metric] ?? ANY;
  if (conditions === 'repeatable' || stalls === 0) return floors[conditions];
  const [amount, share] = floors.long ?? floors.noisy;
  // Each teleport wipes out the gap that the last one left, but these two add up.
  return [metric === 'interference' || metric === 'jumps' ? amount * stalls : amount, share];
}

function meanOf(rides: Measured[], metric: MetricName): number {
  return spreadOf(rides, metric)?.mean ?? 0;
}
