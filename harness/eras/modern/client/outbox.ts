import type { Point } from '../../../model/index.js';
import type { Key } from '../../keys.js';
import type { Features } from '../features.js';
import type { Send } from './packets.js';

export type Keys = ReadonlySet<Key>;
type Angles = { yaw: number; pitch: number };

const f = Math.fround;
const STEER_SHARE = { usual: f(0.98), sneaking: 0.3 };
const STEER_BITS = { jump: 1, sneak: 2 };

/** Writes what the client has to say in the form of its version. */
export class Outbox {
  constructor(
    readonly send: Send,
    private readonly features: Features,
  ) {}

  /** The packet's name depends on which of the two there is to tell. */
  place(position: Point | null, angles: Angles | null, onGround: boolean, hitsWall = false): void {
    const name = position ? (angles ? 'position_look' : 'position') : angles ? 'look' : 'flying';
    const ground = this.features.inputPacket ? { flags: { onGround, hasHorizontalCollision: hitsWall } } : { onGround };
    this.send(name, { ...position, ...angles, ...ground });
  }

  sneak(entityId: number, sneaking: boolean): void {
    if (this.features.sneakInInputPacket) return;
    this.send('entity_action', { entityId, actionId: sneaking ? 'start_sneaking' : 'stop_sneaking', jumpBoost: 0 });
  }

  sprint(entityId: number, sprinting: boolean): void {
    this.send('entity_action', { entityId, actionId: sprinting ? 'start_sprinting' : 'stop_sprinting', jumpBoost: 0 });
  }

  input(keys: Keys): void {
    const inputs = {
      forward: keys.has('forward'),
      backward: keys.has('back'),
      left: keys.has('left'),
      right: keys.has('right'),
      jump: keys.has('jump'),
      shift: keys.has('sneak'),
      sprint: keys.has('sprint'),
    };
    this.send('player_input', { inputs });
  }

  steer(keys: Keys): void {
    const share = f(f(keys.has('sneak') ? STEER_SHARE.sneaking : 1) * STEER_SHARE.usual);
    const axis = (plus: Key, minus: Key): number => (Number(keys.has(plus)) - Number(keys.has(minus))) * share;
    const jump = (keys.has('jump') ? STEER_BITS.jump : 0) | (keys.has('sneak') ? STEER_BITS.sneak : 0);
    this.send('steer_vehicle', { sideways: axis('left', 'right'), forward: axis('forward', 'back'), jump });
  }
}
