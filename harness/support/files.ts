import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, RunError } from './errors.js';

/** A reader finds the old file or the whole new one, never a part. Missing folders are made. */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(partial, data);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    const full = (error as NodeJS.ErrnoException).code === 'ENOSPC';
    throw new RunError(`Could not write ${path}: ${full ? 'the disk is full' : messageOf(error)}.`, { cause: error });
  }
}

export async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const part of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(part);
  return hash.digest('hex');
}

/** Of a file, or of the names and contents of all that a folder holds. */
export async function sha256OfTree(path: string): Promise<string> {
  if (!(await stat(path)).isDirectory()) return sha256Of(path);
  const hash = createHash('sha256');
  for (const name of (await readdir(path)).sort()) hash.update(`${name}\0${await sha256OfTree(join(path, name))}`);
  return hash.digest('hex');
}

/** Of a value that JSON can hold. */
export function sha256OfText(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** Changes when the file does, or anything in the folder. A path that can't be read has one too. */
export async function stampOf(path: string): Promise<unknown> {
  try {
    const found = await stat(path);
    if (!found.isDirectory()) return [found.size, found.mtimeMs, found.ctimeMs];
    return await Promise.all((await readdir(path)).sort().map(async (name) => [name, await stampOf(join(path, name))]));
  } catch {
    return null;
  }
}

/** Reads each file once, and again when it has changed. It is for jars, which have up to 100 MB. */
export function onceUntilChanged<Value>(read: (path: string) => Promise<Value>): (path: string) => Promise<Value> {
  const known = new Map<string, Value>();
  return async (path) => {
    const found = await stat(path, { bigint: true }).catch(() => undefined);
    if (!found) return read(path);
    const key = `${found.ino} ${found.size} ${found.ctimeNs} ${path}`;
    if (!known.has(key)) known.set(key, await read(path));
    return known.get(key) as Value;
  };
}

export const sha256OfJar = onceUntilChanged(sha256Of);
