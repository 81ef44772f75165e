// How high water stands, and which way it flows.
import type { Point } from '../../../model/index.js';
import { type Box, forEachCell, grown, layerOf, lengthSquared, plus, times, ZERO } from '../../box.js';
import type { Blocks } from './world.js';

const f = Math.fround;
const FALLING_LEVEL = 8;
const SOURCE_HEIGHT = f(8 / 9);
/** Blocks a tick, gained in each tick. */
const CURRENT = 0.014;
/** Blocks. Water that covers less of the hull has less say in the current's direction. */
const FULL_DEPTH = 0.4;
const SKIN = 0.001;
/** Beside a wall, falling water pulls down this many times as hard as sideways. */
const FALL_PULL = 6;
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** Whether water covers the box's top, and which kind. */
export function waterOver(blocks: Blocks, box: Box): 'flowing' | 'still' | null {
  const top = box.max.y + SKIN;
  let found: 'flowing' | 'still' | null = null;
  forEachCell(layerOf(box, box.max.y, top), (x, y, z) => {
    const { water } = blocks.blockAt(x, y, z);
    if (water === null || top >= surfaceOf(blocks, x, y, z)) return;
    found = water === 0 && found !== 'flowing' ? 'still' : 'flowing';
  });
  return found;
}

/** The highest surface of the water that the box's bottom is in, or `null` if it is in none. */
export function waterLevelAt(blocks: Blocks, box: Box): number | null {
  let level = Number.NEGATIVE_INFINITY;
  forEachCell(layerOf(box, box.min.y, box.min.y + SKIN), (x, y, z) => {
    if (blocks.blockAt(x, y, z).water !== null) level = Math.max(level, surfaceOf(blocks, x, y, z));
  });
  return box.min.y < level ? level : null;
}

/** The surface that a boat is put on as it drops in. It is looked for from the box's top to `reach` above that. */
export function surfaceAbove(blocks: Blocks, box: Box, reach: number): number {
  const end = Math.ceil(box.max.y + reach);
  for (let layer = Math.floor(box.max.y); layer < end; layer++) {
    let height = 0;
    forEachCell(layerOf(box, layer, layer + 1), (x, y, z) => {
      height = Math.max(height, heightOf(blocks, x, y, z));
    });
    if (height < 1) return f(layer + height);
  }
  return end + 1;
}

/** What the water adds to the velocity of a boat with this box in one tick. */
export function currentAt(blocks: Blocks, box: Box): Point {
  const inner = grown(box, -SKIN);
  let sum = ZERO;
  let depth = 0;
  let count = 0;
  forEachCell(inner, (x, y, z) => {
    if (blocks.blockAt(x, y, z).water === null) return;
    const covered = surfaceOf(blocks, x, y, z) - inner.min.y;
    if (covered < 0) return;
    depth = Math.max(depth, covered);
    sum = plus(sum, times(flowOf(blocks, x, y, z), depth < FULL_DEPTH ? depth : 1));
    count++;
  });
  return count === 0 ? ZERO : times(normalised(times(sum, 1 / count)), CURRENT);
}

function flowOf(blocks: Blocks, x: number, y: number, z: number): Point {
  const level = blocks.blockAt(x, y, z).water ?? 0;
  const own = ownHeight(level);
  const flow = { x: 0, y: 0, z: 0 };
  for (const [dx, dz] of SIDES) {
    const beside = blocks.blockAt(x + dx, y, z + dz);
    let weight = 0;
    if (beside.water !== null) weight = f(own - ownHeight(beside.water));
    else if (!beside.blocksFlow) {
      const below = blocks.blockAt(x + dx, y - 1, z + dz).water;
      if (below !== null) weight = f(own - f(ownHeight(below) - SOURCE_HEIGHT));
    }
    flow.x += dx * weight;
    flow.z += dz * weight;
  }
  const walled = ([dx, dz]: (typeof SIDES)[number]): boolean =>
    blocks.blockAt(x + dx, y, z + dz).wallsFall || blocks.blockAt(x + dx, y + 1, z + dz).wallsFall;
  return normalised(level >= FALLING_LEVEL && SIDES.some(walled) ? { ...normalised(flow), y: -FALL_PULL } : flow);
}

function ownHeight(level: number): number {
  return level >= FALLING_LEVEL ? SOURCE_HEIGHT : f((8 - level) / 9);
}

function heightOf(blocks: Blocks, x: number, y: number, z: number): number {
  const { water } = blocks.blockAt(x, y, z);
  if (water === null) return 0;
  return blocks.blockAt(x, y + 1, z).water === null ? ownHeight(water) : 1;
}

function surfaceOf(blocks: Blocks, x: number, y: number, z: number): number {
  return f(y + heightOf(blocks, x, y, z));
}

function normalised(vector: Point): Point {
  const length = Math.sqrt(lengthSquared(vector));
  return length < f(1e-5) ? ZERO : { x: vector.x / length, y: vector.y / length, z: vector.z / length };
}
