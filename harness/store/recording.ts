// A recording on disk: gzipped NDJSON, with the header on the first line.
import { readFile, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import {
  type Entry,
  MAX_RECORDING_BYTES,
  RECORDING_FORMAT,
  type Recording,
  type RecordingHeader,
} from '../model/index.js';
import { messageOf, UsageError } from '../support/errors.js';
import { writeAtomically } from '../support/files.js';
import { migrateRecording } from './migrate.js';
import { entryMistake, headerMistake, refuseNewerFormat } from './schema.js';

// Zlib otherwise goes back and forth to its thread for every 16 kB.
const chunkSize = 2 ** 18;

export async function writeRecording(path: string, { header, entries }: Recording): Promise<void> {
  let text = `${JSON.stringify(header)}\n`;
  for (const entry of entries) text += `${JSON.stringify(entry)}\n`;
  // Most of the text is digits, which a higher level hardly packs better.
  await writeAtomically(path, await promisify(gzip)(text, { level: 1, chunkSize }));
}

/** Entries of a type that this version doesn't know are kept as they are. */
export async function readRecording(path: string): Promise<Recording> {
  const text = await unpack(path);
  let header: RecordingHeader | undefined;
  const entries: Entry[] = [];
  for (let start = 0, line = 1; start < text.length; line++) {
    const newline = text.indexOf('\n', start);
    const end = newline === -1 ? text.length : newline;
    const value = parseLine(path, line, text.slice(start, end));
    if (!header) refuseNewerFormat(path, value, RECORDING_FORMAT);
    const mistake = header ? entryMistake(value) : headerMistake(value);
    if (mistake) throw damaged(path, `line ${line}, ${mistake}`);
    if (header) entries.push(value as Entry);
    else header = value as RecordingHeader;
    start = end + 1;
  }
  if (!header) throw damaged(path, 'it is empty');
  return migrateRecording({ header, entries });
}

async function unpack(path: string): Promise<string> {
  try {
    if ((await stat(path)).size <= MAX_RECORDING_BYTES) {
      const packed = await readFile(path);
      return (await promisify(gunzip)(packed, { maxOutputLength: MAX_RECORDING_BYTES, chunkSize })).toString();
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new UsageError(`The recording ${path} is missing.`);
    if (code?.startsWith('Z_')) throw damaged(path, `expected a whole gzip file (${messageOf(error)})`);
    if (code !== 'ERR_BUFFER_TOO_LARGE') throw new UsageError(`Could not read ${path}: ${messageOf(error)}.`);
  }
  throw new UsageError(`The recording ${path} unpacks to more than the limit of ${MAX_RECORDING_BYTES / 2 ** 20} MiB.`);
}

function parseLine(path: string, line: number, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged(path, `line ${line} is not JSON`);
  }
}

function damaged(path: string, cause: string): UsageError {
  return new UsageError(`The recording ${path} is damaged: ${cause}.`);
}
