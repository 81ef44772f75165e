import type { Point } from '../../../model/index.js';
import { type Box, boxAt, type Size, ZERO } from '../../box.js';

export const HULL: Size = { width: 1.375, height: 0.5625 };

export type Status = 'UNDER_FLOWING_WATER' | 'UNDER_WATER' | 'IN_WATER' | 'ON_LAND' | 'IN_AIR';

export interface Pose {
  /** The centre of the bottom face. */
  position: Point;
  /** Degrees, in single precision. */
  yaw: number;
}

/** The way to a place that the server named, in `steps` more ticks. */
export interface Glide {
  steps: number;
  target: Point;
  targetYaw: number;
  /** The pose after its last step. */
  last: Pose;
}

export interface Gliding extends Pose {
  glide: Glide | null;
}

export interface BoatKeys {
  forward: boolean;
  back: boolean;
  left: boolean;
  right: boolean;
}

/** Plain data, so that a copy can be ridden on. Its points are replaced, and never changed. */
export interface Boat extends Gliding {
  /** Blocks a tick. */
  velocity: Point;
  /** Degrees a tick, in single precision. */
  spin: number;
  status: Status | null;
  /** The share of its speed and spin that it kept in its last driven tick. */
  drag: number;
  onGround: boolean;
  /** As its driver held them a tick ago. */
  keys: BoatKeys;
  /** How fast it was going down as it last moved, in blocks a tick. */
  fallSpeed: number;
  inCobweb: boolean;
}

export function createBoat(position: Point, yaw: number): Boat {
  return {
    position,
    yaw,
    glide: null,
    velocity: ZERO,
    spin: 0,
    status: null,
    drag: 1,
    onGround: false,
    keys: { forward: false, back: false, left: false, right: false },
    fallSpeed: 0,
    inCobweb: false,
  };
}

export function hullOf({ position }: Pose): Box {
  return boxAt(position, HULL);
}
