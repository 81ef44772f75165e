import type { Point } from '../../../model/index.js';
import { type Box, type Solid, shift } from './box.js';

export interface Slide {
  box: Box;
  /** How far it really went. */
  step: Point;
  /** What cut the step short on each axis. */
  stoppedBy: { x: Solid[]; y: Solid[]; z: Solid[] };
}

type Axis = 'X' | 'Y' | 'Z';
const FACES = {
  X: ['minX', 'maxX', 'minY', 'maxY', 'minZ', 'maxZ'],
  Y: ['minY', 'maxY', 'minX', 'maxX', 'minZ', 'maxZ'],
  Z: ['minZ', 'maxZ', 'minX', 'maxX', 'minY', 'maxY'],
} as const;

/** Moves a box along y, then x, then z, each as far as the solids allow. There is no stepping up. */
export function slide(start: Box, wanted: Point, solids: Solid[]): Slide {
  const stoppedBy: Slide['stoppedBy'] = { x: [], y: [], z: [] };
  const y = clip(start, 'Y', wanted.y, solids, stoppedBy.y);
  const raised = shift(start, 0, y, 0);
  const x = clip(raised, 'X', wanted.x, solids, stoppedBy.x);
  const across = shift(raised, x, 0, 0);
  const z = clip(across, 'Z', wanted.z, solids, stoppedBy.z);
  return { box: shift(across, 0, 0, z), step: { x, y, z }, stoppedBy };
}

// A solid counts only if it lies wholly ahead, so one that the box already overlaps never stops it.
function clip(box: Box, axis: Axis, wanted: number, solids: Solid[], stoppers: Solid[]): number {
  const [min, max, minA, maxA, minB, maxB] = FACES[axis];
  let step = wanted;
  for (const solid of solids) {
    const other = solid.box;
    if (box[maxA] <= other[minA] || box[minA] >= other[maxA]) continue;
    if (box[maxB] <= other[minB] || box[minB] >= other[maxB]) continue;
    const ahead = wanted > 0 ? box[max] <= other[min] : box[min] >= other[max];
    if (!ahead) continue;
    const gap = wanted > 0 ? other[min] - box[max] : other[max] - box[min];
    if (Math.abs(gap) < Math.abs(step)) {
      step = gap;
      stoppers.length = 0;
    }
    if (gap === step && step !== wanted) stoppers.push(solid);
  }
  return step;
}
