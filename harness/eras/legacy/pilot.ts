import { headingTo, horizontalDistance, wrapDegrees } from '../../model/index.js';
import { withDriver } from '../driver/driver.js';
import type { Pilot, Steerable } from '../era.js';
import { hold } from '../keys.js';
import { TOP_SPEED } from './physics/boat.js';
import { racingOf } from './racer.js';

export const TURN_DEGREES_A_TICK = 3;
/** How fast `goto` swings the view. */
const STEER_DEGREES_A_TICK = 10;
const FORWARD = ['forward'] as const;

/** In 1.8 the boat goes where the rider looks. */
export function createPilot(rider: Steerable): Pilot {
  const pilot: Omit<Pilot, 'drive' | 'rest'> = {
    begin(heading) {
      rider.yaw = heading;
    },

    face(heading) {
      rider.yaw = heading;
      return hold([], 0);
    },

    // What a server packet takes off the turn stays lost, as it does for a player.
    *turn(degrees) {
      for (let left = Math.abs(degrees); left > 0; left -= TURN_DEGREES_A_TICK) {
        rider.yaw += Math.sign(degrees) * Math.min(left, TURN_DEGREES_A_TICK);
        yield FORWARD;
      }
    },

    steer(target) {
      if (!rider.boat) return FORWARD;
      const { position, velocity } = rider.boat;
      // A boat slides, so aim against its drift. Aiming straight at the target would circle it.
      const pull = (1.5 * TOP_SPEED) / horizontalDistance(position, target);
      const aim = { x: (target.x - position.x) * pull - velocity.x, z: (target.z - position.z) * pull - velocity.z };
      const off = wrapDegrees(headingTo(aim) - rider.yaw);
      rider.yaw += Math.max(-STEER_DEGREES_A_TICK, Math.min(STEER_DEGREES_A_TICK, off));
      return FORWARD;
    },

    row: (key) => [key],
    keep: (held) => held,
    letGo() {},
    leave: () => ['sneak'],
  };
  return withDriver(pilot, rider, racingOf(rider));
}
