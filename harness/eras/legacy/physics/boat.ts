// One tick of a Minecraft 1.8 boat. The client and the server run the same rules; only the server acts on a crash.
// The order of the arithmetic, and each rounding to float32, is the game's: tests hold it to recordings of both.
import { type Point, wrapDegrees } from '../../../model/index.js';
import { type Box, boxAt, forEachCell, grown, overlaps, type Size, type Solid, stretched } from '../../box.js';
import { AIR, type Blocks, COBWEB, isFragile, isWater, type MutableBlocks, SLIME, SOUL_SAND } from './blocks.js';
import { solidsIn } from './shapes.js';
import { type Slide, slide } from './slide.js';
import { currentAt, submersion } from './water.js';

const f = Math.fround;

export const HULL: Size = { width: 1.5, height: f(0.6) };
/** Blocks a tick. */
export const TOP_SPEED = 0.35;
const BREAKING_SPEED = 0.2975;
/** Blocks. */
const BREAKING_FALL = 3;
export const MIN_THRUST = 0.07;
const MAX_THRUST = 0.35;
const THRUST_RAMP_TICKS = 35;
/** Blocks a tick, each tick. */
const CURRENT_PUSH = 0.014;
const MAX_TURN_DEGREES = 20;
const SEAT_OFFSET = 0.4;
/** A hull touches the cells that it reaches into by more than this. */
export const TOUCH_BLOCKS = 0.001;
/** What each cell of soul sand leaves of the speed. */
const SOUL_SAND_DRAG = 0.4;
/** What a cobweb leaves of a move. */
const COBWEB_DRAG: Point = { x: 0.25, y: f(0.05), z: 0.25 };

export interface Boat {
  /** The centre of the hull's bottom face. Moving shifts `box` and derives this; only placing does the reverse. */
  position: Point;
  box: Box;
  velocity: Point;
  yaw: number;
  thrust: number;
  onGround: boolean;
  fallDistance: number;
  /** A cobweb holds it in its next move. */
  inWeb: boolean;
  /** What cut its last move short, sideways. */
  stoppedBy: Solid[];
}

/** What the rider asks of the boat. `sideways` is positive to the left. */
export interface Controls {
  forward: number;
  sideways: number;
  yaw: number;
}

export interface Crash {
  cause: 'collision' | 'fall';
  touching: Solid[];
}

export function createBoat(at: Point, yaw: number): Boat {
  return {
    position: { x: at.x, y: at.y, z: at.z },
    box: boxAt(at, HULL),
    velocity: { x: 0, y: 0, z: 0 },
    yaw,
    thrust: MIN_THRUST,
    onGround: false,
    fallDistance: 0,
    inWeb: false,
    stoppedBy: [],
  };
}

export function placeBoat(boat: Boat, at: Point): void {
  boat.position = { x: at.x, y: at.y, z: at.z };
  boat.box = boxAt(at, HULL);
}

/**
 * Advances the boat, and says so if it hit something hard enough to break. The game lets blocks act on a boat after it
 * has moved, and Spigot before.
 */
export function tickBoat(
  boat: Boat,
  blocks: MutableBlocks,
  controls: Controls | null,
  entities: Solid[],
  side: 'client' | 'spigot' = 'client',
): Crash | null {
  const from = boat.position;
  drift(boat, blocks);
  const speedBefore = speedOf(boat);
  float(boat, submersion(blocks, boat.box));
  if (controls) steer(boat, controls);
  rampThrust(boat, capSpeed(boat) > speedBefore);
  crushFragileBlocks(boat, blocks);
  if (boat.onGround) rub(boat);
  const asked = { ...boat.velocity };
  if (side === 'spigot') touchBlocks(boat, blocks);
  const { step, stoppedBy } = move(boat, boat.inWeb ? leaveWeb(boat, asked) : asked, blocks, entities);
  if (side === 'client') touchBlocks(boat, blocks);
  const fell = fall(boat, blocks, step.y);
  boat.stoppedBy = [...stoppedBy.x, ...stoppedBy.z];
  const collided = boat.stoppedBy.length > 0 && speedBefore > BREAKING_SPEED;
  if (!collided) drag(boat);
  turn(boat, from);
  if (collided) return { cause: 'collision', touching: boat.stoppedBy };
  return fell ? { cause: 'fall', touching: stoppedBy.y } : null;
}

export function seatOf({ position, yaw }: Boat): Point {
  const angle = (yaw * Math.PI) / 180;
  return {
    x: position.x + Math.cos(angle) * SEAT_OFFSET,
    y: position.y - 0.3 - 0.35,
    z: position.z + Math.sin(angle) * SEAT_OFFSET,
  };
}

export function drift(boat: Boat, blocks: MutableBlocks): void {
  const current = currentAt(blocks, boat.box);
  if (!current) return;
  boat.fallDistance = 0;
  boat.velocity.x += current.x * CURRENT_PUSH;
  boat.velocity.y += current.y * CURRENT_PUSH;
  boat.velocity.z += current.z * CURRENT_PUSH;
}

/** The friction of the ground. */
export function rub({ velocity }: Boat): void {
  velocity.x *= 0.5;
  velocity.y *= 0.5;
  velocity.z *= 0.5;
}

