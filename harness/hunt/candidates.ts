// The order in which a search tries lags. It goes in rounds, and a round depends only on the seed and the rounds before.
import fc from 'fast-check';
import { seededRandom } from '../lag/random.js';
import type { Attempt, Expectation, HuntRanges } from '../model/index.js';
import { faultsOf, harshest, kindsIn, lagOf, mildest, onGrid, STEPS, type Steady } from './faults.js';
import {
  aimed,
  closePair,
  followUp,
  type Ground,
  nudged,
  severalMoments,
  steady,
  storm,
  swept,
  type Tactic,
} from './tactics.js';
import type { Trial, Trials } from './trials.js';

/** Steps by these fill a square more evenly than chance does. They come from the plastic number. */
const STRIDES = [0.7548776662466927, 0.5698402909980532] as const;

export interface Terms {
  ranges: HuntRanges;
  seed: number;
  /** The rates and latencies that these name are tried early. */
  expect: Expectation[];
}

/** Gives the next round each time. `calms` are the rides with no lag, one for each heading. */
export type Candidates = (terms: Terms, calms: Trial[], trials: Trials) => Iterable<Attempt[]>;

export const candidates: Candidates = function* (terms, calms, trials) {
  const { ranges, seed } = terms;
  yield calms.flatMap((calm) => opening(terms, calm));
  const tactics = tacticsFor(ranges);
  const turns = new Map<Tactic, number>();
  for (let round = 0; ; round++) {
    const earlier = trials.of('search');
    const { worst } = trials;
    yield tactics.map((listed, place) => {
      const count = turns.get(listed) ?? 0;
      const climbs = worst !== undefined && round > 0 && (place + round) % 2 === 0;
      if (!climbs) turns.set(listed, count + 1);
      const calm = (
        climbs ? calms.find(({ heading }) => heading === worst.heading) : calms[count % calms.length]
      ) as Trial;
      const offset = seededRandom(seed, 'hunt', tactics.indexOf(listed));
      const [x, y] = [offset(), offset()];
      const ground: Ground = {
        ranges,
        calm,
        earlier: earlier.filter(({ heading }) => heading === calm.heading),
        spread: (turn) => [(x + turn * STRIDES[0]) % 1, (y + turn * STRIDES[1]) % 1],
      };
      const arbitrary = (climbs ? nudged(worst) : listed)(ground, Math.floor(count / calms.length));
      const luck = Math.floor(seededRandom(seed, 'hunt', round, place)() * 2 ** 31);
      return fc.sample(arbitrary, { seed: luck, numRuns: 1, unbiased: true })[0] as Attempt;
    });
  }
};

/** Each kind of lag alone and at its harshest, then the steady lags that later faults are added to. */
function opening({ ranges, expect }: Terms, { heading, lengthMs }: Trial): Attempt[] {
  const [mild, harsh] = [mildest(ranges), harshest(ranges)];
  const [first, ...others] = kindsIn(ranges).map((kind) => {
    const forMs = ranges[kind].forMs[1];
    return lagOf(mild, [{ kind, forMs, atMs: Math.max(lengthMs - forMs, lengthMs / 2) / 2 }], ranges);
  });
  const within = (key: keyof Steady, values: number[] = [mild[key]]): number[] =>
    values.filter((value) => value >= ranges[key][0] && value <= ranges[key][1]);
  const named = expect.flatMap(({ when }) =>
    within('tps', when.tps).flatMap((tps) =>
      within('latencyMs', when.latencyMs).map((latencyMs) => ({ tps, latencyMs })),
    ),
  );
  const middle = (key: keyof Steady): Steady => ({
    ...mild,
    [key]: onGrid((mild[key] + harsh[key]) / 2, ranges[key], STEPS[key]),
  });
  const steadies = [
    { ...mild, latencyMs: harsh.latencyMs },
    { ...mild, tps: harsh.tps },
    middle('latencyMs'),
    middle('tps'),
    harsh,
  ];
  return [first ?? mild, ...others, ...steadies, ...named].map((lag) => ({
    lag: lagOf(lag, faultsOf(lag), ranges),
    heading,
  }));
}

/** One round. The first kind of fault gets most turns. */
function tacticsFor(ranges: HuntRanges): Tactic[] {
  const kinds = kindsIn(ranges).map((kind) => ({ aim: aimed(kind), sweep: swept(kind) }));
  const [main, ...rest] = kinds;
  if (!main) return Array.from({ length: 24 }, () => steady);
  const { aim, sweep } = main;
  const others = rest.flatMap((kind) => [kind.aim, kind.sweep]);
  const half = [aim, sweep, aim, closePair, followUp, ...others, sweep, severalMoments, followUp];
  return [...half, aim, storm, ...half, sweep, steady];
}
