import type { Point } from '../../../model/index.js';
import { boxAt, PLAYER_SIZE } from '../../box.js';
import { type Blocks, isWater } from '../physics/blocks.js';
import { type Boat, HULL } from '../physics/boat.js';
import { hasSolidTop, solidsIn } from '../physics/shapes.js';

const OFFSETS = [
  [-1, -1],
  [-1, 0],
  [0, -1],
  [1, -1],
  [1, 0],
] as const;

/** Where the server puts a rider who leaves: on the first land beside the seat, or else over the last water. */
export function dismountPoint(blocks: Blocks, seat: Point, boat: Boat): Point {
  let point = { ...boat.position, y: boat.position.y + HULL.height };
  for (const [dx, dz] of OFFSETS) {
    const beside = { x: seat.x + dx, y: seat.y + 1, z: seat.z + dz };
    if (solidsIn(blocks, boxAt(beside, PLAYER_SIZE)).length > 0) continue;
    // Truncated, not floored, which is why lanes keep to positive coordinates.
    const [x, y, z] = [Math.trunc(beside.x), Math.trunc(seat.y), Math.trunc(beside.z)];
    if (hasSolidTop(blocks.stateAt(x, y, z))) return beside;
    const below = blocks.stateAt(x, y - 1, z);
    if (hasSolidTop(below) || isWater(below)) point = beside;
  }
  return point;
}
