// Each solid is met by the stretch of the ray's line that lies inside it. The stretch is measured from the line's
// closest approach, because the textbook quadratic loses its digits when the ray starts far away.
import { checkPositive, refuse } from '../check.js';
import type { Trace } from '../trace.js';
import type { Collider } from '../types.js';
import { Shape } from './shape.js';

export function sphere(size: { radius: number }): Collider {
  const radius = checkPositive("a sphere's radius", size?.radius);
  return new Shape('sphere', radius, (trace) => strikeBall(trace, 0, radius));
}

/** Along the y axis. `height` is from tip to tip. */
export function capsule(size: { radius: number; height: number }): Collider {
  const radius = checkPositive("a capsule's radius", size?.radius);
  const height = checkPositive("a capsule's height", size.height);
  if (height < 2 * radius)
    refuse("a capsule's height, from tip to tip,", `at least twice its radius of ${radius}`, height);
  const half = height / 2 - radius;
  return new Shape('capsule', height / 2, (trace) => {
    const shaft = strikeShaft(trace, half, radius);
    const top = strikeBall(trace, half, radius);
    return strikeBall(trace, -half, radius) || top || shaft;
  });
}

/** Along the y axis. */
export function cylinder(size: { radius: number; height: number }): Collider {
  const radius = checkPositive("a cylinder's radius", size?.radius);
  const half = checkPositive("a cylinder's height", size.height) / 2;
  return new Shape('cylinder', Math.hypot(radius, half), (trace) => strikeShaft(trace, half, radius));
}

function strikeBall(trace: Trace, centreY: number, radius: number): boolean {
  const { x, z, dx, dy, dz } = trace;
  const y = trace.y - centreY;
  const closest = -(x * dx + y * dy + z * dz);
  const cx = x + closest * dx;
  const cy = y + closest * dy;
  const cz = z + closest * dz;
  const spare = radius * radius - (cx * cx + cy * cy + cz * cz);
  if (spare < 0) return false;
  const depth = Math.sqrt(spare);
  return trace.strikeSolid(closest - depth, closest + depth, cx - depth * dx, cy - depth * dy, cz - depth * dz);
}

/** Below this, the square of a direction's slant is too close to underflow to divide by. */
const UPRIGHT = 1e-200;

function strikeShaft(trace: Trace, half: number, radius: number): boolean {
  const { x, y, z, dx, dy, dz } = trace;
  const slant = dx * dx + dz * dz;
  const upright = slant < UPRIGHT;
  const closest = upright ? 0 : -(x * dx + z * dz) / slant;
  const cx = x + closest * dx;
  const cz = z + closest * dz;
  const spare = radius * radius - (cx * cx + cz * cz);
  if (spare < 0) return false;
  const depth = upright ? Infinity : Math.sqrt(spare / slant);

  let exit = closest + depth;
  if (dy !== 0) {
    const side = dy > 0 ? -1 : 1;
    const capEntry = (side * half - y) / dy;
    exit = Math.min(exit, (-side * half - y) / dy);
    if (capEntry > closest - depth) return trace.strikeSolid(capEntry, exit, 0, side, 0);
  } else if (Math.abs(y) > half) {
    return false;
  }
  return trace.strikeSolid(closest - depth, exit, cx - depth * dx, 0, cz - depth * dz);
}
