import type { PlannedRide, RideResult } from '../model/index.js';
import { expectedMs } from '../steps/route.js';

const REDRAW_MS = 1000;
/** In a log, a line at most this often. */
const LOG_EVERY_MS = 15_000;
/** What each ride costs besides its steps. */
const OVERHEAD_MS = 5000;

/** One line on standard error: how many rides are done, how they went, and the time left. */
export class Progress {
  private readonly weights: Map<string, number>;
  private readonly statuses = new Map<string, RideResult['status']>();
  private readonly started = performance.now();
  private readonly timer: NodeJS.Timeout;
  private readonly totalWeight: number;
  private doneWeight = 0;
  private lastDoneAt = 0;

  constructor(
    rides: PlannedRide[],
    private readonly out: NodeJS.WriteStream = process.stderr,
  ) {
    this.weights = new Map(rides.map((ride) => [ride.identity.id, expectedMs(ride) + OVERHEAD_MS]));
    this.totalWeight = [...this.weights.values()].reduce((sum, each) => sum + each, 0);
    this.timer = setInterval(() => this.draw(), out.isTTY ? REDRAW_MS : LOG_EVERY_MS);
    if (out.isTTY) this.draw();
  }

  add({ id, status }: RideResult): void {
    if (!this.statuses.has(id)) this.doneWeight += this.weights.get(id) ?? 0;
    this.statuses.set(id, status);
    this.lastDoneAt = performance.now() - this.started;
  }

  stop(): void {
    clearInterval(this.timer);
    if (this.out.isTTY) this.out.write('\r\x1b[K');
  }

  private draw(): void {
    const elapsed = performance.now() - this.started;
    const statuses = [...this.statuses.values()];
    const parts = [`${statuses.length}/${this.weights.size} rides`];
    for (const status of ['failed', 'inconclusive', 'error']) {
      const count = statuses.filter((each) => each === status).length;
      if (count > 0) parts.push(`${count} ${status}`);
    }
    parts.push(`${clockTime(elapsed)} so far`);
    if (statuses.length === this.weights.size)
      parts.push(statuses.includes('inconclusive') ? 'trying again' : 'reporting');
    else if (this.doneWeight > 0) {
      parts.push(
        `about ${clockTime(Math.max(0, (this.lastDoneAt * this.totalWeight) / this.doneWeight - elapsed))} left`,
      );
    }
    this.out.write(this.out.isTTY ? `\r\x1b[K${parts.join(', ')}` : `${parts.join(', ')}\n`);
  }
}

function clockTime(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
