import { Placement } from '../placement.js';
import { Trace } from '../trace.js';
import type { Collider, Hit, Pose, Ray } from '../types.js';

export const AT_ORIGIN: Pose = { position: { x: 0, y: 0, z: 0 } };

/** Gives the trace the shape's nearest hit within reach, if there is one. The trace is in the shape's own frame. */
export type Intersect = (trace: Trace) => boolean;

const outer = new Trace();
const inner = new Trace();
const placement = new Placement();

export class Shape implements Collider {
  readonly shape: Collider['shape'];
  readonly boundingRadius: number;
  readonly intersect: Intersect;

  constructor(shape: Collider['shape'], boundingRadius: number, intersect: Intersect) {
    this.shape = shape;
    this.boundingRadius = boundingRadius;
    this.intersect = intersect;
  }

  cast(ray: Ray, pose: Pose = AT_ORIGIN): Hit | null {
    inner.enter(outer.set(ray), placement.set('pose', pose));
    if (!this.intersect(inner)) return null;
    inner.leave(outer, placement);
    return outer.toHit();
  }
}
