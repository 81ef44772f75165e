// Whether the ride was measured as planned: every server tick against its schedule, and the rider's own clock.
import { type EntryOf, entriesOf, type Finding, type Lag } from '../model/index.js';
import { slowestTickMs } from './pauses.js';
import { findingAt } from './phrases.js';
import { peak, type Reading, type Timeline } from './timeline.js';

const TOO_LATE_MS = 150;
/** With no throttle a server never quite reaches full speed: a quiet one loses under 1% of its time. */
const USUAL_LOSS = 0.01;
const TOO_MUCH_LOSS = 0.02;
/** Timers are late by up to this much on a quiet machine, and limits on metrics allow for it. */
const USUAL_LATE_MS = 25;
/** A plugin that holds up one tick for this long is told of. */
const SLOW_PLUGIN_MS = 50;
/** A tick that takes as long as this many of the lag's steady ones is a freeze. */
const FROZEN_TICKS = 3;

type Tick = EntryOf<'held' | 'alive'>;
type Delay = { t: number; ms: number };

export interface Instruments extends Reading<'achievedTps'> {
  /** Why the measurement can't be trusted. Empty if it can. */
  doubts: Finding[];
  /** How far the clocks were off beyond the usual, though not too far. */
  noiseMs: number;
  /** Until then the ride went as planned. Infinite if there are no doubts. */
  trustedUntilMs: number;
  /** All the time that the clocks lost, however often they made it up. Infinite if some of it went unrecorded. */
  slipMs: number;
}

export function readInstruments({ recording, moments, spanEnd }: Timeline): Instruments {
  const { tickMs } = recording.header;
  // Lateness while boarding harms nothing, unless the ride got no further.
  const from = moments.length > 0 ? 0 : Number.NEGATIVE_INFINITY;
  const all = [...entriesOf(recording, 'held'), ...entriesOf(recording, 'alive')];
  const ticks = all.filter(({ t }) => t >= from);
  const shown = entriesOf(recording, 'shown').filter(({ t }) => t >= from);
  const serverDelays = unexplainedDelays(all).filter(({ t }) => t >= from);
  const riderDelays = shown.map(({ t, lateMs }) => ({ t, ms: lateMs }));
  const lateTick = peak(serverDelays, ({ ms }) => ms);
  const lateRider = peak(riderDelays, ({ ms }) => ms);
  const gap = ticks.find(({ tick }, index) => index > 0 && tick !== (ticks[index - 1]?.tick ?? 0) + 1);
  const lengthMs = (ticks.at(-1)?.t ?? 0) - (ticks[0]?.t ?? 0);
  const losses = timeLost(ticks, tickMs);
  const lostMs = losses.at(-1)?.ms ?? 0;
  const isTooMuch = ({ t, ms }: Delay): boolean => ms > TOO_LATE_MS + (t - (ticks[0]?.t ?? 0)) * TOO_MUCH_LOSS;

  const doubts: Finding[] = [];
  const doubt = (t: number, what: string): number => doubts.push(findingAt(t, 'instrument', 'failure', what));
  if (lateTick && lateTick.value >= TOO_LATE_MS) {
    doubt(lateTick.item.t, `the throttle missed its schedule: a server tick was ${lateTick.value.toFixed(0)} ms late.`);
  } else if (losses.slice(-1).some(isTooMuch)) {
    doubt(
      ticks.at(-1)?.t ?? 0,
      `the throttle had missed its schedule: the server was ${lostMs.toFixed(0)} ms behind it.`,
    );
  }
  if (lateRider && lateRider.value >= TOO_LATE_MS) {
    doubt(lateRider.item.t, `the rider's clock ran ${lateRider.value.toFixed(0)} ms late.`);
  }
  if (gap) doubt(gap.t, "there was a gap in the server's telemetry.");
  const unheard = all.length === 0 && shown.length > 0;
  if (unheard) doubt(0, "none of the server's telemetry had come.");

  const firstTooLate = [serverDelays, riderDelays].flatMap(
    (delays) => delays.find(({ ms }) => ms >= TOO_LATE_MS) ?? [],
  );
  const troubles = [
    ...[...firstTooLate, ...losses.filter(isTooMuch).slice(0, 1)].map(({ t, ms }) => t - ms),
    ...(gap ? [ticks[ticks.indexOf(gap) - 1]?.t ?? 0] : []),
    ...(unheard ? [-Number.MAX_VALUE] : []),
  ];
  const slipMs = Math.max(sumOfRises(serverDelays), lostMs) + sumOfRises(riderDelays);
  return {
    metrics: { achievedTps: rateOf(all, spanEnd, recording.header.lag) },
    findings: slowPluginFindings(ticks),
    doubts,
    noiseMs: over(lateTick?.value) + over(lateRider?.value) + over(lostMs, USUAL_LATE_MS + lengthMs * USUAL_LOSS),
    trustedUntilMs: doubts.length > 0 ? Math.min(...troubles) : Number.POSITIVE_INFINITY,
    slipMs: gap || unheard ? Number.POSITIVE_INFINITY : slipMs,
  };
}

