// Notices when a function waits for something that runs on the wall clock, such as a timer, a file or a socket.
import { AsyncLocalStorage, createHook } from 'node:async_hooks';

/** These come due before a ride's clock moves on. */
const AT_ONCE = new Set(['PROMISE', 'TickObject', 'Microtask', 'Immediate']);
const MINEFLAYERS_SLEEP = /mineflayer[\\/]lib[\\/]promise_utils/;

/** Node has no public way to read these. */
type Timer = NodeJS.Timeout & { _idleTimeout: number; _onTimeout(): void };

export class OutsideWaits {
  /** The kind of the first that has come due. */
  came: string | undefined;
  private readonly inside = new AsyncLocalStorage<true>();
  private readonly begun = new Map<number, string>();
  private readonly moved = new Set<{ leftMs: number; fire(): void }>();
  private readonly hook = createHook({
    init: (id, type, _trigger, resource) => {
      if (AT_ONCE.has(type) || !this.inside.getStore()) return;
      if (type === 'Timeout' && MINEFLAYERS_SLEEP.test(new Error().stack ?? '')) this.moveToRide(resource as Timer);
      else this.begun.set(id, type);
    },
    before: (id) => {
      this.came ??= this.begun.get(id);
    },
  });

  get anyBegun(): boolean {
    return this.begun.size > 0;
  }

  /** Watches the function, and all that it sets off, until `close`. */
  async watch(run: () => unknown): Promise<unknown> {
    this.hook.enable();
    return this.inside.run(true, run);
  }

  /** So much of the ride's time has passed. */
  pass(ms: number): void {
    for (const timer of this.moved) {
      timer.leftMs -= ms;
      if (timer.leftMs <= 0 && this.moved.delete(timer)) timer.fire();
    }
  }

  close(): void {
    this.hook.disable();
    this.inside.disable();
  }

  /** Mineflayer sets a time limit on each click and never clears it, so a slow machine would spoil the ride. */
  private moveToRide(timer: Timer): void {
    this.moved.add({ leftMs: timer._idleTimeout, fire: timer._onTimeout });
    queueMicrotask(() => clearTimeout(timer));
  }
}
