import type { ServerChoice } from '../../servers/choice.js';
import type { Finished } from '../keep.js';
import type { PlannedRide } from '../plan/matrix.js';

export interface Assignment {
  ride: PlannedRide;
  choice: ServerChoice;
  folder: string;
}

/** A failure is one that ends the run, such as a full disk. */
export type Outcome = { finished: Finished } | { failure: string; usage: boolean };
