import type { Terrain } from '../eras/era.js';
import type { Obstacle, Point } from '../model/index.js';

const REACH_CHUNKS = 2;

/** Collects the blocks at the hull's height around a path, so that a report can draw a world. */
export class TerrainSurvey {
  private readonly surveyed = new Set<string>();

  /** The obstacles near `at` that it has not given before, each a run of like blocks along x. */
  around(at: Point, blocks: Terrain): Obstacle[] {
    const obstacles: Obstacle[] = [];
    for (let dx = -REACH_CHUNKS; dx <= REACH_CHUNKS; dx++) {
      for (let dz = -REACH_CHUNKS; dz <= REACH_CHUNKS; dz++) {
        const [chunkX, chunkZ] = [(Math.floor(at.x) >> 4) + dx, (Math.floor(at.z) >> 4) + dz];
        const key = `${chunkX},${chunkZ}`;
        if (this.surveyed.has(key) || !blocks.hasChunkAt(chunkX * 16, chunkZ * 16)) continue;
        this.surveyed.add(key);
        for (let z = chunkZ * 16; z < chunkZ * 16 + 16; z++)
          surveyRow(blocks, chunkX * 16, Math.round(at.y), z, obstacles);
      }
    }
    return obstacles;
  }
}

function surveyRow(blocks: Terrain, west: number, surface: number, z: number, found: Obstacle[]): void {
  let run: Obstacle | undefined;
  for (let x = west; x < west + 16; x++) {
    const name = blocks.solidAt(x, surface, z) ?? blocks.solidAt(x, surface - 1, z);
    if (name === undefined) run = undefined;
    else if (run?.name === name) run.max[0] = x + 1;
    else {
      run = { name, min: [x, surface - 1, z], max: [x + 1, surface + 1, z + 1] };
      found.push(run);
    }
  }
}
