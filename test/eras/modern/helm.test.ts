import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ARRIVAL_BLOCKS } from '../../../harness/eras/keys.js';
import { hasTurned, keysToReach, keysToTurn } from '../../../harness/eras/modern/helm.js';
import { horizontalDistance } from '../../../harness/model/index.js';
import { driving, floorOf } from './helpers.js';

/** Returns how far the boat came from the nearest side of the route, or Infinity if it never arrived. */
function follow(floor, route) {
  const { boat, ride } = driving({ world: floorOf(floor) });
  let from = boat.position;
  let widest = 0;
  let ticks = 0;
  for (const [index, to] of route.entries()) {
    while (horizontalDistance(boat.position, to) > ARRIVAL_BLOCKS) {
      if (ticks++ > 3000) return Number.POSITIVE_INFINITY;
      ride(1, keysToReach(boat, to, route.slice(index + 1)));
      const { x, z } = boat.position;
      const across = (x - from.x) * (to.z - from.z) - (z - from.z) * (to.x - from.x);
      widest = Math.max(widest, Math.abs(across) / horizontalDistance(from, to));
    }
    from = to;
  }
  return widest;
}

describe.each(['water', 'packed_ice', 'blue_ice'])('on %s, the driver', (floor) => {
  test.each([3, 45, -90, 180, 720])('turns by %d degrees within 5 s, and then keeps the heading', (degrees) => {
    const { boat, ride } = driving({ world: floorOf(floor) });
    for (let tick = 0; tick < 100 && !hasTurned(boat, degrees - boat.yaw); tick++) {
      ride(1, keysToTurn(boat, degrees - boat.yaw));
    }
    for (let tick = 0; tick < 100; tick++) {
      expect(Math.abs(degrees - boat.yaw)).toBeLessThan(2);
      ride(1, ['forward', ...keysToTurn(boat, degrees - boat.yaw)]);
    }
  });

  test('stays within 4 blocks of a square circuit', () => {
    const corners = [0, 80, -80, 80, -80, 0, 0, 0];
    const route = [0, 2, 4, 6].map((at) => ({ x: corners[at], z: corners[at + 1] }));
    expect(follow(floor, route)).toBeLessThan(4);
  });

  test('reaches every place of any route', () => {
    const place = fc.record({ x: fc.integer({ min: -60, max: 60 }), z: fc.integer({ min: -60, max: 60 }) });
    const arrives = (route) => Number.isFinite(follow(floor, route));
    fc.assert(fc.property(fc.array(place, { minLength: 1, maxLength: 4 }), arrives), { seed: 1, numRuns: 15 });
  });
});
