// A boat's step among obstacles. It never steps up, and no crash breaks it.
import type { Point } from '../../../model/index.js';
import {
  AXES,
  type Axis,
  type Box,
  lengthSquared,
  overlapsOn,
  plus,
  type Solid,
  shifted,
  stretched,
  TOUCH,
  ZERO,
} from '../../box.js';
import { type Boat, hullOf } from './body.js';
import { type Block, type Blocks, blockHolding, obstaclesIn, type World } from './world.js';

const f = Math.fround;
/** Blocks. A sideways step that is cut by less keeps its speed. */
const NOTICED_CUT = f(1e-5);
/** The share of a step that a cobweb lets through. */
const COBWEB = { sideways: 0.25, vertical: f(0.05) };
/** Blocks below the hull, where the game looks for what bounces it and for what slows it. */
const DEPTH = { bounce: f(0.2), slow: f(0.500001) };

/** Returns what stopped it sideways. */
export function move(boat: Boat, world: World): Solid[] {
  const wanted = takeStep(boat);
  const hull = hullOf(boat);
  const { step, stoppedBy } = clip(hull, wanted, obstaclesIn(world, stretched(hull, wanted)));
  const moved = lengthSquared(step);
  if (moved > TOUCH || lengthSquared(wanted) - moved < TOUCH) boat.position = plus(boat.position, step);

  const { blocks } = world;
  const { position, velocity } = boat;
  const stopped = (axis: Axis): boolean => Math.abs(step[axis] - wanted[axis]) >= NOTICED_CUT;
  const kept = speedFactorAt(blocks, position);
  boat.fallSpeed = -velocity.y;
  boat.onGround = step.y !== wanted.y && wanted.y < 0;
  boat.velocity = {
    x: stopped('x') ? 0 : velocity.x * kept,
    y: step.y === wanted.y ? velocity.y : Math.max(0, -velocity.y) * below(blocks, position, DEPTH.bounce).bounce,
    z: stopped('z') ? 0 : velocity.z * kept,
  };
  return (['x', 'z'] as const).filter(stopped).flatMap((axis) => stoppedBy[axis] ?? []);
}

// A cobweb lets a little of the step through, and takes all speed.
function takeStep(boat: Boat): Point {
  const { velocity } = boat;
  if (!boat.inCobweb) return velocity;
  boat.inCobweb = false;
  boat.velocity = ZERO;
  return { x: velocity.x * COBWEB.sideways, y: velocity.y * COBWEB.vertical, z: velocity.z * COBWEB.sideways };
}

function clip(hull: Box, wanted: Point, obstacles: Solid[]): { step: Point; stoppedBy: Partial<Record<Axis, Solid>> } {
  const step = { ...wanted };
  const stoppedBy: Partial<Record<Axis, Solid>> = {};
  const order: Axis[] = Math.abs(wanted.x) < Math.abs(wanted.z) ? ['y', 'z', 'x'] : ['y', 'x', 'z'];
  let box = hull;
  for (const axis of order) {
    for (const obstacle of obstacles) {
      if (Math.abs(step[axis]) < TOUCH) {
        step[axis] = 0;
        break;
      }
      const allowed = cut(box, obstacle.box, axis, step[axis]);
      if (allowed !== step[axis]) stoppedBy[axis] = obstacle;
      step[axis] = allowed;
    }
    box = shifted(box, { ...ZERO, [axis]: step[axis] });
  }
  return { step, stoppedBy };
}

function cut(box: Box, obstacle: Box, axis: Axis, step: number): number {
  if (!AXES.every((other) => other === axis || overlapsOn(other, box, obstacle, TOUCH))) return step;
  const gap = step > 0 ? obstacle.min[axis] - box.max[axis] : box.min[axis] - obstacle.max[axis];
  return gap < -TOUCH ? step : Math.sign(step) * Math.min(Math.abs(step), gap);
}

function speedFactorAt(blocks: Blocks, position: Point): number {
  const { water, speedFactor } = blockHolding(blocks, position);
  return water !== null || speedFactor !== 1 ? speedFactor : below(blocks, position, DEPTH.slow).speedFactor;
}

function below(blocks: Blocks, position: Point, depth: number): Block {
  return blockHolding(blocks, { ...position, y: position.y - depth });
}
