export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A place seen from above. */
export type Spot = Pick<Point, 'x' | 'z'>;

export function horizontalDistance(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
}

/** The same angle in [-180, 180). */
export function wrapDegrees(degrees: number): number {
  const angle = degrees % 360;
  if (angle >= 180) return angle - 360;
  return angle < -180 ? angle + 360 : angle;
}
