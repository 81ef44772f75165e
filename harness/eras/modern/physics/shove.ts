// What a block that a piston moves does to a body in its way.
import type { Point } from '../../../model/index.js';
import { AXES, type Axis, type Box, cellBox, layerOf, overlaps, stretched, times, ZERO } from '../../box.js';
import { type Body, boxOf } from './body.js';
import { move } from './move.js';
import { isSame } from './piston-load.js';
import { touchBlocks } from './touch.js';
import type { Block, World } from './world.js';

/** Blocks a tick. */
export const PISTON_SPEED = 0.5;
/** Blocks. A body is put this much clear of what pushes it. */
const CLEARANCE = 0.01;
const MOST_A_TICK = PISTON_SPEED + CLEARANCE;
/** Blocks above its cell's floor, up to which honey carries what stands on it. */
const HONEY_REACH = 1.500001;

/** A body in one tick of the pistons. */
export interface Shoved {
  body: Body;
  world: World;
  /** How far pistons have asked it to go in this tick. */
  asked: Point;
}

export interface Stroke {
  cell: Point;
  block: Block;
  /** Where its shapes are before this tick. */
  boxes: Box[];
  travel: Point;
  /** It is the head of a piston, and is drawn into the base at `cell`. */
  entersBase: boolean;
}

export function shove(shoved: Shoved, stroke: Stroke): void {
  const { body } = shoved;
  const { block, boxes, travel, cell } = stroke;
  if (boxes.length === 0) return;
  const bounds = boundsOf(boxes);
  const axis = axisOf(travel);
  const box = boxOf(body);
  if (overlaps(stretched(bounds, times(travel, PISTON_SPEED)), box)) {
    if (block.isSlime) body.velocity = { ...body.velocity, [axis]: travel[axis] };
    const swept = boxes.map((each) => aheadOf(each, travel)).filter((each) => overlaps(each, box));
    const depth = Math.max(0, ...swept.map((each) => wayOut(box, each, travel)));
    if (depth > 0) {
      push(shoved, travel, Math.min(depth, PISTON_SPEED) + CLEARANCE);
      if (stroke.entersBase) keepOutOfBase(shoved, cell, times(travel, -1));
    }
  }
  if (block.inside === 'honey' && axis !== 'y' && standsOn(body, bounds, cell)) push(shoved, travel, PISTON_SPEED);
}

function push(shoved: Shoved, direction: Point, length: number): void {
  const { body, world, asked } = shoved;
  const axis = axisOf(direction);
  const total = Math.max(-MOST_A_TICK, Math.min(MOST_A_TICK, asked[axis] + direction[axis] * length));
  const step = total - asked[axis];
  const from = body.position;
  shoved.asked = { ...asked, [axis]: total };
  if (Math.abs(step) > Math.fround(1e-5)) move(body, world, { ...ZERO, [axis]: step });
  if (world.features.effectsAlongPath)
    touchBlocks(body, world, undefined, world.features.pathByAxis ? from : body.began);
}

function keepOutOfBase(shoved: Shoved, cell: Point, outwards: Point): void {
  const [box, base] = [boxOf(shoved.body), cellBox(cell)];
  const depth = wayOut(box, base, outwards);
  // One who sticks out at the back of the base is left there.
  if (overlaps(box, base) && depth < 1 + CLEARANCE) {
    push(shoved, outwards, Math.min(depth + CLEARANCE, PISTON_SPEED) + CLEARANCE);
  }
}

function standsOn(body: Body, honey: Box, cell: Point): boolean {
  const { position, support, onGround } = body;
  const middle = { x: (honey.min.x + honey.max.x) / 2, z: (honey.min.z + honey.max.z) / 2 };
  const top = layerOf(cellBox({ x: middle.x - 0.5, y: 0, z: middle.z - 0.5 }), honey.max.y, cell.y + HONEY_REACH);
  const isOver = Math.max(Math.abs(position.x - middle.x), Math.abs(position.z - middle.z)) <= 0.5;
  return onGround && overlaps(top, boxOf(body)) && (isOver || (support !== null && isSame(support, cell)));
}

/** What the box's front face sweeps in a tick. */
function aheadOf({ min, max }: Box, travel: Point): Box {
  const axis = axisOf(travel);
  const front = travel[axis] > 0 ? max[axis] : min[axis];
  return stretched({ min: { ...min, [axis]: front }, max: { ...max, [axis]: front } }, times(travel, PISTON_SPEED));
}

function wayOut(box: Box, of: Box, direction: Point): number {
  const axis = axisOf(direction);
  return direction[axis] > 0 ? of.max[axis] - box.min[axis] : box.max[axis] - of.min[axis];
}

function axisOf(direction: Point): Axis {
  return AXES.find((axis) => direction[axis] !== 0) ?? 'y';
}

function boundsOf(boxes: Box[]): Box {
  const corner = (end: keyof Box, pick: typeof Math.min): Point => {
    const [x, y, z] = AXES.map((axis) => pick(...boxes.map((box) => box[end][axis]))) as [number, number, number];
    return { x, y, z };
  };
  return { min: corner('min', Math.min), max: corner('max', Math.max) };
}
