// How far a box gets among obstacles.
import type { Point } from '../../../model/index.js';
import { type Axis, type Box, type Solid, shifted, TOUCH } from '../../box.js';
import { isBlockSolid } from './world.js';

export interface Clipped {
  step: Point;
  stoppedBy: Partial<Record<Axis, Solid>>;
}

const X_FIRST = ['y', 'x', 'z'] as const;
const Z_FIRST = ['y', 'z', 'x'] as const;

/** A step is taken along one axis after another. */
export function axesOf(step: Point): readonly [Axis, Axis, Axis] {
  return Math.abs(step.x) < Math.abs(step.z) ? Z_FIRST : X_FIRST;
}

export function clip(from: Box, wanted: Point, obstacles: readonly Solid[]): Clipped {
  const step = { ...wanted };
  const stoppedBy: Clipped['stoppedBy'] = {};
  let box = from;
  for (const axis of axesOf(wanted)) {
    let length = step[axis];
    for (const obstacle of obstacles) {
      if (Math.abs(length) < TOUCH) {
        length = 0;
        break;
      }
      if (!isInLine(box, obstacle.box, axis)) continue;
      const gap = gapTo(box, obstacle, axis, length > 0);
      if (gap >= Math.abs(length)) continue;
      stoppedBy[axis] = obstacle;
      length = Math.sign(length) * gap;
    }
    step[axis] = length;
    if (length !== 0) box = shifted(box, along(axis, length));
  }
  return { step, stoppedBy };
}

function along(axis: Axis, length: number): Point {
  return { x: axis === 'x' ? length : 0, y: axis === 'y' ? length : 0, z: axis === 'z' ? length : 0 };
}

function isInLine({ min, max }: Box, other: Box, axis: Axis): boolean {
  return (
    (axis === 'y' || (min.y + TOUCH < other.max.y && max.y - TOUCH > other.min.y)) &&
    (axis === 'x' || (min.x + TOUCH < other.max.x && max.x - TOUCH > other.min.x)) &&
    (axis === 'z' || (min.z + TOUCH < other.max.z && max.z - TOUCH > other.min.z))
  );
}

function gapTo(box: Box, obstacle: Solid, axis: Axis, onwards: boolean): number {
  const [low, high] = [obstacle.box.min[axis], obstacle.box.max[axis]];
  const gapAt = (plane: number): number => (onwards ? plane - box.max[axis] : box.min[axis] - plane);
  const toFace = gapAt(onwards ? low : high);
  if (toFace >= -TOUCH) return toFace;
  let nearest = Number.POSITIVE_INFINITY;
  if (!isBlockSolid(obstacle)) return nearest;
  for (const offset of obstacle.block.planes[axis]) {
    const plane = obstacle.cell[axis] + offset;
    if (plane > low && plane < high && gapAt(plane) >= -TOUCH) nearest = Math.min(nearest, gapAt(plane));
  }
  return nearest;
}
