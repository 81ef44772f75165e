import type { Obstacle, Point } from '../../../model/index.js';

export interface Box {
  minX: number;
  minY: number;
  minZ: number;
  maxX: number;
  maxY: number;
  maxZ: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Something that stops a boat: a block's collision box or an entity's. */
export interface Solid {
  name: string;
  box: Box;
}

export const PLAYER_SIZE: Size = { width: Math.fround(0.6), height: Math.fround(1.8) };

/** The box whose bottom face is centred on `at`. */
export function boxAt(at: Point, size: Size): Box {
  const half = size.width / 2;
  return {
    minX: at.x - half,
    minY: at.y,
    minZ: at.z - half,
    maxX: at.x + half,
    maxY: at.y + size.height,
    maxZ: at.z + half,
  };
}

export function shift(box: Box, x: number, y: number, z: number): Box {
  return {
    minX: box.minX + x,
    minY: box.minY + y,
    minZ: box.minZ + z,
    maxX: box.maxX + x,
    maxY: box.maxY + y,
    maxZ: box.maxZ + z,
  };
}

/** All the space that the box passes through on its way. */
export function sweep(box: Box, by: Point): Box {
  return {
    minX: box.minX + Math.min(by.x, 0),
    minY: box.minY + Math.min(by.y, 0),
    minZ: box.minZ + Math.min(by.z, 0),
    maxX: box.maxX + Math.max(by.x, 0),
    maxY: box.maxY + Math.max(by.y, 0),
    maxZ: box.maxZ + Math.max(by.z, 0),
  };
}

/** Boxes that only touch do not overlap. */
export function overlaps(a: Box, b: Box): boolean {
  return a.minX < b.maxX && a.maxX > b.minX && a.minY < b.maxY && a.maxY > b.minY && a.minZ < b.maxZ && a.maxZ > b.minZ;
}

export function toObstacle({ name, box }: Solid): Obstacle {
  return { name, min: [box.minX, box.minY, box.minZ], max: [box.maxX, box.maxY, box.maxZ] };
}
