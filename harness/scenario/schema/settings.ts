// EvenKeel's settings. Its own config.yml says which there are, and its defaults say of what type.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { packageRoot } from '../../support/paths.js';
import { mapping } from '../input/collections.js';
import { bounded, flag, line } from '../input/scalars.js';

type Settings = Record<string, string | number | boolean>;

const CONFIG = join(packageRoot, 'plugin', 'bukkit', 'src', 'main', 'resources', 'config.yml');
const FIRST_SETTINGS = {
  'teleport-distance-threshold': 0,
  'teleport-during-travel': true,
  'teleport-upon-exit': true,
  'track-unoccupied-boats': true,
  nanoseconds: true,
  'region-size': 0,
  'region-origin-x': 0,
  'region-origin-z': 0,
};

export function evenKeelSettings(): z.ZodType<Settings, Settings> {
  const { mode: _, ...defaults } = existsSync(CONFIG) ? parse(readFileSync(CONFIG, 'utf8')) : FIRST_SETTINGS;
  const readers: Record<string, z.ZodType> = { boolean: flag, number: bounded(z.number(), 'a number') };
  const shape = Object.entries(defaults).map(([name, value]) => [
    name,
    (readers[typeof value] ?? line).optional().describe(`As in EvenKeel's config.yml. Default: ${value}.`),
  ]);
  return mapping(Object.fromEntries(shape), 'setting') as z.ZodType<Settings, Settings>;
}
