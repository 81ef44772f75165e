// The steps of a rider who is out of the boat.
import { hold, type Ticks } from '../eras/keys.js';
import { refine } from '../input/reader.js';
import { duration } from '../input/scalars.js';
import { answerMs } from '../lag/schedule.js';
import { MAX_RIDE_MS, TICK_MS } from '../model/index.js';
import { bare, defineStep, PATIENCE_MS, type RideContext, wholeSeconds } from './kind.js';

/** Well within a server's reach, and clear of the hull. */
const CLICK_BLOCKS = 2.5;
/** An empty boat of 1.8 drifts 35 blocks, and a player swims 2 a second. */
const SWIM_MS = 45_000;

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

function* walking<Result>({ rider, recorder }: RideContext, ticks: Ticks<Result>): Ticks<Result> {
  recorder.add({ type: 'mark', mark: 'walk' });
  rider.walks = true;
  try {
    return yield* ticks;
  } finally {
    rider.walks = false;
  }
}

/** Gives how far away the boat was at last, if there was one. */
function* goToBoat({ rider, ride }: RideContext, limitMs: number): Ticks<number | undefined> {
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
