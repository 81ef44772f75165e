// EvenKeel's settings, from the table that it reads too. The plugin only logs a bad value and goes on with the default,
// which would make a run measure something else than it says, so they are checked here.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { mapping } from '../../input/collections.js';
import { bounded, flag } from '../../input/scalars.js';
import { MAX_COORDINATE, type PluginSetup } from '../../model/index.js';
import { packageRoot } from '../../support/paths.js';

type Row = Record<'name' | 'type' | 'default' | 'above' | 'expected' | 'purpose', string>;

const TABLE = 'plugin/evenkeel/core/src/main/resources/dev/wakeline/evenkeel/settings/settings.txt';
const rows = parse<Row>(readFileSync(join(packageRoot, TABLE)), { columns: true, delimiter: '|', trim: true });

export const evenKeelSettings = mapping(
  Object.fromEntries(
    rows.filter(({ type }) => type !== 'mode').map((row) => [row.name, readerOf(row).optional().describe(row.purpose)]),
  ),
  'setting',
) as z.ZodType<PluginSetup['settings']>;

function readerOf(row: Row): z.ZodType {
  if (row.type === 'flag') return flag;
  const any = row.type === 'whole' ? z.int().max(MAX_COORDINATE) : z.number();
  return bounded(row.above ? z.literal(Number(row.default)).or(any.gt(Number(row.above))) : any, row.expected);
}
