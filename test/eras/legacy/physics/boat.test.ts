import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grown } from '../../../../harness/eras/box.js';
import { createBoat, TOP_SPEED, tickBoat } from '../../../../harness/eras/legacy/physics/boat.js';
import { solidsIn } from '../../../../harness/eras/legacy/physics/shapes.js';
import { seaWith } from '../../../../harness/eras/legacy/sea.js';
import { SEA_SURFACE } from '../../../../harness/model/index.js';

const post = ([x, z], name = 'stone') => ({ block: name, data: 0, from: [x, -4, z], to: [x, 1, z] });
const afloat = (x = 0.5, z = 0.5) => createBoat({ x, y: SEA_SURFACE, z }, 0);
const AHEAD = { forward: 0.98, sideways: 0, yaw: 0 };

const axis = fc.constantFrom(-0.98, 0, 0.98, 0.98);
const helms = fc
  .array(fc.record({ forward: axis, sideways: axis, yaw: fc.integer({ min: -360, max: 360 }), ticks: fc.nat(80) }), {
    maxLength: 8,
  })
  .map((legs) => legs.flatMap((leg) => Array(leg.ticks).fill(leg)));
const coordinate = fc.integer({ min: -20, max: 20 });
const posts = fc.array(
  fc.tuple(coordinate, coordinate).filter(([x, z]) => Math.hypot(x, z) > 3),
  { maxLength: 120 },
);

test('whatever the steering, a boat stays afloat, under its top speed and out of the blocks', () => {
  const property = fc.property(helms, posts, (ticks, spots) => {
    const sea = seaWith(spots.map((spot) => post(spot)));
    const boat = afloat();
    for (const controls of ticks) {
      const from = boat.position;
      tickBoat(boat, sea, controls, []);
      const { x, y, z } = boat.position;
      const inner = grown(boat.box, -0.0001, 0);
      if (Math.hypot(x - from.x, z - from.z) > TOP_SPEED + 1e-9) return false;
      if (Math.abs(y - SEA_SURFACE) > 0.5 || solidsIn(sea, inner).length > 0) return false;
    }
    return true;
  });
  expect(fc.check(property, { seed: 1, numRuns: 200 }).counterexample).toBeNull();
});

test('a ride is the same in any lane', () => {
  const property = fc.property(helms, fc.nat(200), (ticks, lane) => {
    const sea = seaWith([]);
    const [home, away] = [afloat(), afloat(0.5 + 512 * lane, 512.5)];
    for (const controls of ticks) for (const boat of [home, away]) tickBoat(boat, sea, controls, []);
    expect(away.position.x - 512 * lane).toBeCloseTo(home.position.x, 6);
    expect(away.position.z - 512).toBeCloseTo(home.position.z, 6);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

function firstCrash(blocks, entities = []) {
  const sea = seaWith(blocks);
  const boat = afloat();
  for (let tick = 0; tick < 200; tick++) {
    const crash = tickBoat(boat, sea, AHEAD, entities);
    if (crash) return { z: boat.position.z, names: [...new Set(crash.touching.map(({ name }) => name))] };
  }
  return null;
}

test('a crash names what stopped the hull, at the face of its collision box', () => {
  expect(firstCrash([post([0, 20])])).toEqual({ z: expect.closeTo(19.25, 9), names: ['stone'] });
  expect(firstCrash([post([0, 20], 'fence')])).toEqual({ z: expect.closeTo(19.625, 9), names: ['fence'] });
  const squid = { name: 'squid', box: { min: { x: 0, y: 7.5, z: 30 }, max: { x: 1, y: 8.5, z: 31 } } };
  expect(firstCrash([], [squid])).toEqual({ z: expect.closeTo(29.25, 9), names: ['squid'] });
});

test('a slow touch is no crash', () => {
  expect(firstCrash([post([0, 3])])).toBeNull();
});
