// Puts a new run in the place of an earlier one, and loses nothing that is somebody's.
import { existsSync } from 'node:fs';
import { mkdir, readdir, realpath, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { LOG_SUFFIX, WRITTEN_FILE } from './names.js';
import { freePath, noteWritten, readHashes, setAside, wasEdited } from './written.js';

/** Of a run's own files, those that may go: not one that was edited, nor one of `inputs`, which the new run reads. */
export async function removableOf(folder: string, own: string[], inputs: string[]): Promise<string[]> {
  const hashes = await readHashes(folder);
  const real = (path: string): Promise<string> => realpath(path).catch(() => path);
  const read = new Set(await Promise.all(inputs.map(real)));
  const removable: string[] = [];
  for (const file of own) {
    // A scenario is there to be edited, so it stays unless it is known that it was not.
    const mayBeEdited = file.endsWith('.yaml') && !(file in hashes);
    if (mayBeEdited || read.has(await real(join(folder, file))) || (await wasEdited(folder, file, hashes))) continue;
    removable.push(file);
  }
  return removable;
}

export async function removeFiles(folder: string, files: string[]): Promise<void> {
  for (const file of files) await rm(join(folder, file), { force: true });
}

/** Moves these files, and removes the folders that they leave empty. */
export async function moveRun(from: string, to: string, files: string[]): Promise<void> {
  const moved: string[] = [];
  for (const file of files) {
    let target = join(to, file);
    // Nothing names a new log, and a scenario may name the old one as its lag.
    if (existsSync(target) && file.endsWith(LOG_SUFFIX)) target = freePath(target, 'new');
    else if (existsSync(target)) await setAside(target);
    await mkdir(dirname(target), { recursive: true });
    await rename(join(from, file), target);
    moved.push(relative(to, target).replaceAll(sep, '/'));
  }
  await noteWritten(to, moved);
  await rm(join(from, WRITTEN_FILE), { force: true });
  // Only an empty folder can be removed this way.
  for (const name of [...(await readdir(from)), '']) await rmdir(join(from, name)).catch(() => {});
}
