// The rates and latencies that a search rides at, alone and under its faults.
import fc from 'fast-check';
import { seededRandom } from '../lag/random.js';
import type { Expectation, HuntRanges } from '../model/index.js';
import { harshest, ladder, mildest, onGrid, STEPS, type Steady } from './lags.js';

/** A rate with a latency is so many turns ahead of either alone, so that a short search meets more values. */
const AHEAD = 7;

export interface Steadies {
  /** The slow ends of the ranges, the most latency, and what the expectations' `when` names. */
  chosen: Steady[];
  /** A latency alone, a rate alone, and both. From turn to turn each goes through all of its values. */
  between(turn: number): Steady[];
}

export function steadiesOf(ranges: HuntRanges, expect: Expectation[], seed: number): Steadies {
  const [mild, worst] = [mildest(ranges), harshest(ranges)];
  const within = (key: 'tps' | 'latencyMs', values: number[] = [mild[key]]): number[] =>
    values.filter((value) => value >= ranges[key][0] && value <= ranges[key][1]);
  const named = expect
    .filter(({ when }) => when.tps || when.latencyMs)
    .flatMap(({ when }) =>
      within('tps', when.tps).flatMap((tps) =>
        within('latencyMs', when.latencyMs).map((latencyMs) => ({ tps, latencyMs })),
      ),
    );
  // Halfway in the length of a tick is much slower than halfway in ticks a second.
  const halfway = onGrid(Math.sqrt(mild.tps * worst.tps), ranges.tps, STEPS.tps);
  const [rates, latencies] = (['tps', 'latencyMs'] as const).map((key) => {
    const values = ladder(mild[key], worst[key], STEPS[key]).slice(1);
    const luck = Math.floor(seededRandom(seed, 'hunt', key)() * 2 ** 31);
    const [shuffled = []] = fc.sample(fc.shuffledSubarray(values, { minLength: values.length }), {
      seed: luck,
      numRuns: 1,
    });
    return (turn: number): number => shuffled[turn % shuffled.length] ?? mild[key];
  }) as [(turn: number) => number, (turn: number) => number];
  return {
    chosen: [
      ...named,
      { ...mild, tps: worst.tps },
      { ...mild, latencyMs: worst.latencyMs },
      { ...worst, tps: halfway },
      worst,
    ],
    between: (turn) => [
      { ...mild, latencyMs: latencies(turn) },
      { ...mild, tps: rates(turn) },
      { tps: rates(turn + AHEAD), latencyMs: latencies(turn + AHEAD) },
    ],
  };
}
