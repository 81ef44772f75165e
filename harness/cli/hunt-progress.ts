import type { HuntOptions } from '../hunt/options.js';
import { lagInWords } from '../hunt/words.js';
import { escapeWarning } from './escape-warning.js';
import { clockTime, StatusLine } from './status-line.js';

type Ride = Parameters<Required<HuntOptions>['onRide']>[0];

const BAR_WIDTH = 20;
const DOING = { search: 'searching', shrink: 'shrinking', window: 'timing the fault in', confirm: 'confirming' };

/** How far the search of the present scenario has come, and the last lag that failed it. */
export class HuntProgress {
  private readonly line = new StatusLine((elapsedMs) => this.text(elapsedMs));
  private last: Ride | undefined;
  private failing: Ride | undefined;
  private searched = 0;
  private readonly warnOfEscape = escapeWarning(this.line);

  constructor(private readonly rides: number) {
    this.line.start();
  }

  add(ride: Ride): void {
    if (ride.scenario !== this.last?.scenario || ride.plugin !== this.last.plugin)
      [this.searched, this.failing] = [0, undefined];
    this.last = ride;
    this.warnOfEscape(ride);
    if (ride.phase === 'search') this.searched++;
    if (ride.outcome === 'failed' && ride.phase !== 'window') this.failing = ride;
  }

  stop(): void {
    this.line.stop();
  }

  private text(elapsedMs: number): string {
    const { last, failing, searched, rides } = this;
    const bar = '#'.repeat(Math.min(BAR_WIDTH, Math.ceil((BAR_WIDTH * searched) / rides))).padEnd(BAR_WIDTH, '-');
    const doing = last ? `${DOING[last.phase]} ${last.scenario} with ${last.plugin}` : 'starting';
    const best = failing ? `: fails with ${lagInWords(failing.lag)}` : '';
    // Once the search is over its bar stands still, and a narrow terminal has room for only one of the two.
    if (last && last.phase !== 'search') return `${clockTime(elapsedMs)}, ${DOING[last.phase]} ${last.scenario}${best}`;
    return `[${bar}] ${searched}/${rides} rides, ${clockTime(elapsedMs)}, ${doing}${best}`;
  }
}
