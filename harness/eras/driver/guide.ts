// A smooth curve along the track, with the room that a hull has on either side. Places are told by how far along it
// they are, and how far to its side.
import { horizontalDistance, type Spot } from '../../model/index.js';
import type { Ground } from './ground.js';

/** Blocks between two marks. */
export const SPACING = 0.5;
/** Each pass moves a spot towards those so many before and after it, if the hull then has so many blocks of room. */
const SMOOTHING = [
  { passes: 3, stride: 1, room: 0 },
  { passes: 24, stride: 4, room: 2.5 },
  { passes: 40, stride: 1, room: 0.8 },
];
const MOST_ROOM = 16;
/** Blocks of room beside a place in the open. */
const OPEN_ROOM = 3;
/** Room is taken to grow by no more than this in each block, which irons out the steps of a slanting wall. */
const ROOM_SLOPE = 0.17;
/** On the inside of a bend, places are ambiguous beyond its centre. */
const SHARE_OF_RADIUS = 0.85;

/** A spot of the way to the place of this number. */
export interface WaySpot extends Spot {
  leg: number;
  /** It is at a place in the open, which a boat must pass closely. */
  isGate?: boolean;
}

export interface Mark extends Spot {
  /** The direction of the curve. A driver's right is (-aheadZ, aheadX). */
  aheadX: number;
  aheadZ: number;
  /** How far to the right of the curve the hull's middle may be, at the least and at the most. */
  left: number;
  right: number;
  /** Radians a block, positive to the right. */
  bend: number;
  /** The index of the spot of the way that it was made from. */
  source: number;
}

/** Where a place is on a guide. It is filled in again and again, since a plan asks thousands of times in a tick. */
export class Station {
  /** The last mark that it has passed. The next search begins there. */
  index = 0;
  along = 0;
  side = 0;
  aheadX = 0;
  aheadZ = 0;
  /** By how much `along` grows for a block ahead: more on the inside of a bend. */
  stretch = 1;
  left = 0;
  right = 0;
  /** By how much those grow for each block along. */
  leftSlope = 0;
  rightSlope = 0;
}

export class Guide {
  readonly marks: Mark[];
  readonly length: number;

  /** The way must have two spots or more. */
  constructor(
    readonly way: WaySpot[],
    ground: Ground,
    halfHull: number,
  ) {
    this.marks = marksAlong(smoothed(way, ground, halfHull));
    this.length = (this.marks.length - 1) * SPACING;
    for (const mark of this.marks) {
      const most = way[mark.source]?.isGate ? OPEN_ROOM : MOST_ROOM;
      const inside = Math.min(most, SHARE_OF_RADIUS / Math.abs(mark.bend));
      mark.left = -roomBeside(mark, -1, mark.bend < 0 ? inside : most, ground, halfHull);
      mark.right = roomBeside(mark, 1, mark.bend > 0 ? inside : most, ground, halfHull);
    }
    for (const marks of [this.marks, this.marks.toReversed()]) {
      marks.reduce((before, mark) => {
        mark.left = Math.max(mark.left, before.left - ROOM_SLOPE * SPACING);
        mark.right = Math.min(mark.right, before.right + ROOM_SLOPE * SPACING);
        return mark;
      });
    }
  }

  markAt(along: number): Mark {
    return this.marks[Math.max(0, Math.min(this.marks.length - 1, Math.round(along / SPACING)))] as Mark;
  }

  /** Moves the station to this place from where it was, so that of two stretches side by side it keeps to its own. */
  locate(x: number, z: number, station: Station): Station {
    const { marks } = this;
    let index = Math.min(station.index, marks.length - 2);
    while (index < marks.length - 2 && aheadOf(marks[index + 1] as Mark, x, z) >= 0) index++;
    while (index > 0 && aheadOf(marks[index] as Mark, x, z) < 0) index--;
    const from = marks[index] as Mark;
    const to = marks[index + 1] as Mark;
    const past = aheadOf(from, x, z);
    const toGo = -aheadOf(to, x, z);
    const isBeyond = past < 0 || toGo < 0;
    const share = isBeyond ? Number(past >= 0) : past / (past + toGo || 1);
    const rest = 1 - share;
    station.index = index;
    station.along = (index + share) * SPACING + Math.min(0, past) - (past < 0 ? 0 : Math.min(0, toGo));
    station.side = rest * besideOf(from, x, z) + share * besideOf(to, x, z);
    station.aheadX = rest * from.aheadX + share * to.aheadX;
    station.aheadZ = rest * from.aheadZ + share * to.aheadZ;
    station.stretch = isBeyond ? 1 : Math.min(5, SPACING / (past + toGo));
    station.left = rest * from.left + share * to.left;
    station.right = rest * from.right + share * to.right;
    station.leftSlope = isBeyond ? 0 : (to.left - from.left) / SPACING;
    station.rightSlope = isBeyond ? 0 : (to.right - from.right) / SPACING;
    return station;
  }

