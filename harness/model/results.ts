import type { Point } from './geometry.js';
import type { Lag } from './lag.js';
import type { MetricName, Metrics } from './metrics.js';
import type { Obstacle, RecordingHeader } from './recording.js';
import type { ClockName, ServerInfo, SlowStart } from './server-info.js';
import type { SignalCheck } from './signals.js';

export const RESULTS_FORMAT = 1;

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
  /** The other rider whom it concerns. */
  rider?: string;
}

/** One bound of an expectation that applied to the ride. */
export interface Check {
  /** The other rider whose metric it is. */
  rider?: string;
  metric: MetricName;
  bound: 'atMost' | 'atLeast';
  limit: number;
  value: number | null;
  met: boolean;
  /** It asks for a fault to show: `atLeast` on a metric that measures harm. */
  control: boolean;
  /** The ride failed for another reason, and the machine's lateness may have decided this bound. */
  inDoubt?: true;
}

/** A command's `reply`, or the scenario's own code. */
export type StepCheck = Omit<SignalCheck, 'verb'>;

export interface RideResult
  extends Pick<RecordingHeader, 'declaredName' | 'game' | 'clock' | 'repeatable' | 'escapes'> {
  id: string;
  scenario: string;
  plugin: string;
  lag: Lag;
  heading: number;
  repeat: number;
  status: Status;
  /** It failed whatever the timing, but the machine was too late for its figures to count. */
  mistimed?: true;
  /** Why it did not pass. */
  reason?: string;
  /** The length of the steps. */
  seconds: number;
  /** The first rider's. */
  metrics: Metrics;
  /** Absent if there is only the first. */
  riders?: { name: string; metrics: Metrics }[];
  /** How many expectations applied. With 0 the ride was only measured. */
  checks: number;
  outcomes: Check[];
  /** Absent if there were none. */
  signalChecks?: SignalCheck[];
  /** Absent if there were none. */
  stepChecks?: StepCheck[];
  /** What the sealed server kept its plugins from reaching, each once. Absent if there was nothing. */
  refusedConnections?: string[];
  findings: Finding[];
  /** Relative to the run's folder, with forward slashes. */
  recording: string;
}

/** An expectation that applied to no ride. */
export interface Unapplied {
  scenario: string;
  /** In words, such as `{ plugin: BoatRace }`. */
  when: string;
}

/** The rides of one plugin that each paid for a start, with what they paid in all. */
export interface SlowStarts extends SlowStart {
  plugin: string;
  rides: number;
}

export interface Results {
  format: number;
  server: ServerInfo;
  /** The one that was asked for. Each ride has the one that it was really ridden on. */
  clock: ClockName;
  seed: number;
  /** ISO 8601. */
  startedAt: string;
  wallSeconds: number;
  versions: { wakeline: string; node: string; java?: string };
  /** Of the folder that the run was started in. */
  commit?: string;
  /** The command, as words, that rides one of these rides again when `--ride ID` is added. */
  command: string[];
  /** By their ids, the whole commands of rides that `command` does not plan: a hunt's, and those of a program's own functions. */
  commands?: Record<string, string[]>;
  /** The same for every shard of one matrix, and for no other. */
  matrix: string;
  shard?: { index: number; count: number };
  /** The plugin that the others are compared with. */
  against?: string;
  /** Scenarios that were chosen, and are for other versions of the game. */
  leftOut?: string[];
  /** The names of the built-in plugins and the project's that the run did not ride with. */
  leftOutPlugins?: string[];
  /** Absent if there are none. */
  unapplied?: Unapplied[];
  /** Absent if there were none. */
  slowStarts?: SlowStarts[];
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
