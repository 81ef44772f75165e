import { UsageError } from '../support/errors.js';

const UNITS: [spelling: RegExp, ms: number][] = [
  [/^(h|hrs?|hours?)$/, 3_600_000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(t|ticks?)$/, 50],
  [/^(ms|msecs?|millis|milliseconds?)$/, 1],
];
const PART = /(\d+(?:\.\d*)?|\.\d+)\s*([a-z]+)\s*(?:,\s+)?(?:and\s+)?/gy;

/** Milliseconds in `150ms`, `9 seconds`, `180 ticks` or `1m30s`. Only zero may go without a unit. */
export function parseDuration(text: string): number {
  const typed = String(text).trim();
  if (/^0+(\.0+)?$/.test(typed)) return 0;
  if (/^\d+(\.\d+)?$/.test(typed)) {
    throw new UsageError(`${typed} has no unit. Write ${typed}s, ${typed}ms or ${typed} ticks.`);
  }

  let total = 0;
  let read = 0;
  let lastUnit = Number.POSITIVE_INFINITY;
  for (const [part, amount, spelling = ''] of typed.toLowerCase().matchAll(PART)) {
    const unit = UNITS.find(([pattern]) => pattern.test(spelling))?.[1];
    // Units must fall: `1s30s` is more likely a slip than a sum.
    if (unit === undefined || unit >= lastUnit) break;
    total += Number(amount) * unit;
    read += part.length;
    lastUnit = unit;
  }
  if (read === 0 || read < typed.length || !Number.isFinite(total)) {
    throw new UsageError(
      `Expected a duration such as 1.5s, 150ms, 180 ticks or 1m30s, but got ${JSON.stringify(typed.slice(0, 60))}.`,
    );
  }
  // 1.1 * 1000 is not quite 1100.
  return Math.round(total * 1000) / 1000;
}

/** The shortest exact spelling, which `parseDuration` reads back. */
export function formatDuration(ms: number): string {
  if (ms === 0) return '0s';
  if (ms % 3_600_000 === 0) return `${ms / 3_600_000}h`;
  if (ms % 60_000 === 0) return `${ms / 60_000}m`;
  return ms >= 1000 && ms % 100 === 0 ? `${ms / 1000}s` : `${ms}ms`;
}
