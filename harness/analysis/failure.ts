import type { Finding } from '../model/index.js';

/** For `settledMs`: a failure that no timing could have changed, and one that only the whole ride shows. */
export const [WHATEVER_THE_TIMING, AT_THE_END] = [Number.NEGATIVE_INFINITY, Number.MAX_VALUE];

/** Something that fails a ride, unless the machine's lateness explains it. */
export interface Failure {
  finding: Finding;
  /** From this moment on, nothing that happened could have mended it. */
  settledMs: number;
  /** The check of the ride's result that it is the failure of. */
  check?: object;
}