function over(ms = 0, usual = USUAL_LATE_MS): number {
  return Math.max(0, ms - usual);
}

/** A backlog makes the ticks after a late one late too, and is counted once. */
function sumOfRises(delays: Delay[]): number {
  return delays.reduce((sum, { ms }, index) => sum + Math.max(0, over(ms) - over(delays[index - 1]?.ms)), 0);
}

/** How late each tick ended, less what the plugin under test is to blame for, in this tick or as a backlog. */
function unexplainedDelays(ticks: Tick[]): Delay[] {
  let blamedMs = 0;
  return ticks.map(({ t, lateMs, busyMs, pluginMs }) => {
    const delayMs = lateMs + busyMs;
    blamedMs = pluginMs > (delayMs - blamedMs) / 2 ? delayMs : Math.min(delayMs, blamedMs + pluginMs);
    return { t, ms: delayMs - blamedMs };
  });
}

/** At each tick, the time by which ticks that the throttle let through have fallen behind full speed, the plugin's share aside. */
function timeLost(ticks: Tick[], tickMs: number): Delay[] {
  let lostMs = 0;
  return ticks.map((tick, index) => {
    const before = ticks[index - 1];
    if (before && tick.sleptMs < 1) lostMs += tick.t - before.t - tickMs;
    lostMs -= tick.pluginMs;
    return { t: tick.t, ms: lostMs };
  });
}

/** Counted from the end of one tick to the end of another, unless the span ends in a freeze: then up to its own end. */
function rateOf(ticks: Tick[], end: number, lag: Lag): number | null {
  const first = ticks.findLast(({ t }) => t <= 0) ?? ticks[0];
  const before = ticks.findLast(({ t }) => t < end);
  const after = ticks.find(({ t }) => t >= end);
  if (!first || !before || end <= 0) return null;
  const endsFrozen = (after?.t ?? end) - before.t > FROZEN_TICKS * slowestTickMs(lag);
  const last = endsFrozen ? { tick: before.tick, t: end } : (after ?? before);
  return last.t > first.t ? ((last.tick - first.tick) * 1000) / (last.t - first.t) : null;
}

function slowPluginFindings(ticks: Tick[]): Finding[] {
  const slow = ticks.filter(({ pluginMs }) => pluginMs >= SLOW_PLUGIN_MS);
  const worst = peak(slow, ({ pluginMs }) => pluginMs);
  if (!worst) return [];
  const others = slow.length > 1 ? ` It did so for over ${SLOW_PLUGIN_MS} ms in ${slow.length} ticks.` : '';
  const what = `the plugin held the server up for ${worst.value.toFixed(0)} ms.${others}`;
  return [findingAt(worst.item.t, 'slow-plugin', 'harm', what)];
}
