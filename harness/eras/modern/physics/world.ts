import type { Point } from '../../../model/index.js';
import { type Axis, type Box, overlaps, type Solid, shifted } from '../../box.js';
import type { Features } from '../features.js';
import type { Body } from './body.js';

export type Fluid = 'water' | 'lava';

/** A block state, by what it does to a boat and to a player. */
export interface Block {
  state: number;
  name: string;
  /** Within its own cell, whose corner is at zero. */
  shapes: readonly Box[];
  /** For a block whose shape depends on its place, or on who meets it. */
  shapesFor: ((cell: Point, body: Body | undefined) => readonly Box[]) | null;
  /** The game keeps a shape as a grid. Its inner planes stop what is already in the shape. */
  planes: Record<Axis, readonly number[]>;
  /** The water's level: 0 for a source, 8 and over while falling. `null` without water. */
  water: number | null;
  lava: number | null;
  /** The share of its speed that a boat on it keeps. `null` for what no boat stands on. */
  friction: number | null;
  /** Multiplies the speed after each move in or on it. */
  speedFactor: number;
  /** The share of a fall's speed that it gives back to a player. */
  bounce: number;
  /** It slows what rests on it. */
  isSlime: boolean;
  /** A fence, a wall or a gate, which counts as the floor of what stands on it in the cell above. */
  tall: 'fence' | 'wall' | null;
  blocksFlow: boolean;
  /** For north, east, south and west: whether falling water that has this block on that side pulls down. */
  wallsFall: readonly boolean[];
  inside: 'risingBubbles' | 'sinkingBubbles' | 'cobweb' | 'powderSnow' | 'berryBush' | 'honey' | null;
  isClimbable: boolean;
  /** A player who is in it is pushed out. */
  suffocates: boolean;
  /** What a piston does to it. `pushed` is never pulled along. */
  byPiston: 'moved' | 'pushed' | 'broken' | 'fixed';
  isAir: boolean;
}

/** The blocks that a client knows. A missing chunk is air. */
export interface Blocks {
  blockAt(x: number, y: number, z: number): Block;
  hasChunkAt(x: number, z: number): boolean;
  /** In the Nether, lava flows faster. */
  readonly isNether?: boolean;
}

/** What a body moves through. */
export interface World {
  features: Features;
  blocks: Blocks;
  /** The entities and the parts of the world border that overlap `box` and stop this body. */
  solidsIn(box: Box): Solid[];
  /** The shapes of the blocks that pistons are moving. */
  moving?(): readonly BlockSolid[];
}

/** One box of a block's shape. Those of one block share their `cell`. */
export interface BlockSolid extends Solid {
  cell: Point;
  block: Block;
}

/** Blocks. A fence reaches so far into the cell above its own, and a piston's arm so far into any other. */
const OVERHANG = { fence: 0.5, arm: 0.25 };

export function blockHolding(blocks: Blocks, { x, y, z }: Point): Block {
  return blocks.blockAt(Math.floor(x), Math.floor(y), Math.floor(z));
}

/** The boxes of blocks that overlap `box` by more than `by`: x outermost, then y, then z. */
export function blockSolidsIn({ blocks, moving }: World, box: Box, by: number, body?: Body): BlockSolid[] {
  const { min, max } = box;
  const solids: BlockSolid[] = [];
  for (let x = Math.floor(min.x - OVERHANG.arm); x < max.x + OVERHANG.arm; x++) {
    for (let y = Math.floor(min.y - OVERHANG.fence); y < max.y + OVERHANG.arm; y++) {
      for (let z = Math.floor(min.z - OVERHANG.arm); z < max.z + OVERHANG.arm; z++) {
        const block = blocks.blockAt(x, y, z);
        if (block.shapes.length === 0 && !block.shapesFor) continue;
        const cell = { x, y, z };
        for (const shape of block.shapesFor?.(cell, body) ?? block.shapes) {
          const { min: low, max: high } = shape;
          const isBeside = x + high.x <= min.x || x + low.x >= max.x || z + high.z <= min.z || z + low.z >= max.z;
          const placed = isBeside ? null : shifted(shape, cell);
          if (placed && overlaps(box, placed, by)) solids.push({ name: block.name, box: placed, cell, block });
        }
      }
    }
  }
  if (moving) for (const solid of moving()) if (overlaps(box, solid.box, by)) solids.push(solid);
  return solids;
}

export function obstaclesIn(world: World, box: Box, body?: Body): Solid[] {
  const others = world.solidsIn(box);
  const blocks = blockSolidsIn(world, box, 0, body);
  return others.length === 0 ? blocks : [...others, ...blocks];
}

export function isBlockSolid(solid: Solid): solid is BlockSolid {
  return 'cell' in solid;
}
