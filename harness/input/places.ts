import { z } from 'zod';
import { MAX_COORDINATE, type XYZ } from '../model/index.js';
import { pair } from './collections.js';
import { reader } from './reader.js';
import { number } from './scalars.js';
import { show } from './words.js';

const coordinate = number(-MAX_COORDINATE, MAX_COORDINATE);

export const spot = pair(coordinate, '[x, z]');

export const point = reader(z.tuple([coordinate, coordinate, coordinate]), (value, { read, refuse }) =>
  Array.isArray(value) && value.length === 3
    ? (value.map((each, index) => read(coordinate, each, index)) as XYZ)
    : refuse(`Expected [x, y, z], but got ${show(value)}.`),
) as z.ZodType<XYZ, XYZ>;

/** Minecraft's yaw. */
export const heading = number(-360, 360);
