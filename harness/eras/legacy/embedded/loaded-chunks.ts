import type { LanePlan, Spot } from '../../../model/index.js';
import { chunkKey } from '../physics/box-world.js';
import type { ChunkView } from './chunk-view.js';

/** The chunks of one world that stay loaded, whatever its players see. */
export class LoadedChunks {
  private readonly keys = new Set<number>();

  /** As the probe does before a ride. */
  loadCourse({ start, players, route, blocks, entities }: LanePlan, viewDistance: number): void {
    for (const spot of [start, ...players.map(({ at }) => at), ...route]) this.loadAround(spot, viewDistance);
    for (const { at } of entities) this.loadAround({ x: at[0], z: at[1] }, 0);
    for (const { from, to } of blocks) {
      for (let x = from[0] >> 4; x <= to[0] >> 4; x++) {
        for (let z = from[2] >> 4; z <= to[2] >> 4; z++) this.keys.add(chunkKey(x, z));
      }
    }
  }

  loadAround(spot: Spot, radius: number): void {
    for (const [x, z] of chunksAround(spot, radius)) this.keys.add(chunkKey(x, z));
  }

  /** Spigot ticks an entity only if its chunk and the eight around it are loaded. */
  surround(spot: Spot, views: ChunkView[]): boolean {
    return chunksAround(spot, 1).every(
      ([x, z]) => this.keys.has(chunkKey(x, z)) || views.some((view) => view.covers(x, z)),
    );
  }
}

function chunksAround(spot: Spot, radius: number): [x: number, z: number][] {
  const [midX, midZ] = [Math.floor(spot.x) >> 4, Math.floor(spot.z) >> 4];
  const chunks: [number, number][] = [];
  for (let x = midX - radius; x <= midX + radius; x++) {
    for (let z = midZ - radius; z <= midZ + radius; z++) chunks.push([x, z]);
  }
  return chunks;
}
