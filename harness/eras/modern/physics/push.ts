// Bodies that stand in each other push each other apart.
import type { Point } from '../../../model/index.js';
import { grown, minus, overlaps, plus, ZERO } from '../../box.js';
import { type Boat, type Body, boxOf } from './body.js';

const f = Math.fround;
/** Blocks. How far from the hull a player still pushes it, and how far off its centre they must be. */
const REACH = { sideways: f(0.2), vertical: -f(0.01), offCentre: f(0.01) };
/** Blocks a tick. */
const PUSH = f(0.05);

/** A push on the boat only shows if the player boards it before its next tick. */
export function pushApart(boat: Boat, player: Body, isEmpty: boolean): void {
  const reach = grown(boxOf(boat), REACH.sideways, REACH.vertical);
  if (player.position.y > boat.position.y || !overlaps(reach, boxOf(player))) return;
  const push = pushFrom(boat.position, player.position);
  if (isEmpty) boat.velocity = minus(boat.velocity, push);
  player.velocity = plus(player.velocity, push);
}

/** What something at `source` adds to the velocity of a body at `position`. */
export function pushFrom(source: Point, position: Point): Point {
  const { x, z } = minus(position, source);
  const offCentre = Math.max(Math.abs(x), Math.abs(z));
  if (offCentre < REACH.offCentre) return ZERO;
  const root = Math.sqrt(offCentre);
  const push = (offset: number): number => (offset / root) * Math.min(1, 1 / root) * PUSH;
  return { x: push(x), y: 0, z: push(z) };
}
