// A course as it looks from above.
import {
  type BlockBox,
  blockNameOf,
  type Course,
  entriesOf,
  type Recording,
  type RecordingHeader,
  startsOnFoot,
} from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import type { Patch, ScenarioSketch } from '../content/page-data.js';

const OPEN = /^((cave_|void_)?air|(flowing_)?water|bubble_column)$/;
const AIR = /air$/;
const MAX_FAINT = 4000;
const ICE = /(^|_)ice$/;

export function sketchOf({ scenario, game }: RecordingHeader): ScenarioSketch {
  const { name, description, rider, course, onlookers } = scenario;
  return {
    name,
    description,
    rider: rider?.name,
    patches: patchesOf(byBlock(course), Boolean(game.driverMovesBoat) || startsOnFoot(scenario.start)),
    lines: course.lines,
    entities: course.entities,
    regions: course.regions,
    onlookers: onlookers.map(({ at, latencyMs }) => ({ at, latencyMs })),
  };
}

/** Neighbours in a row are joined, since a world's shore comes as thousands of single blocks. */
export function terrainOf(recording: Recording): Patch[] {
  const kindOf = (name: string): Patch[0] =>
    recording.header.game.driverMovesBoat && ICE.test(name) ? 'ice' : 'solid';
  const patches = entriesOf(recording, 'terrain')
    .flatMap(({ obstacles }) => obstacles)
    .map(({ name, min, max }): Patch => [kindOf(name), name, min[0], min[2], max[0] - min[0], max[2] - min[2]])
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

/** A schematic's boxes do not overlap, so those of one block may come together, and the page draws them as one. */
function byBlock({ blocks, schematic }: Course): BlockBox[] {
  const read = schematic?.boxes ?? 0;
  return [...groupBy(blocks.slice(0, read), ({ block }) => blockNameOf(block)).values(), blocks.slice(read)].flat();
}

/**
 * A floating hull reaches into the top layer of water and the first of air, so those two are drawn, one over the other.
 * Ice further down shows through where nothing covers it, and all else is faint.
 * `ridesOnLand`: the rider goes on over blocks that are level with the water.
 */
function patchesOf(boxes: BlockBox[], ridesOnLand: boolean): Patch[] {
  const reaches = ({ from, to }: BlockBox, y: number): boolean => from[1] <= y && y <= to[1];
  const [sunken, deepIce, overhead]: [Patch[], Patch[], Patch[]] = [[], [], []];
  let lower: Patch[] = [];
  let upper: Patch[] = [];
  const whole = new Map<Patch, Patch>();
  for (const box of boxes) {
    const { block, from, to } = box;
    const name = blockNameOf(block);
    const patch = (kind: Patch[0]): Patch => [kind, name, from[0], from[2], to[0] - from[0] + 1, to[2] - from[2] + 1];
    const level = ridesOnLand ? (ICE.test(name) ? 'ice' : 'ground') : 'solid';
    const [floor, wall] = [patch(OPEN.test(name) ? 'clear' : level), patch('solid')];
    if (reaches(box, -1) && AIR.test(name)) lower = cut(lower, floor);
    else if (reaches(box, -1)) lower.push(floor);
    else if (to[1] < -1 && level === 'ice') deepIce.push(floor);
    else if (!reaches(box, 0) && !OPEN.test(name)) (to[1] < -1 ? sunken : overhead).push(patch('faint'));
    if (!reaches(box, 0)) continue;
    if (OPEN.test(name)) upper = cut(upper, wall);
    else upper.push(wall);
    whole.set(floor, wall);
  }
  // What is under a wall that stands whole can't be seen.
  const standing = new Set<Patch | undefined>(upper);
  const floors = lower.filter((floor) => !standing.has(whole.get(floor)));
  return [largest(sunken), deepIce, floors, upper, largest(overhead)].flat();
}

/** Of scenery, which a schematic may have without end. */
function largest(patches: Patch[]): Patch[] {
  const distinct = [...groupBy(patches, (patch) => patch.slice(2).join()).values()].map(([first]) => first);
  return distinct.sort((a, b) => b[4] * b[5] - a[4] * a[5]).slice(0, MAX_FAINT);
}

function cut(patches: Patch[], hole: Patch): Patch[] {
  const meets = ([, , x, z, width, depth]: Patch): boolean =>
    x < hole[2] + hole[4] && hole[2] < x + width && z < hole[3] + hole[5] && hole[3] < z + depth;
  return patches.some(meets) ? patches.flatMap((patch) => (meets(patch) ? without(patch, hole) : [patch])) : patches;
}

function without(patch: Patch, [, , holeX, holeZ, holeWidth, holeDepth]: Patch): Patch[] {
  const [kind, name, x, z, width, depth] = patch;
  const [west, east] = [Math.max(x, holeX), Math.min(x + width, holeX + holeWidth)];
  const [north, south] = [Math.max(z, holeZ), Math.min(z + depth, holeZ + holeDepth)];
  const around: Patch[] = [
    [kind, name, x, z, width, north - z],
    [kind, name, x, south, width, z + depth - south],
    [kind, name, x, north, west - x, south - north],
    [kind, name, east, north, x + width - east, south - north],
  ];
  return around.filter((part) => part[4] > 0 && part[5] > 0);
}