export function drag({ velocity }: Boat): void {
  velocity.x *= f(0.99);
  velocity.y *= f(0.95);
  velocity.z *= f(0.99);
}

function speedOf({ velocity: { x, z } }: Boat): number {
  return Math.sqrt(x * x + z * z);
}

function float({ velocity }: Boat, wet: number): void {
  if (wet < 1) velocity.y += f(0.04) * (wet * 2 - 1);
  else velocity.y = (velocity.y < 0 ? velocity.y / 2 : velocity.y) + f(0.007);
}

function steer({ velocity, thrust }: Boat, { forward, sideways, yaw }: Controls): void {
  const angle = f(f(f(yaw + f(-sideways * 90)) * f(Math.PI)) / 180);
  velocity.x += -Math.sin(angle) * thrust * forward * f(0.05);
  velocity.z += Math.cos(angle) * thrust * forward * f(0.05);
}

/** Returns the speed after the cap. */
function capSpeed(boat: Boat): number {
  const speed = speedOf(boat);
  if (speed <= TOP_SPEED) return speed;
  boat.velocity.x *= TOP_SPEED / speed;
  boat.velocity.z *= TOP_SPEED / speed;
  return TOP_SPEED;
}

function rampThrust(boat: Boat, gaining: boolean): void {
  const { thrust } = boat;
  boat.thrust =
    gaining && thrust < MAX_THRUST
      ? Math.min(MAX_THRUST, thrust + (MAX_THRUST - thrust) / THRUST_RAMP_TICKS)
      : Math.max(MIN_THRUST, thrust - (thrust - MIN_THRUST) / THRUST_RAMP_TICKS);
}

function crushFragileBlocks({ position }: Boat, blocks: MutableBlocks): void {
  for (let corner = 0; corner < 8; corner++) {
    const x = Math.floor(position.x + (corner & 1 ? 0.4 : -0.4));
    const z = Math.floor(position.z + (corner & 2 ? 0.4 : -0.4));
    const y = Math.floor(position.y) + (corner >> 2);
    if (isFragile(blocks.stateAt(x, y, z))) blocks.setState(x, y, z, AIR);
  }
}

function move(boat: Boat, wanted: Point, blocks: MutableBlocks, entities: Solid[]): Slide {
  const { velocity } = boat;
  const path = stretched(boat.box, wanted);
  const solids = solidsIn(blocks, path);
  for (const entity of entities) if (overlaps(entity.box, path)) solids.push(entity);
  const slid = slide(boat.box, wanted, solids);
  const { box, step } = slid;
  boat.box = box;
  boat.position = { x: (box.min.x + box.max.x) / 2, y: box.min.y, z: (box.min.z + box.max.z) / 2 };
  boat.onGround = step.y !== wanted.y && wanted.y < 0;
  if (step.x !== wanted.x) velocity.x = 0;
  if (step.y !== wanted.y) velocity.y = isOnSlime(boat, blocks) ? Math.abs(velocity.y) : 0;
  if (step.z !== wanted.z) velocity.z = 0;
  return slid;
}

function touchBlocks(boat: Boat, blocks: Blocks): void {
  forEachCell(grown(boat.box, -TOUCH_BLOCKS), (x, y, z) => {
    const state = blocks.stateAt(x, y, z);
    if (state === COBWEB) Object.assign(boat, { inWeb: true, fallDistance: 0 });
    if (state !== SOUL_SAND) return;
    boat.velocity.x *= SOUL_SAND_DRAG;
    boat.velocity.z *= SOUL_SAND_DRAG;
  });
}

/** Takes all of the boat's speed, and gives the move that is left to it. */
function leaveWeb(boat: Boat, { x, y, z }: Point): Point {
  boat.inWeb = false;
  boat.velocity = { x: 0, y: 0, z: 0 };
  return { x: x * COBWEB_DRAG.x, y: y * COBWEB_DRAG.y, z: z * COBWEB_DRAG.z };
}

/** Only the block under the hull's middle counts. */
function isOnSlime({ position: { x, y, z } }: Boat, blocks: Blocks): boolean {
  return blocks.stateAt(Math.floor(x), Math.floor(y - f(0.2)), Math.floor(z)) === SLIME;
}

/** Returns whether it has landed from too high. A softer landing does not reset the count. */
function fall(boat: Boat, blocks: MutableBlocks, rise: number): boolean {
  if (boat.onGround) {
    if (boat.fallDistance <= BREAKING_FALL) return false;
    boat.fallDistance = 0;
    return true;
  }
  const { x, y, z } = boat.position;
  const overWater = isWater(blocks.stateAt(Math.floor(x), Math.floor(y) - 1, Math.floor(z)));
  if (!overWater && rise < 0) boat.fallDistance = f(boat.fallDistance - rise);
  return false;
}

function turn(boat: Boat, from: Point): void {
  const dx = from.x - boat.position.x;
  const dz = from.z - boat.position.z;
  const wanted = dx * dx + dz * dz > 0.001 ? f((Math.atan2(dz, dx) * 180) / Math.PI) : boat.yaw;
  const change = Math.max(-MAX_TURN_DEGREES, Math.min(MAX_TURN_DEGREES, wrapDegrees(wanted - boat.yaw)));
  boat.yaw = f(boat.yaw + change) % 360;
}
