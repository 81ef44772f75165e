// What blocks do to a body after its move: slime under it, and those that it is in or went through.
import type { Point } from '../../../model/index.js';
import { type Box, boxAt, cellBox, forEachCell, grown, minus, overlaps, stretched, TOUCH } from '../../box.js';
import { type Body, boxOf } from './body.js';
import { axesOf } from './clip.js';
import { floorOf, STANDING_DEPTH } from './floor.js';
import type { Move } from './move.js';
import { cellsFromStart, cellsIn, cellsToEnd, isLong } from './passage.js';
import { SNOW_HOLDS_AFTER } from './shapes.js';
import type { Block, World } from './world.js';

const f = Math.fround;
const SKIN = f(1e-5);
/** In blocks a tick: what each cell of a column adds, and the speed at which it stops adding. */
const BUBBLES = {
  within: { rise: 0.06, topRise: 0.7, sink: 0.03, topSink: 0.3 },
  atTheTop: { rise: 0.1, topRise: 1.8, sink: 0.03, topSink: 0.9 },
};
/** The share of the next step that each lets through. */
const STUCK = {
  cobweb: { x: 0.25, y: f(0.05), z: 0.25 },
  powderSnow: { x: f(0.9), y: 1.5, z: f(0.9) },
  berryBush: { x: f(0.8), y: 0.75, z: f(0.8) },
};
/** It keeps `kept` of the speed, and more of one that bounces, up to the vertical speed `ignoredFrom`. */
const SLIME = { kept: 0.4, keptABounce: 0.2, ignoredFrom: 0.1 };
/** Speeds down its side: from which a body slides, from which it is braked sideways too, and at which it slides. */
const HONEY = { top: 0.9375, halfWidth: 0.4375, slidesFrom: 0.08, brakesFrom: 0.13, slide: 0.05 };
/** A player's, which the game takes for a boat's too as it works back to the speed before this tick. */
const FALL = { gravity: 0.08, drag: f(0.98) };

interface Leg {
  from: Point;
  to: Point;
}

/** `made` is the move that it has just made, if the blocks have not acted on that yet. */
export function touchBlocks(body: Body, world: World, made?: Move, from = body.began): void {
  stepOnFloor(body, world);
  enterBlocks(body, world, made, from);
}

export function stepOnFloor(body: Body, world: World): void {
  const { x, y, z } = body.velocity;
  if (!body.onGround || body.sneaks || Math.abs(y) >= SLIME.ignoredFrom) return;
  if (!floorOf(body, world, STANDING_DEPTH).isSlime) return;
  const kept = SLIME.kept + Math.abs(y) * SLIME.keptABounce;
  body.velocity = { x: x * kept, y, z: z * kept };
}

/** Gives whether any block that acts on a body is near its way. */
export function enterBlocks(body: Body, world: World, made?: Move, from = body.began): boolean {
  const { blocks, features } = world;
  if (!isNearAny(body, world, from, made?.from ?? from)) return false;
  const met = new Set<string>();
  const legs = features.pathByAxis && made?.taken ? legsOf(made, body.position) : [{ from, to: body.position }];
  for (const { from: start, to } of legs) {
    const box = grown(boxAt(to, body.size), -SKIN);
    const step = minus(to, start);
    for (const cell of cellsOn(box, step, world)) {
      const block = blocks.blockAt(cell.x, cell.y, cell.z);
      const key = `${cell.x},${cell.y},${cell.z}`;
      if (!block.inside || met.has(key)) continue;
      met.add(key);
      enter(body, world, block, cell, isLong(step) || overlaps(box, cellBox(cell)));
    }
  }
  return true;
}

function isNearAny(body: Body, { blocks }: World, first: Point, second: Point): boolean {
  const { position } = body;
  let way = stretched(boxOf(body), minus(first, position));
  if (second !== first) way = stretched(way, minus(second, position));
  let found = false;
  forEachCell(way, (x, y, z) => {
    found ||= blocks.blockAt(x, y, z).inside !== null;
  });
  return found;
}

function legsOf({ from, wanted }: Move, end: Point): Leg[] {
  const legs: Leg[] = [];
  let at = from;
  for (const axis of axesOf(wanted)) {
    if (end[axis] === at[axis]) continue;
    const to = { ...at, [axis]: end[axis] };
    legs.push({ from: at, to });
    at = to;
  }
  return legs.length > 0 ? legs : [{ from, to: end }];
}

function cellsOn(box: Box, step: Point, { features }: World): Point[] {
  if (features.pathByAxis) return cellsFromStart(box, step);
  return features.effectsAlongPath ? cellsToEnd(box, step) : cellsIn(box);
}

/** `isSure` is false of a cell that a short step has only left. */
function enter(body: Body, world: World, { inside }: Block, cell: Point, isSure: boolean): void {
  const { isAlive, position } = body;
  if (inside === 'honey') slideDown(body, world, cell);
  else if (inside === 'risingBubbles' || inside === 'sinkingBubbles') {
    if (isSure) bubble(body, world, cell, inside === 'risingBubbles');
  } else if (inside === 'powderSnow') {
    const feet = world.blocks.blockAt(Math.floor(position.x), Math.floor(position.y), Math.floor(position.z));
    const isAboveIt = world.features.pathByAxis && body.fallen > SNOW_HOLDS_AFTER;
    if (!isAboveIt && (!isAlive || feet.inside === inside)) stick(body, STUCK.powderSnow);
  } else if (inside === 'cobweb' || (inside && isAlive)) stick(body, STUCK[inside]);
}

function stick(body: Body, share: Point): void {
  body.stuck = share;
  body.fallen = 0;
}

// What the top cell of a column does to a boat is the server's to tell.
function bubble(body: Body, { blocks, features }: World, { x, y, z }: Point, rises: boolean): void {
  const above = blocks.blockAt(x, y + 1, z);
  const isOpen = above.shapes.length === 0 && above.water === null && above.lava === null;
  const isTop = features.bubblesEndUnderPlants ? isOpen : above.isAir;
  if (isTop && !body.isAlive) return;
  const { rise, topRise, sink, topSink } = isTop ? BUBBLES.atTheTop : BUBBLES.within;
  const { velocity } = body;
  const speed = rises ? Math.min(topRise, velocity.y + rise) : Math.max(-topSink, velocity.y - sink);
  body.velocity = { ...velocity, y: speed };
  if (!isTop) body.fallen = 0;
}

function slideDown(body: Body, { features: { effectsAlongPath } }: World, cell: Point): void {
  const { position, velocity, size, onGround } = body;
  const down = -(effectsAlongPath ? velocity.y / FALL.drag + FALL.gravity : velocity.y);
  const offCentre = Math.max(Math.abs(cell.x + 0.5 - position.x), Math.abs(cell.z + 0.5 - position.z));
  const isBeside = position.y <= cell.y + HONEY.top - TOUCH && offCentre + TOUCH > HONEY.halfWidth + size.width / 2;
  if (onGround || !isBeside || down <= HONEY.slidesFrom) return;
  const kept = down > HONEY.brakesFrom ? HONEY.slide / down : 1;
  const y = effectsAlongPath ? (-HONEY.slide - FALL.gravity) * FALL.drag : -HONEY.slide;
  body.velocity = { x: velocity.x * kept, y, z: velocity.z * kept };
  body.fallen = 0;
}
