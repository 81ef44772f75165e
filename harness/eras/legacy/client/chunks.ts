import type { Terrain } from '../../era.js';
import { AIR, type MutableBlocks, nameOf } from '../physics/blocks.js';
import { cellIndex, chunkKey, copyUpTo, SECTION_CELLS } from '../physics/box-world.js';
import type { ClientboundPacket } from '../physics/packets.js';
import { isSolid } from '../physics/shapes.js';

const SECTION_BYTES = SECTION_CELLS * 2;
const LIGHT_BYTES = SECTION_CELLS / 2;
const BIOME_BYTES = 256;

/** The blocks that a client knows. A missing chunk is air. */
export interface KnownBlocks extends MutableBlocks {
  hasChunkAt(x: number, z: number): boolean;
}

/**
 * The chunks that the server has sent. Block states are copied straight out of the packets: parsing whole chunks, as
 * Mineflayer does, makes the rider's clock late.
 */
export class Chunks implements KnownBlocks, Terrain {
  changes = 0;
  private readonly columns = new Map<number, Uint16Array>();

  get count(): number {
    return this.columns.size;
  }

  hasChunkAt(x: number, z: number): boolean {
    return this.columns.has(chunkKey(x >> 4, z >> 4));
  }

  stateAt(x: number, y: number, z: number): number {
    return y < 0 ? AIR : (this.columns.get(chunkKey(x >> 4, z >> 4))?.[cellIndex(x, y, z)] ?? AIR);
  }

  solidAt(x: number, y: number, z: number): string | undefined {
    const state = this.stateAt(x, y, z);
    return isSolid(state) ? nameOf(state) : undefined;
  }

  setState(x: number, y: number, z: number, state: number): void {
    const key = chunkKey(x >> 4, z >> 4);
    let column = this.columns.get(key);
    if (!column) return;
    if (cellIndex(x, y, z) >= column.length) {
      column = copyUpTo(column, y);
      this.columns.set(key, column);
    }
    column[cellIndex(x, y, z)] = state;
    this.changes++;
  }

  handle({ name, data }: ClientboundPacket): void {
    if (name === 'map_chunk') {
      if (data.groundUp && data.bitMap === 0) this.columns.delete(chunkKey(data.x, data.z));
      else this.load(data.x, data.z, data.bitMap, data.chunkData, data.groundUp);
    } else if (name === 'map_chunk_bulk') {
      let offset = 0;
      for (const { x, z, bitMap } of data.meta) {
        const sections = this.load(x, z, bitMap, data.data.subarray(offset), true);
        offset += sections * (SECTION_BYTES + LIGHT_BYTES * (data.skyLightSent ? 2 : 1)) + BIOME_BYTES;
      }
    } else if (name === 'block_change') {
      this.setState(data.location.x, data.location.y, data.location.z, data.type);
    } else if (name === 'multi_block_change') {
      for (const { horizontalPos, y, blockId } of data.records) {
        this.setState(data.chunkX * 16 + (horizontalPos >> 4), y, data.chunkZ * 16 + (horizontalPos & 15), blockId);
      }
    } else if (name === 'respawn') {
      this.columns.clear();
    }
  }

  /** Returns how many sections the packet held. */
  private load(chunkX: number, chunkZ: number, bitMap: number, bytes: Buffer, whole: boolean): number {
    const key = chunkKey(chunkX, chunkZ);
    const height = 32 - Math.clz32(bitMap);
    const column = copyUpTo((!whole && this.columns.get(key)) || new Uint16Array(0), height * 16 - 1);
    const target = new Uint8Array(column.buffer);
    let sections = 0;
    for (let section = 0; section < height; section++) {
      if (!(bitMap & (1 << section))) continue;
      bytes.copy(target, section * SECTION_BYTES, sections * SECTION_BYTES, (sections + 1) * SECTION_BYTES);
      sections++;
    }
    this.columns.set(key, column);
    return sections;
  }
}
