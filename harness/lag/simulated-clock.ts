import { setImmediate } from 'node:timers/promises';
import type { Cancel, Clock } from '../model/index.js';

interface Timer {
  time: number;
  action: (() => void | Promise<void>) | null;
}

/**
 * Something else that keeps the same time. It is asked before the clock moves on to `next`, which is infinite if no
 * timer is set. If it has to run first it gives a promise, and may set timers.
 */
export type Peer = (next: number) => Promise<void> | undefined;

/**
 * Runs timers in order, as fast as it can. After each one it lets streams and promises settle, so whatever a timer
 * sets off happens at that timer's time, and a run repeats exactly.
 */
export class SimulatedClock implements Clock {
  private time: number;
  private readonly peer: Peer | undefined;
  /** The latest first. There are only ever a few, and a new one is seldom the latest. */
  private timers: Timer[] = [];
  private running = false;
  private stopped = false;

  constructor(
    private readonly onError: (error: unknown) => void,
    { time = 0, peer }: { time?: number; peer?: Peer } = {},
  ) {
    this.time = time;
    this.peer = peer;
  }

  now(): number {
    return this.time;
  }

  at(time: number, action: () => void | Promise<void>): Cancel {
    const timer: Timer = { time: Math.max(time, this.time), action };
    let index = this.timers.length;
    while (index > 0 && (this.timers[index - 1] as Timer).time <= timer.time) index--;
    this.timers.splice(index, 0, timer);
    this.wake();
    return () => {
      timer.action = null;
    };
  }

  /** Has the peer asked again. */
  wake(): void {
    if (!this.running) void this.run();
  }

  stop(): void {
    this.stopped = true;
  }

  private async run(): Promise<void> {
    this.running = true;
    await setImmediate();
    while (!this.stopped) {
      while (this.timers.at(-1)?.action === null) this.timers.pop();
      const next = this.timers.at(-1)?.time ?? Number.POSITIVE_INFINITY;
      const peerRunning = next > this.time && this.peer?.(next);
      if (peerRunning) {
        await peerRunning;
        continue;
      }
      const timer = this.timers.pop();
      if (!timer) break;
      this.time = timer.time;
      try {
        await timer.action?.();
      } catch (error) {
        this.onError(error);
      }
      await setImmediate();
    }
    this.running = false;
  }
}
