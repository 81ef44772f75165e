// The lines that tell of one slow tick each: spark's tick monitor, "Can't keep up!" and the watchdog's.
import { grouped } from '../../input/words.js';
import { MAX_PAUSE_MS, MAX_RIDE_MS, TICK_MS } from '../../model/index.js';
import { decimal, type Line, matching, msBetween } from './log-lines.js';
import { type Complain, longestOf, type TickReading, timeWords } from './reading.js';

/** From the first step to the first slow tick, so that the boat is under way. */
const LEAD_MS = 3000;
/** The game warns at most once in this time, so a warning may come that long after its lag. */
const SAME_LAG_MS = 15_000;
/** The watchdog counts in whole seconds, and so does the log. */
const WATCHDOG_ERROR_MS = 2000;
/** Unless its owner has changed `timeout-time`, the watchdog gives a server up after so many seconds. */
const WATCHDOG_TIMEOUT = 60;

const SPARK = /Tick #(\d+) lasted (\d[\d.,' ]{0,20}?) ?m/;
const KEEP_UP = /Can.{0,3}t keep up!.{0,100}?Running (\d+) ?ms/i;
const WATCHDOG = /The server has (?:not responded for (\d+) seconds|stopped responding)/i;
/** The game's own watchdog. */
const LONG_TICK = /A single server tick took (\d[\d.,]*) seconds/i;

/** Each follows "1" or "2", and has an s put for its `#` where there are several. */
const SOURCES = {
  warning: `"Can't keep up!" line#`,
  spark: "line# of spark's tick monitor",
  watchdog: 'freeze# that the watchdog saw',
  reply: 'worst tick# of a reply',
};

export interface SlowTick {
  source: keyof typeof SOURCES;
  line: Line;
  ms: number;
  /** The server's count of its ticks. */
  tick?: number;
  /** Of a warning: the watchdog saw that it was a freeze. */
  isOneTick?: boolean;
}

/** In the log's order, and each lag once. */
export function slowTicksIn(lines: Line[]): SlowTick[] {
  const found = (source: SlowTick['source'], pattern: RegExp, read: (groups: string[]) => Partial<SlowTick>) =>
    matching(lines, pattern).map(({ line, groups }): SlowTick => ({ source, line, ms: 0, ...read(groups) }));
  const spark = found('spark', SPARK, ([tick, ms]) => ({ tick: Number(tick), ms: decimal(ms) }));
  const warnings = found('warning', KEEP_UP, ([ms]) => ({ ms: Number(ms) }));
  const watchdog = [WATCHDOG, LONG_TICK].flatMap((pattern) =>
    found('watchdog', pattern, ([seconds]) => ({ ms: 1000 * (seconds ? decimal(seconds) : WATCHDOG_TIMEOUT) })),
  );
  const all = inOrder([...spark, ...unmonitored(warnings, spark), ...watchdog]);
  return all
    .map((each, index) => (isToldAgain(all[index - 1], each) ? { ...each, isOneTick: true } : each))
    .filter((each, index) => !isToldAgain(each, all[index + 1]));
}

export function inOrder(ticks: SlowTick[]): SlowTick[] {
  return ticks.toSorted((a, b) => a.line.number - b.line.number);
}

/** While spark's monitor runs, a warning only tells again of the ticks that spark has timed. */
function unmonitored(warnings: SlowTick[], spark: SlowTick[]): SlowTick[] {
  const [first, last] = [spark[0]?.line, spark.at(-1)?.line];
  if (!first || !last) return warnings;
  const isWellBefore = (one: Line, other: Line): boolean =>
    one.number < other.number && (msBetween(one, other) ?? 0) > SAME_LAG_MS;
  return warnings.filter(({ line }) => isWellBefore(line, first) || isWellBefore(last, line));
}

/** The watchdog speaks while a freeze lasts, so a later line may give more of the same one. */
function isToldAgain(one: SlowTick | undefined, next: SlowTick | undefined): boolean {
  if (one?.source !== 'watchdog' || !next) return false;
  const moreMs = next.ms - one.ms;
  const isLonger = next.source === 'watchdog' ? moreMs > 0 : moreMs > -WATCHDOG_ERROR_MS;
  return isLonger && (msBetween(one.line, next.line) ?? 0) <= moreMs + WATCHDOG_ERROR_MS;
}

/** As freezes, as far apart as they were. */
export function placed(slow: SlowTick[], complain: Complain): TickReading {
  const atMs: number[] = [];
  const lengthsMs: number[] = [];
  let time = 0;
  for (const [index, each] of slow.entries()) {
    time += quietBefore(each, slow[index - 1]);
    if (time > MAX_RIDE_MS) break;
    if (each.ms > MAX_PAUSE_MS) {
      const limit = `the limit is ${grouped(MAX_PAUSE_MS)}. If the system's time changed there, remove the line.`;
      complain(each.line.number, `This tick lasted ${grouped(each.ms)} ms, and ${limit}`);
    }
    atMs.push(time);
    lengthsMs.push(each.ms);
    time += each.ms;
  }
  const counts = Object.entries(SOURCES).flatMap(([name, words]) => {
    const count = slow.slice(0, atMs.length).filter(({ source }) => source === name).length;
    return count > 0 ? `${grouped(count)} ${words.replace('#', count === 1 ? '' : 's')}` : [];
  });
  const rest =
    slow.length > atMs.length ? `. ${grouped(slow.length - atMs.length)} more come after any ride's end` : '';
  const [longest, first, last] = [longestOf(lengthsMs), LEAD_MS, atMs.at(-1) ?? 0].map(timeWords);
  const freezes =
    atMs.length > 1
      ? `freezes of up to ${longest}, the first at ${first} and the last at ${last}`
      : `one freeze of ${longest} at ${first}`;
  return { atMs, lengthsMs, what: `${counts.join(' and ')}: ${freezes}${rest}` };
}

/** A line is logged when its slow tick has ended. */
function quietBefore({ line, ms, tick }: SlowTick, before: SlowTick | undefined): number {
  if (!before) return LEAD_MS;
  if (tick !== undefined && before.tick !== undefined && tick > before.tick) return (tick - before.tick - 1) * TICK_MS;
  const passedMs = msBetween(before.line, line);
  return passedMs === undefined ? LEAD_MS : Math.max(TICK_MS, passedMs - ms);
}
