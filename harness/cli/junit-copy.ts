// `run --junit`: the run's junit.xml, where a build tool and its CI look for results.
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { REPORT_FILES } from '../store/names.js';
import { refuseForeignReport } from '../store/own-files.js';
import { messageOf, UsageError } from '../support/errors.js';
import { writeAtomically } from '../support/files.js';

/** Clears the place at once, so that a run which never starts leaves no green results of an earlier one. */
export async function junitCopyAt(path: string): Promise<(runFolder: string) => Promise<void>> {
  if (path.trim() === '') throw new UsageError('--junit is empty. Name a file, such as build/TEST-wakeline.xml.');
  await refuseForeignReport(path);
  try {
    await mkdir(dirname(path), { recursive: true });
    await rm(path, { force: true });
  } catch (error) {
    throw new UsageError(`--junit is ${path}, which can't be written: ${messageOf(error)}.`);
  }
  return async (runFolder) => writeAtomically(path, await readFile(join(runFolder, REPORT_FILES.junit), 'utf8'));
}
