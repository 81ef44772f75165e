import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Rides on a real server run on the wall clock, and must have the machine to themselves.
    maxWorkers: process.env.WAKELINE_SERVER ? 1 : '100%',
  },
});
