// wakeline/vitest: Vitest's `test` with fixtures that ride, and its `expect` with matchers for rides.
import { test as base, expect, type TestAPI } from 'vitest';
import { type RideFixtures, ridesFor } from './fixture.js';
import { matchers, type RideMatchers } from './matchers.js';
import { WarmRunners } from './warm-runners.js';

export type { Ride, RideFixtures, RideOptions, ScenarioChoice } from './fixture.js';
export type { Limits, RideMatchers } from './matchers.js';
export { expect };

declare module 'vitest' {
  // biome-ignore lint/suspicious/noExplicitAny: it has to match Vitest's own declaration.
  interface Matchers<T = any> extends RideMatchers<T> {}
}

expect.extend(matchers);

export const test: TestAPI<RideFixtures> = base.extend<RideFixtures & { warmRunners: WarmRunners }>({
  warmRunners: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from its pattern.
    async ({}, use) => {
      const runners = new WarmRunners();
      await use(runners);
      await runners.close();
    },
    { scope: 'file' },
  ],
  ride: ({ task, signal, skip, warmRunners }, use) => use(ridesFor({ task, signal, skip }, 'ride', warmRunners).ride),
  rides: ({ task, signal, skip, warmRunners }, use) =>
    use(ridesFor({ task, signal, skip }, 'rides', warmRunners).rides),
});
