import { Duplex } from 'node:stream';
import type { Clock, NetworkLag } from '../model/index.js';
import { jitteredArrivals } from './jitter.js';
import type { Random } from './random.js';

/** A connection with network lag, on either clock. Data is delayed, and never lost or reordered. */
export class LaggedLink extends Duplex {
  /** When the first step starts. Until it is set the link adds no lag, so that joining is quick. */
  private origin: number | null = null;
  private readonly up: Direction;
  private readonly down: Direction;

  constructor(
    private readonly far: Duplex,
    clock: Clock,
    private readonly lag: NetworkLag,
    /** The same labels give the same numbers. */
    private readonly luck: (...labels: string[]) => Random,
  ) {
    super();
    this.up = new Direction(clock, this.arrivals('up'), (data) => (data ? far.write(data) : far.end()));
    this.down = new Direction(clock, this.arrivals('down'), (data) => this.push(data));
    far.on('data', (data: Buffer) => this.down.send(data));
    far.on('end', () => this.down.send(null));
    far.on('close', () => this.down.send(null));
    // A broken connection also closes, which is how the near end hears of it.
    far.on('error', () => {});
  }

  startLag(origin: number): void {
    this.origin = origin;
  }

  /** Nothing that is written from now on reaches the far end. What is on its way still does. */
  mute(): void {
    this.up.ended = true;
  }

  /** When what was written last reaches the far end. */
  get lastArrival(): number {
    return this.up.lastArrival;
  }

  /** When what is written now would reach the far end. */
  nextArrival(): number {
    return this.up.nextArrival();
  }

  override _read(): void {}

  override _write(data: Buffer, _encoding: string, done: () => void): void {
    this.up.send(data);
    done();
  }

  override _final(done: () => void): void {
    this.up.send(null);
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.up.close();
    this.down.close();
    this.far.destroy();
    done(error);
  }

  private arrivals(way: 'up' | 'down'): (sent: number) => number {
    const { latencyMs, jitterMs = 0, stalls = [] } = this.lag;
    const jittered = jitteredArrivals(latencyMs, jitterMs, (tick) => this.luck(way, `${tick}`)());
    return (sent) => {
      const { origin } = this;
      if (origin === null) return sent;
      let arrival = jitterMs > 0 ? jittered(sent - origin) : sent + latencyMs / 2 - origin;
      for (const { atMs, forMs } of stalls.toSorted((a, b) => a.atMs - b.atMs)) {
        if (arrival >= atMs && arrival < atMs + forMs) arrival = atMs + forMs;
      }
      return Math.max(sent, arrival + origin);
    };
  }
}

/** Writes this close together travel as one, as they would in one TCP segment. */
const SEGMENT_MS = 1;

/** One way of a link. Delay counts from when data is sent, so it does not pile up. `null` is the end of the data. */
class Direction {
  lastArrival = Number.NEGATIVE_INFINITY;
  ended = false;
  private lastSent = Number.NEGATIVE_INFINITY;
  private readonly segments: { arrival: number; data: (Buffer | null)[] }[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly arrivalOf: (sent: number) => number,
    private readonly deliver: (data: Buffer | null) => void,
  ) {}

  nextArrival(now = this.clock.now()): number {
    return Math.max(this.lastArrival, this.arrivalOf(now));
  }

  send(data: Buffer | null): void {
    if (this.ended) return;
    this.ended = data === null;
    const now = this.clock.now();
    const last = this.segments.at(-1);
    if (last && now - this.lastSent < SEGMENT_MS) {
      last.data.push(data);
      return;
    }
    this.lastSent = now;
    this.lastArrival = this.nextArrival(now);
    if (!last && this.lastArrival - now < 1e-6) {
      this.deliver(data);
      return;
    }
    this.segments.push({ arrival: this.lastArrival, data: [data] });
    if (!last) this.wait();
  }

  close(): void {
    this.ended = true;
    this.segments.length = 0;
  }

  // One timer at a time, for the oldest segment: the wall clock's timers do not promise to fire in order.
  private wait(): void {
    const next = this.segments[0];
    if (!next) return;
    this.clock.at(next.arrival, () => {
      const now = this.clock.now();
      const waiting = this.segments.findIndex(({ arrival }) => arrival > now);
      const due = this.segments.splice(0, waiting < 0 ? this.segments.length : waiting);
      this.wait();
      for (const data of due.flatMap((segment) => segment.data)) this.deliver(data);
    });
  }
}
