import type { Point } from '../../../model/index.js';
import type { Key } from '../../keys.js';
import { RELATIVE, type Send, SNEAK_FLAG, type ToClient, type ToServer } from '../physics/packets.js';

const f = Math.fround;
const MOVED_SQUARED = 9e-4;
const POSITION_REMINDER_TICKS = 20;

/** The client's own player, and what it tells the server about itself. */
export class Player {
  id = -1;
  position: Point = { x: 0, y: 0, z: 0 };
  velocity: Point = { x: 0, y: 0, z: 0 };
  yaw = 0;
  /** As the last `position` left it. Frames are blended from this to `yaw`, and only `yaw` is wrapped. */
  blendedFromYaw = 0;
  pitch = 0;
  onGround = false;
  sprints = false;
  keys: readonly Key[] = [];
  input = { forward: 0, sideways: 0, jump: false, sneak: false };
  private reported = { position: this.position, yaw: 0, pitch: 0, sneak: false, sprints: false, ticksAgo: 0 };

  constructor(private readonly send: Send<ToServer>) {}

  readKeys(keys: readonly Key[]): void {
    this.keys = keys;
    const sneak = keys.includes('sneak');
    const axis = (plus: Key, minus: Key): number => {
      const value = Number(keys.includes(plus)) - Number(keys.includes(minus));
      return f((sneak ? f(value * 0.3) : value) * f(0.98));
    };
    this.input = {
      forward: axis('forward', 'back'),
      sideways: axis('left', 'right'),
      jump: keys.includes('jump'),
      sneak,
    };
  }

  /** Obeys a `position` packet, and confirms it. */
  place(packet: ToClient['position']): void {
    const value = (field: keyof typeof RELATIVE, now: number): number =>
      packet.flags & RELATIVE[field] ? now + packet[field] : packet[field];
    const kept = (axis: keyof Point): number => (packet.flags & RELATIVE[axis] ? this.velocity[axis] : 0);
    const { x, y, z } = this.position;
    this.position = { x: value('x', x), y: value('y', y), z: value('z', z) };
    this.velocity = { x: kept('x'), y: kept('y'), z: kept('z') };
    this.blendedFromYaw = f(value('yaw', this.yaw));
    this.yaw = this.blendedFromYaw % 360;
    this.pitch = f(value('pitch', this.pitch)) % 360;
    this.send('position_look', { ...this.position, yaw: this.yaw, pitch: this.pitch, onGround: false });
  }

  /** The look comes first, every tick, changed or not: the server's tracker and the rider's input both depend on it. */
  reportSeated(): void {
    const { forward, sideways, jump, sneak } = this.input;
    this.onGround = false;
    this.send('look', { yaw: this.yaw, pitch: this.pitch, onGround: false });
    this.send('steer_vehicle', { sideways, forward, jump: Number(jump) | (sneak ? SNEAK_FLAG : 0) });
  }

  reportOnFoot(): void {
    const { position, yaw, pitch, onGround, reported } = this;
    if (this.sprints !== reported.sprints) {
      reported.sprints = this.sprints;
      const actionId = reported.sprints ? 'start_sprinting' : 'stop_sprinting';
      this.send('entity_action', { entityId: this.id, actionId, jumpBoost: 0 });
    }
    if (this.input.sneak !== reported.sneak) {
      reported.sneak = this.input.sneak;
      const actionId = reported.sneak ? 'start_sneaking' : 'stop_sneaking';
      this.send('entity_action', { entityId: this.id, actionId, jumpBoost: 0 });
    }
    const last = reported.position;
    const moved =
      (position.x - last.x) ** 2 + (position.y - last.y) ** 2 + (position.z - last.z) ** 2 > MOVED_SQUARED ||
      reported.ticksAgo >= POSITION_REMINDER_TICKS;
    const turned = yaw !== reported.yaw || pitch !== reported.pitch;
    if (moved && turned) this.send('position_look', { ...position, yaw, pitch, onGround });
    else if (moved) this.send('position', { ...position, onGround });
    else if (turned) this.send('look', { yaw, pitch, onGround });
    else this.send('flying', { onGround });
    Object.assign(reported, { yaw, pitch }, moved ? { position, ticksAgo: 0 } : { ticksAgo: reported.ticksAgo + 1 });
  }
}
