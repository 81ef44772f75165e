// A step that is the user's own function. It takes the other steps by calling them.
import { basename } from 'node:path';
import { z } from 'zod';
import type { Key, Ticks } from '../eras/keys.js';
import { isMapping, mapping } from '../input/collections.js';
import { reader } from '../input/reader.js';
import { duration, flag, line, whole } from '../input/scalars.js';
import { advance, type CodeStep, MAX_RIDE_MS, type Step, spotOf, TICK_MS } from '../model/index.js';
import { messageOf } from '../support/errors.js';
import { type Call, type Handles, handlesOf, type TypedSteps } from './code-handles.js';
import { defineStep, LET_PROMISES_RUN, type RideContext, type StepKind, stepText, wholeSeconds } from './kind.js';
import { OutsideWaits } from './outside-waits.js';

const USUAL_LIMIT = '5m';
/** Nobody knows beforehand where it leads, so the chunks of this much of the way ahead are made ready. */
const RECKONED = { ms: 20_000, blocks: 160 };
/** After so many steps in one tick, a tick passes: a loop of steps that take no time must still meet its limit. */
const MOST_STEPS_A_TICK = 50;

export type RideFunction<Steps extends TypedSteps> = (handles: Handles<Steps>) => unknown;

export function codeStep<Steps extends TypedSteps>(steps: Steps) {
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
    *take(context, step, { held }) {
      const waits = new OutsideWaits();
      try {
        return yield* follow(context, step, held, steps, waits);
      } finally {
        waits.close();
      }
    },
  });
}

/** While the function awaits anything but a step, the keys stay as they were. */
function* follow(
  context: RideContext,
  { run, source, withinMs }: CodeStep,
  held: readonly Key[],
  steps: TypedSteps,
  waits: OutsideWaits,
): Ticks<boolean> {
  const fail = (message: string): false => {
    context.fault('step', message);
    return false;
  };
  const calls: Call[] = [];
  let usesBot = false;
  let outcome: PromiseSettledResult<unknown> | undefined;
  const handles = handlesOf(context, steps, { call: (call) => calls.push(call), bot: () => (usesBot = true) });
  void Promise.allSettled([waits.watch(() => run?.(handles as never))]).then(([settled]) => (outcome = settled));

  let keys = held;
  let current: (Call & { kind: StepKind<Step>; ticks: Ticks<unknown> }) | undefined;
  for (let spentMs = 0, thisTick = 0; spentMs < withinMs; ) {
    if (!current && thisTick++ < MOST_STEPS_A_TICK) {
      yield LET_PROMISES_RUN;
      const waitsOutside = !outcome && calls.length === 0 && !usesBot;
      if (waits.came || waitsOutside) context.escape("The scenario awaited something other than the ride's methods.");
      const call = outcome ? undefined : calls.shift();
      const kind = call && (steps[call.step.kind] as StepKind<Step>);
      if (call && kind) current = { ...call, kind, ticks: begin(context, kind, call.step, keys, calls) };
    }
    if (outcome?.status === 'rejected') return fail(tellThrow(outcome.reason, source?.file));
    const unawaited = outcome && (current ?? calls[0])?.step.kind;
    if (unawaited) return fail(`The scenario ended before its ${unawaited} did. Put await before it.`);
    if (outcome) return true;

    const next = current?.ticks.next();
    if (current && next?.done) {
      if (next.value === false && current.kind.outlastsBreak) return false;
      current.resolve(typeof next.value === 'boolean' ? undefined : next.value);
      current = undefined;
      continue;
    }
    keys = (next?.value as readonly Key[] | undefined) ?? context.rider.pilot.keep(keys);
    spentMs += TICK_MS;
    waits.pass(TICK_MS);
    thisTick = 0;
    yield keys;
  }
  if (waits.anyBegun) context.escape('The scenario was waiting for something outside the ride.');
  return fail(`The scenario's code had not ended after ${wholeSeconds(withinMs)}. For longer, give it a within.`);
}

/** As in a list of steps, a break ends those that need the boat. */
function* begin(
  context: RideContext,
  kind: StepKind<Step>,
  step: Step,
  held: readonly Key[],
  waiting: Call[],
): Ticks<unknown> {
  const { ride, era, rider, recorder, server, takenInCode } = context;
  if (server.broken && !kind.onFoot) return false;
  const boat = era.handlingOn(ride.scenario.course.blocks);
  const at = rider.boat ? recorder.place(rider.boat.position) : spotOf(ride.scenario.start.at);
  const { ms = 0 } = kind.reckon?.(step, { at, heading: rider.yaw }, boat) ?? {};
  const limitMs = kind.limitMs?.(ride.identity.lag, ms, boat, step) ?? ms;
  recorder.add({ type: 'step', index: ride.scenario.ride.length + takenInCode.length, text: stepText(kind, step) });
  takenInCode.push(step);
  const ticks = kind.take(context, step, { held, limitMs, next: waiting.map((call) => call.step) });
  for (let next = ticks.next(); ; next = ticks.next()) {
    if (next.done) return next.value;
    yield next.value;
    if (server.broken && !kind.onFoot) return false;
  }
}

function tellThrow(error: unknown, file: string | undefined): string {
  const name = file && basename(file);
  const frame =
    error instanceof Error && name ? error.stack?.split('\n').find((each) => each.includes(`${name}:`)) : '';
  const lineNumber = frame?.match(/:(\d+):\d+\)?$/)?.[1];
  return `The scenario threw${lineNumber ? `, at ${name}:${lineNumber}` : ''}: ${messageOf(error)}`;
}
