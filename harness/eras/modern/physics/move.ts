// A body's step among obstacles. A boat never steps up, and no crash breaks it.
import type { Point } from '../../../model/index.js';
import { lengthSquared, plus, type Solid, stretched, TOUCH, ZERO } from '../../box.js';
import { type Body, boxOf } from './body.js';
import { clip } from './clip.js';
import { findSupport, floorOf, SLOWING_DEPTH, STANDING_DEPTH } from './floor.js';
import { keepToEdge, stepUp } from './legs.js';
import { crossingsOf } from './passage.js';
import { type Block, blockHolding, obstaclesIn, type World } from './world.js';

const f = Math.fround;
/** Blocks. A sideways step that is cut by less keeps its speed. */
const NOTICED_CUT = f(1e-5);
/** What is not alive gets this share of a bounce. */
const DEAD_BOUNCE = 0.8;
const OPEN_WATER = new Set(['water', 'flowing_water', 'bubble_column']);

export interface Move {
  from: Point;
  wanted: Point;
  step: Point;
  /** The step was long enough to be taken. */
  taken: boolean;
  /** How fast it was going down, in blocks a tick. */
  fallSpeed: number;
  hitsWall: boolean;
  /** Sideways. */
  stoppedBy: Solid[];
}

/** Moves it by its own velocity, or by a piston's `shove`. */
export function move(body: Body, world: World, shove?: Point): Move {
  const free = loosen(body, shove ?? body.velocity, shove !== undefined && world.features.pistonsIgnoreCobwebs);
  const wanted = body.sneaks && !shove ? keepToEdge(body, world, free) : free;
  const from = body.position;
  const box = boxOf(body);
  let obstacles = obstaclesIn(world, stretched(box, wanted), body);
  let clipped = clip(box, wanted, obstacles);
  const higher = body.isAlive ? stepUp(body, world, wanted, clipped.step) : null;
  if (higher) ({ clipped, obstacles } = higher);
  const { step } = clipped;
  const moved = lengthSquared(step);
  const taken = moved > TOUCH || lengthSquared(wanted) - moved < TOUCH;
  if (taken) {
    if (body.fallen !== 0 && moved >= 1 && breaksFall(world, from, step)) body.fallen = 0;
    body.position = plus(from, step);
  }

  const stopsX = Math.abs(step.x - wanted.x) >= NOTICED_CUT;
  const stopsZ = Math.abs(step.z - wanted.z) >= NOTICED_CUT;
  const stopsY = step.y !== wanted.y;
  body.onGround = stopsY && wanted.y < 0;
  findSupport(body, obstacles, step);
  countFall(body, world, step.y);
  const { velocity } = body;
  const kept = speedFactorOf(body, world);
  body.velocity = {
    x: stopsX ? 0 : velocity.x * kept,
    y: stopsY ? bounce(body, floorOf(body, world, STANDING_DEPTH)) : velocity.y,
    z: stopsZ ? 0 : velocity.z * kept,
  };
  const stoppedBy: Solid[] = [];
  if (stopsX && clipped.stoppedBy.x) stoppedBy.push(clipped.stoppedBy.x);
  if (stopsZ && clipped.stoppedBy.z) stoppedBy.push(clipped.stoppedBy.z);
  return { from, wanted, step, taken, fallSpeed: -velocity.y, hitsWall: stopsX || stopsZ, stoppedBy };
}

// A cobweb lets a little of the step through, and takes all speed.
function loosen(body: Body, step: Point, isWhole: boolean): Point {
  const { stuck } = body;
  if (!stuck) return step;
  body.stuck = null;
  body.velocity = ZERO;
  return isWhole ? step : { x: step.x * stuck.x, y: step.y * stuck.y, z: step.z * stuck.z };
}

function breaksFall({ blocks }: World, from: Point, step: Point): boolean {
  return [from, ...crossingsOf(from, step).map(({ cell }) => cell)].some((cell) => {
    const { water, inside, isClimbable } = blockHolding(blocks, cell);
    return water !== null || isClimbable || inside === 'cobweb' || inside === 'berryBush';
  });
}

function countFall(body: Body, { blocks, features }: World, dy: number): void {
  if (features.ignoresOwnFalls) return;
  const { position, onGround, isAlive } = body;
  if (onGround) body.fallen = 0;
  else if (dy < 0 && (isAlive || blockHolding(blocks, { ...position, y: position.y - 1 }).water === null)) {
    body.fallen -= f(dy);
  }
}

function bounce({ velocity: { y }, isAlive, sneaks }: Body, floor: Block): number {
  if (floor.bounce === 0 || sneaks) return 0;
  return y < 0 ? -y * floor.bounce * (isAlive ? 1 : DEAD_BOUNCE) : y;
}

function speedFactorOf(body: Body, world: World): number {
  const { name, speedFactor } = blockHolding(world.blocks, body.position);
  return speedFactor !== 1 || OPEN_WATER.has(name) ? speedFactor : floorOf(body, world, SLOWING_DEPTH).speedFactor;
}
