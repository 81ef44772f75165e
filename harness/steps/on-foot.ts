// The steps of a rider who is out of the boat.
import { plus, times, ZERO } from '../eras/box.js';
import { hold, type Ticks } from '../eras/keys.js';
import { refine } from '../input/reader.js';
import { duration } from '../input/scalars.js';
import { answerMs } from '../lag/schedule.js';
import { horizontalDistance, MAX_RIDE_MS, type Spot, TICK_MS } from '../model/index.js';
import { bare, defineStep, PATIENCE_MS, type RideContext, wholeSeconds } from './kind.js';

/** Well within a server's reach, and clear of the hull. */
const CLICK_BLOCKS = 2.5;
/** An empty boat of 1.8 drifts 35 blocks, and a player swims 2 a second. */
const SWIM_MS = 45_000;

/** Blocks. A walker this near to a place is at it. */
const THERE_BLOCKS = 0.25;
/** A walker who gets no nearer in this time, besides the lag, gives up. */
const STUCK_MS = 5000;
/** A walker jumps once more than so many steps in a row were shorter than this, in blocks. */
const BLOCKED_TICKS = 3;
const BLOCKED_STRIDE = 0.03;
/** In the air, which slows a body least. */
const MOST_KEPT = 0.91;

export type WalkEnd = 'arrived' | 'seated' | { awayBlocks: number; isStuck: boolean };

export const walk = defineStep(
  refine(duration(1, MAX_RIDE_MS), (ms) => ({ kind: 'walk' as const, ms })).describe(
    'Walk or swim ahead for so long, out of the boat.',
  ),
  {
    detail: ({ ms }) => `${ms / 1000}s`,
    onFoot: true,
    reckon: ({ ms }) => ({ ms }),
    *take(context, { ms }) {
      if (!context.rider.seated) return yield* walking(context, hold(['forward'], ms));
      context.fault('step', 'The rider was to walk, and was in a boat. Put a dismount before it.');
      return false;
    },
  },
);

export const board = defineStep(bare('board').describe('Swim or walk to the boat, and get in again.'), {
  onFoot: true,
  boards: true,
  limitMs: (lag) => SWIM_MS + PATIENCE_MS + answerMs(lag),
  *take(context, _, { limitMs }) {
    const { rider, recorder, fault } = context;
    const heading = rider.yaw;
    const awayBlocks = yield* walking(context, goToBoat(context, limitMs));
    if (!rider.seated) {
      const cause =
        awayBlocks === undefined ? 'They were shown no boat.' : `The boat was ${awayBlocks.toFixed(1)} blocks away.`;
      fault('step', `The rider was to board, and was not seated after ${wholeSeconds(limitMs)}. ${cause}`);
      return false;
    }
    rider.pilot.letGo();
    rider.pilot.begin(heading);
    rider.releaseFreeBoat();
    recorder.add({ type: 'mark', mark: 'aboard' });
    return true;
  },
});

/** Straight there, jumping at what is in the way. Gives why it ended, and takes no longer than `limitMs`. */
export function walkTo(context: RideContext, target: Spot, limitMs: number): Ticks<WalkEnd> {
  return walking(context, stepsTo(context, target, limitMs));
}

function* stepsTo({ rider, ride }: RideContext, target: Spot, limitMs: number): Ticks<WalkEnd> {
  const patienceMs = STUCK_MS + answerMs(ride.identity.lag);
  let last: Spot | undefined;
  let nearest = Number.POSITIVE_INFINITY;
  let blockedTicks = 0;
  for (let spentMs = 0, stuckMs = 0; !rider.seated; spentMs += TICK_MS, stuckMs += TICK_MS) {
    const { position, velocity } = rider.session?.view.player ?? { position: ZERO, velocity: ZERO };
    const away = horizontalDistance(position, target);
    const stride = last ? horizontalDistance(last, position) : 0;
    // The share of its last step that the body still has tells how far it would slide.
    const kept = Math.min(MOST_KEPT, stride > 0 ? horizontalDistance(velocity, ZERO) / stride : 0);
    const rest = plus(position, times(velocity, 1 / (1 - kept)));
    const wouldArrive = horizontalDistance(rest, target) <= THERE_BLOCKS;
    if (wouldArrive && away <= THERE_BLOCKS) return 'arrived';
    if (away < nearest - THERE_BLOCKS) [nearest, stuckMs] = [away, 0];
    if (stuckMs > patienceMs || spentMs >= limitMs) return { awayBlocks: away, isStuck: stuckMs > patienceMs };
    blockedTicks = wouldArrive || stride > BLOCKED_STRIDE ? 0 : blockedTicks + 1;
    last = position;
    if (!wouldArrive) rider.turnTo({ x: target.x - rest.x, z: target.z - rest.z });
    yield wouldArrive ? [] : blockedTicks > BLOCKED_TICKS ? ['forward', 'jump'] : ['forward'];
  }
  return 'seated';
}

function* walking<Result>({ rider }: RideContext, ticks: Ticks<Result>): Ticks<Result> {
  rider.setOut();
  try {
    return yield* ticks;
  } finally {
    rider.walks = false;
  }
}

/** Gives how far away the boat was at last, if there was one. */
export function* goToBoat({ rider, ride }: RideContext, limitMs: number): Ticks<number | undefined> {
  let awayBlocks: number | undefined;
  for (let spentMs = 0, nextClickMs = 0; spentMs < limitMs && !rider.seated; spentMs += TICK_MS) {
    awayBlocks = rider.faceBoat();
    const inReach = awayBlocks !== undefined && awayBlocks <= CLICK_BLOCKS;
    if (inReach && spentMs >= nextClickMs) {
      rider.clickBoat();
      // On 1.8 a second click would put the rider out again.
      nextClickMs = spentMs + answerMs(ride.identity.lag) + 2 * TICK_MS;
    }
    yield awayBlocks === undefined || inReach || spentMs < nextClickMs ? [] : ['forward'];
  }
  return awayBlocks;
}
