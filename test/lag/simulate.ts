import { SimulatedClock } from '../../harness/lag/simulated-clock.js';

/** Runs what `start` sets going until `endMs`. An error in a timer rejects at once. */
export const simulate = (endMs, start) =>
  new Promise((resolve, reject) => {
    const clock = new SimulatedClock((error) => {
      clock.stop();
      reject(error);
    });
    start(clock);
    clock.at(endMs, () => resolve(clock.stop()));
  });
