// What a list of boxes does not say of a block's shape.
import type { Point } from '../../../model/index.js';
import { AXES, type Axis, type Box, shifted } from '../../box.js';
import type { Block } from './world.js';

const f = Math.fround;
/** Blocks. Powder snow is solid to what has fallen further. */
export const SNOW_HOLDS_AFTER = 2.5;
const PACKED_SNOW = slab(f(0.9));
const SCAFFOLD_FLOOR = slab(0.125);
const SKIN = f(1e-5);
/** Blocks. How far each may stand off the middle of its cell. */
const MOST_OFFSET: Record<string, number> = { bamboo: 0.25, pointed_dripstone: 0.125 };
const GRIDS = [1, 2, 4, 8];

/** `shapes` are those of the block at x = 0 and z = 0, for nobody in particular. */
export function shapesFor(name: string, states: Record<string, string>, shapes: readonly Box[]): Block['shapesFor'] {
  const most = MOST_OFFSET[name];
  if (most) {
    return (cell) => {
      const { x, z } = offsetAt(cell, most);
      return shapes.map((shape) => shifted(shape, { x: x + most, y: 0, z: z + most }));
    };
  }
  if (name === 'powder_snow') return (_, body) => (body && body.fallen > SNOW_HOLDS_AFTER ? PACKED_SNOW : []);
  if (name !== 'scaffolding') return null;
  const hasFloor = states.bottom === 'true' && states.distance !== '0';
  return ({ y }, body) => {
    if (!body || (body.position.y > y + 1 - SKIN && !body.sneaks)) return shapes;
    return hasFloor && body.position.y > y - SKIN ? SCAFFOLD_FLOOR : [];
  };
}

/** A box that fits a grid of eighths or coarser is kept as that whole grid, and any other as its own faces. */
export function planesOf(shapes: readonly Box[]): Block['planes'] {
  const gridOn = (axis: Axis, { min, max }: Box): number | undefined =>
    min[axis] < 0 || max[axis] > 1
      ? undefined
      : GRIDS.find((cells) => Number.isInteger(min[axis] * cells) && Number.isInteger(max[axis] * cells));
  const planesOn = (axis: Axis): number[] => [
    ...new Set(
      shapes.flatMap((shape) => {
        const cells = AXES.every((each) => gridOn(each, shape)) && gridOn(axis, shape);
        return cells
          ? Array.from({ length: cells + 1 }, (_, index) => index / cells)
          : [shape.min[axis], shape.max[axis]];
      }),
    ),
  ];
  return { x: planesOn('x'), y: planesOn('y'), z: planesOn('z') };
}

/** Whether the boxes, which do not overlap, cover the whole of their cell's face at `side`: 0 or 1. */
export function coversFace(shapes: readonly Box[], axis: Axis, side: number): boolean {
  const areaOf = ({ min, max }: Box): number =>
    AXES.reduce((area, each) => area * (each === axis ? 1 : Math.min(1, max[each]) - Math.max(0, min[each])), 1);
  const touching = shapes.filter(({ min, max }) => (side === 0 ? min[axis] <= 0 : max[axis] >= 1));
  return touching.reduce((sum, shape) => sum + areaOf(shape), 0) > 1 - SKIN;
}

// The game's hash of a column, in 64 bits.
function offsetAt({ x, z }: Point, most: number): { x: number; z: number } {
  const mixed = BigInt(Math.imul(x, 3129871)) ^ (BigInt(z) * 116129781n);
  const seed = (mixed * mixed * 42317861n + mixed * 11n) >> 16n;
  const offset = (bits: bigint): number => Math.max(-most, Math.min(most, (f(Number(bits & 15n) / 15) - 0.5) / 2));
  return { x: offset(seed), z: offset(seed >> 8n) };
}

function slab(height: number): Box[] {
  return [{ min: { x: 0, y: 0, z: 0 }, max: { x: 1, y: height, z: 1 } }];
}
