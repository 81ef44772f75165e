import type { ServerChoice } from '../servers/choice.js';
import type { Launcher } from '../servers/types.js';
import type { Finished } from './keep.js';
import type { PlannedRide } from './plan/matrix.js';

/** A list of rides to get through, and where to. */
export interface Job {
  rides: PlannedRide[];
  choice: ServerChoice;
  launcher: Launcher;
  folder: string;
  workers: number;
  signal: AbortSignal;
  /** Called again for a ride that is tried a second time. */
  onFinished(finished: Finished): void;
}
