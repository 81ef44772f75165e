import type { Cancel, Clock } from '../../../model/index.js';

const SILENCE_MS = 30_000;

/** Spigot's network thread hangs up on a client that has sent nothing for 30 s, even while the server is frozen. */
export class ReadTimeout {
  isOver = false;
  private heardAt: number;
  private cancel: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly hangUp: () => void,
  ) {
    this.heardAt = clock.now();
  }

  hear(): void {
    this.heardAt = this.clock.now();
  }

  /** Not before the ride, since a timer sets simulated time going. */
  start(): void {
    const { heardAt } = this;
    this.cancel?.();
    this.cancel = this.clock.at(heardAt + SILENCE_MS, () => {
      if (this.heardAt > heardAt) return this.start();
      this.isOver = true;
      this.hangUp();
    });
  }
}
