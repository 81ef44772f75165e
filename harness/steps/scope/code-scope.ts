import { basename } from 'node:path';
import { wallClock } from '../../lag/clock.js';
import { messageOf } from '../../support/errors.js';
import type { RideContext } from '../kind.js';
import { OutsideWaits } from './outside-waits.js';
import type { Scope } from './scope.js';
import { type Catcher, catchStrayErrors } from './stray-errors.js';
import { withTimeAndChance } from './time-and-chance.js';

/** What one function of a scenario runs in. It lasts to the ride's end, as the function's listeners do. */
export class CodeScope implements Scope {
  readonly waits = new OutsideWaits();
  /** The code has thrown, and the ride has its fault. */
  failed = false;
  private readonly timeAndChance: Scope;
  private readonly catcher: Catcher = { onError: (error) => this.fail(error) };
  private readonly errors = catchStrayErrors(this.catcher);

  constructor(
    private readonly context: RideContext,
    private readonly file: string | undefined,
  ) {
    const { clock, random, escape: noteEscape } = context;
    this.timeAndChance = withTimeAndChance({
      random,
      now: clock === wallClock ? undefined : () => clock.now(),
      onTrueChance: () => noteEscape('The scenario drew random values from crypto. Math.random() follows the seed.'),
    });
  }

  run<Result>(work: () => Result): Result {
    return this.waits.run(() => this.timeAndChance.run(() => this.errors.run(work)));
  }

  /** Only the first error is told, since a listener throws the same one again and again. */
  fail(error: unknown): void {
    if (this.failed) return;
    this.failed = true;
    this.context.fault('step', tellThrow(error, this.file));
  }

  close(): void {
    this.catcher.onError = warnOfLateErrors(this.context.ride.identity.id, this.file);
    this.waits.close();
    this.timeAndChance.close();
    // A timer or a socket may outlive the ride, and what it throws then must not end the run.
    if (!this.waits.anyBegun) this.errors.close();
  }
}

function warnOfLateErrors(id: string, file: string | undefined): Catcher['onError'] {
  return (error) => process.emitWarning(`The ride ${id} was over already. ${tellThrow(error, file)}`);
}

function tellThrow(error: unknown, file: string | undefined): string {
  const name = file && basename(file);
  const frame =
    error instanceof Error && name ? error.stack?.split('\n').find((each) => each.includes(`${name}:`)) : '';
  const lineNumber = frame?.match(/:(\d+):\d+\)?$/)?.[1];
  return `The scenario threw${lineNumber ? `, at ${name}:${lineNumber}` : ''}: ${messageOf(error)}`;
}
