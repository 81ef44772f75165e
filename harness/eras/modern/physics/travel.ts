// How a player on foot is moved and slowed: on land and in the air, in water, and in lava.
import type { Point } from '../../../model/index.js';
import { forEachCell, lengthSquared, plus, shifted, times } from '../../box.js';
import type { Key } from '../../keys.js';
import { boxOf } from './body.js';
import { floorOf, SLOWING_DEPTH } from './floor.js';
import { type Move, move } from './move.js';
import { cos, sin } from './sine.js';
import type { Walker } from './walker.js';
import { normalised, wade } from './water.js';
import { blockHolding, obstaclesIn, type World } from './world.js';

const f = Math.fround;
const SPRINT_GAIN = 1 + f(0.3);
/** The share of its speed that a player keeps in each tick. */
const DRAG = { air: f(0.91), fall: f(0.98), water: f(0.8), swimming: f(0.9), dolphin: f(0.96), lava: 0.5, flight: 0.6 };
/** Blocks a tick, gained in each tick. */
const THRUST = { air: f(0.02), sprintInAir: f(0.025999999), fluid: f(0.02) };
const USUAL_FRICTION = f(0.6);
/** That friction cubed: on it a player gains their whole speed in each tick. */
const USUAL_GRIP = f(0.21600002);
/** Blocks a tick. */
const LADDER = { most: f(0.15), climb: 0.2 };
const HOP_ASHORE = { speed: f(0.3), reach: f(0.6) };
const LEVITATION = { speedALevel: 0.05, share: 0.2 };
const SLOW_FALL_GRAVITY = 0.01;
const MISSING_CHUNK_FALL = -0.1;
/** How fast a swimmer's rise follows their gaze: faster when they look further down than `steep`. */
const DIVE = { share: 0.06, steepShare: 0.085, steep: -0.2, head: 0.9 };
const SHALLOW_LAVA = 0.4;
/** Radians. */
const GLANCING_ANGLE = f(0.13962634);

export function travel(walker: Walker, world: World, input: Point, keys: ReadonlySet<Key>): Move {
  const { depths, condition, velocity } = walker;
  const slowsFall = velocity.y <= 0 && condition.effects.SlowFalling;
  const gravity = slowsFall ? Math.min(condition.gravity, SLOW_FALL_GRAVITY) : condition.gravity;
  if (condition.flyingSpeed === null && (depths.water !== null || depths.lava)) {
    if (walker.swims) followGaze(walker, world, keys.has('jump'));
    return swim(walker, world, input, gravity);
  }
  const made = stride(walker, world, input, gravity, keys.has('jump'));
  if (condition.flyingSpeed !== null) walker.velocity = { ...walker.velocity, y: velocity.y * DRAG.flight };
  return made;
}

function stride(walker: Walker, world: World, input: Point, gravity: number, jumps: boolean): Move {
  const { onGround, sprints, condition, position } = walker;
  const friction = onGround ? (floorOf(walker, world, SLOWING_DEPTH).friction ?? USUAL_FRICTION) : 1;
  const speed = f(condition.speed * (sprints ? SPRINT_GAIN : 1));
  let thrust = sprints ? THRUST.sprintInAir : THRUST.air;
  if (onGround) thrust = f(speed * f(USUAL_GRIP / f(f(friction * friction) * friction)));
  else if (condition.flyingSpeed !== null) thrust = condition.flyingSpeed * (sprints ? 2 : 1);
  walker.velocity = plus(walker.velocity, turned(walker, world, input, thrust));
  if (climbs(walker, world)) holdOn(walker, world);
  const made = step(walker, world, input);

  const { x, z } = walker.velocity;
  let y = (walker.hitsWall || jumps) && climbs(walker, world) ? LADDER.climb : walker.velocity.y;
  const { Levitation } = condition.effects;
  if (Levitation) y += (LEVITATION.speedALevel * Levitation - y) * LEVITATION.share;
  else y = world.blocks.hasChunkAt(Math.floor(position.x), Math.floor(position.z)) ? y - gravity : MISSING_CHUNK_FALL;
  const kept = f(friction * DRAG.air);
  walker.velocity = { x: x * kept, y: y * DRAG.fall, z: z * kept };
  return made;
}

