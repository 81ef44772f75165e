// What a boat needs to know about Minecraft 1.8's blocks. A block's state is its id times 16 plus its data value.
import minecraftData from 'minecraft-data';
import { type Box, overlaps, type Solid } from '../../box.js';

export const GAME_VERSION = '1.8.8';
export const gameData = minecraftData(GAME_VERSION);

export interface Blocks {
  /** Air where nothing is known. */
  stateAt(x: number, y: number, z: number): number;
}

export interface MutableBlocks extends Blocks {
  setState(x: number, y: number, z: number, state: number): void;
}

export const AIR = 0;
export const WATER = stateOf('water');
const FLOWING_WATER = stateOf('flowing_water');
const LILY_PAD = stateOf('waterlily');
const SNOW_LAYER = stateOf('snow_layer');
const ICE = stateOf('ice');

export function stateOf(name: string, data = 0): number {
  const block = gameData.blocksByName[name];
  if (!block) throw new Error(`Minecraft ${GAME_VERSION} has no block "${name}".`);
  return (block.id << 4) | data;
}

export function isWater(state: number): boolean {
  const kind = state & ~15;
  return kind === WATER || kind === FLOWING_WATER;
}

/** A boat destroys these as it passes. */
export function isFragile(state: number): boolean {
  const kind = state & ~15;
  return kind === LILY_PAD || kind === SNOW_LAYER;
}

export function isSolid(state: number): boolean {
  return !isFragile(state) && shapeOf(state).length > 0;
}

/** Falling water is pulled down along it. */
export function guidesFallingWater(state: number): boolean {
  return isSolid(state) && (state & ~15) !== ICE;
}

export function hasSolidTop(state: number): boolean {
  return shapeOf(state).some(([x0, , z0, x1, y1, z1]) => x0 === 0 && z0 === 0 && x1 === 1 && y1 === 1 && z1 === 1);
}

export function nameOf(state: number): string {
  return gameData.blocks[state >> 4]?.name ?? `block ${state >> 4}`;
}

/** The collision boxes that overlap `area`. Lily pads have none for a boat. */
export function solidsIn(blocks: Blocks, area: Box): Solid[] {
  const solids: Solid[] = [];
  for (let x = Math.floor(area.min.x); x <= area.max.x; x++) {
    // Fences reach up into the cell above their own.
    for (let y = Math.floor(area.min.y) - 1; y <= area.max.y; y++) {
      for (let z = Math.floor(area.min.z); z <= area.max.z; z++) {
        const state = blocks.stateAt(x, y, z);
        if (state === AIR || state === WATER || (state & ~15) === LILY_PAD) continue;
        for (const [x0, y0, z0, x1, y1, z1] of shapeOf(state)) {
          const box = { min: { x: x + x0, y: y + y0, z: z + z0 }, max: { x: x + x1, y: y + y1, z: z + z1 } };
          if (overlaps(box, area)) solids.push({ name: nameOf(state), box });
        }
      }
    }
  }
  return solids;
}

type Shape = [x0: number, y0: number, z0: number, x1: number, y1: number, z1: number][];
const shapes = new Map<number, Shape>();

function shapeOf(state: number): Shape {
  let shape = shapes.get(state);
  if (!shape) {
    const table = gameData.blockCollisionShapes;
    const entry = table.blocks[nameOf(state)];
    const index = Array.isArray(entry) ? (entry[state & 15] ?? entry[0]) : entry;
    shape = index === undefined ? [] : ((table.shapes[index] ?? []) as Shape);
    shapes.set(state, shape);
  }
  return shape;
}
