// Minecraft 1.8: the client and the server each move a copy of the boat, and the rider's view steers it.

import { MIN_Y, SEA_SURFACE } from '../../model/index.js';
import { BlockStates } from '../block-states.js';
import { boxAt, PLAYER_SIZE } from '../box.js';
import type { Era } from '../era.js';
import { playerFactsOf } from '../player-facts.js';
import { blockLike } from '../saved-blocks.js';
import { Chunks } from './client/chunks.js';
import { GLIDE_TICKS } from './client/client-boat.js';
import { LegacyView } from './client/view.js';
import { GAME_VERSION, gameData } from './physics/blocks.js';
import { HULL, TOP_SPEED } from './physics/boat.js';
import { solidsIn } from './physics/shapes.js';
import { createPilot, TURN_DEGREES_A_TICK } from './pilot.js';
import { type ClientTrace, replayClient } from './replay/client-trace.js';
import type { ServerTrace } from './replay/server-trace.js';
import { seaWith } from './sea.js';

/** A boat clears these away, or rides over them. */
const FLIMSY = ['waterlily', 'snow_layer', 'carpet'];

export const legacy: Era = {
  version: GAME_VERSION,
  dataVersion: GAME_VERSION,
  facts: { usualGap: 7, routineTeleportTicks: 320 },
  hull: HULL,
  handlingOn: () => ({
    topSpeed: TOP_SPEED,
    slowSpeed: TOP_SPEED,
    coastBlocks: 35,
    turnDegreesATick: TURN_DEGREES_A_TICK,
  }),
  glideTicks: GLIDE_TICKS,
  timerResetsAfterMs: 1000,
  blocks: new Map(
    gameData.blocksArray.map((block) => [
      block.name,
      { ...block, stopsBoats: block.boundingBox === 'block' && !FLIMSY.includes(block.name) },
    ]),
  ),
  blockWith: (name, states, data) => new BlockStates(GAME_VERSION).forServer(name, states, data),
  blockLike: (saved) => blockLike(saved, new BlockStates(GAME_VERSION)),
  deepestY: MIN_Y,
  ...playerFactsOf(gameData),
  boats: ['boat'],
  seatsIn: () => 1,
  spawnYaw: () => 0,
  hasRoomAt: (at, blocks) => solidsIn(seaWith(blocks), boxAt({ ...at, y: SEA_SURFACE - 1 }, PLAYER_SIZE)).length === 0,
  createView: ({ send }) => new LegacyView(new Chunks(), send),
  createPilot,
  refusalIn: () => undefined,

  async replay(trace) {
    if (!('start' in trace.header)) return replayClient(trace as ClientTrace);
    return (await import('./replay/server-trace.js')).replayServer(trace as ServerTrace);
  },
};
