import { type Clock, TICK_MS, type TickSchedule } from '../../../model/index.js';

/** Spigot repays at most this much lost time, by running ticks back to back. */
const MAX_DEBT_MS = 1000;

/** As on a real server in simulated time, so that a freeze or a packet meets the same tick on both. */
export const TICK_WORK_MS = 1;

export interface Phases {
  packets(): Promise<void>;
  /** How long to freeze in this tick, besides the schedule. */
  freezeMs(): number;
  /** All that follows the throttle's sleep. */
  rest(): Promise<void>;
  ended(sleptMs: number): void;
  /** Packets come and go only while the main thread sleeps, so a burst's packets leave together. */
  setWorking(working: boolean): void;
}

/** Spigot's main loop with the throttle in it. */
export class TickLoop {
  private holds: TickSchedule['holds'] = [];
  private nextHold = 0;
  /** Freezes outside the schedule push the rest of it back. */
  private shiftMs = 0;
  private debtMs = 0;
  private started = false;

  constructor(
    private readonly clock: Clock,
    private readonly phases: Phases,
  ) {}

  /** The first schedule starts the loop, and with it simulated time, as if a tick had just ended. */
  follow(holds: TickSchedule['holds']): void {
    this.holds = holds;
    this.nextHold = 0;
    this.shiftMs = 0;
    if (!this.started) this.clock.at(this.clock.now() - TICK_WORK_MS + TICK_MS, () => this.begin());
    this.started = true;
  }

  private async begin(): Promise<void> {
    const start = this.clock.now();
    this.phases.setWorking(true);
    await this.phases.packets();
    const freezeMs = this.phases.freezeMs();
    const release = this.holdUntil(start) + freezeMs;
    this.shiftMs += freezeMs;
    if (release === start) return this.resume(start);
    this.phases.setWorking(false);
    this.clock.at(release, () => {
      this.phases.setWorking(true);
      return this.resume(start);
    });
  }

  private holdUntil(now: number): number {
    const hold = this.holds[this.nextHold];
    if (!hold || now < hold[0] + this.shiftMs) return now;
    this.nextHold++;
    return Math.max(now, hold[1] + this.shiftMs);
  }

  private async resume(start: number): Promise<void> {
    const now = this.clock.now();
    await this.phases.rest();
    this.clock.at(now + TICK_WORK_MS, () => this.end(start, now - start));
  }

  private end(start: number, sleptMs: number): void {
    const end = this.clock.now();
    const waitMs = TICK_MS - (end - start) - this.debtMs;
    if (waitMs > 0) this.phases.setWorking(false);
    this.phases.ended(sleptMs);
    this.debtMs = waitMs > 0 ? 0 : Math.min(MAX_DEBT_MS, -waitMs);
    this.clock.at(waitMs > 0 ? start + TICK_MS : end, () => this.begin());
  }
}
