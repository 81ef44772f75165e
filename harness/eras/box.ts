import type { Obstacle, Point } from '../model/index.js';

export interface Box {
  min: Point;
  max: Point;
}

export interface Size {
  width: number;
  height: number;
}

/** A block's shape or an entity, as something that stops a boat. */
export interface Solid {
  name: string;
  box: Box;
}

export type Axis = keyof Point;
export const AXES = ['x', 'y', 'z'] as const;
export const ZERO: Readonly<Point> = { x: 0, y: 0, z: 0 };
/** Blocks. Two boxes that overlap by no more than this only touch. */
export const TOUCH = 1e-7;

export const PLAYER_SIZE: Size = { width: Math.fround(0.6), height: Math.fround(1.8) };

/** `at` is the centre of the bottom face. */
export function boxAt(at: Point, { width, height }: Size): Box {
  const half = width / 2;
  return {
    min: { x: at.x - half, y: at.y, z: at.z - half },
    max: { x: at.x + half, y: at.y + height, z: at.z + half },
  };
}

export function cellBox(cell: Point): Box {
  return { min: cell, max: { x: cell.x + 1, y: cell.y + 1, z: cell.z + 1 } };
}

export function grown({ min, max }: Box, sideways: number, vertically = sideways): Box {
  return {
    min: { x: min.x - sideways, y: min.y - vertically, z: min.z - sideways },
    max: { x: max.x + sideways, y: max.y + vertically, z: max.z + sideways },
  };
}

export function shifted({ min, max }: Box, by: Point): Box {
  return { min: plus(min, by), max: plus(max, by) };
}

/** All that the box covers before and after the step. */
export function stretched({ min, max }: Box, { x, y, z }: Point): Box {
  return {
    min: { x: min.x + Math.min(x, 0), y: min.y + Math.min(y, 0), z: min.z + Math.min(z, 0) },
    max: { x: max.x + Math.max(x, 0), y: max.y + Math.max(y, 0), z: max.z + Math.max(z, 0) },
  };
}

/** The box's footprint between two heights. */
export function layerOf({ min, max }: Box, bottom: number, top: number): Box {
  return { min: { x: min.x, y: bottom, z: min.z }, max: { x: max.x, y: top, z: max.z } };
}

export function overlapsOn(axis: Axis, a: Box, b: Box, by: number): boolean {
  return a.min[axis] + by < b.max[axis] && a.max[axis] - by > b.min[axis];
}

export function overlaps(a: Box, b: Box, by = 0): boolean {
  return (
    a.min.y + by < b.max.y &&
    a.max.y - by > b.min.y &&
    a.min.x + by < b.max.x &&
    a.max.x - by > b.min.x &&
    a.min.z + by < b.max.z &&
    a.max.z - by > b.min.z
  );
}

export function toObstacle({ name, box: { min, max } }: Solid): Obstacle {
  return { name, min: [min.x, min.y, min.z], max: [max.x, max.y, max.z] };
}

/** Sums of floats depend on this order: x outermost, then y, then z. */
export function forEachCell({ min, max }: Box, visit: (x: number, y: number, z: number) => void): void {
  for (let x = Math.floor(min.x); x < max.x; x++) {
    for (let y = Math.floor(min.y); y < max.y; y++) {
      for (let z = Math.floor(min.z); z < max.z; z++) visit(x, y, z);
    }
  }
}

/** How much of the way from `from` along `step` lies before the box, from 0 to 1. `null` if the way misses it. */
export function entryInto(box: Box, from: Point, step: Point): number | null {
  let [enter, leave] = [0, 1];
  for (const axis of AXES) {
    const near = (box.min[axis] - from[axis]) / step[axis];
    const far = (box.max[axis] - from[axis]) / step[axis];
    enter = Math.max(enter, Math.min(near, far));
    leave = Math.min(leave, Math.max(near, far));
  }
  return enter < leave ? enter : null;
}

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y, z: a.z + b.z };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

export function times({ x, y, z }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor, z: z * factor };
}

export function lengthSquared({ x, y, z }: Point): number {
  return x * x + y * y + z * z;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt(lengthSquared(minus(a, b)));
}
