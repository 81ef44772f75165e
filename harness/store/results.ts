import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { CLOCKS, type Results } from '../model/index.js';
import { messageOf, UsageError } from '../support/errors.js';
import { writeAtomically } from '../support/files.js';
import { migrateResults } from './migrate.js';
import { RESULTS_FILE } from './names.js';
import { firstMistake, lagSchema, obstacleSchema, pointSchema, refuseNewerFormat, serverSchema } from './schema.js';
import { packLags, SHARING_FORMAT, unpackLags } from './shared-lags.js';

/** Indentation doubles the text of a run, which has to fit in one string to be read. */
const MOST_RIDES_INDENTED = 10_000;

const number = z.number();
const text = z.string();

const finding = z.object({
  kind: text,
  severity: text,
  message: text,
  seconds: number.optional(),
  shown: pointSchema.optional(),
  held: pointSchema.optional(),
  obstacle: obstacleSchema.optional(),
});

const stepCheck = z.object({ text, met: z.boolean().nullable(), outcome: text, seconds: number.optional() });

const ride = z.object({
  id: text,
  scenario: text,
  plugin: text,
  heading: number,
  repeat: number,
  status: z.enum(['passed', 'failed', 'inconclusive', 'error']),
  reason: text.optional(),
  clock: z.enum(CLOCKS).optional(),
  escapes: z.array(text).optional(),
  refusedConnections: z.array(text).optional(),
  seconds: number,
  metrics: z.record(text, number.nullable()),
  checks: number,
  outcomes: z.array(z.object({ metric: text, bound: text, limit: number, value: number.nullable(), met: z.boolean() })),
  signalChecks: z.array(stepCheck.extend({ verb: text })).optional(),
  stepChecks: z.array(stepCheck).optional(),
  findings: z.array(finding),
  // Results come from other machines, and must not lead a reader or `merge` out of their folder.
  recording: text.regex(/^recordings\/[\w-][\w.-]*$/, 'expected a file in recordings/'),
});

const run = z.object({
  format: z.int().positive(),
  server: serverSchema,
  clock: z.enum(CLOCKS).optional(),
  seed: number,
  startedAt: z.iso.datetime({ offset: true }),
  wallSeconds: number,
  versions: z.object({ wakeline: text, node: text, java: text.optional() }),
  commit: text.optional(),
  command: z.array(text),
  commands: z.record(text, z.array(text)).optional(),
  matrix: text,
  shard: z.object({ index: z.int().positive(), count: z.int().positive() }).optional(),
  against: text.optional(),
  leftOutPlugins: z.array(text).optional(),
  unapplied: z.array(z.object({ scenario: text, when: text })).optional(),
  slowStarts: z
    .array(
      z.object({ plugin: text, needs: z.enum(['server', 'plugins']), cause: text, rides: number, seconds: number }),
    )
    .optional(),
  unfinished: z.array(text),
});

/** Ticks that many rides share are checked once. */
function resultsSchema(): z.ZodType {
  const checked = new Set<unknown>();
  const ticks = z.preprocess(
    (value) => (checked.has(value) ? undefined : checked.add(value) && value),
    lagSchema.shape.ticks,
  );
  return run.extend({ rides: z.array(ride.extend({ lag: lagSchema.extend({ ticks: ticks.optional() }) })) });
}

export async function writeResults(folder: string, results: Results): Promise<void> {
  const indent = results.rides.length > MOST_RIDES_INDENTED ? 0 : 2;
  await writeAtomically(join(folder, RESULTS_FILE), `${JSON.stringify(packLags(results), null, indent)}\n`);
}

export async function readResults(folder: string): Promise<Results> {
  const path = join(folder, RESULTS_FILE);
  const stored = await readJson(path);
  refuseNewerFormat(path, stored, SHARING_FORMAT);
  const value = unpackLags(stored);
  const mistake = firstMistake(resultsSchema(), value);
  if (mistake) throw new UsageError(`${path} does not hold the results of a Wakeline run: ${mistake}.`);
  return migrateResults(value as Results);
}

/** People name a run by its folder or by the results in it. */
export function runFolderOf(path: string): string {
  return basename(path) === RESULTS_FILE ? dirname(path) : path;
}

async function readJson(path: string): Promise<unknown> {
  try {
    return JSON.parse((await readFile(path, 'utf8')).replace(/^\uFEFF/, ''));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      throw new UsageError(`Expected the folder of a run, but ${dirname(path)} has no ${RESULTS_FILE}.`);
    }
    throw new UsageError(`Could not read ${path}: ${messageOf(error)}.`);
  }
}
