// A step that is the user's own function. It takes the other steps by calling them.
import { z } from 'zod';
import type { Key, Ticks } from '../eras/keys.js';
import { isMapping, mapping } from '../input/collections.js';
import { reader } from '../input/reader.js';
import { duration, flag, line, whole } from '../input/scalars.js';
import { wallClock } from '../lag/clock.js';
import { advance, type CodeStep, MAX_RIDE_MS, type Step, TICK_MS } from '../model/index.js';
import { takeCalled } from './called-step.js';
import { type Handles, handlesOf, type TypedSteps } from './code-handles.js';
import { cutShort } from './excuses.js';
import {
  type Call,
  defineStep,
  LET_PROMISES_RUN,
  Refusal,
  type RideContext,
  type StepKind,
  wholeSeconds,
} from './kind.js';
import { CodeScope } from './scope/code-scope.js';

const USUAL_LIMIT = '5m';
/** Nobody knows beforehand where it leads, so the chunks of this much of the way ahead are made ready. */
const RECKONED = { ms: 20_000, blocks: 160 };
/** After so many steps in one tick, a tick passes: a loop of steps that take no time must still meet its limit. */
const MOST_STEPS_A_TICK = 50;

export type RideFunction<Steps extends TypedSteps> = (handles: Handles<Steps>) => unknown;

/** `ofServer` are taken by the server's methods. */
export function codeStep<Steps extends TypedSteps>(steps: Steps, ofServer: TypedSteps) {
  const run = reader(line, (value, { read }) => (typeof value === 'function' ? value : read(line, value))) as z.ZodType<
    string | CodeStep['run'],
    string | RideFunction<Steps>
  >;
  const full = mapping({
    run: run.describe('A TypeScript or JavaScript file, whose default export is the function or holds it.'),
    number: whole(1, 1000).prefault(1).describe("Which of the export's functions, in the order written."),
    within: duration(TICK_MS, MAX_RIDE_MS).prefault(USUAL_LIMIT).describe('Running out of this time fails the ride.'),
    otherWorld: flag.prefault(false).describe('It may teleport to the other world.'),
  });
  const typed = reader(z.union([run, full]), (value, { read }): CodeStep => {
    const given = read(full, isMapping(value) ? value : { run: value });
    if (!given) return z.NEVER;
    const { run, number, within, otherWorld } = given;
    const where = typeof run === 'string' ? { source: { file: run, number } } : { run };
    return { kind: 'code', ...where, withinMs: within, otherWorld };
  }).describe('Call an async function, which takes steps of its own.');
  return defineStep(typed, {
    onFoot: true,
    outlastsBreak: true,
    needs: ({ otherWorld }) => ({ otherWorld }),
    reckon: (_, { at, heading }) => ({ ms: RECKONED.ms, at: advance(at, heading, RECKONED.blocks) }),
    limitMs: (_lag, _ms, _boat, { withinMs }) => withinMs,
    take(context, step, { held }) {
      const scope = new CodeScope(context, step.source?.file);
      context.atEnd.push(() => scope.close());
      return follow(context, step, held, { ...steps, ...ofServer }, scope);
    },
  });
}

/** While the function awaits anything but a step, the keys stay as they were. */
function* follow(
  context: RideContext,
  code: CodeStep,
  held: readonly Key[],
  steps: TypedSteps,
  scope: CodeScope,
): Ticks<boolean> {
  const { waits } = scope;
  const fail = (message: string): false => {
    context.fault('step', message);
    return false;
  };
  const calls: Call[] = [];
  let usesBot = false;
  let returned = false;
  const ofOthers = new Set<Call>();
  const isOpen = (call: Call): boolean => context.everyone().some(({ progress }) => progress.asked.includes(call));
  const askedOfOthers = (): Call | undefined => {
    for (const call of ofOthers) if (!isOpen(call)) ofOthers.delete(call);
    return [...ofOthers][0];
  };
  const handles = handlesOf(context, steps, {
    call(call, whose) {
      (whose === context ? calls : whose.progress.asked).push(call);
      if (whose !== context) ofOthers.add(call);
    },
    bot: () => (usesBot = true),
  });
  scope
    .run(async () => code.run?.(handles as never))
    .then(
      () => (returned = true),
      (error) => scope.fail(error),
    );

  let keys = held;
  let lastCallAt = context.clock.now();
  let current: (Call & { kind: StepKind<Step>; ticks: Ticks<unknown> }) | undefined;
  for (let spentMs = 0, thisTick = 0; spentMs < code.withinMs; ) {
    if (!current && thisTick++ < MOST_STEPS_A_TICK) {
      yield LET_PROMISES_RUN;
      if (returned && calls.length === 0) yield* awaitShortTimers(context, scope);
      const ended = returned || scope.failed;
      const waitsOutside = !ended && calls.length === 0 && !usesBot && !askedOfOthers();
      if (waits.came || waitsOutside) context.escape("The scenario awaited something other than the ride's methods.");
      const call = ended ? undefined : calls.shift();
      const kind = call && (steps[call.step.kind] as StepKind<Step>);
      if (call && kind) {
        // What the function will ask for after these is not known yet.
        const next = [...calls.map(({ step }) => step), code];
        current = { ...call, kind, ticks: takeCalled(context, kind, call.step, keys, next) };
      }
    }
    if (scope.failed) return false;
    const unawaited = returned && (current ?? calls[0] ?? askedOfOthers())?.step.kind;
    if (unawaited) return fail(`The scenario ended before its ${unawaited} did. Put await before it.`);
    if (returned) return true;

    const next = current?.ticks.next();
    if (current && next?.done) {
      if (next.value === false && current.kind.outlastsBreak) return false;
      if (next.value instanceof Refusal) current.reject(next.value.message);
      else current.resolve(typeof next.value === 'boolean' ? undefined : next.value);
      current = undefined;
      lastCallAt = context.clock.now();
      continue;
    }
    keys = (next?.value as readonly Key[] | undefined) ?? context.rider.pilot.keep(keys);
    spentMs += TICK_MS;
    waits.pass(TICK_MS);
    thisTick = 0;
    yield keys;
  }
  if (waits.anyBegun) context.escape('The scenario was waiting for something outside the ride.');
  // It may have been waiting for a bot whose connection is gone.
  cutShort(context, 'code', lastCallAt);
  return fail(`The scenario's code had not ended after ${wholeSeconds(code.withinMs)}. For longer, give it a within.`);
}

/** A simulated ride outruns the wall clock, and would have its verdict before a check in a timer was made. */
function* awaitShortTimers({ clock }: RideContext, scope: CodeScope): Ticks {
  const anyLeft = scope.waits.shortTimersLeft();
  while (clock !== wallClock && anyLeft()) yield LET_PROMISES_RUN;
}
