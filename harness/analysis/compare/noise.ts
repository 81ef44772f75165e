// When a difference between two sets of repeats is more than chance. docs/reports.md states the rule.
import { type Change, METRIC_NAMES, METRICS, type MetricName, type RideResult } from '../../model/index.js';
import { type Measured, spreadOf } from './spread.js';

const STANDARD_ERRORS = 3;

/** Every metric whose mean moved beyond the noise. In all of them, more is worse. */
export function changesBetween(base: RideResult[], next: RideResult[], sameSeed: boolean): Omit<Change, 'trial'>[] {
  const rides = [...base, ...next];
  const noisy = !(sameSeed && rides.every(({ repeatable }) => repeatable));
  const stalls = Math.max(...rides.map(routineTeleportsIn));
  return METRIC_NAMES.flatMap((metric) => {
    const { floors } = METRICS[metric];
    const before = spreadOf(base, metric);
    const after = spreadOf(next, metric);
    if (!floors || !before || !after) return [];
    const [each, share] = noisy ? (stalls > 0 && floors.long) || floors.noisy : floors.repeatable;
    // Each teleport wipes out the gap that the last one left, but these two add up.
    const amount = noisy && (metric === 'interference' || metric === 'jumps') ? each * Math.max(1, stalls) : each;
    const [lesser, greater] = before.mean < after.mean ? [base, next] : [next, base];
    const least = Math.min(before.mean, after.mean);
    let noise = Math.max(
      amount,
      share * least,
      STANDARD_ERRORS * Math.hypot(before.standardError, after.standardError),
    );
    // A plugin that corrects now and then draws a sawtooth, and a ride may end anywhere on it.
    if (noisy && (metric === 'finalDivergence' || metric === 'recoveryDivergence')) {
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

/**
 * The stall after the server's routine teleport turns on a single tick, and costs the shown boat anything from nothing
 * to the usual gap. A few repeats may all miss it, so their spread does not show this.
 */
function routineTeleportsIn({ seconds, lag, game }: RideResult): number {
  return Math.floor((seconds * Math.max(lag.tps, lag.ramp?.to ?? 0)) / (game.routineTeleportTicks ?? Infinity));
}

function meanOf(rides: Measured[], metric: MetricName): number {
  return spreadOf(rides, metric)?.mean ?? 0;
}
