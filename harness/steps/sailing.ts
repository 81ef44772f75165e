// The steps that the rider takes alone, with the keys and the mouse.

import type { Handling } from '../eras/era.js';
import { hold } from '../eras/keys.js';
import { heading, spot } from '../input/places.js';
import { refine } from '../input/reader.js';
import { duration, number } from '../input/scalars.js';
import { answerMs, paceOf } from '../lag/schedule.js';
import { advance, headingTo, horizontalDistance, MAX_RIDE_MS, spotOf, TICK_MS } from '../model/index.js';
import { defineStep, PATIENCE_MS, wholeSeconds } from './kind.js';

const ARRIVAL_BLOCKS = 2;
/** `goto` gives up on a rider who has been out of the boat for this long, besides the lag. */
const ON_FOOT_MS = 8000;

export const forward = timed('forward', 'Hold the forward key for so long.', (blocks) => blocks);
export const back = timed('back', 'Hold the back key for so long.', (blocks) => -blocks);
export const coast = timed('coast', 'Hold no key for so long.', (blocks, boat) => Math.min(boat.coastBlocks, blocks));

export const face = defineStep(
  refine(heading, (to) => ({ kind: 'face' as const, heading: to })).describe('Look along this heading at once.'),
  {
    detail: (step) => `${step.heading}`,
    reckon: (step) => ({ heading: step.heading }),
    take: ({ era, rider }, step) => era.face(rider, step.heading),
  },
);

export const turn = defineStep(
  refine(number(-36_000, 36_000), (degrees) => ({ kind: 'turn' as const, degrees })).describe(
    'Turn by so many degrees, 3 a tick, with forward held.',
  ),
  {
    detail: ({ degrees }) => `${degrees}`,
    reckon({ degrees }, from, boat) {
      const ms = (Math.abs(degrees) / boat.turnDegreesATick) * TICK_MS;
      const at = advance(from.at, from.heading + degrees / 2, Math.min(boat.coastBlocks, blocksIn(ms, boat)));
      return { ms, at, heading: from.heading + degrees };
    },
    take: ({ era, rider }, { degrees }) => era.turn(rider, degrees),
  },
);

export const goto = defineStep(
  refine(spot, (to) => ({ kind: 'goto' as const, to })).describe('Steer to [x, z] by the boat that is shown.'),
  {
    detail: ({ to }) => `[${to.join(', ')}]`,
    reckon({ to }, from, boat) {
      const at = spotOf(to);
      const way = { x: at.x - from.at.x, z: at.z - from.at.z };
      return { at, ms: horizontalDistance(from.at, at) / blocksIn(1, boat), heading: headingTo(way) };
    },
    limitMs: (lag, ms) => 3 * PATIENCE_MS + answerMs(lag) + (2 * ms) / paceOf(lag),
    *take({ era, rider, ride, onServer, fault }, { to }, { limitMs }) {
      const target = onServer(to);
      const patienceMs = ON_FOOT_MS + answerMs(ride.identity.lag);
      for (let spentMs = TICK_MS, onFootMs = 0; spentMs <= limitMs; spentMs += TICK_MS) {
        onFootMs = rider.seated ? 0 : onFootMs + TICK_MS;
        // Being put out of the boat is for the metrics to tell.
        if (onFootMs > patienceMs) return false;
        if (rider.boat && horizontalDistance(rider.boat.position, target) <= ARRIVAL_BLOCKS) return true;
        yield era.steer(rider, target);
      }
      fault('step', `goto [${to.join(', ')}] never arrived: it was given up after ${wholeSeconds(limitMs)}.`);
      return false;
    },
  },
);

/** `way` gives how far it goes, from how far the boat would at top speed. */
function timed(
  kind: 'forward' | 'back' | 'coast',
  description: string,
  way: (blocks: number, boat: Handling) => number,
) {
  return defineStep(refine(duration(1, MAX_RIDE_MS), (ms) => ({ kind, ms })).describe(description), {
    ...(kind === 'coast' && { onFoot: true }),
    detail: ({ ms }) => `${ms / 1000}s`,
    reckon: ({ ms }, from, boat) => ({ ms, at: advance(from.at, from.heading, way(blocksIn(ms, boat), boat)) }),
    take: (_, { ms }) => hold(kind === 'coast' ? [] : [kind], ms),
  });
}

function blocksIn(ms: number, { topSpeed }: Handling): number {
  return ms * (topSpeed / TICK_MS);
}
