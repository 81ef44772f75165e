// The order in which a search tries lags. It goes in rounds, and a round depends only on the seed and the rounds before.
import fc from 'fast-check';
import { seededRandom } from '../lag/random.js';
import type { Attempt, Expectation, HuntRanges } from '../model/index.js';
import { fallsBehind } from './delays.js';
import type { Ground, Tactic } from './draws.js';
import { faultsOf, harshest, kindsIn, lagOf, mildest, onGrid, STEPS, type Steady } from './faults.js';
import { aimed, chained, followUp, nudged, steady, storm, sweep, train } from './tactics.js';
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
}

export const candidates: Candidates = function* (terms, calms, trials) {
  const { ranges, seed } = terms;
  yield calms.flatMap((calm) => opening(terms, calm));
  const turns = new Map<string, number>();
  for (let round = 0; ; round++) {
    const earlier = trials.of('search');
    const { worst } = trials;
    yield slotsFor(terms, round).map(({ tactic, on }, place) => {
      const key = JSON.stringify([tactic.name, on]);
      const count = turns.get(key) ?? 0;
      const climbs = worst !== undefined && round > 0 && (place + round) % 2 === 0;
      if (!climbs) turns.set(key, count + 1);
      const { heading } = climbs ? worst : (calms[count % calms.length] as Trial);
      const lag = lagOf(on, [], ranges);
      const offset = seededRandom(seed, 'hunt', key);
      const [x, y] = [offset(), offset()];
      const calm = calms.find((each) => each.heading === heading) as Trial;
      const sameWay = earlier.filter((trial) => trial.heading === heading);
      const ground: Ground = {
        ranges,
        base: trials.find({ lag, heading }) as Trial,
        calm,
        fallsBehind: fallsBehind(
          calm,
          sameWay.find((trial) => trial.lag.freezes),
        ),
        earlier: sameWay,
        spread: (turn) => [(x + turn * STRIDES[0]) % 1, (y + turn * STRIDES[1]) % 1],
      };
      const arbitrary = (climbs ? nudged(worst) : tactic).draw(ground, Math.floor(count / calms.length));
      const luck = Math.floor(seededRandom(seed, 'hunt', round, place)() * 2 ** 31);
      return fc.sample(arbitrary, { seed: luck, numRuns: 1, unbiased: true })[0] as Attempt;
    });
  }
};

/** Each kind of lag alone and at its harshest, and the steady lags that later faults are added to. */
function opening(terms: Terms, { heading, lengthMs }: Trial): Attempt[] {
  const { ranges } = terms;
  const { mild, distant, others } = steadiesOf(terms);
  const alone = kindsIn(ranges).map((kind) => {
    const forMs = ranges[kind].forMs[1];
    return lagOf(mild, [{ kind, forMs, atMs: Math.max(lengthMs - forMs, lengthMs / 2) / 2 }], ranges);
  });
  return [mild, ...alone, distant, ...others].map((lag) => ({ lag: lagOf(lag, faultsOf(lag), ranges), heading }));
}

function steadiesOf({ ranges, expect }: Terms): { mild: Steady; distant: Steady; others: Steady[] } {
  const [mild, harsh] = [mildest(ranges), harshest(ranges)];
  const within = (key: keyof Steady, values: number[] = [mild[key]]): number[] =>
    values.filter((value) => value >= ranges[key][0] && value <= ranges[key][1]);
  const named = expect
    .filter(({ when }) => when.tps || when.latencyMs)
    .flatMap(({ when }) =>
      within('tps', when.tps).flatMap((tps) =>
        within('latencyMs', when.latencyMs).map((latencyMs) => ({ tps, latencyMs })),
      ),
    );
  // Halfway in the length of a tick is much slower than halfway in ticks a second.
  const slow = onGrid(Math.sqrt(mild.tps * harsh.tps), ranges.tps, STEPS.tps);
  const others = [{ ...mild, tps: harsh.tps }, { ...harsh, tps: slow }, ...named, harsh];
  return { mild, distant: { ...mild, latencyMs: harsh.latencyMs }, others };
}

/** Of two kinds of fault, the first gets most turns. Some faults come with latency, and a few on a slow server. */
function slotsFor(terms: Terms, round: number): Slot[] {
  const { mild, distant, others } = steadiesOf(terms);
  const [main, ...rest] = kindsIn(terms.ranges);
  const on = (lag: Steady, ...tactics: Tactic[]): Slot[] => tactics.map((tactic) => ({ tactic, on: lag }));
  if (!main) return on(mild, ...Array.from({ length: STEADY_ROUND }, () => steady));
  const slow = (turn: number): Steady => others[(2 * round + turn) % others.length] as Steady;
  const second = rest[round % rest.length] ?? main;
  const aim = aimed(main);
  // The moments come first, since most bugs are there. Later rounds look more between them.
  const aimOrSweep = round < AIMING_ROUNDS ? aim : sweep;
  return [
    ...on(mild, aim, aimOrSweep, sweep, aimOrSweep, train, chained, aimed(second), sweep),
    ...on(distant, aim, sweep),
    ...on(mild, aim, steady, sweep, round < AIMING_ROUNDS ? aimed(second) : sweep, followUp),
    ...on(slow(0), aim, sweep),
    ...on(distant, aimOrSweep, round % 2 === 0 ? aimed(second) : train, sweep),
    ...on(mild, sweep, chained, sweep, steady),
    ...on(slow(1), round % 2 === 0 ? aim : storm),
  ];
}
