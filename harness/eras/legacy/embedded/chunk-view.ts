import type { Spot } from '../../../model/index.js';
import { type BoxWorld, chunkKey, SECTION_CELLS } from '../physics/box-world.js';
import type { Send, ToClient } from '../physics/packets.js';

/** The view follows a player only after they have moved this far. */
const FOLLOW_BLOCKS = 8;
const CHUNKS_AT_ONCE = 10;
const BIOME_BYTES = 256;
const NO_DATA = Buffer.alloc(0);
const encoded = new WeakMap<Uint16Array, Buffer>();

type Chunk = [x: number, z: number];

/** The chunks around one player: which were sent, and which are still queued. */
export class ChunkView {
  private readonly sent = new Map<number, Chunk>();
  private queue: Chunk[] = [];
  private centre: Spot | null = null;

  constructor(
    readonly distance: number,
    private readonly send: Send<ToClient>,
  ) {}

  hasSent({ x, z }: Spot): boolean {
    return this.sent.has(chunkKey(Math.floor(x) >> 4, Math.floor(z) >> 4));
  }

  /** Whether the view keeps this chunk loaded, sent or not. */
  covers(chunkX: number, chunkZ: number): boolean {
    if (!this.centre) return false;
    const { x, z } = this.centre;
    return Math.max(Math.abs(chunkX - (x >> 4)), Math.abs(chunkZ - (z >> 4))) <= this.distance;
  }

  follow(to: Spot): void {
    const from = this.centre;
    if (from && (to.x - from.x) ** 2 + (to.z - from.z) ** 2 < FOLLOW_BLOCKS ** 2) return;
    const [midX, midZ] = [to.x >> 4, to.z >> 4];
    if (from && from.x >> 4 === midX && from.z >> 4 === midZ) return;
    this.centre = { x: to.x, z: to.z };
    for (const [key, [x, z]] of this.sent) {
      if (Math.max(Math.abs(x - midX), Math.abs(z - midZ)) <= this.distance) continue;
      this.sent.delete(key);
      this.send('map_chunk', { x, z, groundUp: true, bitMap: 0, chunkData: NO_DATA });
    }
    this.queue = [];
    for (let x = midX - this.distance; x <= midX + this.distance; x++) {
      for (let z = midZ - this.distance; z <= midZ + this.distance; z++) {
        if (!this.sent.has(chunkKey(x, z))) this.queue.push([x, z]);
      }
    }
    const away = ([x, z]: Chunk): number => (x - midX) ** 2 + (z - midZ) ** 2;
    this.queue.sort((a, b) => away(a) - away(b));
  }

  /** Sends the nearest of the queued chunks, and says whether there were any. */
  flush(world: BoxWorld, most = CHUNKS_AT_ONCE): boolean {
    if (this.queue.length === 0) return false;
    for (const [x, z] of this.queue.splice(0, most)) {
      const column = world.column(x, z);
      const bitMap = 2 ** (column.length / SECTION_CELLS) - 1;
      this.sent.set(chunkKey(x, z), [x, z]);
      this.send('map_chunk', { x, z, groundUp: true, bitMap, chunkData: encode(column) });
    }
    return true;
  }

  /** The client drops its chunks by itself when it changes world. */
  reset(): void {
    this.sent.clear();
    this.centre = null;
  }
}

// The block states, then half a byte a cell for each of the two kinds of light, then the biomes.
function encode(column: Uint16Array): Buffer {
  let bytes = encoded.get(column);
  if (!bytes) {
    bytes = Buffer.concat([Buffer.from(column.buffer), Buffer.alloc(column.length, 0xff), Buffer.alloc(BIOME_BYTES)]);
    encoded.set(column, bytes);
  }
  return bytes;
}
