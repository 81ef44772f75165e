import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_FILE_BYTES } from '../model/index.js';
import { messageOf, UsageError } from '../support/errors.js';
import { grouped } from './words.js';

/** Text in whatever encoding an editor or PowerShell saved it, with `\n` line ends. Errors leave out the file's name. */
export function readTextFile(file: string, { maxBytes = MAX_FILE_BYTES, gzipped = false } = {}): string {
  const bytes = readBytes(file, maxBytes);
  const text = decode(gzipped ? unpack(bytes, maxBytes) : bytes);
  if (text.includes('\0'))
    throw new UsageError(
      'This is not a text file, or is UTF-16 with no byte-order mark. Save it as plain text, in UTF-8.',
    );
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

export function readBytes(file: string, maxBytes: number): Buffer {
  let size: number;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('it is not a file');
    size = stats.size;
    if (size <= maxBytes) return readFileSync(file);
  } catch (error) {
    throw new UsageError(`Could not read it: ${messageOf(error)}.`);
  }
  throw new UsageError(`The file has ${grouped(size)} bytes, and the limit is ${grouped(maxBytes)}. Split it.`);
}

export function unpack(bytes: Buffer, maxBytes: number): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: maxBytes });
  } catch (error) {
    if (!(error instanceof RangeError)) throw new UsageError(`Could not unpack it as gzip: ${messageOf(error)}.`);
    throw new UsageError(`Unpacked, the file is over the limit of ${grouped(maxBytes)} bytes. Split it.`);
  }
}

/** A byte-order mark outranks the encoding that is given here. */
export function decode(bytes: Buffer): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}
