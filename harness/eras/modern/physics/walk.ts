// One tick of a player on foot: what they make of their keys. `travel.ts` then moves them.
import type { Point } from '../../../model/index.js';
import { boxAt, grown, plus, TOUCH, ZERO } from '../../box.js';
import type { Key } from '../../keys.js';
import type { Features } from '../features.js';
import { floorOf, SLOWING_DEPTH } from './floor.js';
import { cos, sin } from './sine.js';
import { touchBlocks } from './touch.js';
import { travel } from './travel.js';
import { POSTURES, type Posture, type Walker } from './walker.js';
import { DRY, isUnderWater, wade } from './water.js';
import { blockHolding, obstaclesIn, type World } from './world.js';

const f = Math.fround;
const KEY_SHARE = f(0.98);
/** Blocks a tick. */
const NO_SPEED = 0.003;
const STROKE = f(0.04);
const SPRINT_JUMP = 0.2;
const JUMP_A_LEVEL = f(0.1);
const PUSH_OUT = 0.1;
/** The share of a jump that honey leaves. */
const HONEY_JUMP = 0.5;
/** Blocks. In a fluid that is deeper, the jump key swims. */
const WADING_DEPTH = 0.4;
const JUMP_PAUSE_TICKS = 10;
const DOUBLE_TAP_TICKS = 7;
const HUNGRY_FOOD = 6;
const CLIMB_IN_FLIGHT = 3;
/** Of the width: how far from the middle the game looks for a block that the player is in. */
const SHOULDERS = 0.35;
const CORNERS = [
  { x: -1, z: 1 },
  { x: -1, z: -1 },
  { x: 1, z: -1 },
  { x: 1, z: 1 },
];

export function walk(walker: Walker, world: World, keys: ReadonlySet<Key>): void {
  const { blocks, features } = world;
  const isSubmerged = walker.eyesAreWet;
  walker.began = walker.position;
  walker.depths = walker.seat === 'dry' ? DRY : wade(walker, world);
  walker.eyesAreWet = isUnderWater(blocks, { ...walker.position, y: walker.position.y + walker.size.eye });
  const isWet = walker.depths.water !== null;
  const dives = isSubmerged && blockHolding(blocks, walker.position).water !== null;
  const flies = walker.condition.flyingSpeed !== null;
  walker.swims = walker.sprints && !flies && (walker.swims ? isWet : dives);

  // Sneak slows a player from the tick after it was pressed.
  const crouches =
    !walker.seat &&
    !walker.swims &&
    !flies &&
    fits(walker, world, POSTURES.crouching) &&
    (walker.sneaks || !fits(walker, world, POSTURES.standing));
  const isSlow = crouches || (walker.size === POSTURES.lying && !isWet);
  stepOutOfBlocks(walker, world);
  chooseGait(walker, keys, { isSlow, isSubmerged }, features);
  walker.sneaks = keys.has('sneak');
  riseOrSink(walker, keys);
  settle(walker, features);
  if (keys.has('jump') && !flies) jump(walker, world);
  else walker.jumpsIn = 0;
  const made = travel(walker, world, inputOf(keys, isSlow ? f(walker.condition.sneakingSpeed) : 1, features), keys);
  touchBlocks(walker, world, made);
  walker.size = postureOf(walker, world);
}

function chooseGait(
  walker: Walker,
  keys: ReadonlySet<Key>,
  { isSlow, isSubmerged }: { isSlow: boolean; isSubmerged: boolean },
  { sneakEndsSprint, glancingKeepsSprint }: Features,
): void {
  const { condition, onGround } = walker;
  const pressesOn = keys.has('forward') && !keys.has('back');
  const isFit = !walker.seat && condition.food > HUNGRY_FOOD && !condition.effects.Blindness;
  const isWet = walker.depths.water !== null;
  const wades = isWet && !isSubmerged;
  walker.doubleTapFor = walker.sneaks ? 0 : Math.max(0, walker.doubleTapFor - 1);
  if (sneakEndsSprint && isSlow) walker.sprints = false;
  if (!walker.sprints && pressesOn && isFit && (!isSlow || isSubmerged)) {
    const taps = !walker.pressedOn && (onGround || isSubmerged);
    if ((keys.has('sprint') && !wades) || (taps && walker.doubleTapFor > 0)) walker.sprints = true;
    else if (taps) walker.doubleTapFor = DOUBLE_TAP_TICKS;
  }
  walker.pressedOn = pressesOn;
  const tires = !pressesOn || !isFit;
  const isStopped = walker.hitsWall && !(walker.glances && glancingKeepsSprint);
  if (walker.swims ? !isWet || (tires && !onGround && !keys.has('sneak')) : tires || isStopped || wades) {
    walker.sprints = false;
  }
}

