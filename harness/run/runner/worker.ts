import { type ChildProcess, fork } from 'node:child_process';
import type { Launcher, Recording } from '../../model/index.js';
import { capabilitiesOf, type ServerChoice } from '../../servers/choice.js';
import { RunError, UsageError } from '../../support/errors.js';
import { builtScript } from '../../support/paths.js';
import { faultRecording } from './header.js';
import type { RideOrder } from './runner.js';
import { ServerSlot } from './server-slot.js';

export interface RideWorker {
  /** Of its own process, once it has been given a ride. */
  readonly pid?: number;
  ride(order: RideOrder): Promise<Recording>;
  /** Ends the ride that is under way too. */
  stop(): Promise<void>;
}

/** A failure is one that ends the run, such as a jar that is no plugin. */
export type WorkerAnswer = { recording: Recording } | { failure: string; usage: boolean };

export class LocalWorker implements RideWorker {
  private readonly slot: ServerSlot;

  constructor(launcher: Launcher, choice: ServerChoice) {
    this.slot = new ServerSlot(launcher, capabilitiesOf(choice));
  }

  async ride({ ride, logFile }: RideOrder): Promise<Recording> {
    try {
      await this.slot.prepare(ride, logFile);
      await this.slot.ride();
      return this.slot.recordings()[0] as Recording;
    } finally {
      await this.slot.clear();
    }
  }

  async stop(): Promise<void> {
    this.slot.abandon();
  }
}

/** Runs a local worker in a process of its own, which is started again if it has died. */
export class ForkedWorker implements RideWorker {
  private process: { child: ChildProcess; exited: Promise<void> } | undefined;
  private onAnswer = (_answer: WorkerAnswer): void => {};
  private onDeath = (_message: string): void => {};

  constructor(private readonly choice: ServerChoice) {}

  get pid(): number | undefined {
    return this.process?.child.pid;
  }

  ride(order: RideOrder): Promise<Recording> {
    this.process ??= this.start();
    this.process.child.send({ order, choice: this.choice });
    return new Promise((resolve, reject) => {
      this.onAnswer = (answer) =>
        'recording' in answer
          ? resolve(answer.recording)
          : reject(new (answer.usage ? UsageError : RunError)(answer.failure));
      this.onDeath = (message) => resolve(faultRecording(order.ride, capabilitiesOf(this.choice), message));
    });
  }

  async stop(): Promise<void> {
    const { child, exited } = this.process ?? {};
    if (child?.connected) child.disconnect();
    await exited;
  }

  private start(): { child: ChildProcess; exited: Promise<void> } {
    // In a process group of its own, so that Ctrl-C reaches only the run, which knows what to keep.
    const child = fork(builtScript('run', 'runner', 'worker-process.js'), {
      // Most of what a ride makes is then garbage before the first collection.
      execArgv: ['--min-semi-space-size=16', '--max-semi-space-size=64'],
      detached: process.platform !== 'win32',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    child.on('message', (answer: WorkerAnswer) => this.onAnswer(answer)).on('error', () => {});
    const exited = new Promise<string>((resolve) =>
      child.once('exit', (code, signal) => resolve(signal ?? `exit status ${code}`)),
    ).then((how) => {
      this.process = undefined;
      this.onDeath(`The worker died (${how}).`);
    });
    return { child, exited };
  }
}
