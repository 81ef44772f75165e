import { checkVector, refuse, refuseNumber } from './check.js';
import type { Placement } from './placement.js';
import type { Hit, Ray } from './types.js';

/** Rounding must never make a bounding sphere turn away a ray that touches what is in it. */
const BOUND_MARGIN = 1 + 1e-6;

/** A ray in some frame, with the nearest hit so far. Colliders stay put: it is the ray that is moved to them. */
export class Trace {
  x = 0;
  y = 0;
  z = 0;
  /** The direction, of unit length. */
  dx = 0;
  dy = 0;
  dz = 0;
  /** How far the ray reaches. Each hit shortens it. */
  reach = 0;
  /** The last hit's normal, of any length. */
  nx = 0;
  ny = 0;
  nz = 0;

  set(ray: Ray): this {
    const origin = checkVector('ray.origin', ray?.origin);
    const direction = checkVector('ray.direction', ray.direction);
    const { maxDistance = Infinity } = ray;
    if (typeof maxDistance !== 'number' || !(maxDistance >= 0)) {
      refuseNumber('ray.maxDistance', 'a number from 0 up', maxDistance);
    }
    this.aim(origin.x, origin.y, origin.z, direction.x, direction.y, direction.z);
    if (!(this.reach > 0 && this.reach < Infinity)) refuse('ray.direction', 'of a finite length above 0', direction);
    this.reach = maxDistance;
    return this;
  }

  /** From a point, as far as the vector goes. */
  aim(x: number, y: number, z: number, dx: number, dy: number, dz: number): void {
    const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
    this.x = x;
    this.y = y;
    this.z = z;
    this.dx = dx / length;
    this.dy = dy / length;
    this.dz = dz / length;
    this.reach = length;
  }

  /** False only if the ray surely misses the sphere. */
  nears(x: number, y: number, z: number, radius: number): boolean {
    const cx = x - this.x;
    const cy = y - this.y;
    const cz = z - this.z;
    const along = cx * this.dx + cy * this.dy + cz * this.dz;
    const bound = radius * BOUND_MARGIN;
    const ax = cx - along * this.dx;
    const ay = cy - along * this.dy;
    const az = cz - along * this.dz;
    return ax * ax + ay * ay + az * az <= bound * bound && along >= -bound && along - bound <= this.reach;
  }

  /** Becomes `outer` as seen from something that stands at `place`. */
  enter(outer: Trace, place: Placement): void {
    const { qx, qy, qz, qw } = place;
    const x = outer.x - place.x;
    const y = outer.y - place.y;
    const z = outer.z - place.z;
    let tx = 2 * (qz * y - qy * z);
    let ty = 2 * (qx * z - qz * x);
    let tz = 2 * (qy * x - qx * y);
    this.x = x + qw * tx + qz * ty - qy * tz;
    this.y = y + qw * ty + qx * tz - qz * tx;
    this.z = z + qw * tz + qy * tx - qx * ty;
    const { dx, dy, dz } = outer;
    tx = 2 * (qz * dy - qy * dz);
    ty = 2 * (qx * dz - qz * dx);
    tz = 2 * (qy * dx - qx * dy);
    this.dx = dx + qw * tx + qz * ty - qy * tz;
    this.dy = dy + qw * ty + qx * tz - qz * tx;
    this.dz = dz + qw * tz + qy * tx - qx * ty;
    this.reach = outer.reach;
  }

  /** Hands a hit back to the ray that `enter` was given. */
  leave(outer: Trace, place: Placement): void {
    const { qx, qy, qz, qw } = place;
    const { nx, ny, nz } = this;
    const tx = 2 * (qy * nz - qz * ny);
    const ty = 2 * (qz * nx - qx * nz);
    const tz = 2 * (qx * ny - qy * nx);
    outer.nx = nx + qw * tx + qy * tz - qz * ty;
    outer.ny = ny + qw * ty + qz * tx - qx * tz;
    outer.nz = nz + qw * tz + qx * ty - qy * tx;
    outer.reach = this.reach;
  }

  /** Takes the hit, if it is ahead and within reach. */
  strike(distance: number, nx: number, ny: number, nz: number): boolean {
    if (!(distance >= 0 && distance <= this.reach)) return false;
    this.reach = distance;
    this.nx = nx;
    this.ny = ny;
    this.nz = nz;
    return true;
  }

  /** Takes the hit on a convex solid that the ray's whole line goes into at `entry` and out of at `exit`. */
  strikeSolid(entry: number, exit: number, nx: number, ny: number, nz: number): boolean {
    if (entry > exit || exit < 0) return false;
    return entry > 0 ? this.strike(entry, nx, ny, nz) : this.strike(0, -this.dx, -this.dy, -this.dz);
  }

  toHit(): Hit {
    const { reach, nx, ny, nz } = this;
    const length = Math.sqrt(nx * nx + ny * ny + nz * nz);
    // Adding 0 turns -0 into 0, which callers' tests would tell apart.
    return {
      distance: reach + 0,
      point: { x: this.x + this.dx * reach, y: this.y + this.dy * reach, z: this.z + this.dz * reach },
      normal: { x: nx / length + 0, y: ny / length + 0, z: nz / length + 0 },
    };
  }
}
