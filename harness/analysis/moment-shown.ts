// How far a server should rewind for one client. No position that the client was shown comes into it.
import { lastAtOrBefore } from './in-time.js';

/** After this many spans of easing, a client has forgotten where it began. */
const EASINGS_REPLAYED = 10;

/** `snapped` if the server spawned or teleported the boat, which a client does not ease into. */
export interface SentTick {
  t: number;
  snapped?: boolean;
}

/**
 * The moment of the server's history that a client was drawing, from what a server knows: the times of its own ticks,
 * and that the client had heard of those up to `heardUntil`. A client eases towards each position that it is sent, so
 * the same easing, run on the times of the ticks, tells how far behind it is at any tick rate.
 */
export function momentShown(ticks: SentTick[], heardUntil: number, easeTicks: number, tickMs: number): number {
  const replayed = EASINGS_REPLAYED * easeTicks;
  let heard = lastAtOrBefore(ticks, heardUntil - replayed * tickMs);
  let target = ticks[Math.max(heard, 0)]?.t ?? heardUntil;
  let moment = target;
  let stepsLeft = 0;
  for (let ago = replayed - 1; ago >= 0; ago--) {
    for (let next = ticks[heard + 1]; next && next.t <= heardUntil - ago * tickMs; next = ticks[++heard + 1]) {
      target = next.t;
      stepsLeft = next.snapped ? 0 : easeTicks;
      if (next.snapped) moment = target;
    }
    if (stepsLeft > 0) moment += (target - moment) / stepsLeft--;
  }
  return moment;
}

/** A server knows in which ticks it sent a snap. A recording has only their arrivals, so each is traced back over the link. */
export function ticksSent(ticks: { t: number }[], arrivals: SentTick[], latencyMs: number): SentTick[] {
  const snaps = arrivals.filter(({ snapped }) => snapped);
  const senders = new Set(snaps.map((snap) => ticks[lastAtOrBefore(ticks, snap.t - latencyMs / 2)]));
  return ticks.map((tick) => ({ t: tick.t, snapped: senders.has(tick) }));
}
