import { SimulatedClock } from '../../harness/lag/simulated-clock.js';

/** Runs what `start` sets going until `endMs`. An error in a timer rejects at once. */
export async function simulate(endMs, start) {
  let clock;
  await new Promise((resolve, reject) => {
    clock = new SimulatedClock(reject);
    start(clock);
    clock.at(endMs, resolve);
  }).finally(() => clock.stop());
}
