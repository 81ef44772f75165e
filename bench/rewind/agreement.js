/** Rapier works in 32-bit floats, and finds hits on capsules and cylinders by iteration. */
const DISTANCE_TOLERANCE = 0.005;

/** Whether two designs hit the same member of the same entity at the same distance, or both missed. */
export function sameHit(a, b) {
  if (!a || !b) return !a && !b;
  return a.entity === b.entity && a.member === b.member && Math.abs(a.distance - b.distance) < DISTANCE_TOLERANCE;
}
