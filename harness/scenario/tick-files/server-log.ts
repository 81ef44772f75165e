// Lag as a server's log tells it: spark's tick monitor, "Can't keep up!", and replies to /tps.
import { stripVTControlCharacters } from 'node:util';
import { grouped } from '../../input/words.js';
import { MAX_PAUSE_MS, MAX_RIDE_MS, MAX_TPS, MIN_TPS, TICK_MS } from '../../model/index.js';
import { type Complain, longestOf, type TickReading, timeWords } from './reading.js';

/** From the first step to the first slow tick, so that the boat is under way. */
const LEAD_MS = 3000;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** The game warns at most once in this time, so a warning may come that long after its lag. */
const SAME_LAG_MS = 15_000;
/** A server with no lag reports a little under 20. */
const FULL_TPS = 19.9;

/** A date, or what Docker or the system's journal adds, may stand before it. */
const STAMP = /(?<!\d)(\d\d?):(\d\d):(\d\d)(?:[.,](\d{3}))?/;
const SPARK = /Tick #(\d+) lasted (\d[\d.,' ]{0,20}?) ?m/;
const KEEP_UP = /Can.{0,3}t keep up!.{0,100}?Running (\d+) ?ms/i;
const TPS = /TPS from last ([\w ,]{1,60}):(.*)/i;
const CHAT = /\]:? (\[Not Secure\] )?<[^>]{1,40}> /;

interface Line {
  number: number;
  text: string;
}

interface SlowTick {
  line: Line;
  ms: number;
  /** The server's count of its ticks. */
  tick?: number;
}

/** Gives nothing if the text has none of these lines. Slow ticks come before replies to /tps. */
export function readServerLog(text: string, complain: Complain): TickReading | undefined {
  const lines = stripVTControlCharacters(text)
    .normalize('NFKC')
    .replace(/Â?§[\da-fk-orx]/gi, '')
    .split('\n')
    .map((each, index) => ({ number: index + 1, text: each }))
    .filter((line) => !CHAT.test(line.text) && !line.text.startsWith('#'));
  const matching = (pattern: RegExp): [Line, string, string][] =>
    lines.flatMap((line) => {
      const [, first, second = ''] = pattern.exec(line.text) ?? [];
      return first === undefined ? [] : [[line, first, second]];
    });
  const spark = matching(SPARK).map(([line, tick, ms]) => ({ line, tick: Number(tick), ms: decimal(ms) }));
  const warnings = matching(KEEP_UP).map(([line, ms]) => ({ line, ms: Number(ms) }));
  const slow = [...spark, ...unmonitored(warnings, spark)].sort((a, b) => a.line.number - b.line.number);
  if (slow.length > 0) return placed(slow, complain);
  const replies = matching(TPS).flatMap(([line, spans, figures]) => {
    // spark puts the figures on the next line.
    const next = lines[lines.indexOf(line) + 1]?.text.replace(/^.*\]:?/, '') ?? '';
    const rates = (/\d/.test(figures) ? figures : next).match(/\d+([.,]\d{1,2}(?![.\d]))?(\.\d+)?/g) ?? [];
    return rates
      .slice(0, 5)
      .map((rate, index) => ({ line, tps: decimal(rate), span: spans.split(',')[index]?.trim() }));
  });
  return replies.length > 0 ? steady(replies, complain) : undefined;
}

export function looksLikeLog(text: string): boolean {
  return /^.{0,14}\d\d:\d\d:\d\d.{0,60}\b(INFO|WARN|WARNING|ERROR|SEVERE)\]/m.test(text);
}

/** While spark's monitor runs, a warning only tells again of the ticks that spark has timed. */
function unmonitored(warnings: SlowTick[], spark: SlowTick[]): SlowTick[] {
  const [first, last] = [spark[0]?.line, spark.at(-1)?.line];
  if (!first || !last) return warnings;
  const isWellBefore = (one: Line, other: Line): boolean =>
    one.number < other.number && (msBetween(one, other) ?? 0) > SAME_LAG_MS;
  return warnings.filter(({ line }) => isWellBefore(line, first) || isWellBefore(last, line));
}

function placed(slow: SlowTick[], complain: Complain): TickReading {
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
  const timed = slow.slice(0, atMs.length).filter(({ tick }) => tick !== undefined).length;
  const lines = (count: number, kind: string, source = ''): string[] =>
    count > 0 ? [`${grouped(count)} ${kind}line${count === 1 ? '' : 's'}${source}`] : [];
  const count = [
    ...lines(atMs.length - timed, `"Can't keep up!" `),
    ...lines(timed, '', " of spark's tick monitor"),
  ].join(' and ');
  const rest =
    slow.length > atMs.length ? `. ${grouped(slow.length - atMs.length)} more come after any ride's end` : '';
  const last = atMs.length > 1 ? ` and the last at ${timeWords(atMs.at(-1) ?? 0)}` : '';
  const longest = timeWords(longestOf(lengthsMs));
  return {
    atMs,
    lengthsMs,
    what: `${count}: freezes of up to ${longest}, the first at ${timeWords(LEAD_MS)}${last}${rest}`,
  };
}

/** A line is logged when its slow tick has ended. */
function quietBefore({ line, ms, tick }: SlowTick, before: SlowTick | undefined): number {
  if (!before) return LEAD_MS;
  if (tick !== undefined && before.tick !== undefined && tick > before.tick) return (tick - before.tick - 1) * TICK_MS;
  const passedMs = msBetween(before.line, line);
  return passedMs === undefined ? LEAD_MS : Math.max(TICK_MS, passedMs - ms);
}

function msBetween(earlier: Line, later: Line): number | undefined {
  const [from, to] = [timeOfDay(earlier), timeOfDay(later)];
  return from === undefined || to === undefined ? undefined : (to - from + DAY_MS) % DAY_MS;
}

function timeOfDay({ text }: Line): number | undefined {
  const [, hours, minutes, seconds, ms = 0] = STAMP.exec(text) ?? [];
  if (hours === undefined) return undefined;
  return (Number(hours) * 60 + Number(minutes)) * MINUTE_MS + Number(seconds) * 1000 + Number(ms);
}

/** Of each reply it takes the latest figure that shows lag, and of those the lowest. */
function steady(rates: { line: Line; tps: number; span?: string }[], complain: Complain): TickReading {
  const slow = rates.filter(({ tps }) => tps < FULL_TPS);
  const [worst] = slow.filter(({ line }, index) => line !== slow[index - 1]?.line).sort((a, b) => a.tps - b.tps);
  if (!worst) return { lengthsMs: [TICK_MS], what: `a reply to /tps: ${MAX_TPS} TPS` };
  const { line, tps, span } = worst;
  if (tps < MIN_TPS) complain(line.number, `Expected at least ${MIN_TPS} TPS, but got ${tps}.`);
  const replies = new Set(rates.map((each) => each.line)).size;
  const source = replies === 1 ? 'a reply to /tps' : `the lowest of ${replies} replies to /tps`;
  const lengthsMs = Array.from({ length: Math.round((tps * MINUTE_MS) / 1000) }, () => 1000 / tps);
  return { lengthsMs, tps, what: `${source}: a steady ${tps} TPS${span ? `, its figure for the last ${span}` : ''}` };
}

/** The last mark is the decimal one. Those before it part thousands. */
function decimal(text: string): number {
  return Number(text.replace(/[.,](?=.*[.,])|[' ]/g, '').replace(',', '.'));
}
