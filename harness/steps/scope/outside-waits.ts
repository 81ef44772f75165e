// Notices when a function waits for something that runs on the wall clock, such as a timer, a file or a socket.
import { createHook } from 'node:async_hooks';
import { type Scope, Scopes } from './scope.js';
import { LISTENER } from './stray-errors.js';

/** These come due before a ride's clock moves on. */
const AT_ONCE = new Set(['PROMISE', 'TickObject', 'Microtask', 'Immediate', LISTENER]);
const MINEFLAYERS_SLEEP = /mineflayer[\\/]lib[\\/]promise_utils/;
/** A timer up to this long is taken to be work that is still to do, and a longer one to be a time limit. */
const SHORT_TIMER_MS = 1000;

type Callback = (...args: unknown[]) => void;

export class OutsideWaits implements Scope {
  private static readonly scopes: Scopes<OutsideWaits> = new Scopes(() => [
    OutsideWaits.scopes.intercept(globalThis, 'setTimeout', (waits, [fire, ms, ...args], call) =>
      typeof fire === 'function'
        ? waits.setTimer(fire as Callback, Number(ms) || 0, (wrapped) => call(wrapped, ms, ...args))
        : call(fire, ms),
    ),
    OutsideWaits.scopes.intercept(globalThis, 'clearTimeout', (waits, [timer], call) => {
      waits.shortTimers.delete(timer);
      return call(timer);
    }),
  ]);

  /** The kind of the first that has come due. */
  came: string | undefined;
  private readonly scope = OutsideWaits.scopes.open(this);
  private readonly begun = new Map<number, string>();
  private readonly shortTimers = new Set<unknown>();
  private readonly moved = new Set<{ leftMs: number; fire(): void }>();
  private readonly hook = createHook({
    init: (id, type) => {
      if (!AT_ONCE.has(type) && OutsideWaits.scopes.current === this) this.begun.set(id, type);
    },
    before: (id) => {
      this.came ??= this.begun.get(id);
    },
  }).enable();

  get anyBegun(): boolean {
    return this.begun.size > 0;
  }

  run<Result>(work: () => Result): Result {
    return this.scope.run(work);
  }

  /** So much of the ride's time has passed. */
  pass(ms: number): void {
    for (const timer of this.moved) {
      timer.leftMs -= ms;
      if (timer.leftMs <= 0 && this.moved.delete(timer)) timer.fire();
    }
  }

  /** Gives a test of whether any of the short timers that are set now is still to fire. */
  shortTimersLeft(): () => boolean {
    const timers = [...this.shortTimers];
    const deadline = performance.now() + 2 * SHORT_TIMER_MS;
    return () => timers.some((timer) => this.shortTimers.has(timer)) && performance.now() < deadline;
  }

  close(): void {
    this.hook.disable();
    this.scope.close();
  }

  private setTimer(fire: Callback, ms: number, set: (fire: Callback) => unknown): unknown {
    // Mineflayer sets a time limit on each click and never clears it, so a slow machine would spoil the ride.
    if (MINEFLAYERS_SLEEP.test(new Error().stack ?? '')) return void this.moved.add({ leftMs: ms, fire });
    if (ms > SHORT_TIMER_MS) return set(fire);
    const timer = set((...args) => {
      this.shortTimers.delete(timer);
      fire.apply(timer, args);
    });
    this.shortTimers.add(timer);
    return timer;
  }
}
