// How far the keys can take a boat from where it would coast to. The search drops boats that need more than that.
import { THRUST } from '../../harness/eras/modern/physics/boat.js';

/** Degrees a tick. */
export const MOST_SPIN = 18;
const TICKS = [6, 12, 20, 30, 42, 56];

export interface Escape {
  /** How far a speed of 1 coasts in so many ticks. */
  coast: number;
  /** By `entryOf`: the most blocks that the thrust adds in one direction meanwhile. */
  reach: Float32Array;
}

/** For a boat whose bow is `off` whole degrees from that direction. */
export function entryOf(off: number, spin: number): number {
  return (spin + MOST_SPIN) * 360 + (((off % 360) + 360) % 360);
}

export function escapesOn(drag: number): Escape[] {
  const escapes: Escape[] = [];
  let reach = new Float32Array((2 * MOST_SPIN + 1) * 360);
  for (let ticks = 1; ticks <= Math.max(...TICKS); ticks++) {
    const carried = (1 - drag ** ticks) / (1 - drag);
    const later = reach;
    reach = later.map((_, entry) => {
      const spins = [-1, 0, 1].map((turn) => Math.floor(entry / 360) - MOST_SPIN + turn);
      const gainAt = (spin: number): number =>
        THRUST.forward * carried * Math.max(0, Math.cos((((entry % 360) + spin) * Math.PI) / 180)) +
        later[entryOf((entry % 360) + spin, spin)];
      return Math.max(...spins.filter((spin) => Math.abs(spin) <= MOST_SPIN).map(gainAt));
    });
    if (TICKS.includes(ticks)) escapes.push({ coast: drag * carried, reach });
  }
  return escapes;
}
