// The blocks that a driver has seen, from above and at the height of their hull.

/** A cell holds one of these, or else the share of its speed that a boat keeps there in each tick. */
export const WALL = 0;
export const UNSEEN = -1;
/** A boat goes down there, and can't come back up. */
export const DROP = -2;

/** Any ice will do: a way is not bent to get from packed to blue. */
const ICE_DRAG = 0.975;
const COST = { slowest: 12, drop: 30 };

export interface Sight {
  /** What the cell is to a hull whose bottom is at `level`. */
  cellAt(x: number, z: number, level: number): number;
  /** Grows whenever a block has changed. */
  readonly changes: number;
}

interface Patch {
  west: number;
  north: number;
  /** NaN for those that have not been looked at. */
  cells: Float32Array;
}

/** It remembers chunks that the client has dropped since, as a driver knows the track after one lap. */
export class Ground {
  /** The best that the boat has been on. */
  drag = 0;
  private readonly patches = new Map<number, Patch>();
  private last: Patch | undefined;
  private changes: number;

  constructor(
    private readonly sight: Sight,
    readonly level: number,
  ) {
    this.changes = sight.changes;
  }

  at(x: number, z: number): number {
    const { cells } = this.patchAt(x & ~15, z & ~15);
    const index = ((z & 15) << 4) | (x & 15);
    const known = cells[index] as number;
    if (!Number.isNaN(known)) return known;
    const cell = this.sight.cellAt(x, z, this.level);
    if (cell !== UNSEEN) cells[index] = cell;
    return cell;
  }

  /** How many times longer the way over this cell counts than one over the track. What is unseen is taken for track. */
  costAt(x: number, z: number): number {
    const cell = this.at(x, z);
    if (cell === WALL) return Number.POSITIVE_INFINITY;
    if (cell === DROP) return COST.drop;
    const track = Math.min(ICE_DRAG, this.drag);
    return cell === UNSEEN || cell >= track ? 1 : Math.min(COST.slowest, (1 - cell) / (1 - track));
  }

  /** The highest cost under a rectangle with this middle. */
  costUnder(x: number, z: number, halfX: number, halfZ = halfX): number {
    let cost = 1;
    for (let cellZ = Math.floor(z - halfZ); cellZ < z + halfZ; cellZ++) {
      for (let cellX = Math.floor(x - halfX); cellX < x + halfX; cellX++)
        cost = Math.max(cost, this.costAt(cellX, cellZ));
    }
    return cost;
  }

  /** Says whether any cell that was looked at has changed. */
  lookAgain(): boolean {
    if (this.changes === this.sight.changes) return false;
    this.changes = this.sight.changes;
    let changed = false;
    for (const { west, north, cells } of this.patches.values()) {
      cells.forEach((known, index) => {
        if (Number.isNaN(known)) return;
        const cell = Math.fround(this.sight.cellAt(west + (index & 15), north + (index >> 4), this.level));
        if (cell === UNSEEN || cell === known) return;
        cells[index] = cell;
        changed = true;
      });
    }
    return changed;
  }

  private patchAt(west: number, north: number): Patch {
    if (this.last?.west === west && this.last.north === north) return this.last;
    const key = (west >> 4) * 2 ** 22 + (north >> 4);
    this.last = this.patches.get(key);
    if (!this.last) {
      this.last = { west, north, cells: new Float32Array(256).fill(Number.NaN) };
      this.patches.set(key, this.last);
    }
    return this.last;
  }
}
