// The process of a forked worker. It keeps its launcher, and so its JVMs, between rides.

import { openLauncher, type ServerChoice } from '../../servers/choice.js';
import { messageOf, UsageError } from '../../support/errors.js';
import { tuneV8 } from '../../support/v8.js';
import type { RideOrder } from './runner.js';
import { LocalWorker, type WorkerAnswer } from './worker.js';

tuneV8();

let worker: Promise<LocalWorker> | undefined;

process.on('message', async ({ order, choice }: { order: RideOrder; choice: ServerChoice }) => {
  worker ??= openLauncher(choice, []).then((launcher) => new LocalWorker(launcher, choice));
  const answer: WorkerAnswer = await worker
    .then((each) => each.ride(order))
    .then(
      (recording) => ({ recording }),
      (error) => ({ failure: messageOf(error), usage: error instanceof UsageError }),
    );
  if (process.connected) process.send?.(answer);
});

// The run has ended or was killed. Its JVMs stop when their pipes close.
process.on('disconnect', () => process.exit());
