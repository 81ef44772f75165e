// The replies that sum up many ticks: to /tps, /mspt and /tick query, and spark's line of tick durations.
import { MAX_TPS, TICK_MS } from '../../model/index.js';
import { decimal, type Line, type Match, matching } from './log-lines.js';
import type { SlowTick } from './slow-ticks.js';

/** A server with no lag reports a little under 20. */
const FULL_TPS = 19.9;
/** A tick that is this many times the average is a freeze, which has raised that average. */
const OUTLIER = 5;
/** `/tick query` is of so many ticks, so its 99th percentile is the worst of them. */
const QUERIED_TICKS = 100;
const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000 };

const TPS = /TPS from last ([\w ,]{1,60}):(.*)/i;
const MSPT = /Server tick times \(avg\/min\/max\) from last ([\w ,]{1,60}):(.*)/i;
const DURATIONS = /Tick durations \(min\/med\/95%ile\/max ms\) from last ([\w ,]{1,60}):(.*)/i;
const AVERAGE = /Average time per tick: (\d[\d.,]*) ?ms/i;
const PERCENTILES = /P50: (\d[\d.,]*) ?ms.{1,40}P99: (\d[\d.,]*) ?ms/i;
const SLASHED = /\d+(?:[.,]\d+)?(?: ?\/ ?\d+(?:[.,]\d+)?){2,3}/g;

/** One figure of a reply, for one span of time. */
export interface Rate {
  /** What it is a reply to. */
  command: string;
  line: Line;
  tps: number;
  /** Such as `1m`. */
  span?: string;
  worstMs?: number;
}

export interface Replies {
  /** All their figures, each reply's latest first. */
  rates: Rate[];
  /** Of each reply the latest figure that shows lag, and of those the lowest. The worst tick is no part of it. */
  steady?: Rate;
  worst?: SlowTick;
}

export function repliesIn(lines: Line[]): Replies {
  const timed = [...msptIn(lines), ...durationsIn(lines), ...queriesIn(lines)];
  const [longest] = timed.toSorted((a, b) => (b.worstMs ?? 0) - (a.worstMs ?? 0));
  const worstMs = longest?.worstMs ?? 0;
  const counted = tpsIn(lines);
  const [steady] = [...latestSlow(timed), ...latestSlow(counted).map((rate) => besidesFreeze(rate, worstMs))]
    .filter(({ tps }) => tps < FULL_TPS)
    .sort((a, b) => a.tps - b.tps);
  const standsOut = longest && worstMs > 1000 / (steady?.tps ?? MAX_TPS);
  const worst: SlowTick | undefined = standsOut ? { source: 'reply', line: longest.line, ms: worstMs } : undefined;
  return { rates: [...timed, ...counted], steady, worst };
}

function latestSlow(rates: Rate[]): Rate[] {
  const slow = rates.filter(({ tps }) => tps < FULL_TPS);
  return slow.filter(({ line }, index) => line !== slow[index - 1]?.line);
}

/** The rate in the rest of its span. */
function besidesFreeze(rate: Rate, freezeMs: number): Rate {
  if (freezeMs <= (OUTLIER * 1000) / rate.tps) return rate;
  const restShare = 1 - freezeMs / msOf(rate.span);
  return { ...rate, tps: restShare > 0 ? Number((rate.tps / restShare).toFixed(1)) : MAX_TPS };
}

function tpsIn(lines: Line[]): Rate[] {
  return matching(lines, TPS).flatMap((match) =>
    figuresOf(match, /\d+([.,]\d{1,2}(?![.\d]))?(\.\d+)?/g)
      .slice(0, 5)
      .map(({ text, ...rest }) => ({ command: '/tps', tps: decimal(text), ...rest })),
  );
}

function msptIn(lines: Line[]): Rate[] {
  return slashedIn(lines, MSPT).map(({ values: [meanMs = 0, , worstMs = 0], line, span }) => {
    return { command: '/mspt', line, span, worstMs, tps: rateOf(meanMs, worstMs, msOf(span) / TICK_MS) };
  });
}

function durationsIn(lines: Line[]): Rate[] {
  return slashedIn(lines, DURATIONS).map(({ values: [, medianMs = 0, , worstMs], line, span }) => {
    return { command: "spark's /tps", line, span, worstMs, tps: rateOf(medianMs) };
  });
}

function queriesIn(lines: Line[]): Rate[] {
  const command = '/tick query';
  const averages = matching(lines, AVERAGE).map(({ line, groups: [mean], next }) => {
    const worstMs = decimal(PERCENTILES.exec(next)?.[2]);
    return { command, line, worstMs, tps: rateOf(decimal(mean), worstMs, QUERIED_TICKS) };
  });
  if (averages.some(({ worstMs }) => worstMs > 0)) return averages;
  const alone = matching(lines, PERCENTILES).map(({ line, groups: [median, worst] }) => {
    return { command, line, worstMs: decimal(worst), tps: rateOf(decimal(median)) };
  });
  return [...averages, ...alone];
}

function slashedIn(lines: Line[], heading: RegExp): (Pick<Rate, 'line' | 'span'> & { values: number[] })[] {
  return matching(lines, heading)
    .flatMap((match) => figuresOf(match, SLASHED))
    .map(({ text, ...rest }) => ({ values: text.split('/').map(decimal), ...rest }));
}

/** They follow the list of spans, on its line or on the next. */
function figuresOf({ line, groups, next }: Match, figure: RegExp): (Pick<Rate, 'line' | 'span'> & { text: string })[] {
  const [spans = '', rest = ''] = groups;
  const texts = (/\d/.test(rest) ? rest : next).match(figure) ?? [];
  return texts.map((text, index) => ({ line, text, span: spans.split(',')[index]?.trim() }));
}

/** Of ticks that take `usualMs`. Where that is the mean of so many `ticks`, a freeze among them is taken out of it. */
function rateOf(usualMs: number, worstMs = 0, ticks = Number.POSITIVE_INFINITY): number {
  const restMs = worstMs > OUTLIER * usualMs ? usualMs - (worstMs - usualMs) / (ticks - 1) : usualMs;
  return Number((1000 / Math.max(TICK_MS, restMs)).toFixed(1));
}

function msOf(span = ''): number {
  const [, count, unit = ''] = /^(\d+) ?([smh])/i.exec(span) ?? [];
  return Number(count) * (UNIT_MS[unit.toLowerCase()] ?? 0) || Number.POSITIVE_INFINITY;
}
