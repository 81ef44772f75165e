// The step that waits for the plugin or the server.

import { holdUntil, type Key, type Ticks } from '../eras/keys.js';
import { mapping } from '../input/collections.js';
import { spot } from '../input/places.js';
import { refine } from '../input/reader.js';
import { duration, number, whole } from '../input/scalars.js';
import { answerMs, paceOf } from '../lag/schedule.js';
import {
  advance,
  MAX_RIDE_MS,
  SIGNAL_KINDS,
  spotOf,
  TICK_MS,
  type TimedSignal,
  type UntilStep,
} from '../model/index.js';
import { isWatched, mistakeIn } from '../signals/coverage.js';
import { ownedBy, SIGNALS } from '../signals/kinds.js';
import { queryFrom, queryKeys } from '../signals/typed.js';
import { untilText } from '../signals/words.js';
import { awaiting, defineStep, PATIENCE_MS, type RideContext } from './kind.js';

const USUAL_WAIT_MS = 30_000;
const USUAL_RADIUS = 2;
/** A wait's limit is generous as a rule, so no more of the way than this is made ready for it. */
const RECKONED_BLOCKS = 250;
const OWN_GOALS = ['serverTicks', 'near'] as const;

/** What an `until` gives: the signal that it took, or for any other goal only the time. */
export type UntilMatch = Partial<TimedSignal> & Pick<TimedSignal, 't' | 'text'>;

interface Goal {
  /** Called in each tick. */
  reached(): UntilMatch | undefined;
  came?(): number | undefined;
}

const typed = refine(
  mapping({
    ...queryKeys,
    serverTicks: whole(1, MAX_RIDE_MS / TICK_MS)
      .optional()
      .describe('So many ticks of the server, from the start of the step.'),
    near: spot.optional().describe("The server's boat has come near [x, z]."),
    radius: number(0.1, 1000).optional().describe(`How near, in blocks. Default: ${USUAL_RADIUS}.`),
    within: duration(TICK_MS, MAX_RIDE_MS)
      .optional()
      .describe('Running out of this time fails the ride. Default: 30s.'),
  }),
  ({ within, radius, ...given }, reading): UntilStep => {
    const { serverTicks, near } = given;
    if (given.file) return reading.refuse("A file is read at the ride's end. Check it with sees, or in code.", 'file');
    if (radius !== undefined && !near) reading.refuse('radius is for near. Remove it.', 'radius');
    const own = OWN_GOALS.find((key) => given[key] !== undefined);
    const other = Object.keys(given).find((key) => key !== own);
    if (own && other) return reading.refuse(`${own} goes with no ${other}. Give each wait a step of its own.`, other);
    if (serverTicks !== undefined) return { kind: 'until', serverTicks, ...(within && { withinMs: within }) };
    const wait = { kind: 'until' as const, withinMs: within ?? USUAL_WAIT_MS };
    if (near) return { ...wait, near, radius: radius ?? USUAL_RADIUS };
    return {
      ...wait,
      signal: queryFrom(given, reading, [...SIGNAL_KINDS.filter((kind) => kind !== 'file'), ...OWN_GOALS]),
    };
  },
).describe('Keep the keys as they were until something happens.');

export const until = defineStep(typed, {
  detail: untilText,
  onFoot: true,
  outlastsBreak: true,
  needs: (step) => ({ signals: 'signal' in step ? [step.signal] : [] }),
  reckon(step, { at, heading }, boat) {
    const ms = step.withinMs ?? ('serverTicks' in step ? step.serverTicks * TICK_MS : 0);
    const blocks = Math.min(RECKONED_BLOCKS, (ms * boat.topSpeed) / TICK_MS);
    return { ms, at: 'near' in step ? spotOf(step.near) : advance(at, heading, blocks) };
  },
  limitMs: (lag, ms, _, step) => step.withinMs ?? PATIENCE_MS + answerMs(lag) + (2 * ms) / paceOf(lag),
  *take(context, given, { held, limitMs }): Ticks<UntilMatch | false> {
    const { riderName, signals } = context;
    const isOthers = 'signal' in given && riderName !== signals.collector.firstRider;
    const step = isOthers ? { ...given, signal: ownedBy(given.signal, riderName) } : given;
    const goal = yield* goalOf(context, step, held);
    let match = goal?.reached();
    let waitedMs = 0;
    for (; goal && !match && waitedMs < limitMs; match = goal.reached()) {
      yield context.server.broken ? [] : context.rider.pilot.keep(held);
      waitedMs += TICK_MS;
    }
    context.recorder.add({
      type: 'until',
      step,
      waitedMs,
      met: Boolean(match),
      match: match?.text,
      came: goal?.came?.(),
    });
    return match ?? false;
  },
});

/** Gives nothing if it can never be reached. */
function* goalOf(context: RideContext, step: UntilStep, held: readonly Key[]): Ticks<Goal | undefined> {
  const { signals, server, ride } = context;
  const now = (): UntilMatch => ({ t: server.latest?.t ?? 0, text: untilText(step) });
  if ('serverTicks' in step) {
    yield* holdUntil(held, () => server.latest !== null, PATIENCE_MS);
    const first = server.latest?.tick ?? 0;
    const came = (): number => (server.latest?.tick ?? 0) - first;
    return { reached: () => (came() >= step.serverTicks ? now() : undefined), came };
  }
  if ('near' in step) {
    const approach = context.track.approach(context.onServer(step.near), step.radius);
    return { reached: () => (approach.hasArrived() ? now() : undefined), came: approach.nearest };
  }
  const { signal: query } = step;
  const find = signals.collector.finder(query, context.riderName);
  const { watching } = signals.collector;
  // A scenario in code names its signals only now.
  SIGNALS[query.kind].check?.(query, context.era, ride.scenario.course);
  if (!isWatched(query, watching) && !mistakeIn(query, watching)) {
    yield* awaiting(signals.watch([query]), held, PATIENCE_MS + answerMs(ride.identity.lag));
  }
  return mistakeIn(query, watching) ? undefined : { reached: find };
}
