import { checkFinite } from './check.js';
import { Placement, POSE_LENGTH } from './placement.js';
import { Timeline } from './timeline.js';
import type { HistoryOptions, Pose } from './types.js';

const placement = new Placement();
const row = new Float64Array(POSE_LENGTH);

/** Where something was, over its last `capacity` recorded moments. Time is in any one unit. */
export class PoseHistory {
  readonly #timeline: Timeline;

  constructor(options: HistoryOptions) {
    this.#timeline = new Timeline(options, POSE_LENGTH);
  }

  /** The oldest and newest times that are kept. `null` before the first is recorded. */
  get span(): { from: number; to: number } | null {
    return this.#timeline.span;
  }

  /** Copies the pose. Time must not go back. A second pose at the same time is a jump, and is not blended into. */
  record(time: number, pose: Pose): void {
    placement.set('pose', pose).pack(row, 0);
    this.#timeline.append(time, row);
  }

  /** Interpolated inside `span`, and the nearer end's pose outside it. `null` before the first is recorded. */
  at(time: number): Required<Pose> | null {
    checkFinite('time', time);
    if (this.#timeline.size === 0) return null;
    this.#timeline.seek(time);
    const { data, before, after, share } = this.#timeline;
    placement.blendPosition(data, before, after, share);
    placement.blendRotation(data, before, after, share);
    return placement.toPose();
  }
}
