// The steps that may part the rider from the boat.
import { hold, holdUntil } from '../eras/keys.js';
import { mapping, shortOrFull } from '../input/collections.js';
import { spot } from '../input/places.js';
import { refine } from '../input/reader.js';
import { choice, duration } from '../input/scalars.js';
import { answerMs } from '../lag/schedule.js';
import { MAX_RIDE_MS, spotOf } from '../model/index.js';
import { messageOf } from '../support/errors.js';
import { bare, defineStep, PATIENCE_MS, wholeSeconds } from './kind.js';

const OFFLINE_MS = 1000;

export const dismount = defineStep(bare('dismount').describe('Leave the boat.'), {
  leaves: true,
  limitMs: (lag) => PATIENCE_MS + answerMs(lag),
  *take({ rider, recorder, fault }, _, { held, limitMs }) {
    recorder.add({ type: 'mark', mark: 'leave' });
    rider.hasLeft = yield* holdUntil(rider.pilot.leave(held), () => !rider.seated, limitMs);
    if (rider.hasLeft) return true;
    fault('step', `The rider asked to leave the boat, and was still in it ${wholeSeconds(limitMs)} later.`);
    return false;
  },
});

const absence = mapping({
  after: duration(0, MAX_RIDE_MS).optional().describe('How long the rider stays away. Default: 1s.'),
});

export const reconnect = defineStep(
  refine(shortOrFull(bare('reconnect', 'Write "- reconnect", or "- reconnect: { after: 5s }".'), absence), (given) => ({
    kind: 'reconnect' as const,
    ...('after' in given && { afterMs: given.after }),
  })).describe('Log out, unless a kick has done that, and in again.'),
  {
    detail: ({ afterMs }) => (afterMs === undefined ? '' : `after ${afterMs / 1000}s`),
    onFoot: true,
    needs: () => ({ reconnect: true }),
    reckon: ({ afterMs }) => ({ ms: afterMs }),
    limitMs: (lag, ms) => ms + 6 * PATIENCE_MS + answerMs(lag),
    take: (context, { afterMs = OFFLINE_MS }) => context.reconnect(afterMs),
  },
);

const destination = mapping({
  to: spot.describe('Where to, as [x, z].'),
  world: choice('world', ['same', 'other']).prefault('same').describe('other is a second sea, or back from it.'),
});

export const teleport = defineStep(
  refine(shortOrFull(spot, destination), (given) => {
    const { to, world } = Array.isArray(given) ? { to: given, world: 'same' } : given;
    return { kind: 'teleport' as const, to, otherWorld: world === 'other' };
  }).describe('Have the server move the ridden boat to [x, z].'),
  {
    detail: ({ to }) => `[${to.join(', ')}]`,
    leaps: true,
    needs: ({ otherWorld }) => ({ otherWorld }),
    reckon: ({ to }) => ({ at: spotOf(to) }),
    take({ lane, onServer, fault }, { to, otherWorld }) {
      lane.teleport(onServer(to), otherWorld).catch((error) => fault('error', messageOf(error)));
      return hold([], 0);
    },
  },
);
