import type { Cancel, Clock } from '../model/index.js';

interface Timer {
  time: number;
  action: () => void | Promise<void>;
  cancel?: Cancel;
}

/** One ride's time, kept by one simulated clock after another. It stands still between two of them. */
export class RelayClock implements Clock {
  /** Added to the present keeper's time, it gives this clock's. */
  offset = 0;
  private readonly timers = new Set<Timer>();
  /** Adding the offset rounds, which must not make a timer early. */
  private atLeast = Number.NEGATIVE_INFINITY;

  constructor(private keeper: Clock | undefined) {}

  now(): number {
    return this.keeper ? Math.max(this.atLeast, this.keeper.now() + this.offset) : this.atLeast;
  }

  at(time: number, action: Timer['action']): Cancel {
    const timer: Timer = { time, action };
    this.timers.add(timer);
    this.set(timer);
    return () => {
      this.timers.delete(timer);
      timer.cancel?.();
    };
  }

  standStill(): void {
    this.atLeast = this.now();
    this.keeper = undefined;
    for (const timer of this.timers) timer.cancel?.();
  }

  goOnWith(keeper: Clock): void {
    this.offset = this.atLeast - keeper.now();
    this.keeper = keeper;
    for (const timer of this.timers) this.set(timer);
  }

  private set(timer: Timer): void {
    timer.cancel = this.keeper?.at(timer.time - this.offset, () => {
      this.timers.delete(timer);
      this.atLeast = Math.max(this.atLeast, timer.time);
      return timer.action();
    });
  }
}
