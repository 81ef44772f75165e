// A player on foot, and blocks that move, on real servers.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRecording, run } from '../../harness/index.js';
import { entriesOf, horizontalDistance } from '../../harness/model/index.js';
import { realServer, scratchFolder, slow } from '../helpers.js';

const modernServer = process.env.WAKELINE_MODERN_SERVER;
const claimsJar = process.env.WAKELINE_GRIEFPREVENTION_JAR;
const at = (block, from, to = from) => ({ block, from, to });
const FLOOR = at('stone', [-12, -1, -12], [12, -1, 12]);
const onFoot = (blocks, ride, more) => ({
  course: { blocks: [FLOOR, ...blocks] },
  start: { board: 'none' },
  ride,
  ...more,
});

/** Rides the scenarios, which are given by their names. Each result has where the server had the rider at last. */
async function rideAll(server, scenarios, plugin = 'none') {
  const { folder, results } = await run({
    scenarios: Object.entries(scenarios).map(([name, { course, ...rest }]) => ({
      ...{ name, lag: { latency: '100ms' }, course: { viewDistance: 3, ...course } },
      ...rest,
    })),
    ...{ cwd: scratchFolder(), server, plugins: [plugin], workers: 1 },
  });
  const rides = {};
  for (const ride of results.rides) {
    const recording = await readRecording(join(folder, ride.recording));
    rides[ride.scenario] = { ...ride, recording, end: entriesOf(recording, 'held').at(-1)?.rider };
  }
  return rides;
}

const outcomesOf = (rides) => Object.values(rides).map(({ scenario, status, reason }) => [scenario, reason ?? status]);
const allPassed = (rides) => Object.keys(rides).map((name) => [name, 'passed']);

describe.for([
  ['1.8', realServer, 'WAKELINE_SERVER'],
  ['1.9 and later', modernServer, 'WAKELINE_MODERN_SERVER'],
])('on %s', ([era, server, variable]) => {
  const modern = era !== '1.8';
  const skipped = server ? '' : ` (skipped: ${variable} names no jar)`;

  test.skipIf(!server)(`a rider walks, jumps and clicks as a player does${skipped}`, slow, async () => {
    const fill = modern
      ? 'item replace block 0 {surface} 2 container.4 with feather'
      : 'replaceitem block 0 {surface} 2 slot.container.4 feather';
    const lookDown = { look: [0.5, 0, 3.5] };
    const { noMenu, walled, noItem, ...rides } = await rideAll(server, {
      walks: onFoot(
        [at('stone', [-3, 0, 3], [3, 0, 4]), at('packed_ice', [2, -1, 6], [12, -1, 12])],
        [...[{ goto: [0.5, 8] }, { goto: [7, 9] }, { coast: '2s' }]],
      ),
      leaps: onFoot([], [{ hold: { keys: ['forward', 'sprint', 'jump'], for: '1500ms' } }, { coast: '1s' }]),
      places: onFoot(
        [],
        [{ select: 'boat' }, lookDown, 'use', { coast: '1s' }, { look: [0.5, 0.3, 3.5] }, 'use', { forward: '2s' }],
        {
          rider: { items: [{ item: 'stick', count: 64 * 12 }, 'boat'] },
          expect: {
            sees: [{ event: 'VehicleCreateEvent' }, { event: 'VehicleEnterEvent' }],
            // On land a boat of 1.8 hardly moves.
            atLeast: { distance: modern ? 3 : 0.2 },
          },
        },
      ),
      hits: onFoot(
        [],
        [
          lookDown,
          'use',
          { coast: '1s' },
          { look: [0.5, 0.3, 3.5] },
          { select: 'diamond_sword' },
          { coast: '1s' },
          'attack',
          { coast: '1s' },
        ],
        {
          rider: { items: ['boat', 'diamond_sword'] },
          expect: { sees: { event: 'VehicleDestroyEvent' }, atMost: { boatsLeft: 0 } },
        },
      ),
      punches: onFoot([], [lookDown, 'attack', { coast: '1s' }], {
        expect: { sees: { event: 'BlockDamageEvent', times: 1 }, never: { event: 'BlockBreakEvent' } },
      }),
      builds: onFoot([], [lookDown, 'use', { coast: '1s' }], {
        rider: { items: { item: 'gold_block', count: 5 } },
        expect: {
          sees: [
            { block: 'gold_block', at: [0, 0, 3] },
            { event: 'BlockPlaceEvent', times: 1 },
          ],
        },
      }),
      pulls: onFoot(
        [{ ...at(modern ? 'lever[face=floor]' : 'lever', [2, 0, 2]), ...(!modern && { data: 5 }) }],
        [{ look: [2.5, 0.2, 2.5] }, 'use'],
        {
          rider: { items: 'boat' },
          expect: { sees: { event: 'BlockRedstoneEvent' }, never: { event: 'VehicleCreateEvent' } },
        },
      ),
      shops: onFoot(
        [at('chest', [0, 0, 2])],
        [
          ...[{ command: fill }, { look: [0.5, 0.5, 2.5] }, 'use', { until: { menu: 'Chest' } }],
          ...[{ click: { item: 'feather' } }, { click: { slot: 27 } }, { select: 'feather' }, { walk: '100ms' }],
        ],
        { expect: { sees: [{ item: 'feather' }, { event: 'InventoryCloseEvent' }] } },
      ),
      launches: {
        rider: { items: 'boat' },
        ride: ['dismount', { goto: [0.5, 8] }, { look: [0.5, -0.2, 11] }, 'use', { coast: '1s' }],
        expect: { sees: { event: 'VehicleCreateEvent', times: 2 } },
      },
      thrown: onFoot(
        [at('obsidian', [-12, -1, -12], [12, -1, 12])],
        [
          { command: modern ? 'effect give @a resistance 60 4' : 'effect @a resistance 60 4' },
          { command: `summon ${modern ? 'tnt' : 'PrimedTnt'} 0.5 {surface} -1.5 {fuse:10,Fuse:10}` },
          { coast: '3s' },
        ],
      ),
      noMenu: onFoot([], [{ click: { slot: 4 } }]),
      noItem: onFoot([], [{ select: 'feather' }]),
      walled: onFoot([at('stone', [-9, 0, 3], [9, 2, 3])], [{ goto: [0.5, 8] }]),
    });
    expect(outcomesOf(rides)).toEqual(allPassed(rides));
    const { walks, leaps, thrown } = rides;
    expect(horizontalDistance(walks.end, { x: 7, z: 9 })).toBeLessThan(0.5);
    expect(leaps.end.z).toBeGreaterThan(9.5);
    // The speed that the server sends for the hurt takes them only to 2.
    expect(thrown.end.z).toBeGreaterThan(3);
    for (const { metrics } of [walks, leaps, thrown])
      expect(metrics).toMatchObject({ snapBacks: 0, distance: null, maxJump: null });
    expect(noMenu.reason).toMatch(/was to click slot 4. After 10 s, no menu was open/);
    expect(noItem.reason).toMatch(/was to select feather, and had none/);
    expect(walled.reason).toMatch(/stuck on foot, 5.3 blocks from it/);
  });
});

