// What the player's crosshair is on.
import type { Point } from '../../model/index.js';
import type { LibraryBlock } from '../block-states.js';
import {
  AXES,
  type Box,
  cellBox,
  entryInto,
  forEachCell,
  grown,
  minus,
  plus,
  stretched,
  TOUCH,
  times,
} from '../box.js';
import { DIRECTIONS } from '../directions.js';
import { named } from '../named.js';

/** Blocks. */
const REACH = { block: 4.5, entity: 3 };
const FLUID = named('water flowing_water bubble_column lava flowing_lava');
const UNSEEN = named('air cave_air void_air light moving_piston');

export interface Clickable {
  id: number;
  name: string;
  position: Point;
  box: Box;
}

export interface Sight {
  eye: Point;
  /** Of unit length. */
  gaze: Point;
  /** The place that the player last turned to. */
  aim: Point | undefined;
  blockAt(x: number, y: number, z: number): LibraryBlock;
}

export interface BlockHit {
  name: string;
  cell: Point;
  /** By its number in packets. */
  face: number;
  /** From the cell's corner. */
  at: Point;
  /** Of the reach. */
  share: number;
}

export interface EntityHit {
  entity: Clickable;
  /** From the entity's position. */
  at: Point;
}

/** An entity that is out of reach still hides what is behind it. */
export function pick(sight: Sight, entities: Clickable[]): BlockHit | EntityHit | null {
  const { eye, gaze } = sight;
  const ray = times(gaze, REACH.block);
  const block = pickBlock(sight);
  const [nearest] = entities
    .map((entity) => ({ entity, share: entryInto(entity.box, eye, ray) ?? Number.POSITIVE_INFINITY }))
    .sort((a, b) => a.share - b.share);
  if (!nearest || nearest.share >= (block?.share ?? 1)) return block;
  const { entity, share } = nearest;
  return share * REACH.block < REACH.entity
    ? { entity, at: minus(plus(eye, times(ray, share)), entity.position) }
    : null;
}

/**
 * minecraft-data has only the shapes that stop a body. So a block without one, such as a sign or a button, is taken to
 * fill its cell if the player has turned to a place in that, and else to be missed.
 */
export function pickBlock({ eye, gaze, aim, blockAt }: Sight, meetsFluids = false): BlockHit | null {
  const ray = times(gaze, REACH.block);
  let hit: BlockHit | null = null;
  forEachCell(grown(stretched({ min: eye, max: eye }, ray), TOUCH), (x, y, z) => {
    const { name, shapes } = blockAt(x, y, z);
    const cell = { x, y, z };
    const isAimedAt = aim !== undefined && AXES.every((axis) => Math.floor(aim[axis]) === cell[axis]);
    const fills = FLUID.test(name) ? meetsFluids : shapes.length === 0 && isAimedAt && !UNSEEN.test(name);
    for (const box of fills ? [cellBox(cell)] : shapes.map((shape) => outlineOf(shape, cell))) {
      const share = entryInto(box, eye, ray);
      if (share === null || share >= (hit?.share ?? 1)) continue;
      const at = plus(eye, times(ray, share));
      hit = { name, cell, face: faceAt(box, at, gaze), at: minus(at, cell), share };
    }
  });
  return hit;
}

/** A fence is higher than it looks. */
function outlineOf([x = 0, y = 0, z = 0, toX = 0, toY = 0, toZ = 0]: number[], cell: Point): Box {
  return { min: plus(cell, { x, y, z }), max: plus(cell, { x: toX, y: Math.min(1, toY), z: toZ }) };
}

/** Of those that are turned to the player, the nearest to the point. */
function faceAt(box: Box, at: Point, gaze: Point): number {
  const gaps = DIRECTIONS.map((side) => {
    const axis = AXES.find((each) => side[each] !== 0) ?? 'y';
    if (side[axis] * gaze[axis] >= 0) return Number.POSITIVE_INFINITY;
    return Math.abs((side[axis] > 0 ? box.max : box.min)[axis] - at[axis]);
  });
  return gaps.indexOf(Math.min(...gaps));
}
