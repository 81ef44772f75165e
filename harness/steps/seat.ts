// The steps that may part the rider from the boat.
import { hold, holdUntil } from '../eras/keys.js';
import { mapping, shortOrFull } from '../input/collections.js';
import { spot } from '../input/places.js';
import { refine } from '../input/reader.js';
import { choice } from '../input/scalars.js';
import { answerMs } from '../lag/schedule.js';
import { spotOf } from '../model/index.js';
import { messageOf } from '../support/errors.js';
import { awaiting, bare, defineStep, PATIENCE_MS, wholeSeconds } from './kind.js';

const OFFLINE_MS = 1000;
/** How long a rider who is back online is given to be seated again, besides the lag. */
const RESEAT_MS = 1000;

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

export const reconnect = defineStep(bare('reconnect').describe('Log out and in again.'), {
  onFoot: true,
  needs: () => ({ reconnect: true }),
  limitMs: (lag) => 6 * PATIENCE_MS + answerMs(lag),
  *take({ rider, recorder, ride, rejoin }, _, { limitMs }) {
    const lagMs = answerMs(ride.identity.lag);
    recorder.add({ type: 'mark', mark: 'offline' });
    rider.use(null);
    yield* hold([], OFFLINE_MS);
    rider.use(yield* awaiting(rejoin(), [], limitMs - OFFLINE_MS - RESEAT_MS - lagMs));
    yield* holdUntil([], () => rider.seated, RESEAT_MS + lagMs);
    recorder.add({ type: 'mark', mark: 'online' });
  },
});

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
