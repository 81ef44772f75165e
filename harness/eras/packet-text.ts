import type { Point } from '../model/index.js';

export function tripleText({ x, y, z }: Point): string {
  return `(${x.toFixed(2)}, ${y.toFixed(2)}, ${z.toFixed(2)})`;
}

/** `origin` is where the scenario's coordinates start. */
export function placeText({ x, y, z }: Point, origin: Point): string {
  return tripleText({ x: x - origin.x, y: y - origin.y, z: z - origin.z });
}
