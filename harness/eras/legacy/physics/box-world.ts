import type { XYZ } from '../../../model/index.js';
import { AIR, type MutableBlocks } from './blocks.js';

export interface Fill {
  state: number;
  from: XYZ;
  to: XYZ;
}

export const SECTION_CELLS = 4096;

/** The index of a cell in a chunk column, in the order that the protocol uses. */
export function cellIndex(x: number, y: number, z: number): number {
  return (y << 8) | ((z & 15) << 4) | (x & 15);
}

export function chunkKey(chunkX: number, chunkZ: number): number {
  return chunkX * 2 ** 23 + chunkZ;
}

/** Endless layers with inclusive boxes laid over them in order. Chunk columns are made when they are first touched. */
export class BoxWorld implements MutableBlocks {
  /** The one column that stands for every chunk that nothing has changed. */
  readonly plainColumn: Uint16Array;
  private readonly columns = new Map<number, Uint16Array>();

  constructor(
    layers: number[],
    private readonly fills: Fill[],
  ) {
    this.plainColumn = new Uint16Array(Math.ceil(layers.length / 16) * SECTION_CELLS);
    for (const [y, state] of layers.entries()) this.plainColumn.fill(state, y << 8, (y + 1) << 8);
  }

  stateAt(x: number, y: number, z: number): number {
    return y < 0 ? AIR : (this.column(x >> 4, z >> 4)[cellIndex(x, y, z)] ?? AIR);
  }

  setState(x: number, y: number, z: number, state: number): void {
    const column = copyUpTo(this.column(x >> 4, z >> 4), y);
    column[cellIndex(x, y, z)] = state;
    this.columns.set(chunkKey(x >> 4, z >> 4), column);
  }

  /** Whole sections, from the bottom to the highest that holds anything. */
  column(chunkX: number, chunkZ: number): Uint16Array {
    const key = chunkKey(chunkX, chunkZ);
    let column = this.columns.get(key);
    if (!column) {
      column = this.build(chunkX * 16, chunkZ * 16);
      this.columns.set(key, column);
    }
    return column;
  }

  private build(west: number, north: number): Uint16Array {
    const fills = this.fills.filter(
      ({ from, to }) => from[0] < west + 16 && to[0] >= west && from[2] < north + 16 && to[2] >= north,
    );
    if (fills.length === 0) return this.plainColumn;
    const column = copyUpTo(this.plainColumn, Math.max(...fills.map(({ to }) => to[1])));
    for (const { state, from, to } of fills) {
      for (let y = Math.max(0, from[1]); y <= to[1]; y++) {
        for (let z = Math.max(north, from[2]); z <= Math.min(north + 15, to[2]); z++) {
          column.fill(state, cellIndex(Math.max(west, from[0]), y, z), cellIndex(Math.min(west + 15, to[0]), y, z) + 1);
        }
      }
    }
    return column;
  }
}

/** A copy of the column that is tall enough to hold height `y`. */
export function copyUpTo(column: Uint16Array, y: number): Uint16Array {
  const copy = new Uint16Array(Math.max(column.length, ((y >> 4) + 1) * SECTION_CELLS));
  copy.set(column);
  return copy;
}
