// Turns a description of server lag into the holds that every server's throttle follows.

import {
  type Lag,
  type Pause,
  partsOf,
  type ServerLag,
  TICK_MS,
  type TickSchedule,
  type WorkDelay,
  type WorkLag,
} from '../model/index.js';
import type { Random } from './random.js';

/** A tick of this length or less is left to the server's own loop. */
const FULL_SPEED_MS = 50;

export interface Span {
  /** The time of the first step. */
  origin: number;
  /** Relative to `origin`. */
  fromMs: number;
  untilMs: number;
}

export function scheduleTicks(lag: ServerLag & WorkLag, span: Span, random: Random): TickSchedule {
  const freezes = [...(lag.freezes ?? []), ...slowTicksOf(lag, span.untilMs), ...spikesOf(lag, span.untilMs, random)];
  freezes.sort((a, b) => a.atMs - b.atMs);
  const recorded = lag.ticks && !lag.ticks.atMs ? lag.ticks.lengthsMs : [];
  const holds: TickSchedule['holds'] = [];
  let played = 0;
  let time = span.fromMs;
  while (time < span.untilMs) {
    const replayed = time >= 0 ? recorded[played++] : undefined;
    const length = replayed ?? 1000 / tpsAt(lag, time);
    let end = time + length;
    let held = replayed !== undefined || length > FULL_SPEED_MS;
    let from = time;
    // A freeze swallows the tick in which it starts, and the freezes that start during it.
    for (let freeze = freezes[0]; freeze && freeze.atMs < end; freeze = freezes[0]) {
      if (!held) from = Math.max(time, freeze.atMs);
      end = Math.max(end, freeze.atMs + freeze.forMs);
      held = true;
      freezes.shift();
    }
    // Held ticks follow one another at once. An early `from` keeps a tick from slipping through between two holds.
    const follows = holds.at(-1)?.[1] === span.origin + from;
    if (held) holds.push([span.origin + from - (follows ? FULL_SPEED_MS : 0), span.origin + end]);
    time = end;
  }
  const timed = (all: Pause[] = []): WorkDelay[] =>
    all.map(({ atMs, forMs, skip = 0 }) => [span.origin + atMs, forMs, skip]);
  const work = { storage: timed(lag.storage), tasks: timed(lag.tasks), threadOrder: lag.order ?? 0 };
  return { holds, entitiesEvery: lag.entitiesEvery ?? 1, work };
}

/** The fewest boat ticks a second that the lag steadily allows. */
export function slowestRate(lag: ServerLag): number {
  const { lengthsMs = [], atMs = [] } = lag.ticks ?? {};
  const listedMs = lengthsMs.reduce((sum, each) => sum + each, 0);
  const spanMs = Math.max(listedMs, (atMs.at(-1) ?? 0) + (lengthsMs.at(-1) ?? 0));
  const recorded = spanMs > 0 ? (1000 * (lengthsMs.length + (spanMs - listedMs) / TICK_MS)) / spanMs : lag.tps;
  return Math.min(lag.tps, lag.ramp?.to ?? lag.tps, recorded) / (lag.entitiesEvery ?? 1);
}

export function paceOf(lag: Lag): number {
  return (slowestRate(lag) * TICK_MS) / 1000;
}

/** The longest that an answer from the server can take under this lag. */
export function answerMs(lag: Lag): number {
  const longestTick = (lag.ticks?.lengthsMs ?? []).reduce((most, each) => Math.max(most, each), TICK_MS / paceOf(lag));
  return partsOf(lag).reduce((sum, { kind, value }) => sum + (kind.delayMs?.(value) ?? 0), 3 * longestTick);
}

function tpsAt({ tps, ramp }: ServerLag, time: number): number {
  if (!ramp || time <= ramp.atMs) return tps;
  return tps + (ramp.to - tps) * Math.min(1, (time - ramp.atMs) / ramp.overMs);
}

function slowTicksOf({ ticks }: ServerLag, untilMs: number): Pause[] {
  const all = ticks?.atMs?.map((atMs, index) => ({ atMs, forMs: ticks.lengthsMs[index] ?? 0 })) ?? [];
  return all.filter(({ atMs }) => atMs < untilMs);
}

function spikesOf({ spikes }: ServerLag, untilMs: number, random: Random): Pause[] {
  if (!spikes) return [];
  const pauses: Pause[] = [];
  const gap = (): number => spikes.everyMs * (0.5 + random());
  for (let atMs = gap(); atMs < untilMs; atMs += gap()) {
    pauses.push({ atMs, forMs: spikes.minMs + random() * (spikes.maxMs - spikes.minMs) });
  }
  return pauses;
}
