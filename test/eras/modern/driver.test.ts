import { describe, expect, test } from 'vitest';
import { CIRCUITS, ICES } from '../../../bench/race/circuits.js';
import { racerOn, rideLaps, worldOf } from '../../../bench/race/track.js';

/** Neither is one of the benchmark's, and the second turns right. */
const UNTUNED = {
  narrow: {
    width: 4,
    corners: 'square',
    places: [
      [0, 40],
      [-25, 40],
      [-25, -20],
      [0, -20],
      [0, 0],
    ],
  },
  kidney: {
    width: 8,
    corners: 'round',
    places: [
      [0, 45],
      [30, 60],
      [55, 35],
      [35, 5],
      [50, -30],
      [0, -30],
      [0, 0],
    ],
  },
};

function race(circuit, ice, { laps = 2, pace = 1, through = circuit.places, each = () => {} } = {}) {
  const world = worldOf(circuit, ice);
  const racer = racerOn(world, { places: through.map(([x, z]) => ({ x, z })), laps, pace });
  return rideLaps(circuit, world, laps, (boat, tick) =>
    tick < 3000 ? racer.keysFor(boat, each(boat, tick) ?? []) : undefined,
  );
}

describe.each(ICES)('on %s, the driver', (ice) => {
  test.each(Object.entries(UNTUNED))('laps the %s circuit with no touch', (_, circuit) => {
    expect(race(circuit, ice)).toEqual({ seconds: [expect.any(Number), expect.any(Number)], touchingTicks: 0 });
  });
});

test('the walls lead a driver who is given only some of the corners', () => {
  const { hairpins } = CIRCUITS;
  const lap = (through) => race(hairpins, 'packed_ice', { laps: 1, through });
  const few = lap([
    [-16, 90],
    [-70, -30],
    [0, 0],
  ]);
  expect(few.touchingTicks).toBe(0);
  expect(few.seconds[0] / lap(hairpins.places).seconds[0]).toBeLessThan(1.05);
});

test('a slower pace gives a slower lap', () => {
  const [full, half] = [1, 0.5].map((pace) => race(UNTUNED.kidney, 'packed_ice', { laps: 1, pace }));
  expect(half.touchingTicks).toBe(0);
  expect(half.seconds[0] / full.seconds[0]).toBeGreaterThan(1.2);
});

test.each([
  ['a setback round a corner', { position: { x: 0.5, y: 0, z: 30 }, velocity: { x: 0, y: 0, z: 0 } }],
  ['a bump that stops and spins the boat', { velocity: { x: 0, y: 0, z: 0 }, spin: 12 }],
])('the driver finishes the lap after %s', (_, change) => {
  const each = (boat, tick) => void (tick === 130 && Object.assign(boat, change));
  const [calm, upset] = [{}, { each }].map((options) => race(UNTUNED.kidney, 'blue_ice', { laps: 1, ...options }));
  expect(upset.touchingTicks).toBe(0);
  expect(upset.seconds[0] - calm.seconds[0]).toBeGreaterThan(0.5);
  expect(upset.seconds[0] - calm.seconds[0]).toBeLessThan(7);
});

test('the driver goes round a boat that stands on their line', () => {
  const path = (others) => {
    const places = [];
    const each = ({ position }) => places.push(position) && others;
    expect(race(UNTUNED.kidney, 'blue_ice', { laps: 1, each })).toEqual({
      seconds: [expect.any(Number)],
      touchingTicks: 0,
    });
    return places;
  };
  const at = path([])[150];
  const gaps = path([{ id: 7, position: at, serverPosition: at }]).map(({ x, z }) =>
    Math.max(Math.abs(x - at.x), Math.abs(z - at.z)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(1.375);
});

test.each([
  ['at the finish has finished', 0, true],
  ['before it drives on', -15, false],
])('a driver who is teleported %s', (_, z, finished) => {
  const { kidney } = UNTUNED;
  const world = worldOf(kidney, 'blue_ice');
  const racer = racerOn(world, { places: kidney.places.map(([x, z]) => ({ x, z })), laps: 1, pace: 1 });
  rideLaps(kidney, world, 2, (boat, tick) => {
    const isThere = tick > 200 && boat.position.x < 5 && boat.position.z > z;
    if (isThere) boat.position = { x: 0.5, y: 0, z: -25 };
    const keys = racer.keysFor(boat, []);
    return isThere ? undefined : keys;
  });
  expect(racer.navigator.finished).toBe(finished);
});
