import { setImmediate } from 'node:timers/promises';
import type { Cancel, Clock } from '../model/index.js';

interface Timer {
  time: number;
  action: (() => void | Promise<void>) | null;
}

/**
 * Runs timers in order, as fast as it can. After each one it lets streams and promises settle, so whatever a timer
 * sets off happens at that timer's time, and a run repeats exactly.
 */
export class SimulatedClock implements Clock {
  private time = 0;
  /** The latest first. There are only ever a few, and a new one is seldom the latest. */
  private timers: Timer[] = [];
  private running = false;
  private stopped = false;

  constructor(private readonly onError: (error: unknown) => void) {}

  now(): number {
    return this.time;
  }

  at(time: number, action: () => void | Promise<void>): Cancel {
    const timer: Timer = { time: Math.max(time, this.time), action };
    let index = this.timers.length;
    while (index > 0 && (this.timers[index - 1] as Timer).time <= timer.time) index--;
    this.timers.splice(index, 0, timer);
    if (!this.running) void this.run();
    return () => {
      timer.action = null;
    };
  }

  stop(): void {
    this.stopped = true;
  }

  private async run(): Promise<void> {
    this.running = true;
    await setImmediate();
    for (let timer = this.timers.pop(); timer && !this.stopped; timer = this.timers.pop()) {
      if (!timer.action) continue;
      this.time = timer.time;
      try {
        await timer.action();
      } catch (error) {
        this.onError(error);
      }
      await setImmediate();
    }
    this.running = false;
  }
}
