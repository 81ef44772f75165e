// Slow geometry that shares no method with the library: signed distances searched numerically, and rotations by
// axis and angle. Vectors here are arrays.
import fc from 'fast-check';
import { box, capsule, cylinder, sphere } from '../../harness/rewind/index.js';

export const add = (a, b, times = 1) => a.map((value, axis) => value + b[axis] * times);
export const sub = (a, b) => add(a, b, -1);
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
export const scale = (a, times) => a.map((value) => value * times);
export const length = (a) => Math.hypot(...a);
export const unit = (a) => scale(a, 1 / length(a));
export const toVector = ([x, y, z]) => ({ x, y, z });
export const toArray = ({ x, y, z }) => [x, y, z];

export const turn = (v, axis, angle) =>
  add(add(scale(v, Math.cos(angle)), cross(axis, v), Math.sin(angle)), axis, dot(axis, v) * (1 - Math.cos(angle)));
export const toWorld = (point, { at, axis, angle }) => add(turn(point, axis, angle), at);
export const toLocal = (point, { at, axis, angle }) => turn(sub(point, at), axis, -angle);
export const toPose = ({ at, axis, angle }) => ({
  position: toVector(at),
  rotation: { ...toVector(scale(axis, Math.sin(angle / 2))), w: Math.cos(angle / 2) },
});

// fc.double crowds around zero. Whole numbers spread evenly, and still favour the ends and the middle.
export const between = (min, max) => fc.integer({ min: 0, max: 1e6 }).map((n) => min + ((max - min) * n) / 1e6);
export const points = (reach) => fc.tuple(...[0, 1, 2].map(() => between(-reach, reach)));
export const directions = points(1)
  .filter((v) => length(v) > 0.1)
  .map(unit);
export const axes = fc.constantFrom([1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]);
export const UNMOVED = { at: [0, 0, 0], axis: [0, 1, 0], angle: 0 };
export const stances = fc.oneof(
  fc.constant(UNMOVED),
  fc.record({ at: points(50), axis: axes, angle: fc.constantFrom(0, Math.PI / 2, Math.PI) }),
  { weight: 3, arbitrary: fc.record({ at: points(50), axis: directions, angle: between(-6, 6) }) },
);

const beyond = (...gaps) => Math.hypot(...gaps.map((gap) => Math.max(gap, 0))) + Math.min(Math.max(...gaps), 0);
const sizes = between(0.05, 3);

/** Each gives a collider, its signed distance, and its half sizes. */
export const solids = {
  sphere: sizes.map((radius) => ({
    collider: sphere({ radius }),
    distanceTo: (point) => length(point) - radius,
    half: [radius, radius, radius],
  })),
  capsule: fc.tuple(sizes, fc.oneof(fc.constant(0), sizes, sizes)).map(([radius, shaft]) => ({
    collider: capsule({ radius, height: 2 * (radius + shaft) }),
    distanceTo: ([x, y, z]) => Math.hypot(x, Math.max(Math.abs(y) - shaft, 0), z) - radius,
    half: [radius, radius + shaft, radius],
  })),
  cylinder: fc.tuple(sizes, sizes).map(([radius, half]) => ({
    collider: cylinder({ radius, height: 2 * half }),
    distanceTo: ([x, y, z]) => beyond(Math.hypot(x, z) - radius, Math.abs(y) - half),
    half: [radius, half, radius],
  })),
  box: fc.tuple(sizes, sizes, sizes).map((half) => ({
    collider: box({ width: 2 * half[0], height: 2 * half[1], depth: 2 * half[2] }),
    distanceTo: (point) => beyond(...point.map((value, axis) => Math.abs(value) - half[axis])),
    half,
  })),
};

/** Where a convex function first falls to `level` between 0 and `reach`. Infinity if it never does. */
export function firstAt(valueAt, level, reach) {
  if (valueAt(0) <= level) return 0;
  let [low, high] = [0, reach];
  for (let round = 0; round < 90; round++) {
    const third = (high - low) / 3;
    if (valueAt(low + third) <= valueAt(high - third)) high -= third;
    else low += third;
    if (valueAt(high) > level && valueAt(low) > level) continue;
    let [outside, inside] = [0, valueAt(low) <= level ? low : high];
    for (let halving = 0; halving < 60; halving++) {
      const middle = (outside + inside) / 2;
      if (valueAt(middle) <= level) inside = middle;
      else outside = middle;
    }
    return inside;
  }
  return Infinity;
}

/** Where a line crosses a triangle's plane, and how far inside the nearest edge. */
export function crossing(origin, direction, [a, b, c]) {
  const normal = unit(cross(sub(b, a), sub(c, a)));
  const distance = dot(sub(a, origin), normal) / dot(direction, normal);
  const point = add(origin, direction, distance);
  const inside = (from, to) => dot(cross(unit(sub(to, from)), sub(point, from)), normal);
  return { distance, normal, inside: Math.min(inside(a, b), inside(b, c), inside(c, a)) };
}
