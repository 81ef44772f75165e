// Chooses the lags that a search tries. It keeps the rides that reached something new, and gives each tactic turns by how
// often that has paid. It goes in rounds, and a round depends only on the seed and the rounds before.
import fc from 'fast-check';
import { type Random, seededRandom } from '../lag/random.js';
import { type Attempt, type Expectation, FAULT_KINDS, FAULTS, type HuntRanges } from '../model/index.js';
import {
  aimsAtWork,
  followUp,
  hasTasksTogether,
  provoked,
  provokedWork,
  reordered,
  slowWork,
  volley,
} from './aimed.js';
import { fallsBehind } from './delays.js';
import type { Ground, Tactic } from './draws.js';
import { faultsOf, isCalm, lagOf, timedKindsIn } from './lags.js';
import { type Steadies, steadiesOf } from './steadies.js';
import { chained, nudged, steady, storm, sweep, train } from './tactics.js';
import type { Trial, Trials } from './trials.js';

/** Steps by these fill a square more evenly than chance does. The first, the golden ratio's, is the most even by itself. */
const STRIDES = [(Math.sqrt(5) - 1) / 2, Math.SQRT2 - 1] as const;
/** Early rounds are short, since there is most to learn then. */
const ROUND_SIZES = [2, 2, 4, 4, 8, 8, 16];
const LATER_ROUND_SIZE = 24;
/** So many of a tactic's first rides are on a server that is otherwise well, since only that one catches up. Then half. */
const CALM_TURNS = 4;

export interface Terms {
  ranges: HuntRanges;
  seed: number;
  /** The rates and latencies that these name are tried early. */
  expect: Expectation[];
}

/** Gives the next round each time. `calms` are the rides with no lag, one for each heading. */
export type Candidates = (terms: Terms, calms: Trial[], trials: Trials) => Iterable<Attempt[]>;

/** A tactic, and which rides it starts from. */
interface Way {
  name: string;
  tactic: Tactic;
  from: 'calm' | 'steady' | 'kept' | 'worst';
  /** Its share of the rides, while it pays no more than the others. */
  weight: number;
  /** For one that needs a choice among the kept rides. */
  suits?(ride: Trial): boolean;
}

export const candidates: Candidates = function* (terms, calms, trials) {
  const chooser = new Chooser(terms, calms, trials);
  for (let round = 0; ; round++) {
    const drawn = chooser.round(ROUND_SIZES[round] ?? LATER_ROUND_SIZE);
    yield drawn.map(([, attempt]) => attempt);
    chooser.learn(drawn);
  }
};

class Chooser {
  private readonly random: Random;
  private readonly steadies: Steadies;
  private readonly uses = new Map<string, number>();
  private readonly gains = new Map<string, number>();
  /** How often each tactic has started from each ride. */
  private readonly turns = new Map<Trial, Map<string, number>>();
  private readonly credited = new Set<Trial>();

  constructor(
    private readonly terms: Terms,
    private readonly calms: Trial[],
    private readonly trials: Trials,
  ) {
    this.random = seededRandom(terms.seed, 'hunt');
    this.steadies = steadiesOf(terms.ranges, terms.expect, terms.seed);
  }

  round(size: number): [Way, Attempt][] {
    const ridden = this.trials.of('search');
    const ranges = usefulRanges(this.terms.ranges, ridden);
    const ways = this.waysFor(ranges)
      .map((way) => ({ way, bases: this.basesOf(way, ridden) }))
      .filter(({ bases }) => bases.length > 0);
    const worth = ({ name, weight }: Way): number =>
      (weight * (1 + (this.gains.get(name) ?? 0))) / (1 + (this.uses.get(name) ?? 0));
    return Array.from({ length: size }, () => {
      const { way, bases } = ways.reduce((best, each) => (worth(each.way) > worth(best.way) ? each : best));
      return [way, this.draw(way, bases, ranges, ridden)];
    });
  }

  learn(drawn: [Way, Attempt][]): void {
    for (const [{ name }, attempt] of drawn) {
      const trial = this.trials.find(attempt);
      if (!trial?.novel || isCalm(trial.lag) || this.credited.has(trial)) continue;
      this.credited.add(trial);
      this.gains.set(name, (this.gains.get(name) ?? 0) + 1);
    }
  }

