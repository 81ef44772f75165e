// Notices when a function waits for something that runs on the wall clock, such as a timer, a file or a socket.
import { AsyncLocalStorage, createHook } from 'node:async_hooks';

/** These come due before a ride's clock moves on. */
const AT_ONCE = new Set(['PROMISE', 'TickObject', 'Microtask', 'Immediate']);

export class OutsideWaits {
  /** The kind of the first that has come due. */
  came: string | undefined;
  private readonly inside = new AsyncLocalStorage<true>();
  private readonly begun = new Map<number, string>();
  private readonly hook = createHook({
    init: (id, type) => {
      if (!AT_ONCE.has(type) && this.inside.getStore()) this.begun.set(id, type);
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

  close(): void {
    this.hook.disable();
    this.inside.disable();
  }
}
