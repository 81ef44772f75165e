// A process that takes simulated rides one at a time, and keeps its bridge between them.
import { openLauncher } from '../../servers/choice.js';
import type { Launcher } from '../../servers/types.js';
import { messageOf, UsageError } from '../../support/errors.js';
import type { Finished } from '../keep.js';
import { rideInWaves } from '../waves.js';
import type { Assignment, Outcome } from './messages.js';

const { signal } = new AbortController();
let launcher: Launcher | undefined;

process.on('message', async ({ ride, choice, folder }: Assignment) => {
  let outcome: Outcome = { failure: `${ride.identity.id} left no result.`, usage: false };
  try {
    launcher ??= await openLauncher(choice, []);
    const onFinished = (finished: Finished): void => {
      outcome = { finished };
    };
    await rideInWaves({ rides: [ride], choice, launcher, folder, workers: 1, signal, onFinished });
  } catch (error) {
    outcome = { failure: messageOf(error), usage: error instanceof UsageError };
  }
  process.send?.(outcome);
});

// The run has ended or was killed. The bridge stops when its pipes close.
process.on('disconnect', () => process.exit());
