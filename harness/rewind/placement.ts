import { checkVector, refuse } from './check.js';
import type { Pose } from './types.js';

/** A packed pose: the position's x, y, z, then the rotation's x, y, z, w. */
export const POSE_LENGTH = 7;

/** Closer than this, a straight blend of two rotations is the arc between them, to within rounding. */
const SAME_ROTATION = 1 - 1e-10;

/** A pose that is filled in again and again, so that a cast allocates nothing until it hits. */
export class Placement {
  x = 0;
  y = 0;
  z = 0;
  qx = 0;
  qy = 0;
  qz = 0;
  qw = 1;

  set(name: string, pose: Pose): this {
    if (!pose?.position) refuse(name, '{ position, rotation? }', pose, TypeError);
    const { x, y, z } = checkVector(`${name}.position`, pose.position);
    const rotation = pose.rotation ?? { x: 0, y: 0, z: 0, w: 1 };
    const length = Math.sqrt(rotation.x ** 2 + rotation.y ** 2 + rotation.z ** 2 + rotation.w ** 2);
    if (!(length > 0 && length < Infinity)) {
      refuse(`${name}.rotation`, 'a quaternion { x, y, z, w } of finite numbers, not all 0', rotation, TypeError);
    }
    this.x = x;
    this.y = y;
    this.z = z;
    this.qx = rotation.x / length;
    this.qy = rotation.y / length;
    this.qz = rotation.z / length;
    this.qw = rotation.w / length;
    return this;
  }

  pack(data: Float64Array, at: number): void {
    data[at] = this.x;
    data[at + 1] = this.y;
    data[at + 2] = this.z;
    data[at + 3] = this.qx;
    data[at + 4] = this.qy;
    data[at + 5] = this.qz;
    data[at + 6] = this.qw;
  }

  /** `share` of the way from the pose packed at `a` to the one at `b`. */
  blendPosition(data: Float64Array, a: number, b: number, share: number): void {
    this.x = blend(data, a, b, share);
    this.y = blend(data, a + 1, b + 1, share);
    this.z = blend(data, a + 2, b + 2, share);
  }

  /** The same for the rotation: at a steady rate, the short way round. */
  blendRotation(data: Float64Array, a: number, b: number, share: number): void {
    const ax = data[a + 3] as number;
    const ay = data[a + 4] as number;
    const az = data[a + 5] as number;
    const aw = data[a + 6] as number;
    const bx = data[b + 3] as number;
    const by = data[b + 4] as number;
    const bz = data[b + 5] as number;
    const bw = data[b + 6] as number;
    const dot = ax * bx + ay * by + az * bz + aw * bw;
    const cosine = Math.abs(dot);
    let ofA = 1 - share;
    let ofB = share;
    if (cosine < SAME_ROTATION) {
      const angle = share * Math.acos(cosine);
      ofB = Math.sin(angle) / Math.sqrt((1 - cosine) * (1 + cosine));
      ofA = Math.cos(angle) - cosine * ofB;
    }
    if (dot < 0) ofB = -ofB;
    this.qx = ax * ofA + bx * ofB;
    this.qy = ay * ofA + by * ofB;
    this.qz = az * ofA + bz * ofB;
    this.qw = aw * ofA + bw * ofB;
  }

  toPose(): Required<Pose> {
    return {
      position: { x: this.x, y: this.y, z: this.z },
      rotation: { x: this.qx, y: this.qy, z: this.qz, w: this.qw },
    };
  }
}

export function blend(data: Float64Array, a: number, b: number, share: number): number {
  const from = data[a] as number;
  return from + ((data[b] as number) - from) * share;
}
