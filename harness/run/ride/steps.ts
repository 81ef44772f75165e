import { TICK_MS } from '../../physics/boat.js';
import { hold, holdUntil, steerTo, type Ticks, turn } from '../../rider/pilot.js';
import type { Key } from '../../rider/player.js';
import type { Step, XZ } from '../../scenario/types.js';
import { messageOf } from '../../support/errors.js';
import type { Spot } from '../../support/geometry.js';
import { allowanceMs, answerMs, type Leg } from '../plan/route.js';
import { runCommand } from './commands.js';
import { awaiting, type RideContext } from './context.js';

/** `goto` gives up on a rider who has been out of the boat for this long, besides the lag. */
const ON_FOOT_MS = 8000;
const OFFLINE_MS = 1000;
/** How long a rider who is back online is given to be seated again, besides the lag. */
const RESEAT_MS = 1000;

/** Takes one step, and returns whether the ride can go on. `held` are the keys of the tick before. */
export function* takeStep(context: RideContext, leg: Leg, held: readonly Key[]): Ticks<boolean> {
  const { rider, ride, recorder, lane } = context;
  const { step } = leg;
  const limitMs = allowanceMs(leg, ride.identity.lag);
  switch (step.kind) {
    case 'forward':
    case 'back':
      yield* hold([step.kind], step.ms);
      break;
    case 'coast':
      yield* hold([], step.ms);
      break;
    case 'face':
      rider.yaw = step.heading;
      break;
    case 'turn':
      yield* turn(rider, step.degrees);
      break;
    case 'goto':
      return yield* goTo(context, step.to, limitMs);
    case 'dismount':
      recorder.add({ type: 'mark', mark: 'leave' });
      if (yield* holdUntil(['sneak'], () => !rider.seated, limitMs)) break;
      context.fault('step', `The rider asked to leave the boat, and was still in it ${seconds(limitMs)} later.`);
      return false;
    case 'teleport':
      lane
        .teleport(onServer(context, step.to), step.otherWorld)
        .catch((error) => context.fault('error', messageOf(error)));
      break;
    case 'command':
      yield* runCommand(context, step, held, limitMs);
      break;
    case 'reconnect':
      yield* reconnect(context, limitMs);
  }
  return true;
}

export function describeStep(step: Step): string {
  if ('ms' in step) return `${step.kind}: ${step.ms / 1000}s`;
  if ('to' in step) return `${step.kind}: [${step.to.join(', ')}]`;
  if (step.kind === 'face') return `face: ${step.heading}`;
  if (step.kind === 'turn') return `turn: ${step.degrees}`;
  return step.kind === 'command' ? `command: ${step.command}` : step.kind;
}

function* goTo(context: RideContext, to: XZ, limitMs: number): Ticks<boolean> {
  const { rider, ride } = context;
  const patienceMs = ON_FOOT_MS + answerMs(ride.identity.lag);
  let spentMs = 0;
  let onFootMs = 0;
  const arrived = yield* steerTo(rider, onServer(context, to), () => {
    spentMs += TICK_MS;
    onFootMs = rider.seated ? 0 : onFootMs + TICK_MS;
    return spentMs > limitMs || onFootMs > patienceMs;
  });
  // Being put out of the boat is for the metrics to tell.
  if (!arrived && onFootMs <= patienceMs) {
    context.fault('step', `goto [${to.join(', ')}] never arrived: it was given up after ${seconds(limitMs)}.`);
  }
  return arrived;
}

function* reconnect({ rider, recorder, ride, rejoin }: RideContext, limitMs: number): Ticks {
  const lagMs = answerMs(ride.identity.lag);
  recorder.add({ type: 'mark', mark: 'offline' });
  rider.use(null);
  yield* hold([], OFFLINE_MS);
  rider.use(yield* awaiting(rejoin(), [], limitMs - OFFLINE_MS - RESEAT_MS - lagMs));
  yield* holdUntil([], () => rider.seated, RESEAT_MS + lagMs);
  recorder.add({ type: 'mark', mark: 'online' });
}

function onServer({ offset }: RideContext, [x, z]: XZ): Spot {
  return { x: x + offset.x, z: z + offset.z };
}

function seconds(ms: number): string {
  return `${Math.round(ms / 1000)} s`;
}
