import type { Point } from '../model/index.js';

const MOST_GUESSES = 200;
const SETTLED_SECONDS = 1e-6;

/** The direction from `eye` to `target`. `null` if they are the same point. */
export function aimRay(eye: Point, target: Point): Point | null {
  return unit({ x: target.x - eye.x, y: target.y - eye.y, z: target.z - eye.z });
}

/**
 * The flatter throw that meets a target which keeps its `velocity`, in blocks a second. `null` if there is none,
 * because the target is out of range or outruns the projectile.
 */
export function aimProjectile(
  eye: Point,
  target: Point,
  velocity: Point,
  { speed, gravity }: { speed: number; gravity: number },
): Point | null {
  let seconds = 0;
  for (let guess = 0; guess < MOST_GUESSES; guess++) {
    // Where to point if the flight takes that long: ahead of the target, and above it by the drop.
    const path = {
      x: target.x + velocity.x * seconds - eye.x,
      y: target.y + velocity.y * seconds - eye.y + (gravity * seconds ** 2) / 2,
      z: target.z + velocity.z * seconds - eye.z,
    };
    const needed = Math.hypot(path.x, path.y, path.z) / speed;
    if (Math.abs(needed - seconds) < SETTLED_SECONDS) return unit(path);
    // Half steps, so that the guesses do not swing about a target that is coming closer.
    seconds = (seconds + needed) / 2;
  }
  return null;
}

function unit({ x, y, z }: Point): Point | null {
  const length = Math.hypot(x, y, z);
  return length === 0 ? null : { x: x / length, y: y / length, z: z / length };
}
