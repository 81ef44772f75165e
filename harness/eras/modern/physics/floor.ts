// Which one block a body stands on, when its box rests on several.
import type { Point } from '../../../model/index.js';
import { type Box, layerOf, overlaps, type Solid, shifted, TOUCH } from '../../box.js';
import { type Body, boxOf } from './body.js';
import { type Block, isBlockSolid, type World } from './world.js';

/** Blocks below the body, where the game looks for what bounces it, and for what slows it. */
export const STANDING_DEPTH = Math.fround(0.2);
export const SLOWING_DEPTH = Math.fround(0.500001);
const SOLE = 1e-6;

/** Call it after each step, with what lay along that. One who has just left an edge is still held up by it. */
export function findSupport(body: Body, obstacles: readonly Solid[], step: Point): void {
  if (!body.onGround) {
    body.support = null;
    body.unsupported = false;
    return;
  }
  const { position } = body;
  const sole = layerOf(boxOf(body), position.y - SOLE, position.y);
  let support = nearestUnder(sole, position, obstacles);
  if (!support && !body.unsupported) {
    support = nearestUnder(shifted(sole, { x: -step.x, y: 0, z: -step.z }), position, obstacles);
  }
  body.support = support;
  body.unsupported = support === null;
}

export function floorOf({ position, support }: Body, { blocks, features }: World, depth: number): Block {
  const y = Math.floor(position.y - depth);
  if (!support || !features.supportingBlock) return blocks.blockAt(Math.floor(position.x), y, Math.floor(position.z));
  const block = blocks.blockAt(support.x, support.y, support.z);
  if (y === support.y || block.tall === 'wall' || (block.tall === 'fence' && depth <= 0.5)) return block;
  return blocks.blockAt(support.x, y, support.z);
}

/** Of two that are as near, the higher wins, then that with the greater z, then x. */
function nearestUnder(sole: Box, at: Point, obstacles: readonly Solid[]): Point | null {
  let best: Point | null = null;
  let least = Number.POSITIVE_INFINITY;
  for (const solid of obstacles) {
    if (!isBlockSolid(solid) || !overlaps(sole, solid.box, TOUCH)) continue;
    const { cell } = solid;
    const away = (cell.x + 0.5 - at.x) ** 2 + (cell.y + 0.5 - at.y) ** 2 + (cell.z + 0.5 - at.z) ** 2;
    const wins = best && away === least ? (cell.y - best.y || cell.z - best.z || cell.x - best.x) > 0 : away < least;
    if (wins) [best, least] = [cell, away];
  }
  return best;
}
