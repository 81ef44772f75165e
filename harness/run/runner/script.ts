// A player's part of a ride, up to the last thing worth recording, one client tick at a time.
import { LANDING_MS, UNSEATED_MS } from '../../analysis/thresholds.js';
import { hold, holdUntil, type Key, type Ticks } from '../../eras/keys.js';
import { answerMs } from '../../lag/schedule.js';
import {
  horizontalDistance,
  otherRidesOf,
  type PlannedRide,
  type Point,
  type Step,
  TICK_MS,
} from '../../model/index.js';
import { expectsSignals } from '../../signals/coverage.js';
import { takeAsked } from '../../steps/asked.js';
import { takeStep } from '../../steps/excuses.js';
import { kindOf } from '../../steps/index.js';
import { LET_PROMISES_RUN, type RideContext, stepText } from '../../steps/kind.js';
import { legsOf } from '../../steps/route.js';
import { COMEBACK_MS } from './absences.js';
import { board } from './boarding.js';

/** For a plugin to answer in, besides the lag. */
const SETTLE_MS = 250;
/** The longest wait for a server's boat that is still on its way to where the shown one crashed. */
const ON_ITS_WAY_MS = 120_000;
/** It is on its way as long as it comes a block nearer in this time, besides the lag. */
const PROGRESS_MS = 3000;

/** No ride lasts longer than this from its first step. */
export function longestMs(ride: PlannedRide): number {
  return Math.max(...[ride, ...otherRidesOf(ride)].map(longestAloneMs));
}

function longestAloneMs(ride: PlannedRide): number {
  const steps = legsOf(ride).reduce((sum, { limitMs }) => sum + limitMs, 0);
  const { drops = [], crashes = [] } = ride.identity.lag;
  const awayMs = (drops.length + crashes.length) * COMEBACK_MS;
  return steps + awayMs + ON_ITS_WAY_MS + LANDING_MS + 3 * (UNSEATED_MS + answerMs(ride.identity.lag)) + 1000;
}

/** `wholeRide` is the ride as the first rider has it. */
export function* script(context: RideContext, wholeRide: PlannedRide): Ticks {
  const { rider, recorder, server, ride } = context;
  if (!(yield* board(context, wholeRide))) return;
  const keys = yield* takeSteps(context);
  context.progress.stopped = true;
  const idle = (): readonly Key[] => (rider.crashedAt ? keys : rider.pilot.rest());
  while (!context.everyone().every(({ progress }) => progress.stopped)) {
    if (context.progress.asked.length > 0) yield* takeAsked(context);
    yield idle();
  }
  recorder.add({ type: 'mark', mark: 'stop' });
  // What the last step set off is still on its way, and a `never` must not miss it. Nor must an unknown command.
  const { ride: own } = ride.scenario;
  const taken = own.some(({ kind }) => kind === 'code')
    ? own.flatMap((step) => (step.kind === 'code' ? context.takenInCode : step))
    : [...own, ...context.takenInCode];
  if (expectsSignals(wholeRide.scenario) || taken.some((step) => step.kind === 'say' && step.text.startsWith('/')))
    for (const _ of hold([], answerMs(ride.identity.lag) + SETTLE_MS)) yield idle();

  const left = endsOnFoot(taken);
  if (rider.crashedAt && rider.seated && !left) yield* waitForServerBoat(context, rider.crashedAt, keys);
  const patienceMs = UNSEATED_MS + answerMs(ride.identity.lag);
  if (left || server.broken) {
    yield* holdUntil([], () => !rider.seated, patienceMs);
    yield* hold([], LANDING_MS + 2 * TICK_MS);
  } else {
    // A stretch out of the seat that has just begun is given the time to show whether it lasts.
    const vehicle = (): number | undefined => rider.session?.view.vehicle?.id;
    yield* holdUntil([], () => vehicle() === server.latest?.rider?.vehicle, patienceMs);
  }
}

function endsOnFoot(steps: Step[]): boolean {
  const since = steps.slice(steps.findLastIndex((step) => kindOf(step).boards) + 1);
  return since.some((step) => kindOf(step).leaves ?? kindOf(step).mayLeave?.(step));
}

/** A break ends the steps, and so does one that can't go on, but those that check something are still taken. Returns the keys that were held last. */
function* takeSteps(context: RideContext): Ticks<readonly Key[]> {
  const { ride, recorder, server } = context;
  let keys: readonly Key[] = [];
  let ended = false;
  for (const [index, { step, limitMs }] of legsOf(ride).entries()) {
    const { outlastsBreak } = kindOf(step);
    if (ended && !outlastsBreak) continue;
    recorder.add({ type: 'step', index, text: stepText(kindOf(step), step) });
    const ticks = takeStep(context, kindOf(step), step, {
      held: keys,
      limitMs,
      next: ride.scenario.ride.slice(index + 1),
    });
    let next = ticks.next();
    for (; !next.done; next = ticks.next()) {
      if (next.value !== LET_PROMISES_RUN) keys = next.value;
      yield next.value;
      ended ||= server.broken;
      if (ended && !outlastsBreak) break;
    }
    ticks.return(undefined);
    if (next.value === false && outlastsBreak) break;
    ended ||= next.value === false;
  }
  return keys;
}

// The keys stay down meanwhile: let go, and the server's boat would slow below breaking speed and hide the answer.
function* waitForServerBoat({ server, ride }: RideContext, crash: Point, keys: readonly Key[]): Ticks {
  const patienceMs = PROGRESS_MS + answerMs(ride.identity.lag);
  let nearest = Number.POSITIVE_INFINITY;
  let idleMs = 0;
  for (let left = ON_ITS_WAY_MS; left > 0 && idleMs < patienceMs && !server.crashed; left -= TICK_MS) {
    const boat = server.latest?.boat;
    const distance = boat ? horizontalDistance(boat, crash) : nearest;
    idleMs += TICK_MS;
    if (distance < nearest - 1) [nearest, idleMs] = [distance, 0];
    yield keys;
  }
}
