// What comes before the first step. A player who is to start in a boat gets into it.
import { hold, type Ticks } from '../../eras/keys.js';
import { type Lag, otherRidesOf, type PlannedRide, TICK_MS } from '../../model/index.js';
import { fillIn } from '../../steps/fill-in.js';
import type { RideContext } from '../../steps/kind.js';
import { messageOf } from '../../support/errors.js';

const BEFORE_BOARDING_MS = 2000;
const BOARD_MS = 1000;

/** From the boat's spawn to the first step: 3 s, unless the lag is too great to board in that time. */
export function leadMs(ride: PlannedRide): number {
  const { waitMs, boardMs } = boardingTimes(ride);
  return waitMs + boardMs;
}

/** Has the server spawn the player's boat at that time, if they are to be given one. */
export function provideBoat({ ride, lane, era, fault }: RideContext, at: number): void {
  if (!['click', 'command'].includes(ride.scenario.start.board.by)) return;
  lane.spawnBoat(at, era.spawnYaw(ride.identity.heading)).catch((error) => fault('error', messageOf(error)));
}

/** All board in the time that the slowest takes. A passenger can only begin once the driver is seated. */
function boardingTimes(wholeRide: PlannedRide): { waitMs: number; boardMs: number } {
  const all = [wholeRide, ...otherRidesOf(wholeRide)];
  const turns = all.some(({ scenario }) => scenario.start.board.by === 'joining') ? 2 : 1;
  const msFor = ({ tps, latencyMs, jitterMs = 0 }: Lag): number =>
    latencyMs + jitterMs + 3 * (1000 / tps) + 2 * TICK_MS;
  const needed = turns * Math.ceil(Math.max(...all.map(({ identity }) => msFor(identity.lag))) / TICK_MS) * TICK_MS;
  return { waitMs: Math.max(BEFORE_BOARDING_MS, needed), boardMs: Math.max(BOARD_MS, needed) };
}

/** Says whether the player is ready for their first step. */
export function* board(context: RideContext, wholeRide: PlannedRide): Ticks<boolean> {
  const { rider, ride, lane } = context;
  const { board: way } = ride.scenario.start;
  const { waitMs, boardMs } = boardingTimes(wholeRide);
  if (way.by === 'none') {
    rider.startOnFoot();
    yield* hold([], waitMs + boardMs);
    context.recorder.add({ type: 'mark', mark: 'walk' });
    context.server.boarded = true;
    return true;
  }
  if (way.by === 'place') rider.placeBoat(lane.surface);
  yield* hold([], waitMs);
  let asked = way.by === 'command';
  if (way.by === 'command') rider.session?.say(`/${fillIn(way.command, context)}`);
  for (let left = boardMs; left > 0; left -= TICK_MS) {
    if (way.by !== 'joining' || rider.boat?.hasPassenger) asked ||= rider.clickBoat();
    yield [];
  }
  if (rider.seated) {
    rider.pilot.begin(ride.identity.heading);
    context.server.boarded = true;
    if (way.by !== 'joining') rider.releaseFreeBoat();
    return true;
  }
  const heard = rider.session?.heard.at(-1);
  const cause = asked ? 'The rider asked to board, and was not seated' : 'No boat appeared at the start';
  context.fault('step', `${cause} by the time of the first step.${heard ? ` The last chat line was: ${heard}` : ''}`);
  return false;
}
