// The steps that the rider takes alone, with the keys and the mouse.

import type { Handling } from '../eras/era.js';
import { ARRIVAL_BLOCKS, hold, type Ticks } from '../eras/keys.js';
import { list, mapping } from '../input/collections.js';
import { heading, spot } from '../input/places.js';
import { refine } from '../input/reader.js';
import { choice, duration, number } from '../input/scalars.js';
import { answerMs, paceOf } from '../lag/schedule.js';
import {
  advance,
  HELD_KEYS,
  headingTo,
  horizontalDistance,
  type Lag,
  MAX_RIDE_MS,
  type Spot,
  type Step,
  spotOf,
  TICK_MS,
} from '../model/index.js';
import { defineStep, PATIENCE_MS, type RideContext, wholeSeconds } from './kind.js';
import { walkTo } from './on-foot.js';

/** A step that steers gives up on a rider who has been out of the boat for this long, besides the lag. */
export const ON_FOOT_MS = 8000;

export const forward = timed('forward', 'Hold the forward key for so long.', (blocks) => blocks);
export const back = timed('back', 'Hold the back key for so long.', (blocks) => -blocks);
export const coast = timed('coast', 'Hold no key for so long.', (blocks, boat) => Math.min(boat.coastBlocks, blocks));

export const holdKeys = defineStep(
  refine(
    mapping({
      keys: list(choice('key', HELD_KEYS), { min: 1 }).describe('The keys to hold together.'),
      for: duration(TICK_MS, MAX_RIDE_MS).describe('How long they are held.'),
    }),
    (given) => ({ kind: 'hold' as const, keys: [...new Set(given.keys)], ms: given.for }),
  ).describe('Hold these keys for so long, and steer by nothing else.'),
  {
    detail: ({ keys, ms }) => `${keys.join(' + ')} for ${ms / 1000}s`,
    alsoWalks: true,
    mayLeave: ({ keys }) => keys.includes('sneak'),
    reckon: ({ keys, ms }, { at, heading }, boat) => {
      const blocks = keys.includes('forward') ? blocksIn(ms, boat) : Math.min(boat.coastBlocks, blocksIn(ms, boat));
      return { ms, at: advance(at, heading, blocks) };
    },
    take({ rider, recorder, ride }, { keys, ms }) {
      if (rider.isOnFoot && keys.some((key) => key !== 'sneak')) rider.setOut();
      if (keys.includes('left') || keys.includes('right')) rider.pilot.letGo();
      if (keys.includes('sneak') && rider.seated) {
        recorder.add({ type: 'mark', mark: 'leave', tap: { forMs: ms, answerMs: answerMs(ride.identity.lag) } });
      }
      return hold(keys, ms);
    },
  },
);

export const face = defineStep(
  refine(heading, (to) => ({ kind: 'face' as const, heading: to })).describe(
    'Point the boat, or the walker, along this heading.',
  ),
  {
    detail: (step) => `${step.heading}`,
    onFoot: true,
    reckon: (step) => ({ heading: step.heading }),
    limitMs: turnLimitMs,
    take(context, { heading }, { limitMs }) {
      const { rider } = context;
      if (!rider.seated) rider.yaw = heading;
      return within(limitMs, rider.pilot.face(heading), context);
    },
  },
);

export const turn = defineStep(
  refine(number(-36_000, 36_000), (degrees) => ({ kind: 'turn' as const, degrees })).describe(
    'Turn by so many degrees, with forward held.',
  ),
  {
    detail: ({ degrees }) => `${degrees}`,
    reckon({ degrees }, from, boat) {
      const ms = (Math.abs(degrees) / boat.turnDegreesATick) * TICK_MS;
      const at = advance(from.at, from.heading + degrees / 2, Math.min(boat.coastBlocks, blocksIn(ms, boat)));
      return { ms, at, heading: from.heading + degrees };
    },
    limitMs: turnLimitMs,
    take: (context, { degrees }, { limitMs }) => within(limitMs, context.rider.pilot.turn(degrees), context),
  },
);

