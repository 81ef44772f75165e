// Every figure here was measured on Spigot 1.8.8.
import { expect, test } from 'vitest';
import { stateOf } from '../../../../harness/eras/legacy/physics/blocks.js';
import { createBoat, tickBoat } from '../../../../harness/eras/legacy/physics/boat.js';
import { BoxWorld } from '../../../../harness/eras/legacy/physics/box-world.js';
import { solidsIn } from '../../../../harness/eras/legacy/physics/shapes.js';

const fill = (name, from, to = from, data = 0) => ({ state: stateOf(name, data), from, to });
const [HERE, EAST, WEST, SOUTH] = [
  [0, 1, 0],
  [1, 1, 0],
  [-1, 1, 0],
  [0, 1, 1],
];

test.each([
  [
    'a fence joins stone, and not glass',
    [fill('fence', HERE), fill('stone', EAST), fill('glass', WEST)],
    [[0.375, 0.375, 1, 0.625]],
  ],
  [
    'a fence turns a corner',
    [fill('fence', HERE), fill('birch_fence', EAST), fill('fence_gate', SOUTH)],
    [
      [0.375, 0.375, 0.625, 1],
      [0.375, 0.375, 1, 0.625],
    ],
  ],
  [
    'wood does not join nether brick',
    [fill('fence', HERE), fill('nether_brick_fence', EAST)],
    [[0.375, 0.375, 0.625, 0.625]],
  ],
  [
    'a lone pane is a cross',
    [fill('glass_pane', HERE)],
    [
      [0, 0.4375, 1, 0.5625],
      [0.4375, 0, 0.5625, 1],
    ],
  ],
  [
    'a pane reaches from its middle to glass',
    [fill('iron_bars', HERE), fill('glass', EAST)],
    [[0.5, 0.4375, 1, 0.5625]],
  ],
  ['a straight wall is thinner than its post', [fill('cobblestone_wall', WEST, EAST)], [[0, 0.3125, 1, 0.6875]]],
  ['two chests are one', [fill('chest', HERE, EAST, 2)], [[0.0625, 0.0625, 1, 0.9375]]],
  [
    'an open door swings on its hinge',
    [fill('wooden_door', HERE, HERE, 4), fill('wooden_door', [0, 2, 0], [0, 2, 0], 9)],
    [[0, 0.8125, 1, 1]],
  ],
  [
    'stairs turn a corner',
    [fill('oak_stairs', HERE), fill('oak_stairs', EAST, EAST, 2)],
    [
      [0, 0, 1, 1],
      [0.5, 0.5, 1, 1],
    ],
  ],
])('%s', (_, fills, footprints) => {
  const solids = solidsIn(new BoxWorld([], fills), { min: { x: 0, y: 1, z: 0 }, max: { x: 1, y: 2, z: 1 } });
  expect(solids.map(({ box: { min, max } }) => [min.x, min.z, max.x, max.z])).toEqual(footprints);
});

const ALONG = { at: [8.5, 99.9, 4.5], velocity: [0.01, 0, 0.28], from: [9, 99, 7], to: [9, 99, 12] };
const ONTO = { at: [8.5, 102.5, 8.5], velocity: [0.02, 0, 0.1], from: [4, 99, 5], to: [12, 99, 14] };

function placeAfter(ticks, name, { at, velocity, from, to }, side) {
  const point = ([x, y, z]) => ({ x, y, z });
  const world = new BoxWorld([], [fill('water', [2, 97, 0], [14, 99, 22]), fill(name, from, to)]);
  const boat = { ...createBoat(point(at), 0), velocity: point(velocity) };
  for (let tick = 0; tick < ticks; tick++) tickBoat(boat, world, null, [], side);
  return Object.values(boat.position);
}

test.each([
  ['soul_sand', ALONG, [8.583176, 99.89401, 6.82893]],
  ['soul_sand', ONTO, [8.74496, 99.875, 9.724801]],
  ['web', ALONG, [8.570265, 99.900829, 6.467415]],
  ['web', ONTO, [8.731662, 99.853061, 9.658311]],
  ['slime', ONTO, [8.795708, 100.026402, 9.978541]],
])('a boat on %s is where Spigot has it after a second (%#)', (name, way, place) => {
  expect(placeAfter(20, name, way, 'spigot')).toEqual(place.map((each) => expect.closeTo(each, 5)));
  expect(placeAfter(20, name, way, 'client')).toEqual(place.map((each) => expect.closeTo(each, 0)));
});
