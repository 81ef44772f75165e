// The game's sines come from a table, and a boat's path depends on that table's rounding.
import type { Features } from '../features.js';

const f = Math.fround;
const ENTRIES = 65536;
const QUARTER_TURN = ENTRIES / 4;
const ENTRIES_A_RADIAN = { single: f(10430.378), double: 10430.378350470453 };
const RADIANS_A_DEGREE = f(Math.PI / 180);

export function sin(degrees: number, features: Features): number {
  return lookUp(degrees, 0, features);
}

export function cos(degrees: number, features: Features): number {
  return lookUp(degrees, QUARTER_TURN, features);
}

function lookUp(degrees: number, offset: number, { doublePrecisionSineIndex }: Features): number {
  const radians = f(degrees * RADIANS_A_DEGREE);
  const index = doublePrecisionSineIndex
    ? radians * ENTRIES_A_RADIAN.double + offset
    : f(f(radians * ENTRIES_A_RADIAN.single) + offset);
  return f(Math.sin(((Math.trunc(index) & (ENTRIES - 1)) * Math.PI * 2) / ENTRIES));
}
