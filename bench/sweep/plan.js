// What the sweep drives. Places are written from the middle of the arena, whose floor is at y = -1.
import { seededRandom } from '../../dist/lag/random.js';

const HEIGHT = 200;
const SIDES = {
  down: [0, -1, 0],
  up: [0, 1, 0],
  north: [0, 0, -1],
  south: [0, 0, 1],
  west: [-1, 0, 0],
  east: [1, 0, 0],
};

const placed = ([x, y, z]) => [x, y + HEIGHT, z];
const fill = (block, from, to = from) => ({ block, from: placed(from), to: placed(to) });
const swept = (from, to) => fill(undefined, from, to);
const drive = (name, world, at, velocity, more) => ({
  ...{ name, world, at: placed(at), velocity, yaw: 0, keys: ['forward'], ticks: 12 },
  ...more,
});
const walk = (name, world, at, more) => drive(name, world, at, [0, 0, 0], { onFoot: true, ticks: 16, ...more });

const ICE = fill('packed_ice', [-3, -1, -3], [3, -1, 6]);
const POOL = fill('water', [-3, -2, -3], [3, -1, 3]);
const ONE = swept([0, 0, 0]);

/** Each is driven with every block in the place of `swept`. */
export const DRIVES = [
  drive('over', [ICE, swept([0, -1, 0], [1, -1, 2])], [0.4, 0, -1.3], [0.07, 0, 0.45], { keys: ['forward', 'left'] }),
  drive('onto', [ICE, swept([0, 0, 0], [1, 0, 1])], [0.8, 2.1, 0.3], [0.02, -0.45, 0.05], { yaw: -20, ticks: 16 }),
  drive('into', [ICE, ONE], [-0.55, 0, -1.4], [0.11, 0, 0.33], { yaw: -15 }),
  drive('into its side', [ICE, ONE], [2.3, 0.45, 1.3], [-0.43, 0.12, -0.05], { yaw: 100 }),
  drive('through', [ICE, swept([0, 0, 0], [0, 0, 1])], [-0.9, 0, -2.6], [0.8, 0, 3.3], { ticks: 4 }),
  drive('out of', [ICE, ONE], [0.5, 0, 0.5], [0.03, 0, 0.1], { ticks: 8 }),
  drive('down its side', [swept([0, -3, 0], [0, 0, 0])], [0.4, 0.6, -0.75], [0.05, -0.2, 0.1]),
  drive('from a height', [ICE, swept([0, 0, 0], [1, 0, 1])], [0.9, 6.2, 0.7], [0, -1.1, 0], { keys: [], ticks: 9 }),
  drive('from below', [ICE, swept([0, 1, 0])], [0.3, 0, 0.2], [0.03, 0.7, 0], { ticks: 8 }),
  drive('afloat', [POOL, swept([0, -1, 0], [0, 0, 0])], [0.3, -0.47, -1.2], [0.02, 0, 0.3]),
  drive('under water', [POOL, swept([0, -2, 0], [0, -1, 0])], [0.3, -1.9, -0.8], [0.02, 0, 0.5], { ticks: 8 }),
  walk('walking over', [ICE, swept([0, -1, 0], [1, -1, 2])], [0.6, 0, -0.1], { yaw: -10, ticks: 24 }),
  walk('walking into', [fill('stone', [-3, -1, -3], [3, -1, 6]), swept([0, 0, 0], [0, 0, 1])], [0.3, 0, -0.6], {
    yaw: -8,
  }),
  walk('jumping onto', [ICE, swept([0, 0, 0], [0, 0, 1])], [0.45, 0, -0.4], { keys: ['forward', 'jump'], ticks: 28 }),
  walk('sneaking off', [ONE], [0.55, 1.55, 0.6], { keys: ['forward', 'sneak'], yaw: -30, ticks: 24 }),
];

const ODD_BLOCKS = [
  ...['slime_block', 'honey_block', 'cobweb', 'powder_snow', 'soul_sand', 'snow[layers=3]', 'red_bed', 'scaffolding'],
  ...['oak_fence', 'cobblestone_wall', 'stone_slab', 'oak_stairs', 'white_carpet', 'blue_ice', 'stone', 'bamboo'],
];

