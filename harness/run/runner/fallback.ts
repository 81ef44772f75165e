import { errorIn, type Recording } from '../../model/index.js';
import type { RideOrder, RideRunner } from './runner.js';
/** Rides in simulated time. A ride that leaves the simulation, or can't run in it, is ridden again on the wall clock. */
export class FallbackRunner implements RideRunner {
  private wall: Promise<RideRunner> | undefined;
  private underWay = 0;
  private readonly whenIdle: (() => void)[] = [];
  private closed = false;

  constructor(
    private readonly simulated: RideRunner,
    private readonly openWall: () => Promise<RideRunner>,
  ) {}

  async ride(order: RideOrder): Promise<Recording | undefined> {
    const first = await this.rideSimulated(order);
    const error = first && errorIn(first);
    if (!first || (first.header.escapes.length === 0 && !error)) return first;
    // Simulated rides take every core, and would make the wall clock's late.
    if (this.underWay > 0) await new Promise<void>((resolve) => this.whenIdle.push(resolve));
    if (this.closed) return undefined;
    this.wall ??= this.openWall();
    const again = await (await this.wall).ride(order);
    if (!again) return undefined;
    const { escapes } = first.header;
    if (escapes.length === 0 && errorIn(again)) return first;
    again.header.escapes = escapes.length > 0 ? escapes : [`It could not run in simulated time: ${error}`];
    return again;
  }

  async close(): Promise<void> {
    this.closed = true;
    const wall = this.wall?.catch(() => undefined);
    await Promise.all([this.simulated.close(), wall?.then((runner) => runner?.close())]);
  }

  private async rideSimulated(order: RideOrder): Promise<Recording | undefined> {
    this.underWay++;
    try {
      return await this.simulated.ride(order);
    } finally {
      if (--this.underWay === 0) for (const resume of this.whenIdle.splice(0)) resume();
    }
  }
}
