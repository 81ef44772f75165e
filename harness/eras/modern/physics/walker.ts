// The state of a player on foot.
import type { Point } from '../../../model/index.js';
import { PLAYER_SIZE, type Size, ZERO } from '../../box.js';
import type { Body } from './body.js';
import { type Depths, DRY } from './water.js';

const f = Math.fround;

export const POSTURES = {
  standing: { ...PLAYER_SIZE, eye: f(1.62) },
  crouching: { ...PLAYER_SIZE, height: 1.5, eye: f(1.27) },
  lying: { ...PLAYER_SIZE, height: f(0.6), eye: f(0.4) },
};
export type Posture = Size & { eye: number };

/** What the server has told the client of its player. */
export interface Condition {
  /** Attributes, with all their modifiers but that for sprinting. */
  speed: number;
  jumpStrength: number;
  gravity: number;
  sneakingSpeed: number;
  /** The level of each effect, from 1, by its name in minecraft-data. */
  effects: Partial<Record<string, number>>;
  food: number;
  /** `null` unless they fly. */
  flyingSpeed: number | null;
}

export class Walker implements Body {
  position: Point = ZERO;
  began: Point = ZERO;
  velocity: Point = ZERO;
  size: Posture = POSTURES.standing;
  isAlive = true;
  sneaks = false;
  onGround = false;
  support: Point | null = null;
  unsupported = false;
  stuck: Point | null = null;
  fallen = 0;

  yaw = 0;
  pitch = 0;
  condition: Condition = {
    speed: f(0.1),
    jumpStrength: f(0.42),
    gravity: 0.08,
    sneakingSpeed: 0.3,
    effects: {},
    food: 20,
    flyingSpeed: null,
  };
  /** A passenger's legs move too, from rest in each tick. It shows in their first tick out of the seat. */
  seat: 'dry' | 'wet' | null = null;
  sprints = false;
  swims = false;
  depths: Depths = DRY;
  eyesAreWet = false;
  hitsWall = false;
  /** It met that wall at so flat an angle that a sprint goes on. */
  glances = false;
  pressedOn = false;
  /** Ticks until a held key jumps again, and in which a second press of forward starts a sprint. */
  jumpsIn = 0;
  doubleTapFor = 0;
}
