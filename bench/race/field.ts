// What the search knows of a circuit, as tables over a fine grid: where a hull fits, and how far round each place is.
import { areaOf, type Circuit, isTrack } from './circuits.js';

const CELLS_A_BLOCK = 4;
export const HALF_HULL = 0.6875;
/** Steps of up to three cells, so that a way at any angle is nearly its true length. */
const STEPS = [-3, -2, -1, 0, 1, 2, 3].flatMap((x, _, all) => all.map((z) => [x, z, Math.hypot(x, z)] as const));

export class Field {
  /** Blocks from the line, by the shortest way of a hull. */
  readonly progress: Float32Array;
  /** The direction in which that grows. */
  readonly aheadX: Float32Array;
  readonly aheadZ: Float32Array;
  /** The nearest place where a hull fits. */
  readonly nearestX: Float32Array;
  readonly nearestZ: Float32Array;
  readonly lapLength: number;
  private readonly walls: Uint8Array;
  private readonly west: number;
  private readonly north: number;
  private readonly columns: number;
  private readonly rows: number;

  constructor(circuit: Circuit) {
    const { min, max } = areaOf(circuit);
    [this.west, this.north] = min;
    this.columns = (max[0] - min[0] + 1) * CELLS_A_BLOCK;
    this.rows = (max[1] - min[1] + 1) * CELLS_A_BLOCK;
    const cells = Array.from({ length: this.columns * this.rows }, (_, cell) => cell);
    const across = this.columns / CELLS_A_BLOCK;
    this.walls = Uint8Array.from({ length: cells.length / CELLS_A_BLOCK ** 2 }, (_, block) =>
      Number(!isTrack(circuit, this.west + (block % across), this.north + Math.floor(block / across))),
    );
    const fits = cells.map((cell) => this.fits(this.xOf(cell), this.zOf(cell)));
    const { origins } = this.spread(
      cells.filter((cell) => fits[cell]),
      () => true,
    );
    this.nearestX = Float32Array.from(origins, (cell) => this.xOf(cell));
    this.nearestZ = Float32Array.from(origins, (cell) => this.zOf(cell));

    const isAtLine = (cell: number): boolean => Math.abs(this.xOf(cell)) < circuit.width / 2;
    const crosses = (from: number, to: number): boolean => isAtLine(from) && this.zOf(from) * this.zOf(to) < 0;
    const last = cells.filter((cell) => fits[cell] && isAtLine(cell) && this.zOf(cell) === -0.5 / CELLS_A_BLOCK);
    const { blocks: toGo } = this.spread(last, (from, to) => fits[to] === true && !crosses(from, to));
    this.lapLength = Math.min(...last.map((cell) => toGo[cell + this.columns] as number));
    this.progress = toGo.map((blocks) => this.lapLength - blocks);
    this.aheadX = new Float32Array(cells.length);
    this.aheadZ = new Float32Array(cells.length);
    for (const cell of cells.filter((each) => fits[each])) this.findAhead(cell, toGo, crosses);
    // A hull may fit in a part of a cell, and not at its middle.
    for (const cell of cells.filter((each) => !fits[each])) {
      const near = [1, -1, 0].flatMap((x) => [0, 1, -1].map((z) => cell + x + z * this.columns));
      const like = near.find((each) => fits[each] && !crosses(each, cell));
      if (like === undefined) continue;
      for (const table of [this.progress, this.aheadX, this.aheadZ]) table[cell] = table[like] as number;
    }
  }

  /** Beyond the circuit's area, the nearest in it. */
  cellAt(x: number, z: number): number {
    const column = Math.max(0, Math.min(this.columns - 1, ((x - this.west) * CELLS_A_BLOCK) | 0));
    const row = Math.max(0, Math.min(this.rows - 1, ((z - this.north) * CELLS_A_BLOCK) | 0));
    return row * this.columns + column;
  }

  /** Blocks from the middle of its cell, in the direction of progress. */
  progressAt(x: number, z: number, cell: number): number {
    const ahead =
      (x - this.xOf(cell)) * (this.aheadX[cell] as number) + (z - this.zOf(cell)) * (this.aheadZ[cell] as number);
    return (this.progress[cell] as number) + ahead;
  }

  fits(x: number, z: number): boolean {
    const across = this.columns / CELLS_A_BLOCK;
    const east = Math.floor(x - this.west + HALF_HULL);
    const south = Math.floor(z - this.north + HALF_HULL);
    for (let row = Math.floor(z - this.north - HALF_HULL); row <= south; row++) {
      for (let column = Math.floor(x - this.west - HALF_HULL); column <= east; column++) {
        if (this.walls[row * across + column] !== 0) return false;
      }
    }
    return true;
  }

  private xOf(cell: number): number {
    return this.west + ((cell % this.columns) + 0.5) / CELLS_A_BLOCK;
  }

  private zOf(cell: number): number {
    return this.north + (Math.floor(cell / this.columns) + 0.5) / CELLS_A_BLOCK;
  }

  private findAhead(cell: number, toGo: Float32Array, crosses: (from: number, to: number) => boolean): void {
    let steepest = 0;
    this.aheadZ[cell] = 1;
    for (const [x, z, length] of STEPS) {
      const next = cell + x + z * this.columns;
      const fall = ((toGo[cell] as number) - (toGo[next] as number)) / length;
      if (!(fall > steepest) || crosses(cell, next)) continue;
      [steepest, this.aheadX[cell], this.aheadZ[cell]] = [fall, x / length, z / length];
    }
  }

  /** The length of the shortest way from `sources` to each cell, and the one from which it starts. */
  private spread(
    sources: number[],
    passes: (from: number, to: number) => boolean,
  ): { blocks: Float32Array; origins: Int32Array } {
    const origins = Int32Array.from({ length: this.columns * this.rows }, (_, cell) => cell);
    const blocks = new Float32Array(this.columns * this.rows).fill(Number.POSITIVE_INFINITY);
    for (const cell of sources) blocks[cell] = 0;
    for (let front = new Set(sources); front.size > 0; ) {
      const next = new Set<number>();
      for (const from of front) {
        for (const step of STEPS) {
          const to = from + step[0] + step[1] * this.columns;
          const way = Math.fround((blocks[from] as number) + step[2] / CELLS_A_BLOCK);
          const column = (from % this.columns) + step[0];
          if (!(way < (blocks[to] as number) - 1e-3) || column < 0 || column >= this.columns || !passes(from, to))
            continue;
          blocks[to] = way;
          origins[to] = origins[from] as number;
          next.add(to);
        }
      }
      front = next;
    }
    return { blocks, origins };
  }
}
