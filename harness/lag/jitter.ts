import { TICK_MS } from '../model/index.js';

/**
 * One way of a link with jitter: gives the arrival of what is sent at a time. Call it with times that never go back.
 *
 * The delay is drawn for every 50 ms, and glides from one draw to the next. It never depends on the traffic, or one
 * keep-alive or chat line would change the luck of all that follows, and no two servers or plugins could be compared.
 */
export function jitteredArrivals(
  latencyMs: number,
  jitterMs: number,
  /** Gives a number in [0, 1), and the same one whenever it is asked. */
  drawAt: (tick: number) => number,
): (sent: number) => number {
  const ticksHeldBack = Math.ceil(jitterMs / TICK_MS);
  let drawn = Number.NEGATIVE_INFINITY;
  let before = Number.NEGATIVE_INFINITY;
  let after = Number.NEGATIVE_INFINITY;
  return (sent) => {
    const tick = Math.floor(sent / TICK_MS);
    drawn = Math.max(drawn, tick - ticksHeldBack - 1);
    while (drawn <= tick) {
      drawn++;
      const roundTrip = Math.max(0, latencyMs + (drawAt(drawn) * 2 - 1) * jitterMs);
      before = after;
      // Nothing overtakes what was sent before it.
      after = Math.max(before, drawn * TICK_MS + roundTrip / 2);
    }
    return before + (after - before) * (sent / TICK_MS - tick);
  };
}
