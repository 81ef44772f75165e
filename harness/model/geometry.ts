export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A place seen from above. */
export type Spot = Pick<Point, 'x' | 'z'>;

export type XZ = [x: number, z: number];
export type XYZ = [x: number, y: number, z: number];

export function horizontalDistance(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
}

/** The same angle in [-180, 180). */
export function wrapDegrees(degrees: number): number {
  const angle = degrees % 360;
  if (angle >= 180) return angle - 360;
  return angle < -180 ? angle + 360 : angle;
}

/** Minecraft's yaw, in degrees: 0 is +z, and 90 is -x. */
export function headingTo({ x, z }: Spot): number {
  return (Math.atan2(-x, z) * 180) / Math.PI;
}

export function advance(from: Spot, heading: number, blocks: number): Spot {
  const angle = (heading * Math.PI) / 180;
  return { x: from.x - Math.sin(angle) * blocks, z: from.z + Math.cos(angle) * blocks };
}

export function spotOf([x, z]: XZ): Spot {
  return { x, z };
}

export function inSameRegion({ size, origin: [x, z] }: { size: number; origin: XZ }, a: Spot, b: Spot): boolean {
  const cell = (offset: number): number => Math.floor(offset / size);
  return cell(a.x - x) === cell(b.x - x) && cell(a.z - z) === cell(b.z - z);
}
