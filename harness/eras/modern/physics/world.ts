import type { Point } from '../../../model/index.js';
import { type Box, forEachCell, layerOf, overlaps, type Solid, shifted } from '../../box.js';
import type { Features } from '../features.js';

/** A block state, by what it does to a boat. */
export interface Block {
  state: number;
  name: string;
  /** Within its own cell, whose corner is at zero. */
  shapes: readonly Box[];
  /** The water's level: 0 for a source, 8 and over while falling. `null` without water. */
  water: number | null;
  /** The share of its speed that a boat on it keeps. `null` for what no boat stands on. */
  friction: number | null;
  /** Multiplies the speed after each move in or on it. */
  speedFactor: number;
  /** The share of a fall's speed that it gives back. */
  bounce: number;
  blocksFlow: boolean;
  /** Whether falling water beside it pulls down. */
  wallsFall: boolean;
  inside: 'risingBubbles' | 'sinkingBubbles' | 'cobweb' | null;
  isAir: boolean;
}

/** The blocks that a client knows. A missing chunk is air. */
export interface Blocks {
  blockAt(x: number, y: number, z: number): Block;
  hasChunkAt(x: number, z: number): boolean;
}

/** What a boat moves through. */
export interface World {
  features: Features;
  blocks: Blocks;
  /** The entities and the parts of the world border that overlap `box` and stop this boat. */
  solidsIn(box: Box): Solid[];
}

/** A fence reaches this far into the cell above its own. */
const TALLEST_OVERHANG = 0.5;

export function blockHolding(blocks: Blocks, { x, y, z }: Point): Block {
  return blocks.blockAt(Math.floor(x), Math.floor(y), Math.floor(z));
}

/** Visits each block that overlaps `box` by more than `by`, with those of its shapes that do. */
export function forEachBlockIn(
  blocks: Blocks,
  box: Box,
  by: number,
  visit: (block: Block, shapes: Box[]) => void,
): void {
  forEachCell(layerOf(box, box.min.y - TALLEST_OVERHANG, box.max.y), (x, y, z) => {
    const block = blocks.blockAt(x, y, z);
    if (block.shapes.length === 0) return;
    const shapes = block.shapes.map((shape) => shifted(shape, { x, y, z })).filter((shape) => overlaps(box, shape, by));
    if (shapes.length > 0) visit(block, shapes);
  });
}

export function obstaclesIn(world: World, box: Box): Solid[] {
  const solids = world.solidsIn(box);
  forEachBlockIn(world.blocks, box, 0, ({ name }, shapes) => solids.push(...shapes.map((box) => ({ name, box }))));
  return solids;
}
