// Blocks that move in ways that the rider's physics lacks. A ride that touches one says nothing of the plugin.
import type { Point } from '../model/index.js';
import { type Box, cellBox, grown, overlaps, plus, stretched, times } from './box.js';
import { DIRECTIONS, directionOf } from './directions.js';

/** A lid takes so long to close, and a piston less to move. */
const MOVING_TICKS = 10;
const LID_BLOCKS = 0.5;
const LONGEST_ROW = 13;
/** Blocks. What rests against a moving block touches it. */
const MARGIN = 0.1;

/** The first byte is the kind of action. The second is a piston's direction, or how many have a box open. */
export interface BlockAction {
  location: Point;
  byte1: number;
  byte2: number;
}

export class UnmodelledBlocks {
  private readonly places = new Map<string, { name: string; box: Box; ticksLeft: number }>();

  openShulkerBox({ location, byte2: viewers }: BlockAction, facing: string | undefined): void {
    const box = stretched(cellBox(location), times(directionOf(facing), LID_BLOCKS));
    this.add(location, 'an open shulker_box', box, viewers > 0 ? Number.POSITIVE_INFINITY : MOVING_TICKS);
  }

  movePiston({ location, byte2: side }: BlockAction, isSolid: (cell: Point) => boolean): void {
    const ahead = DIRECTIONS[side];
    if (!ahead) return;
    let length = 1;
    while (length < LONGEST_ROW && isSolid(plus(location, times(ahead, length)))) length++;
    this.add(location, 'a moving piston', stretched(cellBox(location), times(ahead, length)), MOVING_TICKS);
  }

  /** Call it once in each tick, with all that the rider's boat or body went through. Gives what that touched. */
  tick(way: Box): string | undefined {
    let touched: string | undefined;
    for (const [key, place] of this.places) {
      if (overlaps(way, place.box)) touched = place.name;
      if (--place.ticksLeft <= 0) this.places.delete(key);
    }
    return touched;
  }

  private add({ x, y, z }: Point, name: string, box: Box, ticksLeft: number): void {
    this.places.set(`${x},${y},${z}`, { name, box: grown(box, MARGIN), ticksLeft });
  }
}
