export interface Vector {
  x: number;
  y: number;
  z: number;
}

/** Any length but zero: it is normalised on the way in. */
export interface Quaternion {
  x: number;
  y: number;
  z: number;
  w: number;
}

export interface Pose {
  position: Vector;
  /** Default: not turned. */
  rotation?: Quaternion;
}

export interface Ray {
  origin: Vector;
  /** Any length but zero. Distances do not depend on it. */
  direction: Vector;
  /** Inclusive. Default: no limit. */
  maxDistance?: number;
}

export interface Hit {
  /** 0 for a ray that starts inside a solid. */
  distance: number;
  point: Vector;
  /** Of unit length, on the side that the ray came from. From inside a solid, straight back along the ray. */
  normal: Vector;
}

/** A shape around its own origin. It has no pose of its own, so one collider can serve any number of bodies. */
export interface Collider {
  readonly shape: 'sphere' | 'capsule' | 'cylinder' | 'box' | 'mesh';
  /** No part of it is further than this from its origin. */
  readonly boundingRadius: number;
  /** Where the ray would first meet it if it stood at `pose`. Default: at the origin, not turned. */
  cast(ray: Ray, pose?: Pose): Hit | null;
}

export interface HistoryOptions {
  /** How many moments are kept. The oldest makes way for the newest. */
  capacity: number;
}
