// The hash of each file in a run's folder as Wakeline wrote it, by which a file that somebody has edited is known.
import { existsSync } from 'node:fs';
import { readFile, rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { sha256Of, writeAtomically } from '../support/files.js';
import { WRITTEN_FILE } from './names.js';

/** By each file's path in the folder, with forward slashes. */
export type Hashes = Record<string, string>;

/** A killed run and an older release leave none. */
export async function readHashes(folder: string): Promise<Hashes> {
  try {
    return z.record(z.string(), z.string()).parse(JSON.parse(await readFile(join(folder, WRITTEN_FILE), 'utf8')));
  } catch {
    return {};
  }
}

export async function noteWritten(folder: string, files: string[]): Promise<void> {
  const hashes = await readHashes(folder);
  for (const file of files) hashes[file] = await sha256Of(join(folder, file));
  const present = Object.entries(hashes).filter(([file]) => existsSync(join(folder, file)));
  await writeAtomically(join(folder, WRITTEN_FILE), JSON.stringify(Object.fromEntries(present)));
}

export async function wasEdited(folder: string, file: string, hashes: Hashes): Promise<boolean> {
  const path = join(folder, file);
  return file in hashes && existsSync(path) && (await sha256Of(path)) !== hashes[file];
}

/** Call it before these files are written again. */
export async function setEditedAside(folder: string, files: string[]): Promise<void> {
  const hashes = await readHashes(folder);
  for (const file of files) if (await wasEdited(folder, file, hashes)) await setAside(join(folder, file));
}

export async function setAside(path: string): Promise<void> {
  const aside = freePath(path, 'edited');
  await rename(path, aside);
  console.error(`${path} was edited since Wakeline wrote it, so it is kept as ${basename(aside)}.`);
}

/** `summary.md` gives `summary-WORD.md`, or else `summary-WORD-2.md`. */
export function freePath(path: string, word: string): string {
  for (let count = 1; ; count++) {
    const name = basename(path).replace(/\.|$/, `-${word}${count > 1 ? `-${count}` : ''}$&`);
    if (!existsSync(join(dirname(path), name))) return join(dirname(path), name);
  }
}
