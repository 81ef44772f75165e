// The rider, how the ride starts, and those who watch it.

import type { Era } from '../../eras/era.js';
import { list, mapping, shortOrFull } from '../../input/collections.js';
import { heading, spot } from '../../input/places.js';
import { refine } from '../../input/reader.js';
import { choice, command, duration, flag, line, number, permissions, playerName, whole } from '../../input/scalars.js';
import { findWord, show, suggest } from '../../input/words.js';
import { MAX_LATENCY_MS, MAX_RIDE_MS, type Onlooker, type Start, wrapDegrees } from '../../model/index.js';
import { items } from './items.js';

/** An arrow from a full bow, in blocks a second and blocks a second squared. */
const ARROW = { speed: 60, gravity: 20 };

const headings = refine(list(heading, { min: 1 }), (all, { refuse }) => {
  const seen = new Set<number>();
  all.forEach((each, index) => {
    if (seen.has(wrapDegrees(each))) refuse(`Heading ${each} repeats an earlier one. Remove it.`, index);
    seen.add(wrapDegrees(each));
  });
  return all;
});

const board = shortOrFull(
  choice('way to board', ['click', 'place', 'none']),
  mapping({ command: command.describe('What the rider types, beside a spawned boat.') }),
);

/** For a kind of boat that is named without its wood. */
const USUAL_WOOD = ['oak_', 'bamboo_'];

function boat(era: Era | undefined) {
  return refine(line, (typed, { refuse }) => {
    if (!era) return typed;
    const name = typed.replace(/^minecraft:/i, '');
    const meant = [name, ...USUAL_WOOD.map((wood) => wood + name), name.replace(/^oak[\s_-]*/i, '')];
    const found = meant.map((each) => findWord(each, era.boats)).find(Boolean);
    return found ?? refuse(`Minecraft ${era.version} has no boat ${show(typed)}. ${suggest(name, era.boats)}`);
  });
}

export function start(era: Era | undefined) {
  return refine(
    mapping({
      at: spot.prefault([0.5, 0.5]).describe('Where the boat is put, or where a rider on foot stands, as [x, z].'),
      heading: headings.prefault(0).describe("Minecraft's yaw: 0 is +z, 90 is -x. A list gives a ride for each."),
      surface: whole(1, 255).optional().describe('In a world, the y of the first layer of air above the water.'),
      boat: boat(era).optional().describe('The kind of boat, such as birch_boat, chest_boat or raft. Default: oak.'),
      board: board
        .prefault('click')
        .describe('Click a spawned boat, place a boat item, or send a command. none starts on foot.'),
    }),
    ({ heading, board, ...rest }): Start => ({
      ...rest,
      headings: heading,
      board: typeof board === 'string' ? { by: board } : { by: 'command', command: board.command },
    }),
  );
}

export function riderKeys(era: Era | undefined) {
  return {
    name: playerName.optional().describe("The player's name."),
    items: items(era).optional().describe('What the inventory starts with. The first is in the hand.'),
    op: flag.prefault(false).describe('Make the rider an operator.'),
    permissions: permissions.prefault([]).describe('Permissions that the rider holds.'),
    clip: flag.prefault(false).describe('Stop the shown boat at a region border until the server speaks.'),
  };
}

const shoots = refine(
  mapping({
    every: duration(50, MAX_RIDE_MS).describe('The time between shots.'),
    by: choice('kind of shot', ['ray', 'projectile'])
      .prefault('ray')
      .describe('A ray hits at once; a projectile flies.'),
    speed: number(1, 10_000).optional().describe(`Of a projectile, in blocks a second. Default: ${ARROW.speed}.`),
    gravity: number(0, 1000)
      .optional()
      .describe(`On a projectile, in blocks a second squared. Default: ${ARROW.gravity}.`),
  }),
  ({ every, by, ...flight }, { refuse }): Onlooker['shoots'] => {
    if (by === 'projectile') return { everyMs: every, by, ...ARROW, ...flight };
    for (const key of Object.keys(flight)) refuse(`A ray has no ${key}. Remove it, or write by: projectile.`, key);
    return { everyMs: every, by };
  },
);

export const onlooker = refine(
  mapping({
    at: spot.describe('Where they stay, as [x, z].'),
    latency: duration(0, MAX_LATENCY_MS).prefault('0ms').describe('Their round trip.'),
    jitter: duration(0, MAX_LATENCY_MS).prefault('0ms').describe('How much the round trip varies, either way.'),
    shoots: shoots.optional().describe('They shoot at the boat that they are shown.'),
  }),
  ({ latency, jitter, ...rest }): Onlooker => ({ ...rest, latencyMs: latency, jitterMs: jitter }),
);
