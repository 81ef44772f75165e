import { AIR, type MutableBlocks, WATER } from '../physics/blocks.js';
import { type Boat, tickBoat } from '../physics/boat.js';
import type { Spot } from '../support/geometry.js';
import type { KnownBlocks } from './chunks.js';
import type { GameClient } from './client.js';

/** A boat that has just appeared may be the rider's next one, which must not stop the free boat. */
const SETTLED_TICKS = 40;

/** A twin of the shown boat that gets the same keys and headings, and no packets. */
export class FreeBoat {
  private readonly body: Boat;
  private readonly blocks: MutableBlocks;

  constructor(twin: Boat, known: KnownBlocks) {
    this.body = structuredClone(twin);
    // It may run beyond the chunks that the rider was sent. Out there it is given open water.
    const surface = Math.round(twin.position.y);
    const openWater = (y: number): number => (y < surface ? WATER : AIR);
    this.blocks = {
      stateAt: (x, y, z) => (known.hasChunkAt(x, z) ? known.stateAt(x, y, z) : openWater(y)),
      setState: () => {},
    };
  }

  /** Call it before the client's own tick. */
  tick(client: GameClient): Spot {
    const solids = client.bystanders.solids();
    for (const boat of client.boats.values()) {
      if (!boat.simulated && boat.age > SETTLED_TICKS) solids.push({ name: 'boat', box: boat.body.box });
    }
    tickBoat(this.body, this.blocks, client.helm, solids);
    return { x: this.body.position.x, z: this.body.position.z };
  }
}
