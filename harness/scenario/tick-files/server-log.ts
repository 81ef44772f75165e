// Lag as a server's log tells it: in lines about single slow ticks, and in replies that sum up many.
import { MAX_TPS, MIN_TPS, TICK_MS } from '../../model/index.js';
import { isAtALimit, readAsDebts } from './debts.js';
import { linesOf, MINUTE_MS } from './log-lines.js';
import { type Complain, type TickReading, timeWords } from './reading.js';
import { type Replies, repliesIn } from './replies.js';
import { inOrder, placed, type SlowTick, slowTicksIn } from './slow-ticks.js';

/** A reply's worst tick is one that another line tells of, unless it is this many times as long. */
const ANOTHER_TICK = 1.1;

/** Each way to read the text, with freezes first. There is none if it has no such lines. */
export function readServerLog(text: string, complain: Complain): TickReading[] {
  const lines = linesOf(text);
  const slow = slowTicksIn(lines);
  const replies = repliesIn(lines);
  if (slow.length === 0) return replies.rates.length > 0 ? [readReplies(replies, complain)] : [];

  const { worst } = replies;
  const all = worst && slow.every(({ ms }) => worst.ms > ms * ANOTHER_TICK) ? inOrder([...slow, worst]) : slow;
  const freezes = placed(all, complain);
  const warnings = slow.filter(({ source }) => source === 'warning');
  const asDebts = readAsDebts(warnings);
  if (!asDebts) {
    const mayBeDebt = warnings.some((each) => !each.isOneTick && isAtALimit(each));
    const doubt = mayBeDebt
      ? '. Slow ticks may have added up to that instead, at a rate that the log does not give'
      : '';
    return [{ ...freezes, what: freezes.what + doubt }];
  }
  const rest = all.filter((each) => !asDebts.debts.has(each));
  const { what: besides, ...ticks } = steadyWith(asDebts.tps, rest, () => {});
  const what = `${freezes.what}. The lines may as well be lost time that added up, so a second ride has ${besides}`;
  return [
    { ...freezes, what, reading: 'freezes' },
    { ...ticks, what, reading: 'steady lag' },
  ];
}

export function looksLikeLog(text: string): boolean {
  return /^.{0,14}\d\d:\d\d:\d\d.{0,60}\b(INFO|WARN|WARNING|ERROR|SEVERE)\]/m.test(text);
}

function readReplies({ rates, steady, worst }: Replies, complain: Complain): TickReading {
  const { command } = steady ?? rates.find(({ line }) => line === worst?.line) ?? rates[0] ?? {};
  const count = new Set(rates.filter((each) => each.command === command).map(({ line }) => line)).size;
  const source = count === 1 ? `a reply to ${command}` : `the worst of ${count} replies to ${command}`;
  if (!steady) {
    if (!worst) return { lengthsMs: [TICK_MS], what: `${source}: ${MAX_TPS} TPS` };
    return { ...placed([worst], complain), what: `${source}: one freeze of ${timeWords(worst.ms)}, its worst tick` };
  }
  const { line, tps, span } = steady;
  if (tps < MIN_TPS) complain(line.number, `Expected at least ${MIN_TPS} TPS, but got ${tps}.`);
  const freeze = worst ? `, and a worst tick of ${timeWords(worst.ms)}` : '';
  return {
    ...steadyWith(tps, worst ? [worst] : [], complain),
    what: `${source}: a steady ${tps} TPS${span ? `, its figure for the last ${span}` : ''}${freeze}`,
  };
}

function steadyWith(tps: number, freezes: SlowTick[], complain: Complain): TickReading {
  const what = `a steady ${tps} TPS`;
  if (freezes.length > 0) {
    const { what: besides, ...ticks } = placed(freezes, complain);
    return { ...ticks, tps, what: `${what}, and still ${besides}` };
  }
  return { lengthsMs: Array.from({ length: Math.round((tps * MINUTE_MS) / 1000) }, () => 1000 / tps), tps, what };
}
