// The process of a forked worker. It keeps its launcher, and so its JVMs, between rides.

import type { Launcher } from '../../model/index.js';
import { openLauncher, type ServerChoice } from '../../servers/choice.js';
import { messageOf, UsageError } from '../../support/errors.js';
import { tuneV8 } from '../../support/v8.js';
import type { RideOrder } from './runner.js';
import { LocalWorker, type WorkerAnswer } from './worker.js';

tuneV8();

const interruption = new AbortController();
let launcher: Promise<Launcher> | undefined;
let worker: Promise<LocalWorker> | undefined;

process.on('message', async ({ order, choice }: { order: RideOrder; choice: ServerChoice }) => {
  launcher ??= openLauncher(choice, [], interruption.signal);
  worker ??= launcher.then((opened) => new LocalWorker(opened, choice));
  const answer: WorkerAnswer = await worker
    .then((each) => each.ride(order))
    .then(
      (recording) => ({ recording }),
      (error) => ({ failure: messageOf(error), usage: error instanceof UsageError }),
    );
  if (process.connected) process.send?.(answer);
});

// The run has ended or was killed. It waits for this process, and so for its servers to be gone.
process.on('disconnect', async () => {
  interruption.abort();
  await launcher?.then((opened) => opened.close()).catch(() => {});
  process.exit();
});
