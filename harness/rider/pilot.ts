// The steps that the rider takes alone. Each is a generator that gives the keys to hold, one tick at a time.
import { TICK_MS, TOP_SPEED } from '../physics/boat.js';
import { headingTo } from '../physics/heading.js';
import { horizontalDistance, type Spot, wrapDegrees } from '../support/geometry.js';
import type { Key } from './player.js';
import type { Rider } from './rider.js';

export type Ticks<Result = void> = Generator<readonly Key[], Result>;

export const TURN_DEGREES_A_TICK = 3;
/** How fast `goto` swings the view. */
const STEER_DEGREES_A_TICK = 10;
const ARRIVAL_BLOCKS = 2;
const FORWARD = ['forward'] as const;

export function* hold(keys: readonly Key[], ms: number): Ticks {
  for (let tick = Math.round(ms / TICK_MS); tick > 0; tick--) yield keys;
}

/** Returns whether `done` came true in time. */
export function* holdUntil(keys: readonly Key[], done: () => boolean, limitMs: number): Ticks<boolean> {
  for (let tick = Math.ceil(limitMs / TICK_MS); tick > 0 && !done(); tick--) yield keys;
  return done();
}

/** Moves the mouse by so much in all. What a server packet takes off the turn stays lost, as it does for a player. */
export function* turn(rider: Rider, degrees: number): Ticks {
  for (let left = Math.abs(degrees); left > 0; left -= TURN_DEGREES_A_TICK) {
    rider.yaw += Math.sign(degrees) * Math.min(left, TURN_DEGREES_A_TICK);
    yield FORWARD;
  }
}

/** Steers until the shown boat is at `target` or `giveUp` says so. Returns whether it arrived. */
export function* steerTo(rider: Rider, target: Spot, giveUp: () => boolean): Ticks<boolean> {
  while (!giveUp()) {
    const body = rider.boat?.body;
    if (body) {
      const { position, velocity } = body;
      const distance = horizontalDistance(position, target);
      if (distance <= ARRIVAL_BLOCKS) return true;
      // A boat slides, so aim against its drift. Aiming straight at the target would circle it.
      const pull = (1.5 * TOP_SPEED) / distance;
      const aim = { x: (target.x - position.x) * pull - velocity.x, z: (target.z - position.z) * pull - velocity.z };
      const off = wrapDegrees(headingTo(aim) - rider.yaw);
      rider.yaw += Math.max(-STEER_DEGREES_A_TICK, Math.min(STEER_DEGREES_A_TICK, off));
    }
    yield FORWARD;
  }
  return false;
}
