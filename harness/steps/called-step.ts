// One step that a scenario's function has asked for.
import type { Key, Ticks } from '../eras/keys.js';
import { type Step, spotOf } from '../model/index.js';
import { takeStep } from './excuses.js';
import { Refusal, type RideContext, type StepKind, stepText } from './kind.js';

/** Gives what the step gave, or a `Refusal`. As in a list of steps, a break ends those that need the boat. */
export function* takeCalled(
  context: RideContext,
  kind: StepKind<Step>,
  step: Step,
  held: readonly Key[],
  next: Step[],
): Ticks<unknown> {
  const { ride, era, rider, recorder, server, takenInCode } = context;
  const text = stepText(kind, step);
  if (server.broken && !kind.onFoot) return false;
  if (rider.hasLeft && !kind.onFoot && !kind.alsoWalks) {
    return new Refusal(`${step.kind} needs a boat, and the rider has left it. Call board first.`);
  }
  const boat = era.handlingOn(ride.scenario.course.blocks);
  const at = rider.boat ? recorder.place(rider.boat.position) : spotOf(ride.scenario.start.at);
  const { ms = 0 } = kind.reckon?.(step, { at, heading: rider.yaw }, boat) ?? {};
  const limitMs = kind.limitMs?.(ride.identity.lag, ms, boat, step) ?? ms;
  recorder.add({ type: 'step', index: ride.scenario.ride.length + takenInCode.length, text });
  takenInCode.push(step);
  const ticks = takeStep(context, kind, step, { held, limitMs, next });
  let tick = ticks.next();
  for (; !tick.done; tick = ticks.next()) {
    yield tick.value;
    if (server.broken && !kind.onFoot) return false;
  }
  if (tick.value === false && !kind.outlastsBreak) {
    return new Refusal(`${text} could not be finished${rider.seated ? '' : ': the rider is not in a boat'}.`);
  }
  return tick.value;
}
