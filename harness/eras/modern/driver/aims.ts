// What a driver wants of each tick of a plan, as a cost in blocks of the way: to be far along, and clear of all else.
import { type Guide, Station } from '../../driver/guide.js';
import { PASSING_BLOCKS, type Rival, TAPER } from '../../driver/traffic.js';
import { type Quadratic, VX, VZ } from './quadratic.js';

/** A wall counts a little from so many blocks off, or so much of the way to the track's middle, and then a lot. */
const WARY = { blocks: 0.7, share: 0.5, weight: 3 };
const ALARMED = { blocks: 0.3, share: 0.7, weight: 200 };
/** Walls count by this and the square of the speed. Else the cheapest way through a narrow place would be the fastest. */
const AT_REST = 0.3;
/** Walls count ever less in a plan's last ticks, so that a corner which comes into it does not upset the rest. */
const FADING_TICKS = 50;
/** Blocks a tick. With its speeds on the two axes so alike, a boat may be moved along either first. */
const EITHER_AXIS = 0.15;
/** Nobody knows where a moving rival will be after `ticks`. */
const RIVAL = { blocks: 0.3, weight: 1.5, ticks: 50, standing: 0.05 };
/** The share of the reward that is for getting on early, and not for where the plan ends. */
const IMPATIENCE = 0.3;
/** A driver who has finished stops `blocks` from the wall on their right, or `atMost` from the guide. */
const PARKING = { blocks: 0.9, atMost: 4, weight: 0.03, braking: 0.5 };

export interface Motion {
  x: number;
  z: number;
  vx: number;
  vz: number;
}

export class Aims {
  guide!: Guide;
  rivals: Rival[] = [];
  pullsUp = false;
  /** The fewest blocks to a wall in the tick that was last costed. */
  gap = 0;
  private readonly corner = new Station();

  /** Of the boat after `tick` of `ticks`. `station` is moved to it. The cost's derivatives are added to `into`. */
  costOf(boat: Motion, tick: number, ticks: number, station: Station, into?: Quadratic): number {
    const { along, aheadX, aheadZ, stretch } = this.guide.locate(boat.x, boat.z, station);
    const left = Math.min(1, (ticks + 1 - tick) / Math.min(FADING_TICKS, ticks / 2));
    let cost = this.walls(boat, station, left * left * left, into);
    cost += nearness(along - this.guide.length + 1, WARY.weight, aheadX * stretch, aheadZ * stretch, 0, 0, into);
    for (const rival of this.rivals) cost += rivalAt(station, rival, tick, into);
    if (this.pullsUp) return cost + parkingAt(station, boat, into);

    const reward = IMPATIENCE / ticks + (tick === ticks ? 1 - IMPATIENCE : 0);
    into?.addAlong(aheadX * stretch, aheadZ * stretch, 0, 0, -reward, 0);
    return cost - reward * along;
  }

  private walls({ x, z, vx, vz }: Motion, station: Station, firmness: number, into?: Quadratic): number {
    const { guide, corner } = this;
    const haste = AT_REST + vx * vx + vz * vz;
    this.gap = Number.POSITIVE_INFINITY;
    let cost = this.wallAt(station, 0, 0, haste, firmness, into);
    // The game moves a boat along its faster axis and then along the other, so it passes a corner of its step.
    corner.index = station.index;
    const lead = Math.abs(vx) - Math.abs(vz);
    if (lead < EITHER_AXIS) cost += this.wallAt(guide.locate(x - vx, z, corner), -1, 0, haste, firmness, into);
    if (lead > -EITHER_AXIS) cost += this.wallAt(guide.locate(x, z - vz, corner), 0, -1, haste, firmness, into);
    const bySpeed = (2 * cost) / haste;
    into?.addOwn(VX, bySpeed * vx, bySpeed);
    into?.addOwn(VZ, bySpeed * vz, bySpeed);
    return cost;
  }

  /** The place is the boat's, and so many times its speed on each axis. */
  private wallAt(at: Station, ofVx: number, ofVz: number, haste: number, firmness: number, into?: Quadratic): number {
    const { side, left, right, aheadX, aheadZ } = at;
    const toRight = side - left > right - side;
    const gap = toRight ? right - side : side - left;
    this.gap = Math.min(this.gap, gap);
    if (gap >= WARY.blocks) return 0;
    const sign = toRight ? 1 : -1;
    const slope = (toRight ? at.rightSlope : at.leftSlope) * at.stretch;
    const x = sign * (-aheadZ - slope * aheadX);
    const z = sign * (aheadX - slope * aheadZ);
    const wary = Math.min(WARY.blocks, (WARY.share * (right - left)) / 2) - gap;
    const alarmed = Math.min(ALARMED.blocks, (ALARMED.share * (right - left)) / 2) - gap;
    return (
      nearness(wary, WARY.weight * haste * firmness, x, z, x * ofVx, z * ofVz, into) +
      nearness(alarmed, ALARMED.weight * haste * firmness * firmness, x, z, x * ofVx, z * ofVz, into)
    );
  }
}

// A rival is a wedge that pushes to one side. Where a wall leaves no room there, it holds the driver back.
function rivalAt(station: Station, { tail, nose, side, speed, pass }: Rival, tick: number, into?: Quadratic): number {
  const certainty = Math.abs(speed) < RIVAL.standing ? 1 : 1 - tick / RIVAL.ticks;
  if (certainty <= 0) return 0;
  const { aheadX, aheadZ, stretch } = station;
  const along = station.along - speed * tick;
  const gap = along - Math.max(tail - PASSING_BLOCKS, Math.min(nose + PASSING_BLOCKS, along));
  const depth = PASSING_BLOCKS + RIVAL.blocks - pass * (station.side - side) - TAPER * Math.abs(gap);
  const slope = -TAPER * Math.sign(gap) * stretch;
  const x = pass * aheadZ + slope * aheadX;
  const z = -pass * aheadX + slope * aheadZ;
  return nearness(depth, RIVAL.weight * certainty, x, z, 0, 0, into);
}

function parkingAt({ side, right, aheadX, aheadZ }: Station, { vx, vz }: Motion, into?: Quadratic): number {
  const { weight, braking } = PARKING;
  const off = side - Math.min(right - PARKING.blocks, PARKING.atMost);
  into?.addAlong(-aheadZ, aheadX, 0, 0, 2 * weight * off, 2 * weight);
  into?.addOwn(VX, 2 * braking * vx, 2 * braking);
  into?.addOwn(VZ, 2 * braking * vz, 2 * braking);
  return weight * off * off + braking * (vx * vx + vz * vz);
}

/**
 * The cost of being `depth` blocks too near. It sets in gently, as a cube, and beyond a block grows as a square. The
 * depth grows by `x` for each block along x, and so on.
 */
function nearness(
  depth: number,
  weight: number,
  x: number,
  z: number,
  vx: number,
  vz: number,
  into?: Quadratic,
): number {
  if (depth <= 0) return 0;
  const near = Math.min(depth, 1);
  const beyond = depth - near;
  into?.addAlong(x, z, vx, vz, weight * (3 * near * near + 6 * beyond), weight * 6 * near);
  return weight * (near * near * near + 3 * beyond * (1 + beyond));
}
