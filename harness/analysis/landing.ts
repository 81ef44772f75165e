// Where leaving the boat put the rider, apart from where they then walked, were jostled or were sent.
import { type EntryOf, entriesOf, horizontalDistance, hullOf, type Point, type Recording } from '../model/index.js';
import { firstAtOrAfter } from './in-time.js';
import { JUMP_BLOCKS, LANDING_MS } from './thresholds.js';
import type { Moment, Timeline } from './timeline.js';

/** The game itself puts a rider about a block to the side, and never further than this. */
export const BESIDE_BOAT_BLOCKS = 3;
/** From 1.9 on, a boat pushes aside a player whose centre is this near to its side, unless they are above its bottom. */
const JOSTLE_BLOCKS = 0.5;

type Placed = EntryOf<'placed'>;

export interface Landing {
  at: Point;
  /** What took the rider elsewhere soon afterwards. */
  teleport?: Placed;
}

/** Gives a reader of the landing that follows the exit at `exitAt`. `landed` is the first moment out of the boat. */
export function landingsOf({ moments, recording }: Timeline): (exitAt: number, landed: number) => Landing | undefined {
  const { tickMs, game } = recording.header;
  const walks = entriesOf(recording, 'mark').filter(({ mark }) => mark === 'walk');
  const placings = entriesOf(recording, 'placed');
  const isTeleportAfter = teleportTest(recording, moments);
  const reach = hullOf(recording).width / 2 + JOSTLE_BLOCKS;
  const isJostled = ({ shown: { boat, rider } }: Moment): boolean =>
    Boolean(
      game.driverMovesBoat &&
        boat &&
        rider.y <= boat.y &&
        Math.max(Math.abs(boat.x - rider.x), Math.abs(boat.z - rider.z)) < reach,
    );
  return (exitAt, landed) => {
    const landing = moments[landed] as Moment;
    // Counted in the rider's own ticks, as the ride counts them: by the clock, a late landing could outlast the recording.
    const end = moments[landed + LANDING_MS / tickMs];
    const soon = <Item extends { t: number }>(items: Item[]): Item[] =>
      items.slice(firstAtOrAfter(items, landing.t - tickMs), end && firstAtOrAfter(items, end.t));
    const placed = soon(placings);
    const teleport = placed.find((each) => isTeleportAfter(exitAt, each));
    const stayed = teleport ? placed.slice(0, placed.indexOf(teleport)) : placed;
    // One who walks off sooner, or whom the boat then pushes aside, counts where the server last put them.
    const walked = soon(walks).some(({ t }) => t <= (teleport?.t ?? t));
    const jostled = end && moments.slice(landed, landed + LANDING_MS / tickMs).some(isJostled);
    const at = walked || jostled ? (stayed.at(-1)?.to ?? landing.shown.rider) : (teleport?.from ?? end?.shown.rider);
    return at && { at, teleport };
  };
}

/**
 * A packet does not say why it moves a player. It is part of the exit if it leads to either boat, to where the server
 * put the rider as it let them out, or back along their own way. So is a plugin's correction, which leads no further
 * from the shown boat than the server's is, unless a command may have asked for it.
 */
function teleportTest(recording: Recording, moments: Moment[]): (exitAt: number, placed: Placed) => boolean {
  const ticks = entriesOf(recording, 'held');
  const commands = entriesOf(recording, 'step').filter(({ text }) => /^(command: |say: \/)/.test(text));
  return (exitAt, { t, to }) => {
    const isNear = (place: Point | null | undefined, blocks = BESIDE_BOAT_BLOCKS): boolean =>
      Boolean(place && horizontalDistance(place, to) <= blocks);
    const since = ticks.slice(Math.max(0, firstAtOrAfter(ticks, exitAt) - 1));
    const outIndex = since.findIndex(({ rider }) => rider?.vehicle === null);
    const out = since[outIndex];
    if (!out) return false;
    const commandAt = commands[firstAtOrAfter(commands, exitAt)]?.t ?? Number.POSITIVE_INFINITY;
    const serverBoats = since.slice(Math.max(0, outIndex - 1), outIndex + 1).map(({ boat }) => boat);
    if (serverBoats.some((boat) => isNear(boat)) || (out.t <= commandAt && isNear(out.rider))) return false;

    const seen = moments.slice(Math.max(0, firstAtOrAfter(moments, exitAt) - 1), firstAtOrAfter(moments, t));
    const reachOf = (boat: Point): number =>
      BESIDE_BOAT_BLOCKS + (commandAt > t && out.rider ? horizontalDistance(out.rider, boat) : 0);
    return !seen.some(({ shown: { boat, rider } }) =>
      rider.vehicle === null ? isNear(rider, JUMP_BLOCKS) : boat && isNear(boat, reachOf(boat)),
    );
  };
}
