// A course as it looks from above.
import { type BlockBox, entriesOf, type Recording, type Scenario } from '../../model/index.js';
import type { Patch, ScenarioSketch } from '../content/page-data.js';

export function sketchOf({ name, description, course, onlookers }: Scenario): ScenarioSketch {
  return {
    name,
    description,
    patches: course.blocks.map(patchOf),
    entities: course.entities,
    regions: course.regions,
    onlookers: onlookers.map(({ at, latencyMs }) => ({ at, latencyMs })),
  };
}

/** Neighbours in a row are joined, since a world's shore comes as thousands of single blocks. */
export function terrainOf(recording: Recording): Patch[] {
  const patches = entriesOf(recording, 'terrain')
    .flatMap(({ obstacles }) => obstacles)
    .map(({ name, min, max }): Patch => ['solid', name, min[0], min[2], max[0] - min[0], max[2] - min[2]])
    .sort((a, b) => a[3] - b[3] || a[2] - b[2]);
  const joined: Patch[] = [];
  for (const patch of patches) {
    const [, name, x, z, width, depth] = patch;
    const last = joined.at(-1);
    if (last && last[1] === name && last[3] === z && last[5] === depth && x <= last[2] + last[4]) {
      last[4] = Math.max(last[4], x + width - last[2]);
    } else joined.push(patch);
  }
  return joined;
}

function patchOf({ block, from, to }: BlockBox): Patch {
  // A floating hull reaches into the top layer of water and the first of air.
  const inTheWay = from[1] <= 0 && to[1] >= -1;
  const open = /^(air|water|flowing_water)$/.test(block);
  const kind = inTheWay ? (open ? 'clear' : 'solid') : 'faint';
  return [kind, block, from[0], from[2], to[0] - from[0] + 1, to[2] - from[2] + 1];
}
