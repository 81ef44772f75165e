// The order in which a search tries lags. It goes in rounds, and a round depends only on the seed and the rounds before.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { seededRandom } from '../lag/random.js';
import type { Attempt, Expectation, HuntRanges } from '../model/index.js';
import { fallsBehind } from './delays.js';
import type { Ground, Tactic } from './draws.js';
import { faultsOf, kindsIn, lagOf, type Steady } from './lags.js';
import { type Steadies, steadiesOf } from './steadies.js';
import { aimed, bare, chained, followUp, nudged, steady, storm, sweep, train } from './tactics.js';
import type { Trial, Trials } from './trials.js';

/** Steps by these fill a square more evenly than chance does. The first, the golden ratio's, is the most even by itself. */
const STRIDES = [(Math.sqrt(5) - 1) / 2, Math.SQRT2 - 1] as const;
const STEADY_ROUND = 24;
const AIMING_ROUNDS = 3;

export interface Terms {
  ranges: HuntRanges;
  seed: number;
  /** The rates and latencies that these name are tried early. */
  expect: Expectation[];
}

/** Gives the next round each time. `calms` are the rides with no lag, one for each heading. */
export type Candidates = (terms: Terms, calms: Trial[], trials: Trials) => Iterable<Attempt[]>;

/** A place in a round: a tactic, and the steady lag that its faults are added to. */
interface Slot {
  tactic: Tactic;
  on: Steady;
  /** Places with the same name go through the tactic's turns together. */
  series: string;
}

export const candidates: Candidates = function* (terms, calms, trials) {
  const { ranges, seed } = terms;
  const steadies = steadiesOf(ranges, terms.expect, seed);
  yield calms.flatMap((calm) => opening(ranges, steadies, calm));
  const turns = new Map<string, number>();
  for (let round = 0; ; round++) {
    const earlier = trials.of('search');
    const { worst } = trials;
    yield slotsFor(ranges, steadies, round).map(({ tactic, on, series: key }, place) => {
      const count = turns.get(key) ?? 0;
      const climbs = worst !== undefined && round > 0 && (place + round) % 2 === 0;
      if (!climbs) turns.set(key, count + 1);
      const { heading } = climbs ? worst : (calms[count % calms.length] as Trial);
      const lag = lagOf(on, [], ranges);
      const offset = seededRandom(seed, 'hunt', key);
      const [x, y] = [offset(), offset()];
      const calm = calms.find((each) => each.heading === heading) as Trial;
      const sameWay = earlier.filter((trial) => trial.heading === heading);
      const ridden = trials.find({ lag, heading }) ?? earlier.find((trial) => isDeepStrictEqual(trial.lag, lag));
      const ground: Ground = {
        ranges,
        // If this steady lag was not ridden at this heading, the nearest ride stands in for it.
        base: { ...(ridden ?? calm), lag, heading },
        calm,
        fallsBehind: fallsBehind(calm, sameWay),
        earlier: sameWay,
        spread: (turn) => [(x + turn * STRIDES[0]) % 1, (y + turn * STRIDES[1]) % 1],
      };
      const arbitrary = (climbs ? nudged(worst) : tactic).draw(ground, Math.floor(count / calms.length));
      const luck = Math.floor(seededRandom(seed, 'hunt', round, place)() * 2 ** 31);
      return fc.sample(arbitrary, { seed: luck, numRuns: 1, unbiased: true })[0] as Attempt;
    });
  }
};

/** Each kind of lag alone and at its harshest, and the steady lags that the first faults are added to. */
function opening(ranges: HuntRanges, { mild, distant, harsh }: Steadies, { heading, lengthMs }: Trial): Attempt[] {
  const alone = kindsIn(ranges).map((kind) => {
    const forMs = ranges[kind].forMs[1];
    return lagOf(mild, [{ kind, forMs, atMs: Math.max(lengthMs - forMs, lengthMs / 2) / 2 }], ranges);
  });
  return [mild, ...alone, distant, ...harsh].map((lag) => ({ lag: lagOf(lag, faultsOf(lag), ranges), heading }));
}

/**
 * Half of the faults come on a server that is otherwise well, since only that one catches up. The rest come with
 * latency, on a slow server, or both. Of two kinds of fault, the first gets most turns.
 */
function slotsFor(ranges: HuntRanges, { mild, distant, harsh, between }: Steadies, round: number): Slot[] {
  const [main, ...rest] = kindsIn(ranges);
  const on = (name: string, lag: Steady, ...tactics: Tactic[]): Slot[] =>
    // Sweeps share one series, so that together they leave no gap.
    tactics.map((tactic) => ({ tactic, on: lag, series: tactic === sweep ? 'sweep' : `${tactic.name} ${name}` }));
  if (!main) return on('mild', mild, ...Array.from({ length: STEADY_ROUND }, () => steady));
  const [aim, aimSecond] = [aimed(main), aimed(rest[round % rest.length] ?? main)];
  // The moments come first, since most bugs are there. Later rounds look more between them.
  const early = (tactic: Tactic, later: Tactic): Tactic => (round < AIMING_ROUNDS ? tactic : later);
  const inTurn = (...tactics: Tactic[]): Tactic => tactics[round % tactics.length] as Tactic;
  const hard = harsh[round % harsh.length] as Steady;
  // Faults are aimed by the ride that has none, so that one comes a round before them.
  const { late, slow, both } = round > 0 ? between(round - 1) : { late: distant, slow: hard, both: hard };
  return [
    ...on('mild', mild, aim, early(aim, sweep), sweep, early(aim, chained), train, chained, aimSecond, sweep),
    ...on('distant', distant, inTurn(aim, chained, aimSecond), sweep),
    ...on('mild', mild, aim, sweep, early(aimSecond, sweep), followUp),
    ...on('slow', slow, chained, sweep, train),
    ...on('late', late, chained, sweep),
    ...on('both', both, inTurn(sweep, chained), storm),
    ...on('hard', hard, inTurn(aim, sweep, sweep)),
    ...Object.values(between(round)).flatMap((lag) => on('next', lag, bare)),
  ];
}
