import type { RideResult } from '../model/index.js';
import { plain } from '../report/terminal-text.js';
import type { StatusLine } from './status-line.js';

export type Escaped = Pick<RideResult, 'clock' | 'escapes'>;

/** Gives a function that is shown each ride, and speaks up at the first that left the simulation. */
export function escapeWarning(line: StatusLine): (ride: Escaped) => void {
  let told = false;
  return ({ clock, escapes: [cause] }) => {
    if (told || cause === undefined) return;
    told = true;
    const cost = clock === 'wall' ? 'are ridden on the wall clock, and take their real time' : 'may not repeat';
    line.say(`A ride left the simulation. Such rides ${cost}. ${plain(cause)}`);
  };
}
