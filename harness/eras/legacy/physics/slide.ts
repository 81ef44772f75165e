import type { Point } from '../../../model/index.js';
import { AXES, type Axis, type Box, overlapsOn, type Solid, shifted, ZERO } from '../../box.js';

export interface Slide {
  box: Box;
  /** How far it really went. */
  step: Point;
  /** What cut the step short on each axis. */
  stoppedBy: Record<Axis, Solid[]>;
}

/** Moves a box along y, then x, then z, each as far as the solids allow. There is no stepping up. */
export function slide(start: Box, wanted: Point, solids: Solid[]): Slide {
  const stoppedBy: Slide['stoppedBy'] = { x: [], y: [], z: [] };
  const step = { ...ZERO };
  let box = start;
  for (const axis of ['y', 'x', 'z'] as const) {
    step[axis] = clip(box, axis, wanted[axis], solids, stoppedBy[axis]);
    box = shifted(box, { ...ZERO, [axis]: step[axis] });
  }
  return { box, step, stoppedBy };
}

// A solid counts only if it lies wholly ahead, so one that the box already overlaps never stops it.
function clip(box: Box, axis: Axis, wanted: number, solids: Solid[], stoppers: Solid[]): number {
  let step = wanted;
  for (const solid of solids) {
    const other = solid.box;
    if (!AXES.every((side) => side === axis || overlapsOn(side, box, other, 0))) continue;
    const gap = wanted > 0 ? other.min[axis] - box.max[axis] : other.max[axis] - box.min[axis];
    if (wanted > 0 ? gap < 0 : gap > 0) continue;
    if (Math.abs(gap) < Math.abs(step)) {
      step = gap;
      stoppers.length = 0;
    }
    if (gap === step && step !== wanted) stoppers.push(solid);
  }
  return step;
}
