// What a boat needs to know about Minecraft 1.8's blocks. A block's state is its id times 16 plus its data value.
import minecraftData from 'minecraft-data';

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
export const ICE = stateOf('ice');
export const SOUL_SAND = stateOf('soul_sand');
export const COBWEB = stateOf('web');
export const SLIME = stateOf('slime');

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

export function nameOf(state: number): string {
  return gameData.blocks[state >> 4]?.name ?? `block ${state >> 4}`;
}
