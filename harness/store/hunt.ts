// hunt.json, which a hunt adds to a run's folder.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { HUNT_FORMAT, type HuntResults, type KeptRide, METHOD_ROLES, TRIAL_OUTCOMES } from '../model/index.js';
import { messageOf, UsageError } from '../support/errors.js';
import { writeAtomically } from '../support/files.js';
import { firstMistake, lagSchema, refuseNewerFormat } from './schema.js';

export const HUNT_FILE = 'hunt.json';

const text = z.string();
const attempt = z.object({ lag: lagSchema, heading: z.number() });
const kept = attempt.extend({
  scenario: text,
  plugin: text,
  ride: text,
  // These files are removed when the folder is used again, so the path must not lead out of it.
  file: text.regex(/^(found|unrepeated|worst)\/[^/\\:]+\.yaml$/, 'expected a file in found/, unrepeated/ or worst/'),
});

const share = z.tuple([z.number(), z.number()]);

const schema = z.object({
  format: z.int().positive(),
  rides: z.number(),
  clocks: z.record(text, z.number()).optional(),
  refusedConnections: z.array(text).optional(),
  unfinished: z.number().optional(),
  coverage: text.regex(/^lcov[\w-]*\.info$/, 'expected lcov.info').optional(),
  found: z.array(kept),
  unrepeated: z.array(kept),
  worst: z.array(kept),
  searches: z.array(
    z.object({
      scenario: text,
      plugin: text,
      verdict: text,
      words: z.array(text),
      seconds: z.number(),
      reach: z
        .object({ lines: share, branches: share, neverRan: z.record(z.enum(METHOD_ROLES), z.array(text)) })
        .optional(),
      tried: z.array(attempt.extend({ phase: text, outcome: z.enum(TRIAL_OUTCOMES) })),
    }),
  ),
});

export async function writeHunt(folder: string, hunt: HuntResults): Promise<void> {
  await writeAtomically(join(folder, HUNT_FILE), `${JSON.stringify(hunt, null, 2)}\n`);
}

/** Gives nothing for the folder of a plain run. */
export async function readHunt(folder: string): Promise<HuntResults | undefined> {
  const path = join(folder, HUNT_FILE);
  let value: unknown;
  try {
    value = JSON.parse((await readFile(path, 'utf8')).replace(/^\uFEFF/, ''));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new UsageError(`Could not read ${path}: ${messageOf(error)}.`);
  }
  refuseNewerFormat(path, value, HUNT_FORMAT);
  const mistake = firstMistake(schema, value);
  if (mistake) throw new UsageError(`${path} does not hold the results of a Wakeline hunt: ${mistake}.`);
  return value as HuntResults;
}

export function keptRidesOf({ found, unrepeated, worst }: HuntResults): KeptRide[] {
  return [...found, ...unrepeated, ...worst];
}
