import type { Spot } from '../../../model/index.js';
import { ZERO } from '../../box.js';
import { tickBoat } from '../physics/boat.js';
import { createBoat } from '../physics/body.js';
import type { Block, Blocks, World } from '../physics/world.js';
import type { GameClient } from './client.js';
import type { Entity } from './entity.js';

/** A boat that has just appeared may be the rider's next one, which must not stop the free boat. */
const SETTLED_TICKS = 40;

/** A twin of the shown boat that gets the same keys and no packets. Call the result before each of the client's ticks. */
export function freeBoat(twin: Entity, known: Blocks, client: GameClient): () => Spot {
  const body = structuredClone(twin.body);
  const noKeys = createBoat(body.position, 0).keys;
  // It may run beyond the chunks that the rider has. Out there it is given more of what was last under it.
  const column = new Map<number, Block>();
  const blocks: Blocks = {
    hasChunkAt: () => true,
    blockAt: (x, y, z) => (known.hasChunkAt(x, z) ? undefined : column.get(y)) ?? known.blockAt(x, y, z),
  };
  const counts = (other: Entity): boolean => {
    const boat = client.entities.rootOf(other);
    return (
      [twin, client.mount].every((own) => !own || client.entities.rootOf(own) !== boat) && other.age > SETTLED_TICKS
    );
  };

  const world = (): World => client.worldAround(body.position, counts, blocks);
  client.twin = () => ({ body, world: world() });

  return () => {
    const [x, y, z] = [Math.floor(body.position.x), Math.floor(body.position.y), Math.floor(body.position.z)];
    if (known.hasChunkAt(x, z)) for (const layer of [y - 1, y, y + 1]) column.set(layer, known.blockAt(x, layer, z));
    body.keys = client.driven?.body.keys ?? noKeys;
    const carried = client.isCarried && client.mount;
    if (carried) body.velocity = ZERO;
    tickBoat(body, world(), true);
    if (carried) body.position = carried.position;
    return { x: body.position.x, z: body.position.z };
  };
}
