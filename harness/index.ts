// The public API. test/compatibility holds every release to it.

export { judge } from './analysis/judge.js';
export { type Hunt, hunt } from './hunt/hunt.js';
export type { HuntOptions } from './hunt/options.js';
export type {
  Check,
  Comparison,
  Entry,
  Finding,
  HuntResults,
  Lag,
  MetricName,
  Metrics,
  Recording,
  Results,
  RideResult,
  Status,
} from './model/index.js';
export type { RunOptions } from './run/options.js';
export { type Run, run } from './run/run.js';
export { defineScenario, type ScenarioInput } from './scenario/load.js';
export type { RideHandles } from './steps/index.js';
export { readHunt } from './store/hunt.js';
export { readRecording } from './store/recording.js';
export { readResults } from './store/results.js';
export { RunError, UsageError } from './support/errors.js';
