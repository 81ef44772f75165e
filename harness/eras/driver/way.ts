// The shortest way for a hull from one place to the next, by A* over the corners of the cells.
import { horizontalDistance, type Spot } from '../../model/index.js';
import type { Ground } from './ground.js';

/** A way keeps this many blocks from the track's edge, where there is room. */
const CLEARANCE = 3;
/** What each block less adds to its length. */
const CROWDING = 0.35;
/** Of ways that are equally long, the straightest wins. */
const STRAYING = 0.002;
/** Above 1 the search is quicker, and its way that much longer at the most. */
const HASTE = 1.1;
const MOST_CORNERS = 40_000;
/** Blocks. On a track, a place stands for the track's width there. In the open, a way goes through it. */
const PASSING = { onTrack: 10, inTheOpen: 1.5, beside: 16 };
/** A place is on a track if an edge is this near in so many of the eight directions. */
const TRACK = { blocks: 24, directions: 5 };
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => ({ x, z }))).filter(({ x, z }) => x || z);

export interface Way {
  /** From the start on, about a block apart. */
  spots: Spot[];
  /** `short` of the place it ends where it has gone far enough for now, and `blocked` where nothing leads nearer. */
  end: 'there' | 'short' | 'blocked';
  /** No walls lead a boat past the place. */
  inTheOpen: boolean;
}

interface Corner extends Spot {
  /** Of a step onto it. */
  cost: number;
  length: number;
  before?: Corner;
  done?: true;
}

export function findWay(ground: Ground, from: Spot, place: Spot, farthest: number): Way {
  const { radius, inTheOpen } = passingOf(ground, place);
  const start = nearestRoom(ground, from);
  const corners = new Map<number, Corner>();
  const cornerAt = (x: number, z: number): Corner => {
    const key = (x - start.x) * 2 ** 15 + (z - start.z);
    let corner = corners.get(key);
    if (!corner) {
      corner = { x, z, cost: costAt(ground, x, z), length: Number.POSITIVE_INFINITY };
      corners.set(key, corner);
    }
    return corner;
  };
  const span = horizontalDistance(start, place) || 1;
  const strayOf = ({ x, z }: Spot): number =>
    Math.min(20, Math.abs((x - start.x) * (place.z - start.z) - (z - start.z) * (place.x - start.x)) / span);

  let nearest = Object.assign(cornerAt(start.x, start.z), { length: 0 });
  const open = new Queue<Corner>();
  for (let at: Corner | undefined = nearest; at; at = open.take()) {
    if (at.done) continue;
    at.done = true;
    const left = horizontalDistance(at, place);
    if (left < horizontalDistance(nearest, place)) nearest = at;
    if (left <= radius) return { spots: spotsTo(at), end: 'there', inTheOpen };
    if (span - left > farthest || corners.size > MOST_CORNERS) break;
    for (const step of AROUND) {
      const next = cornerAt(at.x + step.x, at.z + step.z);
      const isDiagonal = step.x !== 0 && step.z !== 0;
      if (isDiagonal && cornerAt(next.x, at.z).cost + cornerAt(at.x, next.z).cost === Number.POSITIVE_INFINITY)
        continue;
      const length = at.length + (isDiagonal ? Math.SQRT2 : 1) * (next.cost + STRAYING * strayOf(next));
      if (next.done || length >= next.length) continue;
      next.length = length;
      next.before = at;
      open.add(next, length + HASTE * stepsBetween(next, place));
    }
  }
  const left = horizontalDistance(nearest, place);
  const end = left <= PASSING.beside ? 'there' : span - left > farthest ? 'short' : 'blocked';
  return { spots: spotsTo(nearest), end, inTheOpen };
}

function costAt(ground: Ground, x: number, z: number): number {
  const cost = ground.costUnder(x, z, 1);
  if (cost === Number.POSITIVE_INFINITY) return cost;
  let clear = 1;
  while (clear < CLEARANCE && ground.costUnder(x, z, clear + 1) <= cost) clear++;
  return cost + CROWDING * (CLEARANCE - clear);
}

function passingOf(ground: Ground, place: Spot): { radius: number; inTheOpen: boolean } {
  const isEdge = (x: number, z: number): boolean => ground.costAt(Math.floor(x), Math.floor(z)) > 1;
  const edges = AROUND.filter((way) => {
    const steps = TRACK.blocks / Math.hypot(way.x, way.z);
    for (let step = 0; step < steps; step++) if (isEdge(place.x + way.x * step, place.z + way.z * step)) return true;
    return false;
  });
  if (edges.length < TRACK.directions) return { radius: PASSING.inTheOpen, inTheOpen: true };
  let radius = 1;
  while (radius < PASSING.onTrack && ground.costUnder(place.x, place.z, radius + 1) === 1) radius++;
  return { radius, inTheOpen: false };
}

/** A hull may be nearer to a wall than a corner of the cells can be. */
function nearestRoom(ground: Ground, at: Spot): Spot {
  const corner = { x: Math.round(at.x), z: Math.round(at.z) };
  const near = [corner, ...AROUND.map(({ x, z }) => ({ x: corner.x + x, z: corner.z + z }))];
  near.sort((a, b) => horizontalDistance(a, at) - horizontalDistance(b, at));
  return near.find(({ x, z }) => Number.isFinite(ground.costUnder(x, z, 1))) ?? corner;
}

function stepsBetween(a: Spot, b: Spot): number {
  const [x, z] = [Math.abs(a.x - b.x), Math.abs(a.z - b.z)];
  return Math.max(x, z) + (Math.SQRT2 - 1) * Math.min(x, z);
}

function spotsTo(end: Corner): Spot[] {
  const spots: Spot[] = [];
  for (let at: Corner | undefined = end; at; at = at.before) spots.push({ x: at.x, z: at.z });
  return spots.reverse();
}

/** Gives the items of the lowest rank first, to within a quarter of a block. */
class Queue<Item> {
  private readonly buckets: Item[][] = [];
  private lowest = Number.POSITIVE_INFINITY;

  add(item: Item, rank: number): void {
    const index = Math.floor(rank * 4);
    this.buckets[index] ??= [];
    this.buckets[index].push(item);
    this.lowest = Math.min(this.lowest, index);
  }

  take(): Item | undefined {
    while (this.lowest < this.buckets.length && !this.buckets[this.lowest]?.length) this.lowest++;
    return this.buckets[this.lowest]?.pop();
  }
}
