import { z } from 'zod';
import { reader } from '../../input/reader.js';
import { line } from '../../input/scalars.js';
import { show } from '../../input/words.js';
import { isRange, rangesMeet } from '../../support/versions.js';

const RIDDEN = '>=1.8.8';
const LONGEST_RANGE = 200;

export const versionRange = reader(z.union([z.string(), z.number()]), (value, { read, refuse }) => {
  const typed = read(line, value);
  if (typed === undefined) return z.NEVER;
  const range = typed.replace(/^([\d.]+)\s*\+$/, '>=$1');
  if (range.length > LONGEST_RANGE || !isRange(range)) {
    return refuse(`Expected a range of versions, such as ">=1.9", "1.8" or "1.13 - 1.20", but got ${show(value)}.`);
  }
  if (rangesMeet(range, RIDDEN)) return range;
  const fix =
    typeof value === 'number' ? ` Without quotes, ${typed}0 is read as the number ${typed}: write "${typed}0".` : '';
  return refuse(`No version that Wakeline rides is ${typed}.${fix}`);
});
