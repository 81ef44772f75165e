import type { PlannedRide, RideResult } from '../model/index.js';
import { expectedMs } from '../steps/route.js';
import { type Escaped, escapeWarning } from './escape-warning.js';
import { clockTime, StatusLine } from './status-line.js';

/** What each ride costs besides its steps. */
const OVERHEAD_MS = 5000;

/** One line on standard error: how many rides are done, how they went, and the time left. */
export class Progress {
  private readonly weights: Map<string, number>;
  private readonly statuses = new Map<string, RideResult['status']>();
  private readonly line: StatusLine;
  private readonly warnOfEscape: (ride: Escaped) => void;
  private readonly totalWeight: number;
  private doneWeight = 0;
  private lastDoneAt = 0;

  constructor(rides: PlannedRide[], out?: NodeJS.WriteStream) {
    this.weights = new Map(rides.map((ride) => [ride.identity.id, expectedMs(ride) + OVERHEAD_MS]));
    this.totalWeight = [...this.weights.values()].reduce((sum, each) => sum + each, 0);
    this.line = new StatusLine((elapsedMs) => this.text(elapsedMs), out);
    this.warnOfEscape = escapeWarning(this.line);
    this.line.start();
  }

  add(ride: RideResult): void {
    const { id, status } = ride;
    this.warnOfEscape(ride);
    if (!this.statuses.has(id)) this.doneWeight += this.weights.get(id) ?? 0;
    this.statuses.set(id, status);
    this.lastDoneAt = this.line.elapsedMs;
  }

  stop(): void {
    this.line.stop();
  }

  private text(elapsed: number): string {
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
    return parts.join(', ');
  }
}