test.skipIf(!modernServer)('slime, pistons and mounts move a boat as on a real client', slow, async () => {
  const ice = at('packed_ice', [-6, -4, -6], [6, -1, 60]);
  const carriedBy = (mount, tags) => ({
    course: { blocks: [ice] },
    ride: [
      { command: `summon ${mount} 0.5 {surface} 0.5 {Tags:[grid],NoGravity:1b,${tags}}` },
      { command: 'ride @e[type=oak_boat,limit=1] mount @e[tag=grid,limit=1]' },
      ...[{ coast: '1s' }, { forward: '2s' }, { command: 'kill @e[tag=grid]' }, { forward: '2s' }],
    ],
  });
  const { slime, piston, grid, pig, shulker } = await rideAll(modernServer, {
    slime: {
      course: { blocks: [at('slime_block', [-6, -1, -6], [6, -1, 60])] },
      ride: [{ forward: '10s' }, { coast: '1s' }],
    },
    piston: {
      course: {
        blocks: [
          ice,
          at('obsidian', [0, -1, -1], [0, -1, 0]),
          at('slime_block', [0, 0, -1]),
          at('sticky_piston[facing=south]', [0, 0, -2]),
        ],
      },
      start: { at: [0.5, 0.75] },
      ride: [{ coast: '1s' }, { command: 'setblock 0 {surface} -3 redstone_block' }, { coast: '6s' }],
    },
    grid: carriedBy('armor_stand', 'Small:1b'),
    pig: carriedBy('pig', 'NoAI:1b'),
    shulker: onFoot([at('shulker_box', [0, -1, 0])], [{ look: [0.5, -0.5, 0.6] }, 'use', { coast: '1s' }]),
  });
  expect(slime.metrics.distance).toBeCloseTo(9.19, 1);
  // The server's own word on the boat's speed may cut the flight short, as it does a real client's.
  expect(piston.metrics.distance).toBeGreaterThan(4);
  const shownAt = (time) => entriesOf(grid.recording, 'shown').find(({ t }) => t >= time).boat;
  expect(shownAt(3000)).toMatchObject({ x: 0.5, y: 0.9875, z: 0.5 });
  expect(shownAt(5000).z).toBeGreaterThan(10);
  expect(grid.metrics).toMatchObject({ setbacks: 0 });
  expect([pig.status, pig.reason]).toEqual([
    'inconclusive',
    expect.stringContaining('the pig that carried their boat'),
  ]);
  expect([shulker.status, shulker.reason]).toEqual(['inconclusive', expect.stringContaining('an open shulker_box')]);
});

const lacking =
  modernServer && claimsJar ? '' : ' (skipped: needs WAKELINE_MODERN_SERVER and WAKELINE_GRIEFPREVENTION_JAR)';
test.skipIf(lacking)(
  `with GriefPrevention, a boat may be placed in one's own claim and not in another's${lacking}`,
  slow,
  async () => {
    const placesAt = (x) => [{ select: 'boat' }, { look: [x, 0, 3.5] }, 'use', { coast: '1s' }];
    const { claim } = await rideAll(
      modernServer,
      {
        claim: onFoot(
          [],
          [
            ...[{ look: [-2.5, 0, -1.5] }, 'use', { goto: [4.5, 4.5] }, { look: [6.5, 0, 7.5] }, 'use'],
            ...[{ until: { chat: 'Claim created' } }, { together: 'claimed' }, { goto: [4.5, 0.5] }, ...placesAt(4.5)],
          ],
          {
            rider: { name: 'Alex', items: ['golden_shovel', 'boat'] },
            riders: [
              {
                name: 'Sam',
                items: 'boat',
                start: { at: [-8.5, 0.5], board: 'none' },
                ride: [{ together: 'claimed' }, { goto: [0.5, 0.5] }, ...placesAt(0.5)],
              },
            ],
            expect: {
              sees: [
                { event: 'EntityPlaceEvent', rider: 'Alex', cancelled: false },
                { chat: "Alex's permission", rider: 'Sam' },
              ],
              never: [
                { event: 'EntityPlaceEvent', rider: 'Sam', cancelled: false },
                { item: 'boat', count: 0, rider: 'Sam' },
              ],
            },
          },
        ),
      },
      claimsJar,
    );
    expect(claim.reason ?? claim.status).toBe('passed');
  },
);
