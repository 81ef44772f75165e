import { randomUUID } from 'node:crypto';
import { lstat, mkdir, rename, rm, symlink, unlink } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { messageOf, RunError, UsageError } from '../support/errors.js';
import { lockFolder, type Unlock } from './lock.js';
import { clearEarlierRun } from './own-files.js';

export interface RunFolder {
  /** Absolute. */
  path: string;
  /** Until then, any other run is refused the folder. */
  unlock: Unlock;
}

/**
 * Gives a folder that is ready for a run. Read the baseline first: this moves `reports/latest`,
 * and clears an earlier run out of `output`.
 */
export async function openRunFolder(output: string | undefined, cwd: string): Promise<RunFolder> {
  const place = resolve(cwd, output ?? 'reports');
  let unlock: Unlock | undefined;
  try {
    await mkdir(place, { recursive: true });
    if (output !== undefined) {
      unlock = await lockFolder(place);
      await clearEarlierRun(place);
      return { path: place, unlock };
    }
    const folder = await claimFolderIn(place);
    unlock = await lockFolder(folder);
    await leadLatestTo(folder).catch((error: unknown) => {
      console.error(`reports/latest could not be made to lead to ${folder}: ${messageOf(error)}.`);
    });
    return { path: folder, unlock };
  } catch (error) {
    await unlock?.();
    if (error instanceof UsageError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOSPC') throw new RunError(`Could not make ${place}: the disk is full.`);
    const cause = code === 'EEXIST' || code === 'ENOTDIR' ? 'a file is in its place' : messageOf(error);
    throw new UsageError(`Expected a folder that can be written at ${place}, but ${cause}. Choose another --output.`);
  }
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
