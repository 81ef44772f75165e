// One tick of a boat on a client from 1.9 on. The order of operations and each rounding to single precision matter.

import type { Point } from '../../../model/index.js';
import { boxAt, layerOf, plus, type Solid, TOUCH, ZERO } from '../../box.js';
import type { Features } from '../features.js';
import { type Boat, type BoatKeys, HULL, hullOf, type Status } from './body.js';
import { glideOn } from './glide.js';
import { type Move, move } from './move.js';
import { cos, sin } from './sine.js';
import { enterBlocks, stepOnFloor } from './touch.js';
import { surfaceAbove, wade, waterLevelAt, waterOver } from './water.js';
import { blockSolidsIn, obstaclesIn, type World } from './world.js';

const f = Math.fround;
/** Blocks a tick, gained in each tick. `turning` is for left or right alone. */
export const THRUST = { forward: f(0.04), back: f(0.005), turning: f(0.005) };
/** Degrees a tick, gained in each tick. */
export const TURN = 1;
/** The share of its speed and spin that a boat keeps in each tick. On land it keeps the blocks' friction. */
export const DRAG = { usual: f(0.9), underWater: f(0.45) };
/** Blocks a tick, gained in each tick. `lift` is for a hull that is wholly under the water's level. */
const GRAVITY = {
  double: { fall: 0.04, lift: 0.04 / 0.65 },
  single: { fall: f(0.04), lift: 0.06153846016296973 },
};
const FALL_UNDER_FLOWING_WATER = 0.0007;
const LIFT_UNDER_WATER = f(0.01);
/** The share of its vertical speed that a lifted boat keeps. */
const BOBBING_DRAG = 0.75;
/** Blocks. How far its top is above the water after a landing. */
const LANDING_FREEBOARD = 0.101;
const GROUND_REACH = 0.001;

/** What holds a boat up, and how. `lift` is the share of the full lift. */
interface Support {
  status: Status;
  drag: number;
  lift: (boat: Boat) => number;
}

/** Only its driver's client moves a boat by physics. Returns what stopped it sideways. */
export function tickBoat(boat: Boat, world: World, driven: boolean): Solid[] {
  const { features } = world;
  const before = boat.status;
  const support = supportOf(boat, world);
  boat.began = boat.position;
  boat.status = support.status;
  wade(boat, world);
  glideOn(boat, features);

  let made: Move | undefined;
  if (driven) {
    if (before === 'IN_AIR' && boat.status !== 'IN_AIR' && boat.status !== 'ON_LAND') land(boat, world);
    else float(boat, support, features);
    steer(boat, features);
    made = move(boat, world);
    boat.fallSpeed = made.fallSpeed;
  } else boat.velocity = ZERO;
  touchTwice(boat, world, made);
  return made?.stoppedBy ?? [];
}

// Blocks act on a boat twice in each tick. The second time, its way counts as one straight line.
function touchTwice(boat: Boat, world: World, made: Move | undefined): void {
  stepOnFloor(boat, world);
  const anyNear = enterBlocks(boat, world, made);
  if (world.features.effectsAlongPath) stepOnFloor(boat, world);
  if (anyNear) enterBlocks(boat, world);
}

export function paddlesOf({ forward, left, right }: BoatKeys): { leftPaddle: boolean; rightPaddle: boolean } {
  return { leftPaddle: forward || (right && !left), rightPaddle: forward || (left && !right) };
}

function supportOf(boat: Boat, world: World): Support {
  const { blocks } = world;
  const hull = hullOf(boat);
  const over = waterOver(blocks, hull);
  if (over === 'flowing') return { status: 'UNDER_FLOWING_WATER', drag: DRAG.usual, lift: () => 0 };
  if (over === 'still') return { status: 'UNDER_WATER', drag: DRAG.underWater, lift: () => LIFT_UNDER_WATER };
  const level = waterLevelAt(blocks, hull);
  // A glide comes between this and the lift, and changes the boat's height.
  if (level !== null) {
    return { status: 'IN_WATER', drag: DRAG.usual, lift: ({ position }) => (level - position.y) / HULL.height };
  }
  let [friction, count] = [0, 0];
  let counted: Point | undefined;
  for (const { block, cell } of blockSolidsIn(world, layerOf(hull, hull.min.y - GROUND_REACH, hull.min.y), TOUCH)) {
    if (block.friction === null || cell === counted) continue;
    friction = f(friction + block.friction);
    count++;
    counted = cell;
  }
  if (count > 0) return { status: 'ON_LAND', drag: f(friction / count), lift: () => 0 };
  return { status: 'IN_AIR', drag: DRAG.usual, lift: () => 0 };
}

// A boat that drops into water is put at the surface at once.
function land(boat: Boat, world: World): void {
  const { ignoresOwnFalls, landingAvoidsObstacles } = world.features;
  const surface = surfaceAbove(world.blocks, hullOf(boat), ignoresOwnFalls ? 0 : boat.fallSpeed);
  const afloat = { ...boat.position, y: f(surface - HULL.height) + LANDING_FREEBOARD };
  boat.status = 'IN_WATER';
  if (landingAvoidsObstacles && obstaclesIn(world, boxAt(afloat, HULL), boat).length > 0) return;
  boat.position = afloat;
  boat.velocity = { ...boat.velocity, y: 0 };
}

function float(boat: Boat, support: Support, { singlePrecisionGravity }: Features): void {
  const { status, drag } = support;
  const gravity = singlePrecisionGravity ? GRAVITY.single : GRAVITY.double;
  const lift = support.lift(boat);
  let y = boat.velocity.y - (status === 'UNDER_FLOWING_WATER' ? FALL_UNDER_FLOWING_WATER : gravity.fall);
  if (lift > 0) y = (y + lift * gravity.lift) * BOBBING_DRAG;
  boat.velocity = { x: boat.velocity.x * drag, y, z: boat.velocity.z * drag };
  boat.spin = f(boat.spin * drag);
  boat.drag = drag;
}

function steer(boat: Boat, features: Features): void {
  const { forward, back, left, right } = boat.keys;
  if (left) boat.spin = f(boat.spin - TURN);
  if (right) boat.spin = f(boat.spin + TURN);
  boat.yaw = f(boat.yaw + boat.spin);
  let thrust = left !== right && !forward && !back ? THRUST.turning : 0;
  if (forward) thrust = f(thrust + THRUST.forward);
  if (back) thrust = f(thrust - THRUST.back);
  const push = { x: f(sin(-boat.yaw, features) * thrust), y: 0, z: f(cos(boat.yaw, features) * thrust) };
  boat.velocity = plus(boat.velocity, push);
}
