// The other boats on a driver's way, and on which side to pass each.
import { horizontalDistance, type Spot } from '../../model/index.js';
import type { ShownBoat } from '../era.js';
import { type Guide, SPACING, type Station } from './guide.js';

/** Blocks between the middles of two boats that pass. Hulls do not turn, so on a diagonal they need 1.95 or more. */
export const PASSING_BLOCKS = 2.2;
/** Before and behind a boat, that room shrinks by so much in each block. */
export const TAPER = 0.3;
const SIGHT = { ahead: 120, behind: 6, boats: 6 };
/** The server has another's boat so many ticks further on than it last said. */
const LEAD_TICKS = 3;
/** Blocks that a driver gives up rather than change their mind about a side. */
const RESOLVE = 0.75;

/** On the guide. It takes up all from where it is shown to where the server is likely to have it. */
export interface Rival {
  tail: number;
  nose: number;
  side: number;
  /** Blocks a tick, along the guide. */
  speed: number;
  /** 1 to pass on its right, and -1 on its left. */
  pass: number;
}

export class Traffic {
  private seen = new Map<number, { at: Spot; pass?: number }>();

  /** Call it in each tick. The nearest come first. */
  rivalsOf(boats: readonly ShownBoat[], guide: Guide, here: Station): Rival[] {
    const before = this.seen;
    this.seen = new Map();
    const rivals = boats.flatMap(({ id, position, serverPosition }): Rival[] => {
      const { at = position, pass: was = 0 } = before.get(id) ?? {};
      const station = stationNear(position, guide, here);
      this.seen.set(id, { at: position });
      if (!station) return [];
      const { along, side, left, right, aheadX, aheadZ } = station;
      const step = (position.x - at.x) * aheadX + (position.z - at.z) * aheadZ;
      const speed = Math.abs(step) > 4 ? 0 : step;
      const told = Math.min(horizontalDistance(position, serverPosition), 12 * Math.abs(speed));
      const lead = along + Math.sign(speed) * told + LEAD_TICKS * speed;
      if (Math.max(along, lead) < here.along - PASSING_BLOCKS) return [];
      const merit = (pass: number, room: number): number =>
        10 * Math.min(0, room - PASSING_BLOCKS - 0.3) + pass * (here.side - side + was * RESOLVE) + room / 100;
      const pass = merit(1, right - side) > merit(-1, side - left) ? 1 : -1;
      this.seen.set(id, { at: position, pass });
      return [{ tail: Math.min(along, lead), nose: Math.max(along, lead), side, speed, pass }];
    });
    return rivals.sort((a, b) => a.tail - b.tail).slice(0, SIGHT.boats);
  }
}

/** On the first stretch ahead that the place is on, if any. */
function stationNear(at: Spot, guide: Guide, here: Station): Station | undefined {
  const stride = 4;
  const last = Math.min(guide.marks.length, here.index + SIGHT.ahead / SPACING);
  for (let index = Math.max(0, here.index - SIGHT.behind / SPACING); index < last; index += stride) {
    const mark = guide.markAt(index * SPACING);
    const ahead = (at.x - mark.x) * mark.aheadX + (at.z - mark.z) * mark.aheadZ;
    if (Math.abs(ahead) > 2 * stride * SPACING) continue;
    if (horizontalDistance(at, mark) > Math.max(-mark.left, mark.right) + 2 * PASSING_BLOCKS) continue;
    const station = guide.stationOf(at, index);
    if (station.side > station.left - 1.5 && station.side < station.right + 1.5) return station;
  }
  return undefined;
}
