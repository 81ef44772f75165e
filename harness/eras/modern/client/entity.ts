import type { Point } from '../../../model/index.js';
import { boxAt, distance, type Size, type Solid } from '../../box.js';
import type { ShownBoat } from '../../era.js';
import type { Features } from '../features.js';
import { type Boat, createBoat } from '../physics/body.js';
import { aimOf, boatGlideTicks, startGlide } from '../physics/glide.js';
import { cos, sin } from '../physics/sine.js';
import { isBoat, type Kind } from './kinds.js';
import { fromAngleByte, type ToClient } from './packets.js';

const f = Math.fround;
/** Blocks. From further away an entity is placed, and does not glide. */
export const LONGEST_GLIDE = 64;
const MOB_GLIDE_TICKS = 3;
const DELTA_UNITS = 4096;
/** Blocks above the hull's bottom, and below that, the feet. */
const SEAT = {
  attached: { boat: 0.1875, raft: 0.5, feet: 0.6 },
  offset: { boat: -0.1, raft: 0.25, feet: 0.35 },
};
/** Blocks towards the bow: with two aboard, and in front of a chest. */
const SEAT_AHEAD = { first: f(0.2), second: -f(0.6), chest: f(0.15) };

const STAND_FLAGS = { small: 1, marker: 16 };
/** The share of its height at which a mount carries, before it had a place of its own for that. */
const OLD_SEAT_SHARE = 0.75;
const MINECART_SEAT = 0.1875;
/** What has no size carries at its own place. */
const SIZELESS = /_display$|^marker$/;

/** Any entity but the client's own player, as the client shows it. Only a boat uses more of its body than the pose. */
export class Entity implements ShownBoat {
  readonly isBoat: boolean;
  readonly body: Boat;
  passengers: number[] = [];
  /** What a click can hit. */
  target: Size | null;
  /** Its metadata has come. */
  private isDescribed = false;
  /** Ticks since it was spawned. */
  age = 0;
  /** Where the packets have put the server's entity. Relative moves start from here. */
  serverPosition: Point;

  constructor(
    readonly id: number,
    readonly kind: Kind,
    { x, y, z, yaw }: Point & { yaw: number },
    private readonly features: Features,
  ) {
    this.isBoat = isBoat(kind.name);
    this.target = kind.target;
    this.serverPosition = { x, y, z };
    this.body = createBoat({ x, y, z }, fromAngleByte(yaw));
  }

  get position(): Point {
    return this.body.position;
  }

  get velocity(): Point {
    return this.body.velocity;
  }

  get yaw(): number {
    return this.body.yaw;
  }

  get hasPassenger(): boolean {
    return this.passengers.length > 0;
  }

  get solid(): Solid | null {
    const { name, size } = this.kind;
    return size && { name: this.isBoat ? 'boat' : name, box: boxAt(this.body.position, size) };
  }

  /** The values are by the names of their keys. */
  describe({ client_flags: flags, width, height }: Record<string, unknown>): void {
    const { name, target } = this.kind;
    this.isDescribed = true;
    if (name === 'armor_stand' && typeof flags === 'number' && target) {
      const small = { width: target.width / 2, height: target.height / 2 };
      this.target = flags & STAND_FLAGS.marker ? null : flags & STAND_FLAGS.small ? small : target;
    } else if (name === 'interaction') {
      const before = this.target ?? { width: 1, height: 1 };
      this.target = { width: Number(width ?? before.width), height: Number(height ?? before.height) };
    }
  }

  /** Whether the height at which it carries a boat is modelled. */
  get hasKnownSeat(): boolean {
    return /^armor_?stand$|minecart/.test(this.kind.name) || SIZELESS.test(this.kind.name);
  }

  /** Where it holds another entity. Until the server has said what size it is, that is as high as the server had it. */
  placeFor(passenger: Entity): Point {
    if (this.isBoat) return this.seatOf(passenger.id);
    const { position, features, kind } = this;
    let height = (this.target?.height ?? 0) * (features.seatByAttachment ? 1 : OLD_SEAT_SHARE);
    if (kind.name.includes('minecart')) height = features.seatByAttachment ? MINECART_SEAT : 0;
    else if (SIZELESS.test(kind.name)) height = 0;
    else if (!this.isDescribed) height = passenger.serverPosition.y - this.serverPosition.y;
    return { ...position, y: position.y + height };
  }

  /** Where a passenger's feet are. */
  seatOf(passenger: number): Point {
    const { position, yaw } = this.body;
    if (!this.isBoat) return position;
    const { features, passengers, kind } = this;
    const seat = features.seatByAttachment ? SEAT.attached : SEAT.offset;
    const y = position.y + (kind.name.endsWith('raft') ? seat.raft : seat.boat) - seat.feet;
    let ahead = kind.name.includes('chest') ? SEAT_AHEAD.chest : 0;
    if (passengers.length > 1) ahead = passengers[0] === passenger ? SEAT_AHEAD.first : SEAT_AHEAD.second;
    return { x: position.x + ahead * sin(-yaw, features), y, z: position.z + ahead * cos(-yaw, features) };
  }

  /** Moves the server's position by a relative move's deltas. */
  shiftBase({ dX = 0, dY = 0, dZ = 0 }: Partial<ToClient['rel_entity_move']>): void {
    const shift = (base: number, delta: number): number =>
      delta === 0 ? base : (Math.round(base * DELTA_UNITS) + delta) / DELTA_UNITS;
    const { x, y, z } = this.serverPosition;
    this.serverPosition = { x: shift(x, dX), y: shift(y, dY), z: shift(z, dZ) };
  }

  glideTo(position: Point, yaw: number): void {
    startGlide(this.body, { position, yaw }, this.isBoat ? boatGlideTicks(this.features) : MOB_GLIDE_TICKS);
  }

  /** A glide that is under way goes on. */
  place(position: Point, yaw = this.yaw): void {
    Object.assign(this.body, { position, yaw });
    if (this.body.glide) this.body.glide.last = { position, yaw };
  }

  distanceFromAim(to: Point): number {
    return distance(aimOf(this.body), to);
  }
}
