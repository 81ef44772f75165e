// What a player's step does that a boat's does not: it climbs what is low, and one who sneaks stops at an edge.
import type { Point } from '../../../model/index.js';
import { grown, layerOf, type Solid, shifted, stretched, TOUCH, ZERO } from '../../box.js';
import { type Body, boxOf } from './body.js';
import { type Clipped, clip } from './clip.js';
import { obstaclesIn, type World } from './world.js';

const f = Math.fround;
const STEP_HEIGHT = f(0.6);
const SKIN = f(1e-5);
/** Blocks. A step over an edge is shortened by this much at a time. */
const EDGE_STEP = 0.05;

/** The lowest way over what cut `wanted` down to `level`, if one leads further. */
export function stepUp(
  body: Body,
  world: World,
  wanted: Point,
  level: Point,
): { clipped: Clipped; obstacles: Solid[] } | null {
  const lands = level.y !== wanted.y && wanted.y < 0;
  if (!(lands || body.onGround) || (level.x === wanted.x && level.z === wanted.z)) return null;
  const drop = lands ? level.y : 0;
  const box = shifted(boxOf(body), { ...ZERO, y: drop });
  const reach = stretched(stretched(box, { ...wanted, y: STEP_HEIGHT }), { ...ZERO, y: -SKIN });
  const obstacles = obstaclesIn(world, reach, body);
  const heights = obstacles
    .flatMap(({ box: { min, max } }) => [f(min.y - box.min.y), f(max.y - box.min.y)])
    .filter((height) => height >= 0 && height <= STEP_HEIGHT && height !== f(level.y))
    .sort((a, b) => a - b);
  for (const y of new Set(heights)) {
    const { step, stoppedBy } = clip(box, { ...wanted, y }, obstacles);
    if (step.x ** 2 + step.z ** 2 > level.x ** 2 + level.z ** 2) {
      return { clipped: { step: { ...step, y: step.y + drop }, stoppedBy }, obstacles };
    }
  }
  return null;
}

export function keepToEdge(body: Body, world: World, wanted: Point): Point {
  const box = grown(boxOf(body), -TOUCH, 0);
  const falls = (x: number, z: number, depth = STEP_HEIGHT): boolean =>
    obstaclesIn(world, shifted(layerOf(box, box.min.y - depth - TOUCH, box.min.y), { x, y: 0, z }), body).length === 0;
  const isOverGround = body.onGround || (body.fallen < STEP_HEIGHT && !falls(0, 0, STEP_HEIGHT - body.fallen));
  if (wanted.y > 0 || !isOverGround) return wanted;
  const shorter = (length: number): number =>
    Math.abs(length) <= EDGE_STEP ? 0 : length - Math.sign(length) * EDGE_STEP;
  let { x, z } = wanted;
  while (x !== 0 && falls(x, 0)) x = shorter(x);
  while (z !== 0 && falls(0, z)) z = shorter(z);
  while (x !== 0 && z !== 0 && falls(x, z)) [x, z] = [shorter(x), shorter(z)];
  return { x, y: wanted.y, z };
}
