// The hunt of one scenario with one plugin: the search, then the shrinking of what it found.
import type { Candidates } from './candidates.js';
import { rideCalms, type Searched, type SearchTerms, tryLags } from './search.js';
import { Shrinker } from './shrinker.js';
import { failsLike, Stopped, type Trial, type Trials } from './trials.js';
import { measureWindow, type Window } from './window.js';

/** How the rides are chosen, and whether a failure is shrunk. The benchmark varies these. */
export interface Method {
  candidates: Candidates;
  shrinks: boolean;
}

export interface Pursuit extends Searched {
  /** The mildest lag that fails, as far as shrinking got. */
  smallest?: Trial;
  window?: Window;
  /** The mildest lag with the metric's largest value. */
  worst?: Trial;
  /** What cut the shrinking short. */
  stopped?: Stopped['by'];
}

/** Both are on `performance.now()`. */
export interface Deadlines {
  search: number;
  shrinking: number;
}

export async function pursue(trials: Trials, terms: SearchTerms & Method, deadlines: Deadlines): Promise<Pursuit> {
  const state: Pursuit = { calms: [] };
  const searchStop = await untilStopped(async () => {
    await rideCalms(trials, terms, state);
    trials.deadline = deadlines.search;
    state.end ??= await tryLags(trials, terms, state);
  });
  state.end ??= searchStop;
  state.smallest = state.failure;
  state.worst = trials.worst;
  trials.deadline = deadlines.shrinking;
  if (searchStop === 'interrupted') state.stopped = searchStop;
  else if (terms.shrinks) state.stopped = await untilStopped(() => shrink(trials, terms, state));
  return state;
}

async function shrink(trials: Trials, { ranges }: SearchTerms, state: Pursuit): Promise<void> {
  if (state.failure) {
    const fails = failsLike(state.failure);
    const shrinker = new Shrinker(state.failure, trials, ranges, fails);
    await shrinker.shrink().finally(() => {
      state.smallest = shrinker.best;
    });
    state.window = await measureWindow(shrinker.best, trials, ranges, fails);
  }
  if (trials.worst) {
    const shrinker = new Shrinker(trials.worst, trials, ranges, ({ value }) => value === trials.worst?.value);
    await shrinker.shrink().finally(() => {
      state.worst = shrinker.best.value === trials.worst?.value ? shrinker.best : trials.worst;
    });
  }
}

export async function untilStopped(work: () => Promise<void>): Promise<Stopped['by'] | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof Stopped) return error.by;
    throw error;
  }
}
