import { checkFinite } from './check.js';
import { Placement, POSE_LENGTH } from './placement.js';
import { RowRing } from './row-ring.js';
import type { HistoryOptions, Pose } from './types.js';

const placement = new Placement();
const row = new Float64Array(POSE_LENGTH);

/** Where something was, over its last `capacity` recorded moments. Time is in any one unit. */
export class PoseHistory {
  readonly #rows: RowRing;

  constructor(options: HistoryOptions) {
    this.#rows = new RowRing(options, POSE_LENGTH);
  }

  /** The oldest and newest times that are kept. `null` before the first is recorded. */
  get span(): { from: number; to: number } | null {
    return this.#rows.span;
  }

  /** Copies the pose. Time must not go back. A second pose at the same time is a jump, and is not blended into. */
  record(time: number, pose: Pose): void {
    placement.set('pose', pose).pack(row, 0);
    this.#rows.append(time, row);
  }

  /** Interpolated inside `span`, and the nearer end's pose outside it. `null` before the first is recorded. */
  at(time: number): Required<Pose> | null {
    checkFinite('time', time);
    if (this.#rows.size === 0) return null;
    this.#rows.seek(time);
    const { data, before, after, share } = this.#rows;
    placement.blendPosition(data, before, after, share);
    placement.blendRotation(data, before, after, share);
    return placement.toPose();
  }
}
