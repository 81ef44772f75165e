import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { messageOf, UsageError } from '../support/errors.js';

export interface Archive {
  names: string[];
  /** The text of the entries that were asked for, where they exist. */
  texts: Record<string, string | undefined>;
}

/** Looks into a jar that the user named. `expected` says what it should be, such as `a plugin's jar`. */
export async function readArchive(path: string, wanted: (name: string) => boolean, expected: string): Promise<Archive> {
  const data = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    const problem = { ENOENT: 'does not exist', EISDIR: 'is a folder' }[error.code ?? ''];
    throw new UsageError(`Expected ${expected}, but ${path} ${problem ?? `can't be read: ${messageOf(error)}`}.`);
  });
  const names: string[] = [];
  try {
    const entries = unzipSync(data, {
      filter({ name }) {
        names.push(name);
        return wanted(name);
      },
    });
    return { names, texts: Object.fromEntries(Object.entries(entries).map(([name, text]) => [name, strFromU8(text)])) };
  } catch {
    throw new UsageError(`Expected ${expected}, but ${path} is not a jar, or is only part of one.`);
  }
}
