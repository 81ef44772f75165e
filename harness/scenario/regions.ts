import type { Spot } from '../support/geometry.js';
import type { RegionGrid } from './types.js';

export function inSameRegion({ size, origin: [x, z] }: RegionGrid, a: Spot, b: Spot): boolean {
  const cell = (offset: number): number => Math.floor(offset / size);
  return cell(a.x - x) === cell(b.x - x) && cell(a.z - z) === cell(b.z - z);
}
