import fc from 'fast-check';
import { expect, test } from 'vitest';
import { box, Collection, castProjectile, castRay, sphere } from '../../harness/rewind/index.js';
import * as o from './oracle.js';

const at = (x, y, z) => ({ position: { x, y, z } });
const EAST = { origin: { x: 0, y: 0, z: 0 }, direction: { x: 1, y: 0, z: 0 } };

function collectionOf(collider, ...samples) {
  const collection = new Collection([{ collider }], { capacity: 8 });
  for (const [time, pose] of samples) collection.record(time, pose);
  return collection;
}

/** Slides and spins steadily from time 0 to 1, so that the oracle knows every pose between with no blending. */
const motions = (reach) =>
  fc
    .tuple(o.points(reach), o.points(reach), o.directions, o.between(-3, 3), o.between(-3, 3))
    .map(([from, by, axis, angle, spin]) => (time) => ({
      at: o.add(from, by, time),
      axis,
      angle: angle + spin * time,
    }));

test('a ray into the past hits the nearest member of moving, turning, animated collections', () => {
  const members = fc.record({ solid: fc.oneof(...Object.values(o.solids)), motion: motions(4) });
  const entities = fc.record({ motion: motions(8), members: fc.array(members, { minLength: 1, maxLength: 4 }) });
  const scenes = fc.array(entities, { minLength: 1, maxLength: 3 });
  const counts = { hit: 0, miss: 0 };
  const property = fc.property(scenes, o.between(0, 1), o.directions, o.points(2), (scene, time, along, wide) => {
    const collections = scene.map(({ motion, members }) => {
      const collection = new Collection(
        members.map(({ solid }) => solid),
        { capacity: 3 },
      );
      for (const t of [-1, 0, 0.3, 1]) {
        collection.record(
          t,
          o.toPose(motion(t)),
          members.map((member) => o.toPose(member.motion(t))),
        );
      }
      return collection;
    });
    const target = o.toWorld(scene[0].members[0].motion(time).at, scene[0].motion(time));
    const origin = o.add(o.add(target, wide), along, -60);
    const gaps = scene.map(({ motion, members }) =>
      members.map(
        (member) => (point) => member.solid.distanceTo(o.toLocal(o.toLocal(point, motion(time)), member.motion(time))),
      ),
    );
    const latest = Math.min(...gaps.flat().map((gap) => o.firstAt((t) => gap(o.add(origin, along, t)), -1e-8, 150)));

    const hit = castRay(collections, { origin: o.toVector(origin), direction: o.toVector(along) }, time);
    counts[hit ? 'hit' : 'miss']++;
    expect(hit?.distance ?? Infinity).toBeLessThanOrEqual(latest);
    if (!hit) return;
    const gap = gaps[collections.indexOf(hit.collection)][hit.member];
    expect(gap(o.toArray(hit.point))).toBeCloseTo(0, 7);
    expect(gap(o.add(o.toArray(hit.point), o.toArray(hit.normal)))).toBeCloseTo(1, 7);
  });
  // Shrinking a whole scene takes minutes, so a failure is reported as it was found.
  fc.assert(property, { seed: 8, numRuns: 300, endOnFailure: true });
  expect(Math.min(counts.hit, counts.miss)).toBeGreaterThan(30);
});

test('a collection is not there until it is recorded, and outside its span it stands as at the nearer end', () => {
  expect(castRay([collectionOf(sphere({ radius: 1 }))], EAST, 0)).toBeNull();
  const ball = collectionOf(sphere({ radius: 1 }), [0, at(5, 0, 0)], [10, at(15, 0, 0)]);
  expect([-99, 5, 99].map((time) => castRay([ball], EAST, time).distance)).toEqual([4, 9, 14]);
  expect(ball.span).toEqual({ from: 0, to: 10 });
});

test('a member keeps its own pose when no other is recorded', () => {
  const collection = new Collection([{ collider: sphere({ radius: 1 }), pose: at(0, 20, 0) }], { capacity: 1 });
  collection.record(0, at(5, -20, 0));
  expect(castRay([collection], EAST, 0)).toMatchObject({ distance: 4, member: 0, normal: { x: -1, y: 0, z: 0 } });
});

test('a projectile hits what crosses its path as it gets there, not what was there when it was fired', () => {
  const early = collectionOf(sphere({ radius: 1 }), [5, at(10, 0, 0)], [7, at(10, 0, 20)]);
  const timely = collectionOf(box({ width: 2, height: 2, depth: 2 }), [5, at(21, 0, -10)], [9, at(21, 0, 10)]);
  const projectile = { origin: EAST.origin, velocity: { x: 10, y: 0, z: 0 }, duration: 4, step: 0.03 };
  const hit = castProjectile([early, timely], projectile, 5);
  expect(hit.collection).toBe(timely);
  expect(hit).toMatchObject({ distance: expect.closeTo(20, 9), time: expect.closeTo(7, 9) });
  expect(castProjectile([early, timely], { ...projectile, duration: 1.999 }, 5)).toBeNull();
});

test('a thrown projectile lands where and when the parabola says', () => {
  const ground = collectionOf(box({ width: 1e4, height: 2, depth: 1e4 }), [0, at(0, -1, 0)]);
  const property = fc.property(o.points(30), o.between(1, 20), o.between(5, 30), ([x, y, z], height, gravity) => {
    const flight = (y + Math.sqrt(y * y + 2 * gravity * height)) / gravity;
    const launch = {
      origin: { x: 0, y: height, z: 0 },
      velocity: { x, y, z },
      acceleration: { x: 0, y: -gravity, z: 0 },
    };
    const hit = castProjectile([ground], { ...launch, duration: 20, step: 0.005 }, 100);
    expect(hit.time).toBeCloseTo(100 + flight, 4);
    expect(o.length(o.sub(o.toArray(hit.point), [x * flight, 0, z * flight]))).toBeLessThan(1e-3);
  });
  fc.assert(property, { seed: 8 });
});

test('a projectile that hangs still is hit by what runs into it', () => {
  const ball = collectionOf(sphere({ radius: 1.5 }), [0, at(10, 0, 0)], [10, at(0, 0, 0)]);
  const mine = { origin: EAST.origin, velocity: EAST.origin, duration: 20, step: 1 };
  expect(castProjectile([ball], mine, 0)).toMatchObject({ distance: 0, time: 9, point: EAST.origin });
});

test('a lobbed projectile hits what is at the top of its arc, far from the line between its ends', () => {
  const bird = collectionOf(sphere({ radius: 0.5 }), [0, at(20, 20, 0)]);
  const lob = { origin: EAST.origin, velocity: { x: 10, y: 20, z: 0 }, acceleration: { x: 0, y: -10, z: 0 } };
  expect(castProjectile([bird], { ...lob, duration: 4, step: 0.01 }, 0)?.time).toBeCloseTo(1.95, 3);
});

test('a collection can be hit at every moment that it keeps, however many it has dropped', () => {
  const property = fc.property(
    fc.array(o.points(100), { size: 'medium' }),
    fc.integer({ min: 1, max: 9 }),
    (path, capacity) => {
      const collection = new Collection([{ collider: sphere({ radius: 1 }) }], { capacity });
      for (const [time, place] of path.entries()) {
        collection.record(time, at(...place));
        const { from } = collection.span;
        const ray = { ...EAST, origin: o.toVector(o.add(path[from], [-3, 0, 0])) };
        expect(from).toBe(Math.max(0, time + 1 - capacity));
        expect(castRay([collection], ray, from)?.distance).toBeCloseTo(2, 9);
      }
    },
  );
  fc.assert(property, { seed: 8 });
});
