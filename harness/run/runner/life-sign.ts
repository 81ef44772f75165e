// A ride has no verdict until its server has shown that it lived to the end, and through all that the riders sent.
import type { Cancel, Clock, TickReport } from '../../model/index.js';
import { HANG_PATIENCE_MS, wholeSeconds } from '../../steps/kind.js';

/** The first of them may have begun before the riders' last packets arrived. */
const TICKS_WANTED = 2;

export interface LifeListener {
  /** The first tick after the ride's end, which tells how long one that was under way has taken. */
  firstTick(tick: TickReport & { t: number }): void;
  alive(): void;
  silent(message: string): void;
}

export class LifeSign {
  readonly cancel: Cancel;
  private heard = 0;
  private counted = 0;

  /** `from` is when the last of the riders' packets arrives, and `lagMs` the longest that the lag may hold a tick. */
  constructor(
    clock: Clock,
    private readonly from: number,
    lagMs: number,
    private readonly listener: LifeListener,
  ) {
    const message = `The server hangs: no tick ended in the ${wholeSeconds(HANG_PATIENCE_MS + lagMs)} after the ride.`;
    this.cancel = clock.at(from + HANG_PATIENCE_MS + lagMs, () => listener.silent(message));
  }

  hear(tick: TickReport & { t: number }): void {
    if (this.heard++ === 0) this.listener.firstTick(tick);
    if (tick.t > this.from && ++this.counted === TICKS_WANTED) this.listener.alive();
  }
}
