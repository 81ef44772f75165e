// Tries lags until one fails the ride, or the rides or the time are used up.
import type { Attempt } from '../model/index.js';
import type { Candidates, Terms } from './candidates.js';
import { keyOf, NO_LAG } from './lags.js';
import { failed, failsLike, type Stopped, type Trial, type Trials } from './trials.js';

/** A failure gets this many chances to show again. */
export const SECOND_CHANCES = 2;
/** After a starved ride, so many more look for a failure that the lag alone does not explain. */
const RIDES_PAST_STARVED = 60;
/** After this many rides in a row that could not be judged, the server is taken to be broken. */
const MOST_UNJUDGED = 10;
/** After this many rounds with no new lag, the ranges are taken to have none left. */
const MOST_IDLE_ROUNDS = 5;

export interface SearchTerms extends Terms {
  headings: number[];
  rides: number;
  candidates: Candidates;
  /** It goes on after a failure, for a metric's largest value. */
  exhaustive: boolean;
}

/** It is filled in as the search goes, so that one that is stopped has something to tell. */
export interface Searched {
  calms: Trial[];
  failure?: Trial;
  /** The first ride that failed, and held when it was ridden again. */
  unrepeated?: Trial;
  end?: Stopped['by'] | 'failure' | 'rides' | 'exhausted' | 'unjudged' | 'no lag';
}

/** Rides with no lag, once at each heading. */
export async function rideCalms(trials: Trials, terms: SearchTerms, state: Searched): Promise<void> {
  const unlagged = terms.headings.map((heading) => ({ lag: NO_LAG, heading }));
  for await (const calm of trials.each(unlagged, 'search')) {
    state.calms.push(calm.result.status === 'inconclusive' ? await trials.again(calm, 'search') : calm);
  }
  if (state.calms.some((calm) => calm.outcome === 'unjudged' || (failed(calm) && !terms.exhaustive))) {
    state.end = 'no lag';
  }
}

export async function tryLags(trials: Trials, terms: SearchTerms, state: Searched): Promise<Searched['end']> {
  const looksForFailure = !state.calms.some(failed);
  let limit = terms.rides;
  let idleRounds = 0;
  for (const round of terms.candidates(terms, state.calms, trials)) {
    const fresh = unridden(round, trials).slice(0, Math.max(0, limit - trials.of('search').length));
    for await (const trial of trials.each(fresh, 'search')) {
      const beatsFailure = state.failure
        ? state.failure.outcome === 'starved' && trial.outcome === 'failed'
        : failed(trial);
      if (looksForFailure && beatsFailure) await takeIfItRepeats(trial, trials, state);
      if (state.failure && !terms.exhaustive) {
        if (state.failure.outcome === 'failed') return 'failure';
        limit = Math.min(limit, trials.of('search').length + RIDES_PAST_STARVED);
      }
      if (trials.seen.slice(-MOST_UNJUDGED).every(({ outcome }) => outcome === 'unjudged')) return 'unjudged';
    }
    if (trials.of('search').length >= limit) return 'rides';
    idleRounds = fresh.length > 0 ? 0 : idleRounds + 1;
    if (idleRounds >= MOST_IDLE_ROUNDS) break;
  }
  return 'exhausted';
}

function unridden(attempts: Attempt[], trials: Trials): Attempt[] {
  return [...new Map(attempts.map((attempt) => [keyOf(attempt), attempt])).values()].filter(
    (each) => !trials.find(each),
  );
}

async function takeIfItRepeats(trial: Trial, trials: Trials, state: Searched): Promise<void> {
  const earlier = state.failure;
  // Taken at once, so that Ctrl-C keeps it.
  state.failure = trial;
  for (let chance = 0; chance < SECOND_CHANCES; chance++) {
    if (failsLike(trial)(await trials.again(trial, 'confirm'))) return;
  }
  state.failure = earlier;
  state.unrepeated ??= trial;
}
