// What all rooms share. The report's page uses it too, so it runs nothing of Node's.
export * from './comparison.js';
export * from './coverage.js';
export * from './faults.js';
export * from './geometry.js';
export * from './hunt.js';
export * from './lag.js';
export * from './limits.js';
export * from './metrics.js';
export * from './recording.js';
export * from './results.js';
export * from './riders.js';
export * from './scenario.js';
export * from './server.js';
export * from './server-info.js';
export * from './signals.js';
