import type { PlannedRide, Recording } from '../../model/index.js';
export interface RideOrder {
  ride: PlannedRide;
  /** Where the log goes, if a server is started for this ride. */
  logFile: string;
  /** It is ridden with half as much going on beside it. */
  quietly?: boolean;
  /** It is compared with the same ride under another plugin, so on the wall clock the two go side by side or in turn. */
  paired?: boolean;
  /** Is asked when its turn has come. If it says yes, the ride is not ridden and has no recording. */
  isNeedless?(): boolean;
}

/** A ride in, a recording out, on servers that are kept warm until it is closed. */
export interface RideRunner {
  /**
   * Rides may be ordered all at once, and the runner shares them out. What goes wrong in one is a fault in its
   * recording. There is no recording if the runner was closed before the ride's end.
   */
  ride(order: RideOrder): Promise<Recording | undefined>;
  close(): Promise<void>;
}

export interface Waiting extends RideOrder {
  resolve(recording: Recording | undefined): void;
  reject(error: unknown): void;
}
