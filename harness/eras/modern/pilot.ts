import { wrapDegrees } from '../../model/index.js';
import { type Racing, withDriver } from '../driver/driver.js';
import type { Pilot, Steerable } from '../era.js';
import type { Key, Ticks } from '../keys.js';
import type { Chunks } from './client/chunks.js';
import type { Entity } from './client/entity.js';
import { Racer } from './driver/racer.js';
import { cellAt } from './driver/sight.js';
import { hasTurned, keysToReach, keysToTurn } from './helm.js';
import type { Boat } from './physics/body.js';

const RACING: Racing = {
  cellAt: ({ terrain }, x, z, level) => cellAt(terrain as Chunks, x, z, level),
  racerFor(route, sight) {
    const racer = new Racer(route, sight);
    return { navigator: racer.navigator, keysFor: (boat, others) => racer.keysFor((boat as Entity).body, others) };
  },
};

/** From 1.9 on the keys steer. A tap turns a boat by 10 degrees on water and 50 on ice, so a heading has to be kept. */
export function createPilot(rider: Steerable): Pilot {
  /** The heading that the rider keeps to. */
  let kept: number | undefined;
  const boat = (): Boat | undefined => (rider.seated ? (rider.boat as Entity | null)?.body : undefined);
  const offBy = (heading: number): number => wrapDegrees(heading - (boat()?.yaw ?? heading));

  function* swing(degrees: number, keys: readonly Key[]): Ticks {
    let left = degrees;
    for (let body = boat(); body && !hasTurned(body, left); body = boat()) {
      const { yaw } = body;
      yield [...keys, ...keysToTurn(body, left)];
      left -= wrapDegrees((boat()?.yaw ?? yaw) - yaw);
    }
  }

  const pilot: Omit<Pilot, 'drive' | 'rest'> = {
    // A boat that the rider or a plugin has placed may point elsewhere.
    begin(heading) {
      const body = boat();
      if (body && !hasTurned(body, offBy(heading))) kept = heading;
    },

    face(heading) {
      kept = heading;
      return swing(offBy(heading), []);
    },

    turn(degrees) {
      const from = kept ?? boat()?.yaw ?? 0;
      kept = from + degrees;
      return swing(offBy(from) + degrees, ['forward']);
    },

    steer(target, after) {
      const body = boat();
      kept = body?.yaw;
      return body ? keysToReach(body, target, after) : [];
    },

    row(key) {
      const body = boat();
      return body && kept !== undefined ? [key, ...keysToTurn(body, offBy(kept))] : [key];
    },

    keep(held) {
      const body = boat();
      if (!body || kept === undefined) return held;
      return [...held.filter((key) => key !== 'left' && key !== 'right'), ...keysToTurn(body, offBy(kept))];
    },

    letGo() {
      kept = undefined;
    },

    leave: (held) => [...held.filter((key) => key === 'forward' || key === 'back'), 'sneak'],
  };
  return withDriver(pilot, rider, RACING);
}
