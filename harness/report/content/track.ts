// Positions over time, as steps of whole centimetres and milliseconds. Those repeat, so they deflate to almost nothing.
import type { Spot } from '../../model/index.js';

/** Several things at one moment. `null` is one that is not there. */
export interface Frame {
  seconds: number;
  spots: (Spot | null)[];
}

/** Times, then x and z for each thing. */
export type PackedTrack = (number | null)[][];

export function packTrack(frames: Frame[]): PackedTrack {
  const places = (frames[0]?.spots ?? []).flatMap((_, thing) =>
    (['x', 'z'] as const).map((axis) => frames.map(({ spots }) => spots[thing]?.[axis] ?? null)),
  );
  const times = frames.map(({ seconds }) => seconds);
  return [toSteps(times, 1000), ...places.map((column) => toSteps(column, 100))];
}

export function unpackTrack([times = [], ...packed]: PackedTrack): Frame[] {
  const columns = packed.map((steps) => fromSteps(steps, 100));
  return fromSteps(times, 1000).map((seconds, index) => ({
    seconds: seconds ?? 0,
    spots: Array.from({ length: columns.length / 2 }, (_, thing) => {
      const [x, z] = [columns[2 * thing]?.[index], columns[2 * thing + 1]?.[index]];
      return x == null || z == null ? null : { x, z };
    }),
  }));
}

function toSteps(values: (number | null)[], perUnit: number): (number | null)[] {
  let last = 0;
  return values.map((value) => {
    if (value === null) return null;
    const step = Math.round(value * perUnit) - last;
    last += step;
    return step;
  });
}

function fromSteps(steps: (number | null)[], perUnit: number): (number | null)[] {
  let last = 0;
  return steps.map((step) => {
    if (step === null) return null;
    last += step;
    return last / perUnit;
  });
}
