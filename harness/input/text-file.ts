import { readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { MAX_FILE_BYTES } from '../model/index.js';
import { messageOf, UsageError } from '../support/errors.js';
import { grouped } from './words.js';

/** Text in whatever encoding an editor or PowerShell saved it, with `\n` line ends. Errors leave out the file's name. */
export function readTextFile(file: string, { maxBytes = MAX_FILE_BYTES, gzipped = false } = {}): string {
  const bytes = readBytes(file, maxBytes);
  const text = decode(gzipped ? unpack(bytes, maxBytes) : bytes);
  if (text.includes('\0')) throw new UsageError('This is not a text file. Save it as plain text, in UTF-8.');
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

function readBytes(file: string, maxBytes: number): Buffer {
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

function unpack(bytes: Buffer, maxBytes: number): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: maxBytes });
  } catch (error) {
    if (!(error instanceof RangeError)) throw new UsageError(`Could not unpack it as gzip: ${messageOf(error)}.`);
    throw new UsageError(`Unpacked, the file is over the limit of ${grouped(maxBytes)} bytes. Split it.`);
  }
}

function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  // With no byte-order mark, UTF-16 shows by the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
