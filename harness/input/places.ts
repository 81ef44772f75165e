import { MAX_COORDINATE } from '../model/index.js';
import { pair } from './collections.js';
import { number } from './scalars.js';

export const spot = pair(number(-MAX_COORDINATE, MAX_COORDINATE), '[x, z]');

/** Minecraft's yaw. */
export const heading = number(-360, 360);
