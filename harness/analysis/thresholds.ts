// The constants in the metrics' definitions. docs/metrics.md gives them in words.

/** A move of the shown boat by more than this is a jump. */
export const JUMP_BLOCKS = 0.5;
/** A break on something that the shown hull never came this near is a phantom. */
export const PHANTOM_BLOCKS = 1;
/** How long after landing the rider's place is taken. */
export const LANDING_MS = 2000;
/** A stretch out of the seat, or at odds over it, counts once it is longer than this. */
export const UNSEATED_MS = 2000;
/** How long after a freeze the divergence should be back to normal. */
export const RECOVERY_MS = 1000;
