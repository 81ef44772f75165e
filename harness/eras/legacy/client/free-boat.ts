import type { Spot } from '../../../model/index.js';
import { AIR, type MutableBlocks, WATER } from '../physics/blocks.js';
import { type Boat, tickBoat } from '../physics/boat.js';
import type { KnownBlocks } from './chunks.js';
import type { GameClient } from './client.js';

/** A boat that has just appeared may be the rider's next one, which must not stop the free boat. */
const SETTLED_TICKS = 40;

/** Out beyond the chunks that the rider was sent, it is given open water. */
export function freeBoat(twin: Boat, known: KnownBlocks, client: GameClient): () => Spot {
  const body = structuredClone(twin);
  const surface = Math.round(twin.position.y);
  const blocks: MutableBlocks = {
    stateAt: (x, y, z) => (known.hasChunkAt(x, z) ? known.stateAt(x, y, z) : y < surface ? WATER : AIR),
    setState: () => {},
  };
  return () => {
    const solids = client.bystanders.solids();
    for (const boat of client.boats.values()) {
      if (!boat.simulated && boat.age > SETTLED_TICKS) solids.push({ name: 'boat', box: boat.body.box });
    }
    tickBoat(body, blocks, client.controls, solids);
    return { x: body.position.x, z: body.position.z };
  };
}
