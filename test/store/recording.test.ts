import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { MAX_RECORDING_BYTES } from '../../harness/model/index.js';
import { readRecording, writeRecording } from '../../harness/store/recording.js';
import { UsageError } from '../../harness/support/errors.js';
import { scratchFolder } from '../helpers.js';
import { recordingOf, ride } from '../report/made-up.js';

const seeded = { seed: 20, numRuns: 150 };
const recording = recordingOf(ride({ seconds: 1 }));
const lines = [recording.header, ...recording.entries].map((line) => JSON.stringify(line));
let path: string;

beforeEach(async () => {
  path = join(scratchFolder(), 'ride.ndjson.gz');
});

async function read(bytes) {
  await writeFile(path, bytes);
  return readRecording(path);
}

const readLines = (some) => read(gzipSync(some.join('\n')));

test('a recording is gzipped NDJSON with the header first, and leaves no other file', async () => {
  await writeRecording(path, recording);
  expect(gunzipSync(await readFile(path)).toString()).toBe(`${lines.join('\n')}\n`);
  expect(await readdir(join(path, '..'))).toEqual(['ride.ndjson.gz']);
});

test('any text and any finite number come back exactly, in known and unknown entries alike', async () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\n', '\r\n', '\u2028', '\ud800'));
  const point = fc.record({ x: number, y: number, z: number });
  const entry = fc.oneof(
    fc.record({ t: number, type: fc.constant('log'), line: text }),
    fc.record({ t: number, type: fc.constant('moved'), from: point, to: point, replaced: fc.boolean(), more: text }),
    fc.record({ t: number, type: fc.constantFrom('weather', 'constructor', '__proto__'), anything: fc.array(text) }),
  );
  const roundTrip = fc.asyncProperty(fc.array(entry), async (entries) => {
    await writeRecording(path, { header: recording.header, entries });
    expect(await readRecording(path)).toEqual({ header: recording.header, entries });
  });
  await fc.assert(roundTrip, seeded);
});

test('a file that is cut short anywhere is refused', async () => {
  const whole = gzipSync(lines.join('\n'));
  const cut = fc.asyncProperty(fc.nat(whole.length - 1), async (length) => {
    await expect(read(whole.subarray(0, length))).rejects.toThrow(UsageError);
  });
  await fc.assert(cut, seeded);
});

test('a flipped bit is refused or changes nothing', async () => {
  const whole = gzipSync(lines.join('\n'));
  const flipped = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(7), async (index, bit) => {
    const bytes = Buffer.from(whole);
    bytes[index] ^= 1 << bit;
    const outcome = await read(bytes).catch((error) => error);
    if (!(outcome instanceof UsageError)) expect(outcome).toEqual(recording);
  });
  await fc.assert(flipped, seeded);
});

test('a line that is some other value is refused by its number', async () => {
  const replaced = fc.asyncProperty(fc.nat(lines.length - 1), fc.json({ maxDepth: 2 }), async (index, json) => {
    await expect(readLines(lines.with(index, json))).rejects.toThrow(`is damaged: line ${index + 1},`);
  });
  await fc.assert(replaced, seeded);
});

test('an entry that lacks any of its fields is refused, and the field is named', async () => {
  const lacking = fc.asyncProperty(fc.nat(recording.entries.length - 1), fc.nat(), async (index, choice) => {
    const entry = recording.entries[index];
    const field = Object.keys(entry)[choice % Object.keys(entry).length];
    const damaged = lines.with(index + 1, JSON.stringify({ ...entry, [field]: undefined }));
    await expect(readLines(damaged)).rejects.toThrow(`line ${index + 2}, ${field}: expected`);
  });
  await fc.assert(lacking, seeded);
});

test('a newer format is refused as such, whatever else it holds', async () => {
  await expect(readLines(['{"format":2}', 'not JSON'])).rejects.toThrow(/has format 2, which is newer.*Upgrade/);
});

test('a missing, empty or unpacked file is refused with its cause', async () => {
  await expect(readRecording(path)).rejects.toThrow('is missing');
  await expect(readLines([])).rejects.toThrow('it is empty');
  await expect(read(lines.join('\n'))).rejects.toThrow('expected a whole gzip file');
  await expect(readLines([lines[0], '{"t":'])).rejects.toThrow('line 2 is not JSON');
});

test('a small file that unpacks to more than the limit is refused', async () => {
  const mebibyte = gzipSync(Buffer.alloc(2 ** 20, ' '));
  const bomb = Buffer.concat(Array(MAX_RECORDING_BYTES / 2 ** 20 + 1).fill(mebibyte));
  await expect(read(bomb)).rejects.toThrow('more than the limit of 256 MiB');
});
