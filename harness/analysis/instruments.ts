// Whether the ride was measured as planned: every server tick against its schedule, and the rider's own clock.
import { type EntryOf, entriesOf, type Finding, LAG_KINDS, type Lag, type Recording } from '../model/index.js';
import { slowestTickMs } from './pauses.js';
import { findingAt, seconds } from './phrases.js';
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
const SILENT_MS = 1000;

type Tick = EntryOf<'held' | 'alive'>;

export interface Instruments extends Reading<'achievedTps'> {
  /** Why the measurement can't be trusted. Empty if it can. */
  doubts: Finding[];
  /** How far the clocks were off beyond the usual, though not too far. */
  noiseMs: number;
}

export function readInstruments({ recording, moments, spanEnd }: Timeline): Instruments {
  const { tickMs } = recording.header;
  // Lateness while boarding harms nothing, unless the ride got no further.
  const from = moments.length > 0 ? 0 : Number.NEGATIVE_INFINITY;
  const all = [...entriesOf(recording, 'held'), ...entriesOf(recording, 'alive')];
  const ticks = all.filter(({ t }) => t >= from);
  const shown = entriesOf(recording, 'shown').filter(({ t }) => t >= from);
  const lateTick = peak(
    unexplainedDelays(all).filter(({ t }) => t >= from),
    ({ ms }) => ms,
  );
  const lateRider = peak(shown, ({ lateMs }) => lateMs);
  const gap = ticks.find(({ tick }, index) => index > 0 && tick !== (ticks[index - 1]?.tick ?? 0) + 1);
  const lengthMs = (ticks.at(-1)?.t ?? 0) - (ticks[0]?.t ?? 0);
  const lostMs = timeLost(ticks, tickMs);

  const doubts: Finding[] = [];
  const doubt = (t: number, what: string): number => doubts.push(findingAt(t, 'instrument', 'failure', what));
  if (lateTick && lateTick.value >= TOO_LATE_MS) {
    doubt(lateTick.item.t, `the throttle missed its schedule: a server tick was ${lateTick.value.toFixed(0)} ms late.`);
  } else if (lostMs > TOO_LATE_MS + lengthMs * TOO_MUCH_LOSS) {
    doubt(
      ticks.at(-1)?.t ?? 0,
      `the throttle had missed its schedule: the server was ${lostMs.toFixed(0)} ms behind it.`,
    );
  }
  if (lateRider && lateRider.value >= TOO_LATE_MS) {
    doubt(lateRider.item.t, `the rider's clock ran ${lateRider.value.toFixed(0)} ms late.`);
  }
  if (gap) doubt(gap.t, "there was a gap in the server's telemetry.");
  if (all.length === 0 && shown.length > 0) doubt(0, "none of the server's telemetry had come.");
  const silence = silenceAtTheEnd(recording, all.at(-1), shown.at(-1)?.t ?? 0);
  if (silence)
    doubt(
      silence.from,
      `the server's last tick ended, and nothing shows that it lived through the next ${seconds(silence.ms)}.`,
    );

  const over = (ms = 0, usual = USUAL_LATE_MS): number => Math.max(0, ms - usual);
  return {
    metrics: { achievedTps: rateOf(all, spanEnd, recording.header.lag) },
    findings: slowPluginFindings(ticks),
    doubts,
    noiseMs: over(lateTick?.value) + over(lateRider?.value) + over(lostMs, USUAL_LATE_MS + lengthMs * USUAL_LOSS),
  };
}

/** How late each tick ended, less what the plugin under test is to blame for, in this tick or as a backlog. */
function unexplainedDelays(ticks: Tick[]): { t: number; ms: number }[] {
  let blamedMs = 0;
  return ticks.map(({ t, lateMs, busyMs, pluginMs }) => {
    const delayMs = lateMs + busyMs;
    blamedMs = pluginMs > (delayMs - blamedMs) / 2 ? delayMs : Math.min(delayMs, blamedMs + pluginMs);
    return { t, ms: delayMs - blamedMs };
  });
}

/** The time by which ticks that the throttle let through have fallen behind full speed, the plugin's share aside. */
function timeLost(ticks: Tick[], tickMs: number): number {
  let lostMs = 0;
  for (const [index, tick] of ticks.entries()) {
    const before = ticks[index - 1];
    if (before && tick.sleptMs < 1) lostMs += tick.t - before.t - tickMs;
    lostMs -= tick.pluginMs;
  }
  return lostMs;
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

/** The first release ended a ride with no sign of life from the server, and its recordings may hide a hang. */
function silenceAtTheEnd(
  recording: Recording,
  last: Tick | undefined,
  end: number,
): { from: number; ms: number } | undefined {
  const { lag, scenario } = recording.header;
  if (last?.type !== 'held' || lag.ticks || entriesOf(recording, 'fault').length > 0) return undefined;
  const plannedMs =
    (LAG_KINDS.freezes.delayMs?.(lag.freezes ?? []) ?? 0) +
    (lag.spikes?.maxMs ?? 0) +
    (scenario.course.regions?.freezeMs ?? 0);
  const ms = end - last.t;
  return ms > plannedMs + FROZEN_TICKS * slowestTickMs(lag) + SILENT_MS ? { from: last.t, ms } : undefined;
}

function slowPluginFindings(ticks: Tick[]): Finding[] {
  const slow = ticks.filter(({ pluginMs }) => pluginMs >= SLOW_PLUGIN_MS);
  const worst = peak(slow, ({ pluginMs }) => pluginMs);
  if (!worst) return [];
  const others = slow.length > 1 ? ` It did so for over ${SLOW_PLUGIN_MS} ms in ${slow.length} ticks.` : '';
  const what = `the plugin held the server up for ${worst.value.toFixed(0)} ms.${others}`;
  return [findingAt(worst.item.t, 'slow-plugin', 'harm', what)];
}
