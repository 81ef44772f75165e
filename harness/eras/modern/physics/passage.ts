// The cells that the game takes a body to have touched on its way, in the order in which they act on it.
import type { Point } from '../../../model/index.js';
import { AXES, type Axis, type Box, lengthSquared, minus, plus, shifted, times } from '../../box.js';
import { axesOf } from './clip.js';

const f = Math.fround;
const SKIN = f(1e-5);
const LONG_STEP = f(0.99999);
const MOST_CROSSINGS = 17;
/** From the outermost loop to the innermost. */
const ROWS = ['z', 'y', 'x'] as const;

export interface Crossing {
  cell: Point;
  /** Where the line enters it. */
  at: Point;
}

/** The cells that a line enters after its first. */
export function crossingsOf(from: Point, step: Point): Crossing[] {
  const cell = cellOf(from);
  const shareToLeave = (axis: Axis): number =>
    step[axis] === 0 ? Number.POSITIVE_INFINITY : (cell[axis] + Number(step[axis] > 0) - from[axis]) / step[axis];
  const crossings: Crossing[] = [];
  while (crossings.length < MOST_CROSSINGS) {
    const axis = ROWS.reduce((first, each) => (shareToLeave(each) < shareToLeave(first) ? each : first));
    const share = shareToLeave(axis);
    if (share >= 1) break;
    cell[axis] += Math.sign(step[axis]);
    if (share > 0) crossings.push({ cell: { ...cell }, at: plus(from, times(step, share)) });
  }
  return crossings;
}

export function isLong(step: Point): boolean {
  return lengthSquared(step) >= LONG_STEP ** 2;
}

export function cellsIn({ min, max }: Box): Point[] {
  return cellsBetween(min, max, ROWS);
}

/** For a box that has got to `box` by `step`. Only a long step touches more than its end. Cells may come twice. */
export function cellsToEnd(box: Box, step: Point): Point[] {
  if (!isLong(step)) return cellsIn(box);
  const size = minus(box.max, box.min);
  const passed = crossingsOf(minus(box.min, step), step).flatMap((crossing) =>
    cellsBetween(crossing.cell, plus(within(crossing), size), AXES),
  );
  return [...passed, ...cellsIn(box)];
}

/** The same where every step touches all from its start on. */
export function cellsFromStart(box: Box, step: Point): Point[] {
  if (lengthSquared(step) < SKIN ** 2) return cellsIn(box);
  const along = (a: Point, b: Point): Point[] => cellsBetween(a, b, axesOf(step), step);
  const start = shifted(box, times(step, -1));
  const side = followedCorner(step);
  const corner = pointOf((axis) => (side[axis] > 0 ? start.max : start.min)[axis]);
  const across = pointOf((axis) => (box.min[axis] - box.max[axis]) * side[axis]);
  const passed = crossingsOf(corner, step).flatMap((each) => along(each.cell, plus(within(each), across)));
  return [...along(start.min, start.max), ...passed, ...along(box.min, box.max)];
}

/** The side, on each axis, of the corner whose line the game follows. It depends on the axis with the least motion. */
function followedCorner(step: Point): Point {
  const { x, y, z } = pointOf((axis) => (step[axis] >= 0 ? 1 : -1));
  const least = AXES.reduce((first, each) => (Math.abs(step[each]) < Math.abs(step[first]) ? each : first));
  return { x: { x: -x, y: -z, z: y }, y: { x: z, y: -y, z: -x }, z: { x: -y, y: x, z: -z } }[least];
}

function within({ cell, at }: Crossing): Point {
  return pointOf((axis) => Math.min(Math.max(at[axis], cell[axis] + SKIN), cell[axis] + 1 - SKIN));
}

/** Both ends are included. Each axis is gone through the way that `towards` points. */
function cellsBetween(a: Point, b: Point, order: readonly Axis[], towards?: Point): Point[] {
  let cells = [cellOf(a)];
  for (const axis of order) {
    const [low, high] = [Math.floor(Math.min(a[axis], b[axis])), Math.floor(Math.max(a[axis], b[axis]))];
    const row = Array.from({ length: high - low + 1 }, (_, index) => low + index);
    if (towards && towards[axis] < 0) row.reverse();
    cells = cells.flatMap((cell) => row.map((value) => ({ ...cell, [axis]: value })));
  }
  return cells;
}

export function cellOf(at: Point): Point {
  return pointOf((axis) => Math.floor(at[axis]));
}

function pointOf(valueOn: (axis: Axis) => number): Point {
  return { x: valueOn('x'), y: valueOn('y'), z: valueOn('z') };
}
