// Every figure here was measured on Spigot 1.8.8 in simulated time. A scenario's name is part of its seed.
import { expect, test } from 'vitest';
import { ride } from '../../../plugin/helpers.js';

const otherWorld = { to: [-62, 82], world: 'other' };

async function rideWithTeleport(name: string, plugin: string, teleport: unknown, careless?: string) {
  const scenario = {
    name,
    course: { viewDistance: 4 },
    ...(careless && { handOffs: { careless, force: true } }),
    ride: [{ forward: '2s' }, { teleport }, { forward: '3s' }],
    lag: { tps: 15, latency: '217ms' },
  };
  return (await ride(scenario, { plugins: [plugin] }))[0];
}

test('a click that arrives while the main thread works misses the tick that follows at once', async () => {
  const { entries } = await rideWithTeleport('new-boat-world', 'none', otherWorld, 'new-boat');
  expect(entries.find(({ name }) => name === 'attach_entity').t).toBe(-700);
});

test('EvenKeel does not hear of an unseating in the same tick, and so sails on in it', async () => {
  const { entries } = await rideWithTeleport('together-same', 'catch-up', [-20, 30], 'together');
  const after = entries.slice(entries.findIndex(({ type }) => type === 'handOff'));
  expect(after.find(({ type }) => type === 'held').boat).toMatchObject({ x: -20, y: -0.1359, z: 30.2857 });
});

test('a boat that changes world has a new id, and is the same boat to EvenKeel', async () => {
  const { entries, metrics } = await rideWithTeleport('together-world', 'catch-up', otherWorld, 'together');
  const held = entries.filter(({ type, boat }) => type === 'held' && boat);
  expect(new Set(held.map(({ boat }) => boat.id)).size).toBe(2);
  expect(held.find(({ boat }) => boat.x === -62).rider).toMatchObject({ x: -62, z: 82 });
  expect(metrics).toMatchObject({ meanDivergence: 0.291, maxDivergence: 1.124 });
});

test('a rider who waits on foot beside the boat bumps it, and EvenKeel hears of that', async () => {
  const { metrics } = await rideWithTeleport('own-same', 'catch-up', [-120, 130]);
  expect(metrics).toMatchObject({ meanDivergence: 0.71, maxDivergence: 1.272 });
});

async function lastHeld(scenario: object) {
  const [{ entries }] = await ride(scenario, { plugins: ['none'] });
  return entries.findLast(({ type }) => type === 'held');
}

test("a silent rider's boat stops a chunk short of those that are not loaded", async () => {
  const { boat } = await lastHeld({
    name: 'silent-to-the-edge',
    course: { viewDistance: 3 },
    ride: [{ forward: '3s' }, { face: 90 }, { forward: '500ms' }, { face: 0 }, { forward: '14s' }],
    lag: { stalls: [{ at: '3400ms', for: '20s' }] },
  });
  expect(boat).toMatchObject({ x: -48.0938, z: 24.782 });
});

test('a rider whose boat breaks in a stall stays where it broke', async () => {
  const { rider } = await lastHeld({
    name: 'broken-in-a-stall',
    course: { viewDistance: 4, blocks: [{ block: 'stone', from: [-9, -1, 24], to: [9, 0, 24] }] },
    ride: [{ forward: '9s' }],
    lag: { stalls: [{ at: '2s', for: '5s' }] },
  });
  expect(rider).toMatchObject({ x: 0.5, z: 23.7, vehicle: null });
});
