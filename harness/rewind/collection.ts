import { Body, MEMBERS_AT, POSE_AT, RADIUS_AT } from './body.js';
import { refuse } from './check.js';
import { Placement, POSE_LENGTH } from './placement.js';
import { AT_ORIGIN, Shape } from './shapes/shape.js';
import type { Collider, HistoryOptions, Pose } from './types.js';

export interface Member {
  collider: Collider;
  /** Relative to the collection, whenever `record` is given no other. Default: at its origin, not turned. */
  pose?: Pose;
}

const placement = new Placement();

/** For the casts. It is no part of the public API. */
export let bodyOf: (collection: Collection) => Body;

/** The colliders of one entity, with their history. Its bounding sphere is worked out from the poses recorded. */
export class Collection {
  readonly #body: Body;
  readonly #restPoses: Pose[];
  readonly #row: Float64Array;

  static {
    bodyOf = (collection) => {
      if (!(collection instanceof Collection)) refuse('each of collections', 'a Collection', collection, TypeError);
      return collection.#body;
    };
  }

  constructor(members: readonly Member[], options: HistoryOptions) {
    if (!Array.isArray(members) || members.length === 0) {
      refuse('members', 'a list of one or more { collider, pose? }', members, TypeError);
    }
    this.#body = new Body(Array.from(members, shapeOf), options);
    this.#restPoses = members.map(({ pose = AT_ORIGIN }, at) => placement.set(`members[${at}].pose`, pose).toPose());
    this.#row = new Float64Array(MEMBERS_AT + members.length * POSE_LENGTH);
  }

  /** The oldest and newest times that are kept. `null` before the first is recorded, when nothing can hit it. */
  get span(): { from: number; to: number } | null {
    return this.#body.rows.span;
  }

  /** As in `PoseHistory`. `memberPoses` has a pose for each member, relative to the collection. */
  record(time: number, pose: Pose, memberPoses: readonly Pose[] = this.#restPoses): void {
    const { shapes } = this.#body;
    if (memberPoses?.length !== shapes.length) {
      refuse('memberPoses', `a list of ${shapes.length}, a pose for each member`, memberPoses, TypeError);
    }
    const row = this.#row;
    placement.set('pose', pose).pack(row, POSE_AT);
    let radius = 0;
    for (const [index, shape] of shapes.entries()) {
      const { x, y, z } = placement.set(`memberPoses[${index}]`, memberPoses[index] as Pose);
      placement.pack(row, MEMBERS_AT + index * POSE_LENGTH);
      radius = Math.max(radius, Math.sqrt(x * x + y * y + z * z) + shape.boundingRadius);
    }
    row[RADIUS_AT] = radius;
    this.#body.append(time, row);
  }
}

function shapeOf(member: Member, at: number): Shape {
  if (member?.collider instanceof Shape) return member.collider;
  const expected = 'made by sphere(), capsule(), cylinder(), box() or mesh()';
  return refuse(`members[${at}].collider`, expected, member?.collider, TypeError);
}