  /** Of two that are worth the same, the earlier goes first. */
  private waysFor(ranges: HuntRanges): Way[] {
    const hasWork = (base: Trial): boolean => aimsAtWork({ ranges, base, calm: this.calmOf(base) }).length > 0;
    const kinds = timedKindsIn(ranges);
    const volleys = (triedUnasked: boolean): Way[] =>
      kinds
        .filter((kind) => FAULTS[kind].usual.most > 0 === triedUnasked)
        .map((kind) => ({ name: kind, tactic: volley(kind), from: 'steady', weight: 1 }));
    const ifTimed = kinds.length > 0 ? 1 : 0;
    const ways: Way[] = [
      { name: 'climb', tactic: nudged, from: 'worst', weight: 8 },
      // A kind that had to be asked for is what this hunt is about.
      ...volleys(false),
      { name: 'work', tactic: slowWork, from: 'calm', weight: 1, suits: hasWork },
      {
        name: 'order',
        tactic: reordered,
        from: 'calm',
        weight: ranges.order[1] === 0 ? 0 : this.calms.some(hasTasksTogether) ? 2 : 1,
      },
      ...volleys(true),
      { name: 'storm', tactic: storm, from: 'calm', weight: 1 },
      {
        name: 'provoked',
        tactic: provoked,
        from: 'kept',
        weight: 3,
        suits: (ride) => provokedWork(ride, this.calmOf(ride)).length > 0,
      },
      { name: 'kept work', tactic: slowWork, from: 'kept', weight: 1.5, suits: hasWork },
      { name: 'sweep', tactic: sweep, from: 'steady', weight: ifTimed },
      { name: 'follow-up', tactic: followUp, from: 'kept', weight: 1.5 * ifTimed },
      { name: 'steady', tactic: steady, from: 'calm', weight: 1 },
      { name: 'chained', tactic: chained, from: 'steady', weight: ifTimed },
      { name: 'nudged', tactic: nudged, from: 'kept', weight: 0.5 },
      { name: 'train', tactic: train, from: 'steady', weight: ifTimed / 2 },
    ];
    return ways.filter(({ weight }) => weight > 0);
  }

  private basesOf({ from, suits = () => true }: Way, ridden: Trial[]): Trial[] {
    const held = ridden.filter(({ outcome, lag }) => outcome !== 'unjudged' && !isCalm(lag));
    if (from === 'worst') return this.trials.worst ? [this.trials.worst] : [];
    if (from === 'kept') return held.filter((ride) => ride.novel && suits(ride)).reverse();
    const steadies = held.filter(({ lag }) => faultsOf(lag).length === 0 && !isCalm({ ...lag, order: 0 }));
    return [...this.calms.filter(suits), ...(from === 'steady' ? steadies : [])];
  }

  private draw({ name, tactic, from }: Way, bases: Trial[], ranges: HuntRanges, ridden: Trial[]): Attempt {
    const { calms, random, terms } = this;
    const uses = this.uses.get(name) ?? 0;
    this.uses.set(name, uses + 1);
    const isLagged =
      from === 'steady' && bases.length > calms.length && uses >= CALM_TURNS * calms.length && uses % 2 === 1;
    const turnOf = (ride: Trial): number => this.turns.get(ride)?.get(name) ?? 0;
    const base = isLagged
      ? (bases[calms.length + Math.floor(random() * (bases.length - calms.length))] as Trial)
      : (from === 'steady' ? calms : bases).reduce((least, each) => (turnOf(each) < turnOf(least) ? each : least));
    // One lagged ride stands for all, so that together they go through the tactic's turns.
    const turn = isLagged ? (uses - 1) / 2 : turnOf(base);
    this.turns.set(base, (this.turns.get(base) ?? new Map()).set(name, turnOf(base) + 1));
    const calm = this.calmOf(base);
    const offset = seededRandom(terms.seed, 'hunt', name, `${isLagged}`);
    const [x, y] = [offset(), offset()];
    const ground: Ground = {
      ...{ ranges, base, calm, steadies: this.steadies },
      fallsBehind: fallsBehind(
        calm,
        ridden.filter(({ heading }) => heading === base.heading),
      ),
      spread: (nth) => [(x + nth * STRIDES[0]) % 1, (y + nth * STRIDES[1]) % 1],
    };
    const luck = Math.floor(random() * 2 ** 31);
    const { lag, heading } = fc.sample(tactic(ground, turn), { seed: luck, numRuns: 1, unbiased: true })[0] as Attempt;
    // An order of threads hides no other fault, so a ride that has none of its own may as well try one.
    const order = lag.order ?? (from === 'calm' || from === 'steady' ? 1 + Math.floor(random() * ranges.order[1]) : 0);
    return { lag: lagOf({ ...lag, order }, faultsOf(lag), ranges), heading };
  }

  private calmOf({ heading }: Trial): Trial {
    return this.calms.find((each) => each.heading === heading) as Trial;
  }
}

/** Without the faults that no ride has had anything for. */
function usefulRanges(ranges: HuntRanges, ridden: Trial[]): HuntRanges {
  const idle = FAULT_KINDS.filter((kind) => {
    const { delays } = FAULTS[kind];
    return delays && !ridden.some(({ work }) => work.some((each) => each.kind === delays));
  });
  return {
    ...ranges,
    ...Object.fromEntries(idle.map((kind) => [kind, { ...ranges[kind], most: 0 }])),
    ...(!ridden.some(({ usesThreads }) => usesThreads) && ranges.order[0] === 0 && { order: [0, 0] }),
  };
}
