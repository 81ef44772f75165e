// Which blocks a piston moves. Their order decides which of them meets a body first.
import type { Point } from '../../../model/index.js';
import { minus, plus, times } from '../../box.js';
import { DIRECTIONS } from '../../directions.js';
import { type Block, type Blocks, blockHolding } from './world.js';

const MOST_BLOCKS = 12;
const STICKY = new Set(['slime_block', 'honey_block']);

export interface Load {
  moved: Point[];
  broken: Point[];
}

/** Of the piston at `base`, beginning with the block at `first`. `null` if it can't move. */
export function loadOf(blocks: Blocks, base: Point, first: Point, travel: Point, pushes: boolean): Load | null {
  const load: Load = { moved: [], broken: [] };
  const { moved } = load;
  const at = (cell: Point): Block => blockHolding(blocks, cell);
  const indexOf = (cell: Point): number => moved.findIndex((each) => isSame(each, cell));
  const canMove = (cell: Point, isPushed: boolean): boolean => {
    const { isAir, byPiston } = at(cell);
    return !isAir && !isSame(cell, base) && (byPiston === 'moved' || (byPiston === 'pushed' && isPushed));
  };

  /** Takes a block with all that sticks behind it and all that is ahead of it. Gives whether there is room. */
  const takeRow = (start: Point, isPushed: boolean): boolean => {
    if (!canMove(start, isPushed) || indexOf(start) >= 0) return true;
    const rowBegins = moved.length;
    const row = [start];
    for (let last = start; STICKY.has(at(last).name) && row.length <= MOST_BLOCKS; last = minus(last, travel)) {
      const behind = minus(last, travel);
      if (!stick(at(last), at(behind)) || !canMove(behind, false)) break;
      row.unshift(behind);
    }
    moved.push(...row);
    for (let next = plus(start, travel); moved.length <= MOST_BLOCKS; next = plus(next, travel)) {
      const taken = indexOf(next);
      if (taken >= 0) {
        // It has run into a row that is taken already, and goes before that.
        const own = moved.splice(rowBegins);
        moved.splice(taken, 0, ...own);
        return Array.from({ length: taken + own.length + 1 }).every((_, index) => takeSides(moved[index] as Point));
      }
      if (at(next).isAir) return true;
      if (at(next).byPiston === 'broken') return load.broken.push(next) > 0;
      if (!canMove(next, true)) return false;
      moved.push(next);
    }
    return false;
  };
  const takeSides = (cell: Point): boolean =>
    !STICKY.has(at(cell).name) ||
    DIRECTIONS.filter((side) => !isSame(side, travel) && !isSame(side, times(travel, -1)))
      .map((side) => plus(cell, side))
      .every((beside) => !stick(at(cell), at(beside)) || takeRow(beside, false));

  if (at(first).isAir) return load;
  if (!canMove(first, pushes)) return pushes && at(first).byPiston === 'broken' ? { moved, broken: [first] } : null;
  if (!takeRow(first, pushes)) return null;
  for (const cell of moved) if (!takeSides(cell)) return null;
  return load;
}

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/** Slime and honey stick to all but each other. */
function stick(sticky: Block, other: Block): boolean {
  return !STICKY.has(other.name) || other.name === sticky.name;
}