export const goto = defineStep(
  refine(spot, (to) => ({ kind: 'goto' as const, to })).describe(
    'Steer to [x, z] by the boat that is shown, or on foot walk there.',
  ),
  {
    alsoWalks: true,
    detail: ({ to }) => `[${to.join(', ')}]`,
    reckon({ to }, from, boat) {
      const at = spotOf(to);
      const way = { x: at.x - from.at.x, z: at.z - from.at.z };
      return { at, ms: horizontalDistance(from.at, at) / blocksIn(1, boat), heading: headingTo(way) };
    },
    limitMs: (lag, ms, boat) =>
      3 * PATIENCE_MS + answerMs(lag) + (2 * ms * (boat.topSpeed / boat.slowSpeed)) / paceOf(lag),
    *take(context, { to }, { limitMs, next }) {
      const { rider, ride, onServer, fault } = context;
      const beganSeated = rider.seated;
      const target = onServer(to);
      const after = placesAfter(rider.boat?.position ?? target, target, next, onServer);
      const patienceMs = ON_FOOT_MS + answerMs(ride.identity.lag);
      for (let spentMs = TICK_MS, onFootMs = 0; spentMs <= limitMs; spentMs += TICK_MS) {
        if (!beganSeated && rider.isOnFoot) {
          const end = yield* walkTo(context, target, limitMs - spentMs);
          if (end === 'arrived') return true;
          if (end === 'seated') continue;
          if (!end.isStuck) break;
          const where = `the rider was stuck on foot, ${end.awayBlocks.toFixed(1)} blocks from it`;
          fault(
            'step',
            `goto [${to.join(', ')}] never arrived: ${where}. They walk straight, so add a goto for each corner.`,
          );
          return false;
        }
        onFootMs = rider.seated ? 0 : onFootMs + TICK_MS;
        // Being put out of the boat is for the metrics to tell.
        if (onFootMs > patienceMs) return false;
        const steers = beganSeated || rider.seated;
        if (steers && rider.boat && horizontalDistance(rider.boat.position, target) <= ARRIVAL_BLOCKS) return true;
        yield rider.pilot.steer(target, after);
      }
      fault('step', `goto [${to.join(', ')}] never arrived: it was given up after ${wholeSeconds(limitMs)}.`);
      return false;
    },
  },
);

/** Where the gotos that follow lead. Code may go on in any direction, so the driver is ready to turn right back. */
function placesAfter(from: Spot, target: Spot, next: Step[], onServer: RideContext['onServer']): Spot[] {
  const end = next.findIndex(({ kind }) => kind !== 'goto');
  const places = next.slice(0, end < 0 ? undefined : end).flatMap((step) => ('to' in step ? onServer(step.to) : []));
  return next[end]?.kind === 'code' ? [...places, [from, target, ...places].at(-2) as Spot] : places;
}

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
    *take({ rider }, { ms }) {
      for (const none of hold([], ms)) yield kind === 'coast' ? none : rider.pilot.row(kind);
    },
  });
}

function turnLimitMs(lag: Lag, reckonedMs: number): number {
  return PATIENCE_MS + answerMs(lag) + 3 * reckonedMs;
}

// Keys do not turn a boat that stands in a missing chunk.
function* within(limitMs: number, turning: Ticks, { fault }: RideContext): Ticks<boolean> {
  let spentMs = 0;
  for (const keys of turning) {
    spentMs += TICK_MS;
    if (spentMs > limitMs) {
      fault('step', `The boat never came round: the turn was given up after ${wholeSeconds(limitMs)}.`);
      return false;
    }
    yield keys;
  }
  return true;
}

function blocksIn(ms: number, { topSpeed }: Handling): number {
  return ms * (topSpeed / TICK_MS);
}
