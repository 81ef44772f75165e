// Sorts a mesh's triangles into nested boxes, so that a ray is tried against few of them.
type Corner = [x: number, y: number, z: number];
export type Triangle = [Corner, Corner, Corner];
type Axis = 0 | 1 | 2;

/** A box by its centre and half sizes. It holds either two halves, split along `axis`, or faces. */
export interface Branch {
  x: number;
  y: number;
  z: number;
  halfX: number;
  halfY: number;
  halfZ: number;
  axis: Axis;
  low: Branch | null;
  high: Branch | null;
  /** Nine numbers for each triangle: a corner, and the two edges from it. */
  faces: number[];
}

const LEAF_TRIANGLES = 4;
/** Boxes are wider by this share of their size, so that rounding loses no triangle that lies in a box's side. */
const PADDING = 1e-7;

export function growTree(triangles: Triangle[]): Branch {
  const [x, halfX] = extentOf(triangles, 0);
  const [y, halfY] = extentOf(triangles, 1);
  const [z, halfZ] = extentOf(triangles, 2);
  const longest = Math.max(halfX, halfY, halfZ);
  const axis = longest === halfX ? 0 : longest === halfY ? 1 : 2;
  const padding = longest * PADDING;
  const leaf = triangles.length <= LEAF_TRIANGLES;
  const sorted = triangles.toSorted((a, b) => placeOf(a, axis) - placeOf(b, axis));
  const middle = sorted.length >> 1;
  return {
    x,
    y,
    z,
    halfX: halfX + padding,
    halfY: halfY + padding,
    halfZ: halfZ + padding,
    axis,
    low: leaf ? null : growTree(sorted.slice(0, middle)),
    high: leaf ? null : growTree(sorted.slice(middle)),
    faces: leaf ? sorted.flatMap(([a, b, c]) => [...a, ...edge(a, b), ...edge(a, c)]) : [],
  };
}

function extentOf(triangles: Triangle[], axis: Axis): [centre: number, half: number] {
  let min = Infinity;
  let max = -Infinity;
  for (const [a, b, c] of triangles) {
    min = Math.min(min, a[axis], b[axis], c[axis]);
    max = Math.max(max, a[axis], b[axis], c[axis]);
  }
  return [(min + max) / 2, (max - min) / 2];
}

function placeOf([a, b, c]: Triangle, axis: Axis): number {
  return a[axis] + b[axis] + c[axis];
}

function edge(from: Corner, to: Corner): Corner {
  return [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
}
