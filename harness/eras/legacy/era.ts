// Minecraft 1.8: the client and the server each move a copy of the boat, and the rider's view steers it.

import { FIRST_GAME_FACTS, headingTo, horizontalDistance, SEA_SURFACE, wrapDegrees } from '../../model/index.js';
import type { Era } from '../era.js';
import { hold } from '../keys.js';
import { Chunks } from './client/chunks.js';
import { GLIDE_TICKS } from './client/client-boat.js';
import { LegacyView } from './client/view.js';
import { GAME_VERSION, gameData, solidsIn } from './physics/blocks.js';
import { HULL, TOP_SPEED } from './physics/boat.js';
import { boxAt, PLAYER_SIZE } from './physics/box.js';
import { type ClientTrace, replayClient } from './replay/client-trace.js';
import type { ServerTrace } from './replay/server-trace.js';
import { seaWith } from './sea.js';

const TURN_DEGREES_A_TICK = 3;
/** How fast `goto` swings the view. */
const STEER_DEGREES_A_TICK = 10;
const FORWARD = ['forward'] as const;
/** A boat clears these away, or rides over them. */
const FLIMSY = ['waterlily', 'snow_layer', 'carpet'];

export const legacy: Era = {
  version: GAME_VERSION,
  facts: FIRST_GAME_FACTS,
  hull: HULL,
  handling: { topSpeed: TOP_SPEED, coastBlocks: 35, turnDegreesATick: TURN_DEGREES_A_TICK },
  glideTicks: GLIDE_TICKS,
  blocks: new Map(
    gameData.blocksArray.map((block) => [
      block.name,
      { ...block, stopsBoats: block.boundingBox === 'block' && !FLIMSY.includes(block.name) },
    ]),
  ),
  hasRoomAt: (at, blocks) => solidsIn(seaWith(blocks), boxAt({ ...at, y: SEA_SURFACE - 1 }, PLAYER_SIZE)).length === 0,
  createView: (send) => new LegacyView(new Chunks(), send),

  face(rider, heading) {
    rider.yaw = heading;
    return hold([], 0);
  },

  // What a server packet takes off the turn stays lost, as it does for a player.
  *turn(rider, degrees) {
    for (let left = Math.abs(degrees); left > 0; left -= TURN_DEGREES_A_TICK) {
      rider.yaw += Math.sign(degrees) * Math.min(left, TURN_DEGREES_A_TICK);
      yield FORWARD;
    }
  },

  steer(rider, target) {
    if (!rider.boat) return FORWARD;
    const { position, velocity } = rider.boat;
    // A boat slides, so aim against its drift. Aiming straight at the target would circle it.
    const pull = (1.5 * TOP_SPEED) / horizontalDistance(position, target);
    const aim = { x: (target.x - position.x) * pull - velocity.x, z: (target.z - position.z) * pull - velocity.z };
    const off = wrapDegrees(headingTo(aim) - rider.yaw);
    rider.yaw += Math.max(-STEER_DEGREES_A_TICK, Math.min(STEER_DEGREES_A_TICK, off));
    return FORWARD;
  },

  async replay(trace) {
    if (!('start' in trace.header)) return replayClient(trace as ClientTrace);
    return (await import('./replay/server-trace.js')).replayServer(trace as ServerTrace);
  },
};
