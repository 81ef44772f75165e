import type { Point } from '../../../model/index.js';
import { type Box, plus, ZERO } from '../../box.js';
import { type Blocks, ICE, isWater } from './blocks.js';
import { damsWater } from './shapes.js';

const BAND_INSET = Math.fround(0.4);
const BAND_MARGIN = 0.001;
const SLICES = 5;
const SLICE_DROP = 0.125;
/** Water with this data value or more is falling, and fills its cell. */
const FALLING = 8;
const NEIGHBOURS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The share of the hull that is under water, in fifths. */
export function submersion(blocks: Blocks, hull: Box): number {
  const height = hull.max.y - hull.min.y;
  let wet = 0;
  for (let slice = 0; slice < SLICES; slice++) {
    const bottom = hull.min.y + (height * slice) / SLICES - SLICE_DROP;
    const top = hull.min.y + (height * (slice + 1)) / SLICES - SLICE_DROP;
    if (reachesWater(blocks, hull, bottom, top)) wet += 1 / SLICES;
  }
  return wet;
}

/** The direction of the current in a band around the hull's middle, or `null` if that band is dry. */
export function currentAt(blocks: Blocks, hull: Box): Point | null {
  const bottom = hull.max.y - BAND_INSET + BAND_MARGIN;
  const top = hull.min.y + BAND_INSET - BAND_MARGIN;
  let sum: Point | null = null;
  for (let x = Math.floor(hull.min.x + BAND_MARGIN); x <= hull.max.x - BAND_MARGIN; x++) {
    for (let y = Math.floor(bottom); y <= top; y++) {
      for (let z = Math.floor(hull.min.z + BAND_MARGIN); z <= hull.max.z - BAND_MARGIN; z++) {
        if (!isWater(blocks.stateAt(x, y, z))) continue;
        sum = plus(sum ?? ZERO, flowOf(blocks, x, y, z));
      }
    }
  }
  return sum && normalise(sum);
}

function reachesWater(blocks: Blocks, footprint: Box, bottom: number, top: number): boolean {
  for (let x = Math.floor(footprint.min.x); x <= footprint.max.x; x++) {
    for (let y = Math.floor(bottom); y <= top; y++) {
      for (let z = Math.floor(footprint.min.z); z <= footprint.max.z; z++) {
        const state = blocks.stateAt(x, y, z);
        if (isWater(state) && y + 1 - levelOf(state) / 8 >= bottom) return true;
      }
    }
  }
  return false;
}

function flowOf(blocks: Blocks, x: number, y: number, z: number): Point {
  const state = blocks.stateAt(x, y, z);
  const level = levelOf(state);
  let flow = { x: 0, y: 0, z: 0 };
  for (const [dx, dz] of NEIGHBOURS) {
    const beside = blocks.stateAt(x + dx, y, z + dz);
    let weight = 0;
    if (isWater(beside)) weight = levelOf(beside) - level;
    else if (!damsWater(beside)) {
      const below = blocks.stateAt(x + dx, y - 1, z + dz);
      if (isWater(below)) weight = levelOf(below) - level + 8;
    }
    flow.x += dx * weight;
    flow.z += dz * weight;
  }
  const runsDownAWall =
    (state & 15) >= FALLING &&
    NEIGHBOURS.some(([dx, dz]) => [y, y + 1].some((at) => guidesFallingWater(blocks.stateAt(x + dx, at, z + dz))));
  if (runsDownAWall) {
    flow = normalise(flow);
    flow.y -= 6;
  }
  return normalise(flow);
}

function guidesFallingWater(state: number): boolean {
  return damsWater(state) && state !== ICE;
}

function levelOf(water: number): number {
  const data = water & 15;
  return data >= FALLING ? 0 : data;
}

function normalise({ x, y, z }: Point): Point {
  const length = Math.fround(Math.sqrt(x * x + y * y + z * z));
  return length < 1e-4 ? { x: 0, y: 0, z: 0 } : { x: x / length, y: y / length, z: z / length };
}
