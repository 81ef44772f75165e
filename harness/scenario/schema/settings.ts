// EvenKeel's settings, as in its Setting.java. The plugin only logs a bad value and goes on with the default, which
// would make a run measure something else than it says, so they are checked here.
import { z } from 'zod';
import { mapping } from '../../input/collections.js';
import { bounded, flag } from '../../input/scalars.js';
import { MAX_COORDINATE, type PluginSetup } from '../../model/index.js';

const origin = bounded(z.number(), 'a number').optional();

export const evenKeelSettings = mapping(
  {
    'teleport-distance-threshold': bounded(z.number().positive(), 'a number above 0')
      .optional()
      .describe('For classic: the higher, the rarer and the longer its teleports.'),
    'teleport-during-travel': flag.optional().describe('Whether a boat may be teleported under way.'),
    'teleport-upon-exit': flag
      .optional()
      .describe('For classic: whether a rider who leaves is put where they saw the boat.'),
    'track-unoccupied-boats': flag.optional().describe('Whether empty boats are looked after too.'),
    nanoseconds: flag.optional().describe('Whether lag is measured in nanoseconds, not milliseconds.'),
    'region-size': bounded(z.literal(0).or(z.int().min(16).max(MAX_COORDINATE)), 'a whole number from 16 up, or 0')
      .optional()
      .describe('The side of a region in blocks, to slow boats at region corners. 0 is off.'),
    'region-origin-x': origin.describe('The x of any region corner.'),
    'region-origin-z': origin.describe('The z of any region corner.'),
  },
  'setting',
) as z.ZodType<PluginSetup['settings']>;
