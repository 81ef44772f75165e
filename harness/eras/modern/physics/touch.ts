// What acts on a boat after its move: the blocks that it is in, and a player who stands in it.
import type { Point } from '../../../model/index.js';
import { type Box, entryInto, forEachCell, grown, lengthSquared, minus, overlaps, plus, stretched } from '../../box.js';
import { type Boat, hullOf } from './body.js';
import type { Blocks } from './world.js';

const f = Math.fround;
/** In blocks a tick: what each cell of a column adds, and the speed at which it stops adding. */
const BUBBLES = { rise: 0.06, topRise: 0.7, sink: 0.03, topSink: 0.3 };
const PASSES_A_TICK = 2;
const SKIN = f(1e-5);
/** Blocks. How far from the hull a player still pushes it, and how far off its centre they must be. */
const PUSH_REACH = { sideways: f(0.2), vertical: -f(0.01), offCentre: f(0.01) };
/** Blocks a tick. */
const PUSH = f(0.05);

/** `from` is where the boat was when its tick began. */
export function touchBlocks(boat: Boat, blocks: Blocks, from: Point): void {
  const hull = grown(hullOf(boat), -SKIN);
  const back = minus(from, boat.position);
  const long = lengthSquared(back) >= 1;
  const columns: boolean[] = [];
  forEachCell(long ? stretched(hull, back) : hull, (x, y, z) => {
    const { inside } = blocks.blockAt(x, y, z);
    if (!inside || (long && !sweeps(hull, back, { x, y, z }))) return;
    if (inside === 'cobweb') boat.inCobweb = true;
    // The top cell of a column is the server's to act on.
    else if (!blocks.blockAt(x, y + 1, z).isAir) columns.push(inside === 'risingBubbles');
  });
  let { y } = boat.velocity;
  for (let pass = 0; pass < PASSES_A_TICK; pass++) {
    for (const rising of columns) {
      y = rising ? Math.min(BUBBLES.topRise, y + BUBBLES.rise) : Math.max(-BUBBLES.topSink, y - BUBBLES.sink);
    }
  }
  boat.velocity = { ...boat.velocity, y };
}

/** For an empty boat. The push only shows if the player boards before the boat's next tick. */
export function pushAway(boat: Boat, player: Point, playerBox: Box): void {
  const reach = grown(hullOf(boat), PUSH_REACH.sideways, PUSH_REACH.vertical);
  if (player.y > boat.position.y || !overlaps(reach, playerBox)) return;
  const { x, z } = minus(player, boat.position);
  const offCentre = Math.max(Math.abs(x), Math.abs(z));
  if (offCentre < PUSH_REACH.offCentre) return;
  const root = Math.sqrt(offCentre);
  const push = (offset: number): number => (offset / root) * Math.min(1, 1 / root) * PUSH;
  boat.velocity = minus(boat.velocity, { x: push(x), y: 0, z: push(z) });
}

function sweeps(hull: Box, step: Point, cell: Point): boolean {
  const widened = { min: minus(cell, minus(hull.max, hull.min)), max: plus(cell, { x: 1, y: 1, z: 1 }) };
  return entryInto(widened, hull.min, step) !== null;
}
