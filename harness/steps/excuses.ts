// A lost connection or a crash may keep any plugin from giving what a step needs. The ride is then cut short, not failed.
import type { Ticks } from '../eras/keys.js';
import type { Step } from '../model/index.js';
import { Interrupted } from '../support/errors.js';
import { Refusal, type RideContext, type StepKind, stepText } from './kind.js';

/** Takes a step. A fault excuses its failure, unless the rider has asked the plugin for something since. */
export function* takeStep(
  context: RideContext,
  kind: StepKind<Step>,
  step: Step,
  given: Parameters<StepKind<Step>['take']>[2],
): Ticks<unknown> {
  const { excuse, clock, rider } = context;
  if (step.kind === 'code') return yield* kind.take(context, step, given);
  if (kind.asks) excuse.forStep = undefined;
  if (!kind.onFoot || kind.boards || kind.asks === 'here') excuse.forStep ??= excuse.forPlace;
  const began = clock.now();
  let result: unknown = false;
  try {
    // The server has no boat to move.
    if (kind.leaps && excuse.forPlace && !rider.seated) yield [];
    else result = yield* kind.take(context, step, given);
  } catch (error) {
    if (!(error instanceof Interrupted && excuse.forStep)) throw error;
  }
  if (kind.asks || kind.mayBoard) context.progress.askArrivesAt = rider.session?.link.lastArrival;
  if (result === false || result instanceof Refusal) cutShort(context, stepText(kind, step), began);
  return result;
}

/** Notes that `what`, which began at that time, could not go on. It does nothing if no fault explains that. */
export function cutShort({ excuse, recorder }: RideContext, what: string, began: number): void {
  if (excuse.forStep) recorder.add({ type: 'cutShort', t: began, by: excuse.forStep, what });
}
