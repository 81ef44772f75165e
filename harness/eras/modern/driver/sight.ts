// What the blocks of a version from 1.9 on are to a driver.
import { TOUCH } from '../../box.js';
import { DROP, UNSEEN, WALL } from '../../driver/ground.js';
import { DRAG } from '../physics/boat.js';
import { type Boat, HULL } from '../physics/body.js';
import type { Blocks } from '../physics/world.js';

/** How far above the bottom of its cell of water a hull floats. */
const AFLOAT = 0.52;
const COBWEB_DRAG = 0.05;
/** Blocks. A floor that is lower by more is a step down. */
const LEVEL = 0.001;

export function levelOf({ status, position: { y } }: Boat): number | undefined {
  if (status === 'ON_LAND') return Math.round(y * 1024) / 1024;
  return status === 'IN_WATER' ? Math.floor(y) + AFLOAT : undefined;
}

/** Any shape in the hull's way makes its whole cell a wall. */
export function cellAt(blocks: Blocks, x: number, z: number, level: number): number {
  if (!blocks.hasChunkAt(x, z)) return UNSEEN;
  let cell = DROP;
  // A fence reaches half a block into the cell above.
  for (let y = Math.floor(level - 0.5 - LEVEL); y < level + HULL.height; y++) {
    const { name, shapes, friction, speedFactor, water } = blocks.blockAt(x, y, z);
    for (const { min, max } of shapes) {
      if (y + max.y > level + LEVEL && y + min.y < level + HULL.height - TOUCH) return WALL;
      if (Math.abs(y + max.y - level) <= LEVEL && friction) cell = friction * speedFactor;
    }
    if (y !== Math.floor(level)) continue;
    if (water !== null) cell = DRAG.usual;
    if (name.endsWith('web')) return COBWEB_DRAG;
  }
  return cell;
}