function swim(walker: Walker, world: World, input: Point, gravity: number): Move {
  const { depths, sprints, condition, position } = walker;
  walker.velocity = plus(walker.velocity, turned(walker, world, input, THRUST.fluid));
  const made = step(walker, world, input);
  const { x, z } = walker.velocity;
  let { y } = walker.velocity;
  let kept = DRAG.lava;
  const sinking = sprints ? 0 : gravity / 16;
  if (depths.water !== null) {
    kept = condition.effects.DolphinsGrace ? DRAG.dolphin : sprints ? DRAG.swimming : DRAG.water;
    y = (walker.hitsWall && climbs(walker, world) ? LADDER.climb : y) * DRAG.water - sinking;
  } else y = ((walker.depths.lava ?? 0) <= SHALLOW_LAVA ? y * DRAG.water - sinking : y * DRAG.lava) - gravity / 4;
  walker.velocity = { x: x * kept, y, z: z * kept };
  const ashore = { ...walker.velocity, y: y + HOP_ASHORE.reach - walker.position.y + position.y };
  if (walker.hitsWall && isFree(walker, world, ashore)) walker.velocity = { ...walker.velocity, y: HOP_ASHORE.speed };
  return made;
}

function step(walker: Walker, world: World, input: Point): Move {
  const made = move(walker, world);
  const [meant, went] = [turned(walker, world, input, 1), { ...made.step, y: 0 }];
  const lengths = [lengthSquared(meant), lengthSquared(went)] as const;
  const angle = Math.acos((meant.x * went.x + meant.z * went.z) / Math.sqrt(lengths[0] * lengths[1]));
  walker.hitsWall = made.hitsWall;
  walker.glances = made.hitsWall && Math.min(...lengths) >= f(1e-5) && angle < GLANCING_ANGLE;
  if (!world.features.ignoresOwnFalls && !walker.seat && walker.depths.water === null)
    walker.depths = wade(walker, world);
  return made;
}

/** From the player's own axes to the world's. */
function turned({ yaw }: Walker, { features }: World, input: Point, length: number): Point {
  const { x, z } = times(lengthSquared(input) > 1 ? normalised(input) : input, length);
  const [sine, cosine] = [sin(yaw, features), cos(yaw, features)];
  return { x: x * cosine - z * sine, y: 0, z: z * cosine + x * sine };
}

function followGaze(walker: Walker, { blocks, features }: World, jumps: boolean): void {
  const { position, velocity, pitch } = walker;
  const rise = -sin(pitch, features);
  if (rise > 0 && !jumps && blockHolding(blocks, { ...position, y: position.y + DIVE.head }).water === null) return;
  const share = rise < DIVE.steep ? DIVE.steepShare : DIVE.share;
  walker.velocity = { ...velocity, y: velocity.y + (rise - velocity.y) * share };
}

/** An open trapdoor carries on the ladder under it, if it hangs on the same side. */
function climbs({ position, condition }: Walker, { blocks }: World): boolean {
  const { isClimbable, name, shapes } = blockHolding(blocks, position);
  if (condition.flyingSpeed !== null) return false;
  if (isClimbable || !name.endsWith('trapdoor')) return isClimbable;
  const below = blockHolding(blocks, { ...position, y: position.y - 1 });
  return below.name === 'ladder' && JSON.stringify(below.shapes) === JSON.stringify(shapes);
}

function holdOn(walker: Walker, { blocks }: World): void {
  const { x, y, z } = walker.velocity;
  const limited = (speed: number): number => Math.max(-LADDER.most, Math.min(LADDER.most, speed));
  const hangs = walker.sneaks && blockHolding(blocks, walker.position).name !== 'scaffolding';
  walker.velocity = { x: limited(x), y: Math.max(y, hangs ? 0 : -LADDER.most), z: limited(z) };
  walker.fallen = 0;
}

function isFree(walker: Walker, world: World, offset: Point): boolean {
  const box = shifted(boxOf(walker), offset);
  let isDry = true;
  forEachCell(box, (x, y, z) => {
    const { water, lava } = world.blocks.blockAt(x, y, z);
    isDry &&= water === null && lava === null;
  });
  return isDry && obstaclesIn(world, box, walker).length === 0;
}
