// Minecraft 1.9 and later: the driver's client moves the boat, and the server only checks each move.
import { type BlockBox, blockNameOf, boxHolds, type RefusalCheck, type Spot } from '../../model/index.js';
import { boxAt, forEachCell, PLAYER_SIZE } from '../box.js';
import type { Era, Handling } from '../era.js';
import { playerFactsOf } from '../player-facts.js';
import { blockLike } from '../saved-blocks.js';
import { isBoat } from './client/kinds.js';
import { ModernView } from './client/view.js';
import { type Game, gameOf } from './game.js';
import { DRAG, THRUST } from './physics/boat.js';
import { HULL } from './physics/body.js';
import { boatGlideTicks } from './physics/glide.js';
import type { Block } from './physics/world.js';
import { createPilot } from './pilot.js';
import { type ModernTrace, replayModern } from './replay.js';

/** Two steps on blue ice: the server is told of each a little after it is shown. */
const USUAL_GAP = 7.5;
/** About what the keys make of a right angle. */
const TURN_DEGREES_A_TICK = 4;
const USUAL_BOAT = /^(oak_)?boat$/;
const REFUSAL = /\(vehicle of (\w+)\) moved (too quickly|wrongly)!/;

export function modernEra(version: string, dataVersion: string): Era {
  const game = gameOf(dataVersion);
  const { data, palette, features } = game;
  const boats = data.itemsArray.map(({ name }) => name).filter(isBoat);
  return {
    version,
    dataVersion,
    facts: { usualGap: USUAL_GAP, driverMovesBoat: true },
    hull: HULL,
    handlingOn: (blocks) => handlingOn(blocks.map((box) => blockOf(box, game))),
    glideTicks: boatGlideTicks(features),
    blocks: new Map(
      data.blocksArray.map(({ name, id, displayName, boundingBox }) => [
        name,
        { name, displayName, stopsBoats: boundingBox === 'block', ...(palette.byDataValue && { id }) },
      ]),
    ),
    blockWith: (name, states, value) => palette.forServer(name, states, value),
    blockLike: (saved) => blockLike(saved, palette),
    deepestY: palette.deepestY,
    ...playerFactsOf(data),
    boats: boats.toSorted((a, b) => Number(USUAL_BOAT.test(b)) - Number(USUAL_BOAT.test(a))),
    seatsIn: (boat) => (boat?.includes('chest') ? 1 : 2),
    spawnYaw: (heading) => heading,
    hasRoomAt: (at, blocks) => hasRoomAt(at, blocks, game),
    createView: (connection) => new ModernView(game, connection),
    createPilot,
    refusalIn(line, player) {
      const [, name, check] = REFUSAL.exec(line) ?? [];
      return name === player ? (check as RefusalCheck) : undefined;
    },
    replay: async (trace) => replayModern(game, trace as ModernTrace),
  };
}

function blockOf({ block }: BlockBox, { palette }: Game): Block {
  return palette.block(palette.stateOf(blockNameOf(block)));
}

function handlingOn(blocks: Block[]): Handling {
  const drags = new Set([
    DRAG.usual,
    ...blocks.flatMap(({ shapes, friction }) => (shapes.length > 0 && friction) || []),
  ]);
  const speedAt = (drag: number): number => THRUST.forward / (1 - drag);
  const least = Math.max(...drags);
  return {
    topSpeed: speedAt(least),
    slowSpeed: speedAt(Math.min(...drags)),
    coastBlocks: speedAt(least) / (1 - least),
    turnDegreesATick: TURN_DEGREES_A_TICK,
  };
}

// A player waits in the water or on a floor, so only what stands above the surface is in the way.
function hasRoomAt(at: Spot, blocks: BlockBox[], game: Game): boolean {
  let free = true;
  forEachCell(boxAt({ ...at, y: 0 }, PLAYER_SIZE), (x, y, z) => {
    const box = blocks.findLast((each) => boxHolds(each, [x, y, z]));
    if (box && blockOf(box, game).shapes.length > 0) free = false;
  });
  return free;
}
