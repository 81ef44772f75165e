// Whether this machine can run the harness, and keep time for it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sleepUntil, wallClock } from '../lag/clock.js';
import { packageRoot } from '../support/paths.js';

/** A `problem` would stop the run. A `note` would stop only a run with other options, or make one less exact. */
export type Severity = 'ok' | 'note' | 'problem';

export interface Diagnosis {
  subject: string;
  verdict: Severity;
  /** What was found, and how to fix it. */
  text: string;
}

const TIMERS = 40;
const TIMER_PERIOD_MS = 25;
/** A fifth of a game tick. Windows' default timer is coarser than this. */
const COARSE_MS = 10;
/** A whole game tick. */
const STALLED_MS = 50;

export function checkNode(version: string): Diagnosis {
  const { engines } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  const oldest: string = engines.node.replace('>=', '');
  if (version.localeCompare(oldest, 'en', { numeric: true }) >= 0)
    return { subject: 'Node', verdict: 'ok', text: `${version}.` };
  return {
    subject: 'Node',
    verdict: 'problem',
    text: `${version} is too old. Install ${oldest} or later, from https://nodejs.org.`,
  };
}

/** How late each of a second's timers fired, in milliseconds, on the clock that rides use. */
export async function measureTimers(): Promise<number[]> {
  const lateMs: number[] = [];
  while (lateMs.length < TIMERS) {
    const due = wallClock.now() + TIMER_PERIOD_MS;
    await sleepUntil(wallClock, due);
    lateMs.push(wallClock.now() - due);
  }
  return lateMs;
}

export function checkTimers(lateMs: number[]): Diagnosis {
  const sorted = lateMs.toSorted((a, b) => a - b);
  const [median = 0, high = 0, worst = 0] = [0.5, 0.9, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1]);
  const found = `Late by ${median.toFixed(1)} ms as a rule, and ${worst.toFixed(1)} ms at worst.`;
  if (high < COARSE_MS && worst < STALLED_MS) return { subject: 'Timers', verdict: 'ok', text: found };
  return {
    subject: 'Timers',
    verdict: 'note',
    text:
      `${found} Rides on the wall clock may end inconclusive. Close busy programs, turn off power saving, or lower ` +
      '--workers. Rides in simulated time are not affected.',
  };
}
