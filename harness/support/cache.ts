// Files that Wakeline has built and keeps. Each has its checksum beside it, so that a damaged one is built again.
import { readFile, stat } from 'node:fs/promises';
import { sha256Of, writeAtomically } from './files.js';

export async function keepInCache(path: string, data: Uint8Array): Promise<void> {
  await writeAtomically(path, data);
  await writeAtomically(`${path}.sum`, `${await sha256Of(path)} ${await stampOf(path)}`);
}

/** A file that has not been touched is not read. */
export async function isIntact(path: string): Promise<boolean> {
  try {
    const [sha256, stamp] = (await readFile(`${path}.sum`, 'utf8')).split(' ');
    return stamp === (await stampOf(path)) || sha256 === (await sha256Of(path));
  } catch {
    return false;
  }
}

async function stampOf(path: string): Promise<string> {
  const { size, ctimeMs } = await stat(path);
  return `${size}/${ctimeMs}`;
}
