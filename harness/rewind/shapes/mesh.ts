import { checkFinite, refuse, refuseNumber } from '../check.js';
import type { Trace } from '../trace.js';
import type { Collider } from '../types.js';
import { Shape } from './shape.js';
import { type Branch, growTree, type Triangle } from './triangle-tree.js';

/** Triangles overlap by this share of their size, so that no ray slips through the edge between two. */
const SEAM = 1e-9;
/** A ray at a smaller angle than this to a triangle's plane, in radians, runs along it and does not hit it. */
const EDGE_ON = 1e-12;

/** The distance along the ray for each unit on an axis: divided once for a cast, not for each box. */
const per = { x: 0, y: 0, z: 0 };

/**
 * A surface, hit from either side: unlike the solids, it has no inside. `vertices` holds x, y and z of each vertex
 * in turn, and `indices` three vertices for each triangle. Both are copied.
 */
export function mesh(surface: { vertices: ArrayLike<number>; indices: ArrayLike<number> }): Collider {
  const vertices = readTriples('vertices', surface?.vertices);
  const indices = readTriples('indices', surface.indices);
  const count = vertices.length / 3;
  let boundingRadius = 0;
  const cornerAt = (at: number): Triangle[number] => {
    const index = indices[at] as number;
    if (!Number.isInteger(index) || index < 0 || index >= count) {
      refuseNumber(`a mesh's indices[${at}]`, `a whole number from 0 to ${count - 1}`, index);
    }
    const corner = vertices.slice(index * 3, index * 3 + 3) as Triangle[number];
    boundingRadius = Math.max(boundingRadius, Math.hypot(...corner));
    return corner;
  };
  const triangles: Triangle[] = [];
  for (let at = 0; at < indices.length; at += 3) triangles.push([cornerAt(at), cornerAt(at + 1), cornerAt(at + 2)]);
  const root = growTree(triangles);
  return new Shape('mesh', boundingRadius, (trace) => strikeTree(trace, root));
}

function readTriples(field: string, list: ArrayLike<number>): number[] {
  if (!(list?.length > 0) || list.length % 3 !== 0) {
    refuse(`a mesh's ${field}`, 'a list of numbers whose length is a multiple of 3, from 3 up', list, TypeError);
  }
  return Array.from(list, (value, at) => checkFinite(`a mesh's ${field}[${at}]`, value));
}

function strikeTree(trace: Trace, root: Branch): boolean {
  per.x = 1 / trace.dx;
  per.y = 1 / trace.dy;
  per.z = 1 / trace.dz;
  return strikeBranch(trace, root);
}

function strikeBranch(trace: Trace, branch: Branch): boolean {
  const { low, high, faces } = branch;
  const x = branch.x - trace.x;
  const y = branch.y - trace.y;
  const z = branch.z - trace.z;
  const halfX = per.x > 0 ? branch.halfX : -branch.halfX;
  const halfY = per.y > 0 ? branch.halfY : -branch.halfY;
  const halfZ = per.z > 0 ? branch.halfZ : -branch.halfZ;
  const entry = Math.max(0, (x - halfX) * per.x, (y - halfY) * per.y, (z - halfZ) * per.z);
  // A ray that runs in a side of the box gives NaN, and is let in.
  if (entry > Math.min(trace.reach, (x + halfX) * per.x, (y + halfY) * per.y, (z + halfZ) * per.z)) return false;
  if (low && high) {
    // A hit in the nearer half puts most of the other out of reach.
    const rising = (branch.axis === 0 ? per.x : branch.axis === 1 ? per.y : per.z) > 0;
    const nearer = strikeBranch(trace, rising ? low : high);
    return strikeBranch(trace, rising ? high : low) || nearer;
  }
  let struck = false;
  for (let at = 0; at < faces.length; at += 9) struck = strikeFace(trace, faces, at) || struck;
  return struck;
}

function strikeFace(trace: Trace, faces: number[], at: number): boolean {
  const { dx, dy, dz } = trace;
  const ux = faces[at + 3] as number;
  const uy = faces[at + 4] as number;
  const uz = faces[at + 5] as number;
  const vx = faces[at + 6] as number;
  const vy = faces[at + 7] as number;
  const vz = faces[at + 8] as number;
  const nx = uy * vz - uz * vy;
  const ny = uz * vx - ux * vz;
  const nz = ux * vy - uy * vx;
  const facing = nx * dx + ny * dy + nz * dz;
  if (facing * facing <= EDGE_ON * EDGE_ON * (nx * nx + ny * ny + nz * nz)) return false;

  // Cramer's rule for: start + distance * direction = corner + alongU * u + alongV * v.
  const x = (faces[at] as number) - trace.x;
  const y = (faces[at + 1] as number) - trace.y;
  const z = (faces[at + 2] as number) - trace.z;
  const cx = dy * z - dz * y;
  const cy = dz * x - dx * z;
  const cz = dx * y - dy * x;
  const alongU = -(vx * cx + vy * cy + vz * cz) / facing;
  const alongV = (ux * cx + uy * cy + uz * cz) / facing;
  if (alongU < -SEAM || alongV < -SEAM || alongU + alongV > 1 + SEAM) return false;
  const side = facing > 0 ? -1 : 1;
  return trace.strike((x * nx + y * ny + z * nz) / facing, side * nx, side * ny, side * nz);
}
