import type { Lag } from './lag.js';
import type { MetricName } from './metrics.js';

/** A ride less its repeat. */
export interface Trial {
  /** Of its first repeat. */
  id: string;
  scenario: string;
  plugin: string;
  lag: Lag;
  heading: number;
}

/** One metric over the repeats in which it was measured. */
export interface Spread {
  mean: number;
  min: number;
  max: number;
  /** Of the mean. 0 for a single repeat. */
  standardError: number;
  count: number;
}

/** A difference beyond the noise. */
export interface Change {
  trial: Trial;
  /** The other rider whose metric it is. */
  rider?: string;
  metric: MetricName;
  before: Spread;
  after: Spread;
  /** How far the mean could have moved without counting. */
  noise: number;
}

/** This run set beside a baseline, or its other plugins set beside one of them. */
export interface Contrast {
  /** The plugin that the others are compared with. Absent for a baseline. */
  against?: string;
  /** Trials that both sides measured. */
  compared: number;
  /** Trials that both sides have, but one could not measure. */
  unmeasured: number;
  worse: Change[];
  better: Change[];
  /** Ids of rides that only this run has, and that only the baseline has. */
  added: string[];
  gone: string[];
  /** What differs in the making of the two runs. */
  differences: { what: string; before: string; after: string }[];
}

/** Ride ids. `infrastructure` is the inconclusive ones and those that could not run. */
export type FailureSort = Record<'new' | 'ongoing' | 'infrastructure' | 'fixed', string[]>;

export interface Comparison {
  contrasts: Contrast[];
  /** Only with a baseline. */
  failures?: FailureSort;
  /** Ids of the reference plugin's rides that did not pass. They are shown, and do not count. */
  excused?: string[];
  /** Trials that got worse in any metric. */
  regressions: number;
}
