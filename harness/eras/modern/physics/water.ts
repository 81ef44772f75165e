// How high water and lava stand, and which way they flow.
import type { Point } from '../../../model/index.js';
import { type Box, forEachCell, grown, layerOf, lengthSquared, plus, times, ZERO } from '../../box.js';
import { type Body, boxOf } from './body.js';
import type { Blocks, Fluid, World } from './world.js';

const f = Math.fround;
const FALLING_LEVEL = 8;
const SOURCE_HEIGHT = f(8 / 9);
/** Blocks a tick, gained in each tick. */
const CURRENT = { water: 0.014, lava: 0.007 / 3, netherLava: 0.007 };
/** Blocks a tick. A body that is slower than `AT_REST` is pushed by no less than `LEAST_PUSH`. */
const AT_REST = 0.003;
const LEAST_PUSH = 0.0045;
const FAINT_SQUARED = f(1e-5);
/** Blocks. Water that covers less of the hull has less say in the current's direction. */
const FULL_DEPTH = 0.4;
const SKIN = 0.001;
/** Beside a wall, falling water pulls down this many times as hard as sideways. */
const FALL_PULL = 6;
/** North, east, south and west. */
export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** In blocks. `null` for a fluid that the body is not in. */
export type Depths = Readonly<Record<Fluid, number | null>>;
export const DRY: Depths = { water: null, lava: null };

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

/** Lets the currents that the body is in act on it. Gives how deep it is in each fluid. */
export function wade(body: Body, world: World): Depths {
  const box = grown(boxOf(body), -SKIN);
  let [isWet, isHot] = [false, false];
  forEachCell(box, (x, y, z) => {
    const { water, lava } = world.blocks.blockAt(x, y, z);
    isWet ||= water !== null;
    isHot ||= lava !== null;
  });
  if (!isWet && !isHot) return DRY;
  const water = isWet ? drift(body, world, box, 'water') : null;
  const lava = isHot ? drift(body, world, box, 'lava') : null;
  if (water !== null) body.fallen = 0;
  if (lava) body.fallen /= 2;
  return { water, lava };
}

export function isUnderWater(blocks: Blocks, at: Point): boolean {
  const y = Math.floor(at.y);
  return y + heightOf(blocks, Math.floor(at.x), y, Math.floor(at.z)) > at.y;
}

function drift(body: Body, { blocks, features: { preciseDepths } }: World, box: Box, fluid: Fluid): number | null {
  let sum = ZERO;
  let depth = 0;
  let count = 0;
  forEachCell(box, (x, y, z) => {
    if (blocks.blockAt(x, y, z)[fluid] === null) return;
    const exact = y + heightOf(blocks, x, y, z, fluid);
    const surface = preciseDepths ? exact : f(exact);
    if (surface < box.min.y) return;
    depth = Math.max(depth, surface - (preciseDepths ? body.position.y : box.min.y));
    sum = plus(sum, times(flowOf(blocks, x, y, z, fluid), depth < FULL_DEPTH ? depth : 1));
    count++;
  });
  if (count === 0) return null;
  if (lengthSquared(sum) <= (preciseDepths ? FAINT_SQUARED : 0)) return depth;
  const mean = times(sum, 1 / count);
  const strength = fluid === 'water' ? CURRENT.water : blocks.isNether ? CURRENT.netherLava : CURRENT.lava;
  const push = times(body.isAlive ? mean : normalised(mean), strength);
  const { velocity } = body;
  const isWeak =
    Math.max(Math.abs(velocity.x), Math.abs(velocity.z)) < AT_REST && lengthSquared(push) < LEAST_PUSH ** 2;
  body.velocity = plus(velocity, isWeak ? times(normalised(push), LEAST_PUSH) : push);
  return depth;
}

function flowOf(blocks: Blocks, x: number, y: number, z: number, fluid: Fluid): Point {
  const level = blocks.blockAt(x, y, z)[fluid] ?? 0;
  const own = ownHeight(level);
  const flow = { x: 0, y: 0, z: 0 };
  for (const [dx, dz] of SIDES) {
    const beside = blocks.blockAt(x + dx, y, z + dz);
    const next = beside[fluid];
    let weight = 0;
    if (next !== null) weight = f(own - ownHeight(next));
    else if (!beside.blocksFlow && beside.water === null && beside.lava === null) {
      const below = blocks.blockAt(x + dx, y - 1, z + dz)[fluid];
      if (below !== null) weight = f(own - f(ownHeight(below) - SOURCE_HEIGHT));
    }
    flow.x += dx * weight;
    flow.z += dz * weight;
  }
  const walled = ([dx, dz]: (typeof SIDES)[number], side: number): boolean =>
    [y, y + 1].some((layer) => {
      const block = blocks.blockAt(x + dx, layer, z + dz);
      return block[fluid] === null && block.wallsFall[side];
    });
  return normalised(level >= FALLING_LEVEL && SIDES.some(walled) ? { ...normalised(flow), y: -FALL_PULL } : flow);
}

function ownHeight(level: number): number {
  return level >= FALLING_LEVEL ? SOURCE_HEIGHT : f((8 - level) / 9);
}

function heightOf(blocks: Blocks, x: number, y: number, z: number, fluid: Fluid = 'water'): number {
  const level = blocks.blockAt(x, y, z)[fluid];
  if (level === null) return 0;
  return blocks.blockAt(x, y + 1, z)[fluid] === null ? ownHeight(level) : 1;
}

function surfaceOf(blocks: Blocks, x: number, y: number, z: number): number {
  return f(y + heightOf(blocks, x, y, z));
}

export function normalised(vector: Point): Point {
  const length = Math.sqrt(lengthSquared(vector));
  return length < f(1e-5) ? ZERO : { x: vector.x / length, y: vector.y / length, z: vector.z / length };
}
