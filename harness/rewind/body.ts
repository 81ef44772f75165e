// The inside of a collection: its packed history, and the walk from its bounding sphere down to its members.
import { HistoryBounds } from './history-bounds.js';
import { blend, Placement, POSE_LENGTH } from './placement.js';
import { RowRing } from './row-ring.js';
import type { Shape } from './shapes/shape.js';
import { Trace } from './trace.js';
import type { HistoryOptions } from './types.js';

/** A row holds the bounding radius, the collection's pose, then each member's pose within it. */
export const RADIUS_AT = 0;
export const POSE_AT = 1;
export const MEMBERS_AT = POSE_AT + POSE_LENGTH;

const whole = new Placement();
const part = new Placement();
const inWhole = new Trace();
const inPart = new Trace();

export class Body {
  readonly shapes: Shape[];
  readonly rows: RowRing;
  private readonly bounds: HistoryBounds;

  constructor(shapes: Shape[], options: HistoryOptions) {
    this.shapes = shapes;
    this.rows = new RowRing(options, MEMBERS_AT + shapes.length * POSE_LENGTH);
    this.bounds = new HistoryBounds(options.capacity);
  }

  append(time: number, row: Float64Array): void {
    this.rows.append(time, row);
    this.bounds.add(
      row[POSE_AT] as number,
      row[POSE_AT + 1] as number,
      row[POSE_AT + 2] as number,
      row[RADIUS_AT] as number,
    );
  }

  /** Whether the ray may come within `margin` of it at any time. */
  everNears(trace: Trace, margin: number): boolean {
    const { bounds } = this;
    return trace.nears(bounds.x, bounds.y, bounds.z, bounds.radius + margin);
  }

  /** Rewinds the bounding sphere alone, and tells whether the ray may touch it. `everNears` must have passed. */
  nears(trace: Trace, time: number): boolean {
    const { rows } = this;
    rows.seek(time);
    const { data, before, after, share } = rows;
    const a = before + POSE_AT;
    const b = after + POSE_AT;
    // A member moves in a straight line between two rows, so the blend of their radii still covers it.
    const radius = blend(data, before + RADIUS_AT, after + RADIUS_AT, share);
    return trace.nears(
      blend(data, a, b, share),
      blend(data, a + 1, b + 1, share),
      blend(data, a + 2, b + 2, share),
      radius,
    );
  }

  /** At the time that `nears` was last given: the index of the nearest member hit, or -1. */
  strike(trace: Trace): number {
    const { shapes } = this;
    const { data, before, after, share } = this.rows;
    whole.blendPosition(data, before + POSE_AT, after + POSE_AT, share);
    whole.blendRotation(data, before + POSE_AT, after + POSE_AT, share);
    inWhole.enter(trace, whole);
    let struck = -1;
    for (let index = 0; index < shapes.length; index++) {
      const shape = shapes[index] as Shape;
      const at = MEMBERS_AT + index * POSE_LENGTH;
      part.blendPosition(data, before + at, after + at, share);
      // Rotations cost the most to blend, and a member's own bounding sphere needs none.
      if (!inWhole.nears(part.x, part.y, part.z, shape.boundingRadius)) continue;
      part.blendRotation(data, before + at, after + at, share);
      inPart.enter(inWhole, part);
      if (!shape.intersect(inPart)) continue;
      inPart.leave(inWhole, part);
      struck = index;
    }
    if (struck >= 0) inWhole.leave(trace, whole);
    return struck;
  }
}
