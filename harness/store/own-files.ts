// Tells the files that Wakeline wrote from everything else that a folder may hold.
import { existsSync } from 'node:fs';
import { lstat, open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Results } from '../model/index.js';
import { messageOf, UsageError } from '../support/errors.js';
import { HUNT_FILE, keptRidesOf, readHunt } from './hunt.js';
import { LOG_SUFFIX, REPORT_FILES, RESULTS_FILE, recordingPath, SIGNATURE } from './names.js';
import { readResults } from './results.js';

/** What a folder holds of a run. */
export interface StoredRun {
  files: string[];
  hasVerdicts: boolean;
}

/** It refuses if somebody else's file is in the way of a new run. */
export async function earlierRunIn(folder: string): Promise<StoredRun> {
  await refuseForeignReports(folder);
  for (const name of ['recordings', 'logs']) {
    const found = await lstat(join(folder, name)).catch(() => undefined);
    if (found?.isFile()) throw inTheWay(join(folder, name));
  }
  return storedRunOf(folder, await earlierResults(folder));
}

export async function storedRunOf(folder: string, results: Results | undefined): Promise<StoredRun> {
  const { rides = [], unfinished = [] } = results ?? {};
  const hunt = await readHunt(folder).catch(leaveAsItIs);
  const logs = await readdir(join(folder, 'logs')).catch(() => []);
  const isThere = (file: string): boolean => existsSync(join(folder, file));
  const own = [
    ...Object.values(REPORT_FILES),
    ...[...rides.map(({ id }) => id), ...unfinished].map(recordingPath),
    ...logs.filter((name) => name.endsWith(LOG_SUFFIX)).map((name) => `logs/${name}`),
    ...(hunt
      ? [...keptRidesOf(hunt).map(({ file }) => file), ...(hunt.coverage ? [hunt.coverage] : []), HUNT_FILE]
      : []),
    // Last, because it is the list of what to remove should that be cut short.
    RESULTS_FILE,
  ];
  // A killed run has its verdicts only in its recordings.
  const hasVerdicts =
    rides.some(({ status }) => status === 'passed' || status === 'failed') ||
    unfinished.map(recordingPath).some(isThere);
  return { files: [...new Set(own)].filter(isThere), hasVerdicts };
}

export async function refuseForeignReports(folder: string): Promise<void> {
  for (const name of Object.values(REPORT_FILES)) await refuseForeignReport(join(folder, name));
}

export async function refuseForeignReport(path: string): Promise<void> {
  const found = await lstat(path).catch(() => undefined);
  if (found && !(found.isFile() && (await isSigned(path)))) throw inTheWay(path);
}

async function earlierResults(folder: string): Promise<Results | undefined> {
  if (!(await lstat(join(folder, RESULTS_FILE)).catch(() => undefined))) return undefined;
  return readResults(folder).catch(leaveAsItIs);
}

function leaveAsItIs(error: unknown): never {
  throw new UsageError(`${messageOf(error)} It is left as it is: move it, or choose another --output.`);
}

async function isSigned(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    return (await file.read(Buffer.alloc(200), 0, 200, 0)).buffer.includes(SIGNATURE);
  } finally {
    await file.close();
  }
}

function inTheWay(path: string): UsageError {
  return new UsageError(`${path} is in the way, and Wakeline did not write it. Move it, or choose another folder.`);
}
