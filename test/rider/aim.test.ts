import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Collection, castProjectile, sphere } from '../../harness/rewind/index.js';
import { aimProjectile, aimRay } from '../../harness/rider/aim.js';

const EYE = { x: 0, y: 1, z: 0 };
const STILL = { x: 0, y: 0, z: 0 };
const ARROW = { speed: 60, gravity: 20 };

test('a ray points at its target, and there is none to the eye itself', () => {
  expect(aimRay(EYE, { x: 3, y: 1, z: 4 })).toEqual({ x: 0.6, y: 0, z: 0.8 });
  expect(aimRay(EYE, EYE)).toBeNull();
});

test('a projectile meets a small target that keeps its course', () => {
  const [place, rate] = [64, 7].map((most) => fc.integer({ min: -most, max: most }));
  const property = fc.property(place, place, rate, rate, (x, z, vx, vz) => {
    const target = new Collection([{ collider: sphere({ radius: 0.02 }) }], { capacity: 2 });
    for (const time of [0, 3]) target.record(time, { position: { x: x + vx * time, y: 0, z: z + vz * time } });
    const aim = aimProjectile(EYE, { x, y: 0, z }, { x: vx, y: 0, z: vz }, ARROW);
    const velocity = { x: aim.x * 60, y: aim.y * 60, z: aim.z * 60 };
    const flight = { origin: EYE, velocity, acceleration: { x: 0, y: -20, z: 0 }, duration: 3, step: 0.001 };
    expect(castProjectile([target], flight, 0)).not.toBeNull();
  });
  fc.assert(property, { seed: 8 });
});

test('there is no aim at a target that is out of range, or that outruns the projectile', () => {
  expect(aimProjectile(EYE, { x: 175, y: 1, z: 0 }, STILL, ARROW)).not.toBeNull();
  expect(aimProjectile(EYE, { x: 185, y: 1, z: 0 }, STILL, ARROW)).toBeNull();
  expect(aimProjectile(EYE, { x: 5, y: 1, z: 0 }, { x: 7, y: 0, z: 0 }, { speed: 5, gravity: 0 })).toBeNull();
});
