import { type Point, wrapDegrees } from '../../../model/index.js';
import { lengthSquared, minus, ZERO } from '../../box.js';
import type { Features } from '../features.js';
import { cos, sin } from '../physics/sine.js';
import { Walker } from '../physics/walker.js';
import type { Keys, Outbox } from './outbox.js';
import { type Placing, resolve } from './packets.js';

const f = Math.fround;
/** Degrees. How far a rider's view may be off the bow. */
const VIEW_LIMIT = 105;
const DEGREES_A_MOUSE_UNIT = f(0.15);
/** Blocks. A shorter step waits for the next reminder. */
const REPORTED_STEP = { small: 2e-4, usual: 0.03 };
const POSITION_REMINDER_TICKS = 20;

/** The client's own player, and what it tells the server about itself. A respawn makes a new one. */
export class Player extends Walker {
  keys: Keys = new Set();
  private reported = {
    position: ZERO,
    yaw: 0,
    pitch: 0,
    onGround: false,
    hitsWall: false,
    ticksAgo: 0,
    sneak: false,
    sprints: false,
    keys: this.keys,
  };

  constructor(
    readonly id: number,
    private readonly outbox: Outbox,
    private readonly features: Features,
  ) {
    super();
  }

  get eye(): Point {
    return { ...this.position, y: this.position.y + this.size.eye };
  }

  /** Of unit length. */
  get gaze(): Point {
    const { yaw, pitch, features } = this;
    const level = cos(pitch, features);
    return { x: f(sin(-yaw, features) * level), y: -sin(pitch, features), z: f(cos(-yaw, features) * level) };
  }

  obey(packet: Placing): void {
    Object.assign(this, resolve(packet, this));
  }

  moveMouse(units: number): void {
    this.yaw = f(this.yaw + f(f(units) * DEGREES_A_MOUSE_UNIT));
  }

  /** It rounds the yaw even within the limit. */
  limitView(bow: number): void {
    const off = wrapDegrees(f(this.yaw - bow));
    this.yaw = f(f(this.yaw + Math.max(-VIEW_LIMIT, Math.min(VIEW_LIMIT, off))) - off);
  }

  /** The answer to being placed. */
  confirmPlace(): void {
    this.outbox.place(this.position, { yaw: this.yaw, pitch: this.pitch }, false);
  }

  reportLook(): void {
    this.outbox.place(null, { yaw: this.yaw, pitch: this.pitch }, false);
  }

  /** The look goes out in every tick, changed or not: it sets how many moves in a row the server allows the boat. */
  reportSeated(): void {
    this.onGround = false;
    if (this.features.inputPacket) this.reportKeys();
    this.outbox.place(null, { yaw: this.yaw, pitch: this.pitch }, false, this.hitsWall);
    if (!this.features.inputPacket) this.outbox.steer(this.keys);
  }

  reportOnFoot(): void {
    this.reportKeys();
    const { position, yaw, pitch, onGround, sprints, reported } = this;
    const hitsWall = this.hitsWall && this.features.inputPacket;
    if (sprints !== reported.sprints) this.outbox.sprint(this.id, sprints);
    const least = this.features.reportsSmallSteps ? REPORTED_STEP.small : REPORTED_STEP.usual;
    reported.ticksAgo++;
    const moved =
      lengthSquared(minus(position, reported.position)) > least ** 2 || reported.ticksAgo >= POSITION_REMINDER_TICKS;
    const turned = yaw !== reported.yaw || pitch !== reported.pitch;
    if (moved || turned || onGround !== reported.onGround || hitsWall !== reported.hitsWall) {
      this.outbox.place(moved ? position : null, turned ? { yaw, pitch } : null, onGround, hitsWall);
    }
    Object.assign(reported, { yaw, pitch, onGround, hitsWall, sprints }, moved && { position, ticksAgo: 0 });
  }

  private reportKeys(): void {
    const { keys, reported } = this;
    const sneak = keys.has('sneak');
    if (sneak !== reported.sneak) this.outbox.sneak(this.id, sneak);
    const changed = keys.size !== reported.keys.size || [...keys].some((key) => !reported.keys.has(key));
    if (changed && this.features.inputPacket) this.outbox.input(keys);
    Object.assign(reported, { sneak, keys });
  }
}
