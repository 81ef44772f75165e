import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { box, capsule, cylinder, sphere } from '../../harness/rewind/index.js';
import * as o from './oracle.js';

/** A ray that passes within this of the surface may be called either way. */
const SKIN = 1e-9;
const RUNS = 400;

/** Holds one cast to the oracle, and tells how it came out. The ray is given in the solid's own frame. */
function check(solid, stance, { from, along, maxDistance }) {
  const origin = o.toWorld(from, stance);
  const direction = o.turn(along, stance.axis, stance.angle);
  const ray = { origin: o.toVector(origin), direction: o.toVector(o.scale(direction, 4)), maxDistance };
  const hit = solid.collider.cast(ray, o.toPose(stance));

  const gapAt = (distance) => solid.distanceTo(o.add(from, along, distance));
  const reach = maxDistance ?? o.length(from) + 20;
  const latest = o.firstAt(gapAt, -SKIN, reach);
  if (!hit) {
    expect(latest).toBe(Infinity);
    return 'miss';
  }
  expect(hit.distance).toBeGreaterThanOrEqual(o.firstAt(gapAt, SKIN, reach));
  expect(hit.distance).toBeLessThanOrEqual(Math.min(latest, reach));
  const [point, normal] = [o.toArray(hit.point), o.toArray(hit.normal)];
  expect(o.length(o.sub(point, o.add(origin, direction, hit.distance)))).toBeLessThan(SKIN);
  expect(o.length(o.toLocal(point, stance))).toBeLessThan(solid.collider.boundingRadius + SKIN);
  expect(o.length(normal)).toBeCloseTo(1, 12);
  if (hit.distance === 0) {
    expect(o.dot(normal, direction)).toBeCloseTo(-1, 12);
    return 'inside';
  }
  // Only along a true outward normal does one step away from a convex solid gain one step of distance.
  expect(solid.distanceTo(o.toLocal(o.add(point, normal), stance))).toBeCloseTo(1, 8);
  expect(o.dot(normal, direction)).toBeLessThan(SKIN);
  return 'hit';
}

const within = (solid, shares) => shares.map((share, axis) => share * solid.half[axis]);
const edgeDistance = (solid, out) => 10 - o.firstAt((t) => solid.distanceTo(o.scale(out, 10 - t)), 0, 10);

describe.each(Object.entries(o.solids))('a %s agrees with the oracle', (_name, solids) => {
  /** Fails too if an outcome hardly came up, so that a generator cannot make the property empty. */
  function hold(inputs, rayOf, outcomes) {
    const seen = [];
    const property = fc.property(solids, o.stances, fc.tuple(...inputs), (solid, stance, values) => {
      seen.push(check(solid, stance, rayOf(solid, ...values)));
    });
    fc.assert(property, { seed: 8, numRuns: RUNS });
    for (const outcome of outcomes) expect(seen.filter((each) => each === outcome).length).toBeGreaterThan(RUNS / 10);
  }

  test('on rays from near and far, with and without a limit', () => {
    const away = fc.oneof(o.between(-3, 8), o.between(8, 5000));
    const rayOf = (solid, shares, along, back, spare) => ({
      from: o.add(within(solid, shares), along, -back),
      along,
      maxDistance: spare === undefined ? spare : Math.max(0, back + spare),
    });
    hold([o.points(1.2), o.directions, away, fc.option(o.between(-2, 2), { nil: undefined, freq: 2 })], rayOf, [
      'hit',
      'miss',
    ]);
  });

  test('on rays that graze it, as close as a hundred-millionth either side', () => {
    const offsets = fc.constantFrom(0, ...[1e-3, 1e-6, 1e-8].flatMap((offset) => [offset, -offset]));
    const rayOf = (solid, out, spin, offset) => {
      const outside = o.scale(out, edgeDistance(solid, out) + 1);
      const slope = (step) =>
        solid.distanceTo(o.add(outside, step, 1e-5)) - solid.distanceTo(o.add(outside, step, -1e-5));
      const normal = o.unit([slope([1, 0, 0]), slope([0, 1, 0]), slope([0, 0, 1])]);
      const touch = o.add(outside, normal, offset - solid.distanceTo(outside));
      const along = o.turn(o.unit(o.cross(normal, [0.31, 0.57, 0.76])), normal, spin);
      return { from: o.add(touch, along, -12), along };
    };
    hold([o.directions, o.between(0, 7), offsets], rayOf, ['hit', 'miss']);
  });

  test('on rays that start inside, or just outside', () => {
    const depths = fc.oneof(o.between(0, 1), fc.constantFrom(1 - 1e-6, 1, 1 + 1e-6, 1.01));
    const rayOf = (solid, out, depth, along) => ({ from: o.scale(out, depth * edgeDistance(solid, out)), along });
    hold([o.directions, depths, o.directions], rayOf, ['inside']);
  });

  test('on rays along an axis, or a hair off one', () => {
    const share = fc.oneof(fc.constantFrom(0, 1, -1), o.between(-1.3, 1.3));
    const rayOf = (solid, shares, axis, tilt, hair, back) => ({
      from: o.add(within(solid, shares), axis, -back),
      along: o.unit(o.add(axis, tilt, hair)),
    });
    const hairs = fc.constantFrom(0, 0, 0, 1e-300, 1e-160, 1e-16, 1e-8);
    hold([fc.tuple(share, share, share), o.axes, o.directions, hairs, o.between(-2, 12)], rayOf, ['hit', 'miss']);
  });
});

test.each([
  ['sphere', sphere({ radius: 1 }), 5],
  ['capsule', capsule({ radius: 1, height: 4 }), 4],
  ['cylinder', cylinder({ radius: 1, height: 4 }), 3],
  ['box', box({ width: 2, height: 4, depth: 2 }), 3],
])('a ray that exactly touches a %s at the very end of its reach hits it', (_name, collider, distance) => {
  const ray = { origin: { x: 1, y: 5, z: 0 }, direction: { x: 0, y: -1, z: 0 } };
  expect(collider.cast({ ...ray, maxDistance: distance })?.distance).toBe(distance);
  expect(collider.cast({ ...ray, maxDistance: distance - 1e-9 })).toBeNull();
});
