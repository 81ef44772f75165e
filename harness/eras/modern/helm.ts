// How a driver steers with the keys. Left and right change the spin, which dies away slowly on ice, so they look ahead.
import { headingTo, horizontalDistance, type Spot, wrapDegrees } from '../../model/index.js';
import { ARRIVAL_BLOCKS, type Key } from '../keys.js';
import { THRUST, TURN } from './physics/boat.js';
import type { Boat } from './physics/body.js';

/** Degrees, and degrees a tick. A boat is on its heading once it is this near and this still. */
const ON_HEADING = { off: 1.5, spin: 1 };
/** Degrees. Forward is only held while the bow is this near the way in which the boat should be pushed. */
const ROWS_WITHIN = 35;
/** The share of the full thrust that braking for a corner counts on, and the ticks allowed for turning round to brake. */
const BRAKING = { share: 0.8, turnTicks: 28 };
/** Blocks by which a boat may run wide of a corner. */
const CORNER_ROOM = 1.5;
/** Ticks in which the driver means to be rid of a drift to the side. */
const DRIFT_TICKS = 15;
/** The most of the thrust that goes against a drift. */
const SIDEWAYS = 0.95;
/** How many corners the driver looks ahead. */
const CORNERS_AHEAD = 8;

/** The keys that bring the bow round by `degrees` soonest, with no spin left. */
export function keysToTurn(boat: Boat, degrees: number): Key[] {
  const { drag, keys } = boat;
  // The keys of the tick before act first.
  const spin = boat.spin * drag + (Number(keys.right) - Number(keys.left)) * TURN;
  const missBy = (push: number): number => Math.abs(degrees - spin - swingOf(spin * drag + push, drag));
  const [left, none, right] = [missBy(-TURN), missBy(0), missBy(TURN)];
  if (none <= left && none <= right) return [];
  return left < right ? ['left'] : ['right'];
}

export function hasTurned(boat: Boat, degrees: number): boolean {
  return Math.abs(degrees) <= ON_HEADING.off && Math.abs(boat.spin) <= ON_HEADING.spin;
}

/** The keys that take the boat to `target`, slowly enough there to go on through the places `after` it. */
export function keysToReach(boat: Boat, target: Spot, after: readonly Spot[]): Key[] {
  const { position, velocity, drag, yaw } = boat;
  const distance = horizontalDistance(position, target);
  const along = directionOf(position, target);
  const speed = velocity.x * along.x + velocity.z * along.z;
  const drift = velocity.x * along.z - velocity.z * along.x;
  const offBy = (way: Spot): number => wrapDegrees(headingTo(way) - yaw);
  const turnedBack = Math.abs(offBy(along)) / 180;
  const endSpeed = cornerSpeed(along, target, after);
  const overshoots = (turns: number): boolean =>
    speed > endSpeed && brakingDistance(speed, endSpeed, drag, turns * BRAKING.turnTicks) > distance - ARRIVAL_BLOCKS;
  const mustBrake = overshoots(1 - turnedBack);
  // A driver who has turned round stays so while there is no time to turn twice, and only rows when that is needed.
  const facesBack = turnedBack > 0.5 && overshoots(2);

  // The thrust goes against the drift first, and what is left of it along the way.
  const sideways = Math.max(-SIDEWAYS, Math.min(SIDEWAYS, -drift / DRIFT_TICKS / THRUST.forward));
  const ahead = (mustBrake || facesBack ? -1 : 1) * Math.sqrt(1 - sideways ** 2);
  const off = offBy({ x: along.x * ahead + along.z * sideways, z: along.z * ahead - along.x * sideways });
  const rows = Math.abs(off) < ROWS_WITHIN && (mustBrake || !facesBack);
  return [...(rows ? (['forward'] as const) : []), ...keysToTurn(boat, off)];
}

/** Degrees that the bow still swings by if the driver works against the spin from the next tick on. */
function swingOf(spin: number, drag: number): number {
  let swing = 0;
  for (let left = Math.abs(spin); left > 0; left = left * drag - TURN) swing += left;
  return Math.sign(spin) * swing;
}

/** The speed at which a boat that comes `along` runs no wider of this corner than it may, nor of those after it. */
function cornerSpeed(along: Spot, corner: Spot, [next, ...rest]: readonly Spot[]): number {
  if (!next) return Number.POSITIVE_INFINITY;
  const length = horizontalDistance(corner, next);
  if (length === 0) return cornerSpeed(along, corner, rest);
  const onward = directionOf(corner, next);
  const straightness = along.x * onward.x + along.z * onward.z;
  const wasted = straightness < 0 ? 1 : Math.sqrt(Math.max(0, 1 - straightness ** 2));
  const later = cornerSpeed(onward, next, rest.slice(0, CORNERS_AHEAD));
  return Math.min(
    Math.sqrt(2 * THRUST.forward * CORNER_ROOM) / wasted,
    Math.sqrt(later ** 2 + THRUST.forward * length),
  );
}

function brakingDistance(speed: number, endSpeed: number, drag: number, turnTicks: number): number {
  let distance = 0;
  for (let [left, tick] = [speed, 0]; left > endSpeed; tick++) {
    left = left * drag - (tick < turnTicks ? 0 : BRAKING.share * THRUST.forward);
    distance += left;
  }
  return distance;
}

function directionOf(from: Spot, to: Spot): Spot {
  const length = horizontalDistance(from, to);
  return { x: (to.x - from.x) / length, z: (to.z - from.z) / length };
}
