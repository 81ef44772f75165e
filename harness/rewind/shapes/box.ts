import { checkPositive } from '../check.js';
import type { Trace } from '../trace.js';
import type { Collider } from '../types.js';
import { Shape } from './shape.js';

/** Centred on its origin: `width` along x, `height` along y and `depth` along z. */
export function box(size: { width: number; height: number; depth: number }): Collider {
  const x = checkPositive("a box's width", size?.width) / 2;
  const y = checkPositive("a box's height", size.height) / 2;
  const z = checkPositive("a box's depth", size.depth) / 2;
  return new Shape('box', Math.hypot(x, y, z), (trace) => strikeBox(trace, x, y, z));
}

function strikeBox(trace: Trace, halfX: number, halfY: number, halfZ: number): boolean {
  const { x, y, z, dx, dy, dz } = trace;
  const inX = slabEntry(x, dx, halfX);
  const inY = slabEntry(y, dy, halfY);
  const inZ = slabEntry(z, dz, halfZ);
  const entry = Math.max(inX, inY, inZ);
  const exit = Math.min(slabExit(x, dx, halfX), slabExit(y, dy, halfY), slabExit(z, dz, halfZ));
  if (entry === inX) return trace.strikeSolid(entry, exit, -Math.sign(dx), 0, 0);
  if (entry === inY) return trace.strikeSolid(entry, exit, 0, -Math.sign(dy), 0);
  return trace.strikeSolid(entry, exit, 0, 0, -Math.sign(dz));
}

/** How far along a line it comes within `half` of zero on one axis. A line that runs level always is, or never. */
function slabEntry(start: number, rate: number, half: number): number {
  if (rate === 0) return Math.abs(start) <= half ? -Infinity : Infinity;
  return ((rate > 0 ? -half : half) - start) / rate;
}

function slabExit(start: number, rate: number, half: number): number {
  return -slabEntry(start, -rate, half);
}
