// Folds repeats. The report's page uses this too, so it imports nothing from Node.
import type { Lag, MetricName, RecordedTicks, RideResult, Spread } from '../../model/index.js';

export type Measured = Pick<RideResult, 'status' | 'mistimed' | 'metrics' | 'game'>;

export function hasVerdict({ status }: Pick<RideResult, 'status'>): boolean {
  return status === 'passed' || status === 'failed';
}

/** The figures of any other ride count nowhere. */
export function isTrusted(ride: Pick<RideResult, 'status' | 'mistimed'>): boolean {
  return hasVerdict(ride) && !ride.mistimed;
}

export function spreadOf(rides: Measured[], metric: MetricName): Spread | undefined {
  const values = rides.filter(isTrusted).flatMap((ride) => ride.metrics[metric] ?? []);
  const count = values.length;
  if (count === 0) return undefined;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / Math.max(1, count - 1);
  return {
    mean,
    min: Math.min(...values),
    max: Math.max(...values),
    standardError: Math.sqrt(variance / count),
    count,
  };
}

const numberOfTicks = new WeakMap<RecordedTicks, number>();
const numberOfText = new Map<string, number>();

/** The same for equal lags, in whatever order their fields were written. */
export function lagKey({ ticks, ...lag }: Lag): string {
  return JSON.stringify({ ...lag, ticks: ticks && numberOf(ticks) }, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** A tick file may be megabytes long, so a number stands for it. */
function numberOf(ticks: RecordedTicks): number {
  let number = numberOfTicks.get(ticks);
  if (number === undefined) {
    const text = JSON.stringify([ticks.name, ticks.lengthsMs, ticks.atMs]);
    number = numberOfText.get(text) ?? numberOfText.size;
    numberOfText.set(text, number);
    numberOfTicks.set(ticks, number);
  }
  return number;
}