/** x is to the left, and z ahead. */
function inputOf(keys: ReadonlySet<Key>, pace: number, { squareInput }: Features): Point {
  const axis = (more: Key, less: Key): number => Number(keys.has(more)) - Number(keys.has(less));
  const [x, z] = [axis('left', 'right'), axis('forward', 'back')];
  let share = f(pace * KEY_SHARE);
  if (squareInput && x !== 0 && z !== 0) share = Math.min(share, f(Math.SQRT1_2));
  return { x: x * share, y: 0, z: z * share };
}

function riseOrSink(walker: Walker, keys: ReadonlySet<Key>): void {
  const { flyingSpeed } = walker.condition;
  if (flyingSpeed !== null) {
    speedUp(walker, f((Number(keys.has('jump')) - Number(walker.sneaks)) * flyingSpeed * CLIMB_IN_FLIGHT));
  } else if (walker.sneaks && walker.depths.water !== null) speedUp(walker, -STROKE);
}

function settle(walker: Walker, { squareInput }: Features): void {
  const { x, y, z } = walker.velocity;
  const kept = (speed: number, measure = speed): number => (Math.abs(measure) < NO_SPEED ? 0 : speed);
  const level = squareInput ? Math.hypot(x, z) : undefined;
  walker.velocity = { x: kept(x, level), y: kept(y), z: kept(z, level) };
}

function jump(walker: Walker, world: World): void {
  const { depths, onGround, condition, velocity, yaw } = walker;
  const depth = depths.lava ?? depths.water ?? 0;
  walker.jumpsIn = Math.max(0, walker.jumpsIn - 1);
  if (depth > 0 && (!onGround || depth > WADING_DEPTH)) {
    speedUp(walker, STROKE);
    return;
  }
  if (!onGround || walker.jumpsIn > 0) return;
  walker.jumpsIn = JUMP_PAUSE_TICKS;
  const under = [blockHolding(world.blocks, walker.position), floorOf(walker, world, SLOWING_DEPTH)];
  const share = under.some(({ inside }) => inside === 'honey') ? HONEY_JUMP : 1;
  const power = f(f(f(condition.jumpStrength) * share) + f(JUMP_A_LEVEL * (condition.effects.JumpBoost ?? 0)));
  if (power <= f(1e-5)) return;
  const leap = walker.sprints ? SPRINT_JUMP : 0;
  walker.velocity = {
    x: velocity.x - sin(yaw, world.features) * leap,
    y: Math.max(power, velocity.y),
    z: velocity.z + cos(yaw, world.features) * leap,
  };
}

function stepOutOfBlocks(walker: Walker, { blocks }: World): void {
  const { position, size } = walker;
  const isBlocked = (x: number, z: number): boolean => {
    for (let y = Math.floor(position.y + TOUCH); y < position.y + size.height - TOUCH; y++) {
      const { suffocates, shapes } = blocks.blockAt(x, y, z);
      if (suffocates && shapes.some(({ max }) => y + max.y > position.y + TOUCH)) return true;
    }
    return false;
  };
  const reach = size.width * SHOULDERS;
  for (const corner of CORNERS) {
    const at = { x: position.x + corner.x * reach, z: position.z + corner.z * reach };
    const cell = { x: Math.floor(at.x), z: Math.floor(at.z) };
    if (!isBlocked(cell.x, cell.z)) continue;
    const [nearest] = (['x', 'z'] as const)
      .flatMap((axis) => [-1, 1].map((way) => ({ axis, way, beyond: { ...cell, [axis]: cell[axis] + way } })))
      .filter(({ beyond }) => !isBlocked(beyond.x, beyond.z))
      .map(({ axis, way }) => ({ axis, way, away: Math.abs(cell[axis] + Number(way > 0) - at[axis]) }))
      .sort((a, b) => a.away - b.away);
    if (nearest) walker.velocity = { ...walker.velocity, [nearest.axis]: nearest.way * PUSH_OUT };
  }
}

function postureOf(walker: Walker, world: World): Posture {
  const { standing, crouching, lying } = POSTURES;
  const ducks = walker.sneaks && walker.condition.flyingSpeed === null;
  const wanted = walker.swims ? lying : ducks ? crouching : standing;
  if (walker.seat) return wanted;
  if (!fits(walker, world, lying)) return walker.size;
  return [wanted, crouching].find((posture) => fits(walker, world, posture)) ?? lying;
}

function fits(walker: Walker, world: World, posture: Posture): boolean {
  return obstaclesIn(world, grown(boxAt(walker.position, posture), -TOUCH), walker).length === 0;
}

function speedUp(walker: Walker, y: number): void {
  walker.velocity = plus(walker.velocity, { ...ZERO, y });
}
