import { pair } from '../input/collections.js';
import { number } from '../input/scalars.js';
import { MAX_COORDINATE } from '../limits.js';

export const spot = pair(number(-MAX_COORDINATE, MAX_COORDINATE), '[x, z]');

/** Minecraft's yaw. */
export const heading = number(-360, 360);
