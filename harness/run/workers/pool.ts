import { type ChildProcess, fork } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { traitsOf } from '../../servers/choice.js';
import { RunError, UsageError } from '../../support/errors.js';
import { builtScript } from '../../support/paths.js';
import type { Job } from '../job.js';
import { keep } from '../keep.js';
import { planBatches } from '../plan/batches.js';
import { errorRecording } from '../ride/header.js';
import type { Assignment, Outcome } from './messages.js';

/** Shares simulated rides out over processes. If one dies, its ride is an error and a new one takes its place. */
export async function rideInWorkers(job: Job): Promise<void> {
  const waiting = planBatches(job.rides, 1)
    .flatMap(({ rides }) => rides)
    .reverse();
  const { choice, folder } = job;
  const failure = new AbortController();
  const signal = AbortSignal.any([job.signal, failure.signal]);
  setMaxListeners(0, signal);

  const work = async (): Promise<void> => {
    let worker: Worker | undefined;
    try {
      for (let ride = waiting.pop(); ride && !signal.aborted; ride = waiting.pop()) {
        worker ??= new Worker(signal);
        const outcome = await worker.ride({ ride, choice, folder });
        if ('finished' in outcome) job.onFinished(outcome.finished);
        else if ('failure' in outcome) throw new (outcome.usage ? UsageError : RunError)(outcome.failure);
        else if (!signal.aborted) {
          worker = undefined;
          job.onFinished(await keep(errorRecording(ride, traitsOf(choice).info, outcome.died), folder));
        }
      }
    } catch (error) {
      failure.abort(error);
    } finally {
      await worker?.stop();
    }
  };
  await Promise.all(waiting.slice(0, job.workers).map(work));
  failure.signal.throwIfAborted();
}

class Worker {
  private readonly child: ChildProcess;
  private readonly exited: Promise<{ died: string }>;
  private onOutcome = (_outcome: Outcome | { died: string }): void => {};

  constructor(signal: AbortSignal) {
    // In a process group of its own, so that Ctrl-C reaches only the run, which knows what to keep.
    this.child = fork(builtScript('run', 'workers', 'worker.js'), {
      execArgv: [],
      detached: process.platform !== 'win32',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      signal,
    });
    this.child.on('message', (outcome: Outcome) => this.onOutcome(outcome));
    this.child.on('error', () => {});
    this.exited = new Promise((resolve) => {
      this.child.once('exit', (code, cause) =>
        resolve({ died: `The worker died (${cause ?? `exit status ${code}`}).` }),
      );
    });
    void this.exited.then((death) => this.onOutcome(death));
  }

  ride(assignment: Assignment): Promise<Outcome | { died: string }> {
    if (!this.child.connected) return this.exited;
    return new Promise((resolve) => {
      this.onOutcome = resolve;
      this.child.send(assignment);
    });
  }

  async stop(): Promise<void> {
    if (this.child.connected) this.child.disconnect();
    await this.exited;
  }
}
