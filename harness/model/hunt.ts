// What a hunt may try, and what it stores in hunt.json.
import type { Reach } from './coverage.js';
import { type FaultKind, type FaultType, forEachFault, type Range } from './faults.js';
import type { Lag } from './lag.js';
import type { MetricName } from './metrics.js';
import type { ClockName } from './server-info.js';

export const HUNT_FORMAT = 1;

export type HuntRanges = { tps: Range; latencyMs: Range; order: Range } & Record<FaultKind, FaultType['usual']>;

/** Lag that real servers see. */
export const USUAL_RANGES: HuntRanges = {
  tps: [5, 20],
  latencyMs: [0, 500],
  order: [0, 9999],
  ...forEachFault(({ usual }) => usual),
};

/** Holds a scenario to the luck of another's ride, whatever the run's seed and its own name. */
export interface Pin {
  seed: number;
  name: string;
}

/** All that a hunt varies. */
export interface Attempt {
  lag: Lag;
  heading: number;
}

/**
 * `starved`: it failed, but perhaps only because the lag left the server no time to get that far.
 * `unjudged`: an error, or inconclusive.
 */
export const TRIAL_OUTCOMES = ['held', 'failed', 'starved', 'unjudged'] as const;
export type TrialOutcome = (typeof TRIAL_OUTCOMES)[number];

export interface Tried extends Attempt {
  phase: 'search' | 'shrink' | 'window' | 'confirm';
  outcome: TrialOutcome;
  /** Of the metric that `--worst` names. */
  value?: number | null;
}

/** The hunt of one scenario with one plugin. */
export interface Search {
  scenario: string;
  plugin: string;
  /** `unsure`: the hunt was cut short, or too many rides could not be judged. */
  verdict: 'found' | 'fails with no lag' | 'did not repeat' | 'unsure' | 'nothing found';
  /** All that there is to say of it, in sentences. The first says the most. */
  words: string[];
  ranges: HuntRanges;
  /** The length of the ride with no lag. */
  seconds: number;
  /** Absent where the server can't count it, and in older hunts. */
  reach?: Reach;
  /** In order, from the ride with no lag. */
  tried: Tried[];
}

/** A ride that matters. It is in results.json, and a scenario that rides it again is beside that. */
export interface KeptRide extends Attempt {
  scenario: string;
  plugin: string;
  /** Its id in results.json. */
  ride: string;
  /** Relative to the hunt's folder, with forward slashes. */
  file: string;
}

export interface Failure extends KeptRide {
  /** How many rides the search took to its first failure, with that one. */
  afterRides: number;
  reason: string;
}

export interface Find extends Failure {
  /** The starts of the lag's last fault between which every ride failed. */
  windowMs?: Range;
  /** The file failed on a fresh server. `false` only if the hunt was interrupted before that. */
  confirmed: boolean;
}

export interface Worst extends KeptRide {
  metric: MetricName;
  value: number;
}

export interface HuntResults {
  format: number;
  seed: number;
  /** Of all phases. */
  rides: number;
  /** How many of those were ridden on each clock. Older hunts don't say. */
  clocks?: Record<ClockName, number>;
  /** What the sealed server refused in any of them. Absent if there was nothing. */
  refusedConnections?: string[];
  found: Find[];
  /** Rides that failed once, and not again. */
  unrepeated: Failure[];
  worst: Worst[];
  searches: Search[];
  /** The report that `--coverage` wrote, in the hunt's folder. */
  coverage?: string;
  /** How many more searches were planned, if the hunt was killed before their end. */
  unfinished?: number;
}
