import type { Lag } from '../lag/types.js';
import type { Obstacle } from '../recording/types.js';
import type { ServerInfo } from '../servers/types.js';
import type { Point } from '../support/geometry.js';

export const RESULTS_FORMAT = 1;

/** Every metric, with its unit. docs/metrics.md defines them. */
export const METRIC_UNITS = {
  meanDivergence: 'blocks',
  p95Divergence: 'blocks',
  maxDivergence: 'blocks',
  finalDivergence: 'blocks',
  ejectError: 'blocks',
  jumps: 'count',
  maxJump: 'blocks',
  breaks: 'count',
  phantomBreaks: 'count',
  missedBreaks: 'count',
  preventedBreaks: 'count',
  breakDelay: 'seconds',
  interference: 'blocks',
  forcedDismounts: 'count',
  distance: 'blocks',
  boatsLeft: 'count',
  achievedTps: 'tps',
  halfUnsits: 'count',
  unseatedSeconds: 'seconds',
  viewKick: 'degrees',
  maxSink: 'blocks',
  observerError: 'blocks',
  lostHits: 'share',
  rewoundHits: 'share',
  recoveryDivergence: 'blocks',
  handOffs: 'count',
} as const;

export type MetricName = keyof typeof METRIC_UNITS;
export const METRIC_NAMES = Object.keys(METRIC_UNITS) as MetricName[];

/** `null` where a metric does not apply to the ride. */
export type Metrics = Record<MetricName, number | null>;

export type Status = 'passed' | 'failed' | 'inconclusive' | 'error';

export interface Finding {
  /** Such as `phantom-break`, `jump`, `eject`, `half-unsit`, `exception`, `expectation` or `instrument`. */
  kind: string;
  /** `failure` decides the status, `harm` is something that the rider suffered, `note` is context. */
  severity: 'failure' | 'harm' | 'note';
  /** A whole sentence in plain words. */
  message: string;
  /** From the first step. Absent if it has no one moment. */
  seconds?: number;
  /** Where the rider was shown the boat, and where the server had it or put the rider. */
  shown?: Point;
  held?: Point;
  obstacle?: Obstacle;
}

/** One bound of an expectation that applied to the ride. */
export interface Check {
  metric: MetricName;
  bound: 'atMost' | 'atLeast';
  limit: number;
  value: number | null;
  met: boolean;
  /** It asks for a fault to show: `atLeast` on a metric that measures harm. */
  control: boolean;
}

export interface RideResult {
  id: string;
  scenario: string;
  plugin: string;
  lag: Lag;
  heading: number;
  repeat: number;
  status: Status;
  /** Why it did not pass. */
  reason?: string;
  /** The length of the steps. */
  seconds: number;
  metrics: Metrics;
  /** How many expectations applied. With 0 the ride was only measured. */
  checks: number;
  outcomes: Check[];
  findings: Finding[];
  /** Relative to the run's folder, with forward slashes. */
  recording: string;
}

export interface Results {
  format: number;
  server: ServerInfo;
  seed: number;
  /** ISO 8601. */
  startedAt: string;
  wallSeconds: number;
  versions: { wakeline: string; node: string; java?: string };
  /** Of the folder that the run was started in. */
  commit?: string;
  /** The command, as words, that rides one of these rides again when `--ride ID` is added. */
  command: string[];
  /** The same for every shard of one matrix, and for no other. */
  matrix: string;
  shard?: { index: number; count: number };
  /** The plugin that the others are compared with. */
  against?: string;
  /** Rides that were planned and never finished, because the run was interrupted. */
  unfinished: string[];
  rides: RideResult[];
}

/** One shot of an onlooker, judged twice. */
export interface ShotVerdict {
  seconds: number;
  onlooker: number;
  from: Point;
  /** Where it hit what the onlooker was shown, or else where it ended. */
  to: Point;
  wellAimed: boolean;
  hitPresent: boolean;
  hitRewound: boolean;
}
