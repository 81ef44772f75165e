import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { lstat, mkdir, rename, rm, symlink, unlink } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Results } from '../model/index.js';
import { messageOf, RunError, UsageError } from '../support/errors.js';
import { lockFolder, type Unlock } from './lock.js';
import { PENDING_FOLDER, WRITTEN_FILE } from './names.js';
import { earlierRunIn, storedRunOf } from './own-files.js';
import { moveRun, removableOf, removeFiles } from './replace.js';
import { noteWritten } from './written.js';

export interface RunFolder {
  /** Where the run is to end up. Absolute. */
  path: string;
  /** Where it is written: `path`, or a folder in it while that still holds an earlier run. */
  writeTo: string;
  /** Whether a file of this name is in the new run, or will stay beside it. */
  isTaken(file: string): boolean;
  /** Puts the run in the place of an earlier one, unless only that has verdicts. Gives the folder that it is in. */
  finish(results: Results): Promise<string>;
  /** Until then, any other run is refused the folder. */
  unlock: Unlock;
}

/**
 * Gives a folder that is ready for a run. Read the baseline first: this moves `reports/latest`.
 * `inputs` are the files that the run reads, none of which is ever removed.
 */
export async function openRunFolder(
  output: string | undefined,
  cwd: string,
  inputs: string[] = [],
): Promise<RunFolder> {
  const place = resolve(cwd, output ?? 'reports');
  let unlock: Unlock | undefined;
  try {
    await mkdir(place, { recursive: true });
    if (output !== undefined) {
      unlock = await lockFolder(place);
      return await besideEarlierRun(place, inputs, unlock);
    }
    const folder = await claimFolderIn(place);
    unlock = await lockFolder(folder);
    await leadLatestTo(folder).catch((error: unknown) => {
      console.error(`reports/latest could not be made to lead to ${folder}: ${messageOf(error)}.`);
    });
    return await inPlace(folder, unlock);
  } catch (error) {
    await unlock?.();
    if (error instanceof UsageError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOSPC') throw new RunError(`Could not make ${place}: the disk is full.`);
    const cause = code === 'EEXIST' || code === 'ENOTDIR' ? 'a file is in its place' : messageOf(error);
    throw new UsageError(`Expected a folder that can be written at ${place}, but ${cause}. Choose another --output.`);
  }
}

async function inPlace(path: string, unlock: Unlock): Promise<RunFolder> {
  // It outlives `rm folder/*`, and would make the new files pass for edited ones.
  await rm(join(path, WRITTEN_FILE), { force: true });
  const finish = async (results: Results): Promise<string> => {
    await noteWritten(path, (await storedRunOf(path, results)).files);
    return path;
  };
  return { path, writeTo: path, isTaken: (file) => existsSync(join(path, file)), finish, unlock };
}

async function besideEarlierRun(path: string, inputs: string[], unlock: Unlock): Promise<RunFolder> {
  const earlier = await earlierRunIn(path);
  if (earlier.files.length === 0) return inPlace(path, unlock);
  const writeTo = join(path, PENDING_FOLDER);
  await removeFiles(writeTo, await removableOf(writeTo, (await earlierRunIn(writeTo)).files, inputs));
  await mkdir(writeTo, { recursive: true });
  const pending = await inPlace(writeTo, unlock);
  const freelyNamed = earlier.files.filter((file) => /\.(yaml|info)$/.test(file));
  const freed = await removableOf(path, freelyNamed, inputs);
  const finish = async (results: Results): Promise<string> => {
    const { files, hasVerdicts } = await storedRunOf(writeTo, results);
    if (earlier.hasVerdicts && !hasVerdicts) {
      console.error(`No ride got a verdict, so the earlier run in ${path} is kept. This one is in ${writeTo}.`);
      return pending.finish(results);
    }
    await removeFiles(path, await removableOf(path, earlier.files, inputs));
    await moveRun(writeTo, path, files);
    return path;
  };
  const isTaken = (file: string): boolean =>
    pending.isTaken(file) || (existsSync(join(path, file)) && !freed.includes(file));
  return { path, writeTo, isTaken, finish, unlock };
}

// Making a folder fails if it is there, so of two runs that start at once only one gets each name.
async function claimFolderIn(reports: string): Promise<string> {
  const time = `${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}Z`;
  for (let attempt = 1; ; attempt++) {
    const folder = join(reports, attempt === 1 ? time : `${time}-${attempt}`);
    try {
      await mkdir(folder);
      return folder;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

async function leadLatestTo(folder: string): Promise<void> {
  const latest = join(dirname(folder), 'latest');
  const found = await lstat(latest).catch(() => undefined);
  if (found && !found.isSymbolicLink()) throw new Error('something other than a link has that name');
  // On Windows only a junction needs no privilege. It takes an absolute path, and can't be renamed over another.
  const onWindows = process.platform === 'win32';
  const link = `${latest}.${randomUUID().slice(0, 8)}.partial`;
  await symlink(onWindows ? folder : basename(folder), link, 'junction');
  try {
    if (onWindows && found) await unlink(latest);
    await rename(link, latest);
  } finally {
    await rm(link, { force: true });
  }
}
