import { defineConfig } from 'vitest/config';

/** These mock nothing and leave the environment alone, so they need not load the harness afresh for each file. */
const SHARING = 'test/{analysis,compatibility,eras,lag,rewind,rider,scenario,signals,support}/**/*.test.ts';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'isolated', include: ['test/**/*.test.ts'], exclude: [SHARING] } },
      { extends: true, test: { name: 'sharing', include: [SHARING], isolate: false } },
    ],
    // These only end a hang. They are far above what a very busy machine needs, so that its speed decides nothing.
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 300_000, interval: 20 } },
    // Rides on a real server run on the wall clock, and must have the machine to themselves.
    maxWorkers: process.env.WAKELINE_SERVER ? 1 : '100%',
  },
});
