// Each plugin and each rider has one colour and one kind of dash, the same in every view of the run.
import { overview } from '../data.js';

/** By the number in the class `overlay-N`, which gives the colour. */
export const DASHES = [
  [8, 4],
  [2, 3],
  [10, 3, 2, 3],
  [5, 8],
  [14, 4],
  [2, 6],
  [6, 3, 2, 3, 2, 3],
  [4, 2],
];

const plugins = [...new Set(overview.rides.map(({ plugin }) => plugin))];

export function styleOfPlugin(plugin: string): number {
  return plugins.indexOf(plugin) % DASHES.length;
}

/** `place` is 0 for the first rider. */
export function styleOfRider(place: number): number {
  return (plugins.length + place) % DASHES.length;
}
