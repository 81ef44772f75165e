import { expect, test } from 'vitest';
import {
  box,
  Collection,
  capsule,
  castProjectile,
  castRay,
  cylinder,
  mesh,
  PoseHistory,
  sphere,
} from '../../harness/rewind/index.js';

const ZERO = { x: 0, y: 0, z: 0 };
const UP = { x: 0, y: 1, z: 0 };
const ray = { origin: ZERO, direction: UP };
const ball = sphere({ radius: 1 });
const one = () => new Collection([{ collider: ball }], { capacity: 2 });
const thrown = { origin: ZERO, velocity: UP, duration: 1, step: 0.1 };

test.each([
  ["a sphere's radius to be a finite number above 0, but got undefined", () => sphere(1)],
  ['at least twice its radius of 1, but got 1.5', () => capsule({ radius: 1, height: 1.5 })],
  ["a cylinder's height to be a finite number above 0, but got -1", () => cylinder({ radius: 1, height: -1 })],
  ['depth to be a finite number above 0, but got "2"', () => box({ width: 1, height: 1, depth: '2' })],
  ['a multiple of 3, from 3 up, but got a list of 2', () => mesh({ vertices: [0, 0], indices: [0, 0, 0] })],
  ['vertices[1] to be a finite number, but got NaN', () => mesh({ vertices: [0, NaN, 0], indices: [0, 0, 0] })],
  ['indices[2] to be a whole number from 0 to 0, but got 1', () => mesh({ vertices: [0, 0, 0], indices: [0, 0, 1] })],
  ['capacity to be a whole number from 1 up, but got undefined', () => new PoseHistory()],
  ['ray.origin to be { x, y, z } of finite numbers, but got undefined', () => ball.cast()],
  ['ray.direction to be of a finite length above 0', () => ball.cast({ ...ray, direction: ZERO })],
  ['ray.maxDistance to be a number from 0 up, but got NaN', () => ball.cast({ ...ray, maxDistance: NaN })],
  ['pose to be { position, rotation? }, but got { x: 0, y: 1, z: 0 }', () => ball.cast(ray, UP)],
  ['pose.rotation to be a quaternion', () => ball.cast(ray, { position: ZERO, rotation: UP })],
  ['members to be a list of one or more', () => new Collection([], { capacity: 1 })],
  ['members[0].collider to be made by sphere()', () => new Collection([ball], { capacity: 1 })],
  ['memberPoses to be a list of 1, a pose for each member', () => one().record(0, { position: ZERO }, [])],
  ['time to be a finite number, but got undefined', () => castRay([one()], ray)],
  ['collections to be an array', () => castRay(one(), ray, 0)],
  ['each of collections to be a Collection', () => castRay([ball], ray, 0)],
  ['projectile.duration to be a finite number above 0', () => castProjectile([], { ...thrown, duration: Infinity }, 0)],
  ['projectile.step to be at least a millionth', () => castProjectile([], { ...thrown, step: 1e-9 }, 0)],
])('bad input is refused with "%s"', (message, call) => {
  expect(call).toThrow(message);
});
