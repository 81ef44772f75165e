// The steps that one rider's function has asked of another.
import type { Key, Ticks } from '../eras/keys.js';
import { takeCalled } from './called-step.js';
import { kindOf } from './index.js';
import { LET_PROMISES_RUN, Refusal, type RideContext, stepText } from './kind.js';

/** After so many steps a tick passes, even if none of them took any time. */
const MOST_AT_ONCE = 50;

/** Each stays in the list until it is over, so that nobody takes the rider for idle meanwhile. */
export function* takeAsked(context: RideContext): Ticks {
  const { riderName, progress } = context;
  let held: readonly Key[] = [];
  for (let call = progress.asked[0], atOnce = 0; call && atOnce++ < MOST_AT_ONCE; call = progress.asked[0]) {
    const kind = kindOf(call.step);
    const next = progress.asked.slice(1).map(({ step }) => step);
    const ticks = takeCalled(context, kind, call.step, held, next);
    let tick = ticks.next();
    for (; !tick.done; tick = ticks.next()) {
      if (tick.value !== LET_PROMISES_RUN) [held, atOnce] = [tick.value, 0];
      yield tick.value;
    }
    progress.asked.shift();
    const { value } = tick;
    if (value instanceof Refusal) call.reject(`${riderName}: ${value.message}`);
    else if (value === false && kind.outlastsBreak) call.reject(`${riderName}: ${stepText(kind, call.step)} failed.`);
    else call.resolve(typeof value === 'boolean' ? undefined : value);
    yield LET_PROMISES_RUN;
  }
}
