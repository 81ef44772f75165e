// The public API. test/compatibility holds every release to it.
export type { Comparison } from './analysis/compare/types.js';
export { judge } from './analysis/judge.js';
export type { Check, Finding, MetricName, Metrics, Results, RideResult, Status } from './analysis/types.js';
export type { Lag } from './lag/types.js';
export { readRecording } from './recording/file.js';
export type { Entry, Recording } from './recording/types.js';
export type { RunOptions } from './run/options.js';
export { type Run, run } from './run/run.js';
export type { ScenarioInput } from './scenario/load.js';
export { readResults } from './store/results.js';
export { RunError, UsageError } from './support/errors.js';
