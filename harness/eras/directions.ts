import type { Point } from '../model/index.js';

/** The six sides of a block, in the order of the numbers that packets give them. */
export const DIRECTION_NAMES = ['down', 'up', 'north', 'south', 'west', 'east'] as const;
export const DIRECTIONS: readonly Point[] = [
  { x: 0, y: -1, z: 0 },
  { x: 0, y: 1, z: 0 },
  { x: 0, y: 0, z: -1 },
  { x: 0, y: 0, z: 1 },
  { x: -1, y: 0, z: 0 },
  { x: 1, y: 0, z: 0 },
];

/** By a block state's `facing`. */
export function directionOf(facing: string | undefined): Point {
  return DIRECTIONS[(DIRECTION_NAMES as readonly unknown[]).indexOf(facing)] ?? { x: 0, y: 0, z: 0 };
}