/** Heaps of the blocks that do most to a boat, met at all speeds. */
function heaps(count) {
  const random = seededRandom(1);
  const between = (low, high) => low + random() * (high - low);
  const cell = (reach) => Math.round(between(-reach, reach));
  const pick = (list) => list[Math.floor(random() * list.length)];
  return Array.from({ length: count }, (_, index) => {
    const kinds = [pick(ODD_BLOCKS), pick(ODD_BLOCKS), pick(ODD_BLOCKS)];
    const isWet = index % 5 === 4;
    if (isWet) kinds.push('bubble_column[drag=true]', 'bubble_column[drag=false]');
    const blocks = Array.from({ length: 14 }, () => fill(pick(kinds), [cell(2), pick([-1, -1, 0, 0, 1]), cell(2) + 1]));
    const world = [ICE, ...(isWet ? [fill('water', [-4, 0, -5], [4, 2, 6])] : []), ...blocks];
    const speed = pick([0.3, 1, 3.5]);
    const velocity = [between(-0.3, 0.3) * speed, between(-0.5, 0.2), between(0.5, 1) * speed];
    const at = [between(-1, 2), pick([0, between(0, 4)]), between(-2.5, -1.8)];
    return drive(`heap ${index}`, world, at, velocity, { yaw: Math.round(between(-40, 40)), ticks: 20 });
  });
}

const LOADS = {
  nothing: [],
  stone: [['stone', 1, 0]],
  slime: [['slime_block', 1, 0]],
  honey: [['honey_block', 1, 0]],
  slab: [['stone_slab', 1, 0]],
  'slime with stone beside it': [
    ['slime_block', 1, 0],
    ['stone', 1, 1],
  ],
  'stone beside slime': [
    ['slime_block', 1, 0],
    ['stone', 1, -1],
    ['honey_block', 1, 1],
  ],
  'a row': [
    ['slime_block', 1, 0],
    ['slime_block', 1, 1],
    ['blue_ice', 2, 0],
    ['slime_block', 2, 1],
    ['obsidian', 1, -1],
  ],
};

/** Pistons of both kinds, that face each way and carry each load, with the boat ahead of the load or on top of it. */
function pistons() {
  return Object.entries(SIDES).flatMap(([facing, ahead], side) =>
    Object.entries(LOADS).flatMap(([load, blocks]) =>
      ['piston', 'sticky_piston'].flatMap((piston) => {
        const across = ahead[0] === 0 ? [1, 0, 0] : [0, 0, 1];
        const cell = (along, aside = 0) => ahead.map((each, axis) => each * along + across[axis] * aside);
        const world = [
          ...(ahead[1] === 0 ? [fill('obsidian', [-6, -1, -6], [6, -1, 6])] : []),
          fill(`${piston}[facing=${facing}]`, [0, 0, 0]),
          ...blocks.map(([block, along, aside]) => fill(block, cell(along, aside))),
        ];
        const told = (tick, action) => ({ tick, at: placed([0, 0, 0]), action, side, power: placed(cell(-1)) });
        const length = Math.max(0, ...blocks.map(([, along]) => along));
        const [x, y, z] = cell(length + 1.25, 0.3);
        const places = { ahead: [x + 0.5, y > 0 ? length + 1 : y && y + 0.5, z + 0.5] };
        if (ahead[1] === 0) places['on top'] = cell(1, 0.1).map((each, axis) => each + (axis === 1 ? 1 : 0.5));
        return Object.entries(places).flatMap(([place, at]) =>
          [
            ['and pulls', [told(1, 0), told(7, 1)]],
            ['briefly', [told(0, 0), told(1, 2)]],
          ].map(([how, actions]) =>
            drive(`${piston} ${facing} pushes ${load} ${how}, boat ${place}`, world, at, [0, 0, 0], {
              keys: [],
              actions,
              ticks: 14,
            }),
          ),
        );
      }),
    ),
  );
}

/** Single drives, with all their blocks named. */
export const SCENES = [...heaps(500), ...pistons()];
