import type { Point } from '../../../model/index.js';
import type { Blocks } from '../physics/world.js';
import type { ClientboundPacket } from './packets.js';

/** The blocks that a client has been sent, which it also changes itself. */
export interface KnownBlocks extends Blocks {
  set(cell: Point, state: number): void;
}

export function changeBlocks(blocks: KnownBlocks, { name, data }: ClientboundPacket): void {
  if (name === 'block_change') blocks.set(data.location, data.type);
  if (name !== 'multi_block_change') return;
  if ('chunkCoordinates' in data) {
    const { x, y, z } = data.chunkCoordinates;
    for (const bits of data.records.map(Number)) {
      const cell = { x: x * 16 + ((bits >> 8) & 15), y: y * 16 + (bits & 15), z: z * 16 + ((bits >> 4) & 15) };
      blocks.set(cell, bits >> 12);
    }
    return;
  }
  for (const { horizontalPos, y, blockId } of data.records) {
    blocks.set({ x: data.chunkX * 16 + (horizontalPos >> 4), y, z: data.chunkZ * 16 + (horizontalPos & 15) }, blockId);
  }
}
