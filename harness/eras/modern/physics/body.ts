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

/** What a boat and a player on foot have in common. Its points are replaced and never changed. */
export interface Body {
  position: Point;
  /** Where it was as its tick began. */
  began: Point;
  /** Blocks a tick. */
  velocity: Point;
  size: Size;
  /** A player, who steps up and whom more blocks act on. */
  isAlive: boolean;
  sneaks: boolean;
  onGround: boolean;
  /** The cell of the block that holds it up. */
  support: Point | null;
  /** It is on the ground, and no block holds it up. */
  unsupported: boolean;
  /** The share of its next step that a block such as a cobweb lets through. */
  stuck: Point | null;
  /** Blocks that it has fallen. */
  fallen: number;
}

/** Plain data, so that a shallow copy can be ridden on. */
export interface Boat extends Gliding, Body {
  /** Degrees a tick, in single precision. */
  spin: number;
  status: Status | null;
  /** The share of its speed and spin that it kept in its last driven tick. */
  drag: number;
  /** As its driver held them a tick ago. */
  keys: BoatKeys;
  /** How fast it was going down as it last moved, in blocks a tick. */
  fallSpeed: number;
}

export function createBoat(position: Point, yaw: number): Boat {
  return {
    position,
    began: position,
    velocity: ZERO,
    size: HULL,
    isAlive: false,
    sneaks: false,
    onGround: false,
    support: null,
    unsupported: false,
    stuck: null,
    fallen: 0,
    yaw,
    glide: null,
    spin: 0,
    status: null,
    drag: 1,
    keys: { forward: false, back: false, left: false, right: false },
    fallSpeed: 0,
  };
}

export function boxOf({ position, size }: Body): Box {
  return boxAt(position, size);
}

export function hullOf({ position }: Pose): Box {
  return boxAt(position, HULL);
}
