import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // These only end a hang. They are far above what a very busy machine needs, so that its speed decides nothing.
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 300_000, interval: 20 } },
    // Rides on a real server run on the wall clock, and must have the machine to themselves.
    maxWorkers: process.env.WAKELINE_SERVER ? 1 : '100%',
  },
});
