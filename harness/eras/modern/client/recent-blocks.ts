// A tick asks for the same few dozen cells hundreds of times, and a column is slow to read.
import type { Block } from '../physics/world.js';

interface Slot {
  x: number;
  y: number;
  z: number;
  /** The count of changes when it was read. */
  readAt: number;
  block: Block;
}

/** Has a slot for each cell of any cube of 8 blocks. */
export class RecentBlocks {
  private readonly slots = new Array<Slot | undefined>(8 ** 3).fill(undefined);
  private changes = 0;

  constructor(private readonly read: (x: number, y: number, z: number) => Block) {}

  at(x: number, y: number, z: number): Block {
    const index = ((x & 7) << 6) | ((y & 7) << 3) | (z & 7);
    const slot = this.slots[index];
    if (slot && slot.x === x && slot.y === y && slot.z === z && slot.readAt === this.changes) return slot.block;
    const block = this.read(x, y, z);
    this.slots[index] = { x, y, z, readAt: this.changes, block };
    return block;
  }

  forget(): void {
    this.changes++;
  }
}