  /** For each mark, the speed at which a boat with this much thrust can follow the curve, and stop at its end. */
  speedsFor(turning: number, braking: number): number[] {
    let speed = 0;
    const backwards = this.marks.toReversed().map(({ bend }) => {
      speed = Math.sqrt(Math.min(turning / Math.abs(bend), speed ** 2 + 2 * braking * SPACING));
      return speed;
    });
    return backwards.reverse();
  }

  stationOf({ x, z }: Spot, nearIndex: number): Station {
    return this.locate(x, z, Object.assign(new Station(), { index: nearIndex }));
  }
}

function aheadOf(mark: Mark, x: number, z: number): number {
  return (x - mark.x) * mark.aheadX + (z - mark.z) * mark.aheadZ;
}

function besideOf(mark: Mark, x: number, z: number): number {
  return (z - mark.z) * mark.aheadX - (x - mark.x) * mark.aheadZ;
}

function smoothed(way: WaySpot[], ground: Ground, halfHull: number): Spot[] {
  const spots = way.map(({ x, z, isGate }) => ({ x, z, isGate, cost: ground.costUnder(x, z, 1) }));
  for (const { passes, stride, room } of SMOOTHING) {
    for (let pass = 0; pass < passes; pass++) {
      spots.forEach((spot, index) => {
        const reach = Math.min(stride, index, spots.length - 1 - index);
        const before = spots[index - reach] as Spot;
        const after = spots[index + reach] as Spot;
        const x = (before.x + 2 * spot.x + after.x) / 4;
        const z = (before.z + 2 * spot.z + after.z) / 4;
        if (Math.abs(x - spot.x) + Math.abs(z - spot.z) < 1e-3 || (spot.isGate && stride > 1)) return;
        if (ground.costUnder(x, z, halfHull + room) <= spot.cost) Object.assign(spot, { x, z });
      });
    }
  }
  return spots;
}

function marksAlong(spots: Spot[]): Mark[] {
  const marks: Mark[] = [];
  let into = 0;
  spots.reduce((from, to, source) => {
    const length = horizontalDistance(from, to);
    for (; into < length; into += SPACING) {
      const [x, z] = [from.x + ((to.x - from.x) * into) / length, from.z + ((to.z - from.z) * into) / length];
      marks.push({ x, z, aheadX: 0, aheadZ: 0, left: 0, right: 0, bend: 0, source });
    }
    into -= length;
    return to;
  });
  const around = (index: number, reach: number): [Mark, Mark] => [
    marks[Math.max(0, index - reach)] as Mark,
    marks[Math.min(marks.length - 1, index + reach)] as Mark,
  ];
  marks.forEach((mark, index) => {
    const [before, after] = around(index, 4);
    const length = horizontalDistance(before, after) || 1;
    mark.aheadX = (after.x - before.x) / length;
    mark.aheadZ = (after.z - before.z) / length;
  });
  marks.forEach((mark, index) => {
    const [before, after] = around(index, 2);
    mark.bend = (before.aheadX * after.aheadZ - before.aheadZ * after.aheadX) / (4 * SPACING);
  });
  return marks;
}

/** How far the hull can go to one side before it is on anything worse than at the mark. */
function roomBeside(mark: Mark, side: 1 | -1, most: number, ground: Ground, half: number): number {
  // The hull is drawn out halfway to the next marks, or the corner of a block could lie between two.
  const [halfX, halfZ] = [half + (Math.abs(mark.aheadX) * SPACING) / 2, half + (Math.abs(mark.aheadZ) * SPACING) / 2];
  const cost = Math.min(Number.MAX_VALUE, ground.costUnder(mark.x, mark.z, halfX, halfZ));
  const fits = (blocks: number): boolean =>
    ground.costUnder(mark.x - mark.aheadZ * side * blocks, mark.z + mark.aheadX * side * blocks, halfX, halfZ) <= cost;
  let room = 0;
  while (room < most && fits(room + 1)) room++;
  for (let step = 0.5; step > 0.05 && room < most; step /= 2) if (fits(room + step)) room += step;
  return Math.min(room, most);
}
