/**
 * A sphere around everywhere that a collection's history has it, so that most rays pass by with no search through time.
 * A box cannot shrink as old moments are dropped, so there are two that take turns, each filled for a history's length.
 */
export class HistoryBounds {
  x = 0;
  y = 0;
  z = 0;
  /** NaN while it is empty, which no ray nears. */
  radius = Number.NaN;

  private added = 0;
  private older = new Extent();
  private newer = new Extent();

  constructor(private readonly capacity: number) {}

  add(x: number, y: number, z: number, radius: number): void {
    if (this.added++ % this.capacity === 0) [this.older, this.newer] = [this.newer, new Extent()];
    const { older, newer } = this;
    newer.add(x, y, z, radius);
    const minX = Math.min(older.minX, newer.minX);
    const minY = Math.min(older.minY, newer.minY);
    const minZ = Math.min(older.minZ, newer.minZ);
    const halfX = (Math.max(older.maxX, newer.maxX) - minX) / 2;
    const halfY = (Math.max(older.maxY, newer.maxY) - minY) / 2;
    const halfZ = (Math.max(older.maxZ, newer.maxZ) - minZ) / 2;
    this.x = minX + halfX;
    this.y = minY + halfY;
    this.z = minZ + halfZ;
    this.radius = Math.sqrt(halfX * halfX + halfY * halfY + halfZ * halfZ) + Math.max(older.radius, newer.radius);
  }
}

/** The box around some spheres' centres, and the largest of their radii. */
class Extent {
  minX = Infinity;
  minY = Infinity;
  minZ = Infinity;
  maxX = -Infinity;
  maxY = -Infinity;
  maxZ = -Infinity;
  radius = 0;

  add(x: number, y: number, z: number, radius: number): void {
    this.minX = Math.min(this.minX, x);
    this.minY = Math.min(this.minY, y);
    this.minZ = Math.min(this.minZ, z);
    this.maxX = Math.max(this.maxX, x);
    this.maxY = Math.max(this.maxY, y);
    this.maxZ = Math.max(this.maxZ, z);
    this.radius = Math.max(this.radius, radius);
  }
}
