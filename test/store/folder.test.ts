import { mkdir, readdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { writeReports } from '../../harness/report/write.js';
import { openRunFolder } from '../../harness/store/folder.js';
import { logPath, recordingPath } from '../../harness/store/names.js';
import { readResults, writeResults } from '../../harness/store/results.js';
import { UsageError } from '../../harness/support/errors.js';
import { writeAtomically } from '../../harness/support/files.js';
import { scratchFolder } from '../helpers.js';
import { ride, run, store } from '../report/made-up.js';

const filesIn = async (folder) =>
  (await readdir(folder, { recursive: true })).map((f) => f.replaceAll('\\', '/')).sort();

test('runs that start at once get a folder each, and latest leads to the newest', async () => {
  const cwd = scratchFolder();
  const folders = await Promise.all(Array.from({ length: 6 }, () => openRunFolder(undefined, cwd)));
  expect(new Set(folders).size).toBe(6);
  const last = await openRunFolder(undefined, cwd);
  expect(basename(last)).toMatch(/^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\dZ(-\d)?$/);
  expect(await realpath(join(cwd, 'reports', 'latest'))).toBe(await realpath(last));
  expect(await readdir(join(cwd, 'reports'))).toHaveLength(8);
});

test('a real folder called latest is left alone, with a warning', async () => {
  const cwd = scratchFolder({ 'reports/latest/mine.txt': 'mine' });
  const warn = vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  await openRunFolder(undefined, cwd);
  expect(warn.mock.calls[0][0]).toContain('reports/latest could not');
  expect(await readdir(join(cwd, 'reports', 'latest'))).toEqual(['mine.txt']);
});

test('an earlier run is cleared out of --output, and nothing else is', async () => {
  const results = run([ride(), ride({ plugin: 'none' })]);
  const folder = await store(scratchFolder(), results);
  await writeReports(folder, { ...results, rides: [results.rides[0]], unfinished: [results.rides[1].id] });
  const foreign = ['logs/latest.log', 'notes.txt', 'recordings/mine.ndjson.gz'];
  for (const file of [...foreign, logPath('server 1')]) await writeAtomically(join(folder, file), 'text');
  expect(await openRunFolder('.', folder)).toBe(folder);
  expect(await filesIn(folder)).toEqual([...foreign, 'logs', 'recordings'].sort());
});

test.each(['index.html', 'summary.md', 'junit.xml', 'results.json'])(
  'a foreign %s is refused, and the run beside it stays whole',
  async (name) => {
    const folder = await store(scratchFolder(), run([ride()]));
    await writeFile(join(folder, name), '{"mine":true}');
    const before = await filesIn(folder);
    await expect(openRunFolder(folder, '.')).rejects.toThrow(UsageError);
    await expect(openRunFolder(folder, '.')).rejects.toThrow(name);
    expect(await filesIn(folder)).toEqual(before);
    expect(await readFile(join(folder, name), 'utf8')).toBe('{"mine":true}');
  },
);

test('a file or a folder in the wrong place is refused', async () => {
  const folder = scratchFolder({ logs: '' });
  await expect(openRunFolder('logs', folder)).rejects.toThrow('a file is in its place');
  await expect(openRunFolder('.', folder)).rejects.toThrow('logs is in the way');
  await mkdir(join(folder, 'out', 'index.html'), { recursive: true });
  await expect(openRunFolder('out', folder)).rejects.toThrow('index.html is in the way');
});

test('any ride id gives a short, plain file name of its own', () => {
  const awkward = fc.constantFrom('', '..', '../../x', 'CON', 'con', 'a/b', 'a-b', 'é', 'e\u0301', '\ud800', '\ud801');
  const id = fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 400, size: 'max' }));
  const property = fc.property(id, id, (a, b) => {
    expect(recordingPath(a)).toMatch(/^recordings\/[a-z0-9][a-z0-9-]{13,82}\.ndjson\.gz$/);
    expect(recordingPath(a) === recordingPath(b)).toBe(a === b);
  });
  fc.assert(property, { seed: 20, numRuns: 1000 });
});

test('results come back as they were written, with null for a metric that is younger than they are', async () => {
  const folder = scratchFolder();
  const results = run([ride({ metrics: { handOffs: undefined } })], { later: 'field' });
  await writeResults(folder, results);
  expect(await readResults(folder)).toEqual({ ...results, rides: [ride()] });
});

test.each([
  [{ format: 2, rides: 'changed' }, 'has format 2, which is newer'],
  [run([ride({ status: 'fine' })]), 'rides.0.status'],
  [run([ride({ recording: 'recordings/../../secret' })]), 'expected a file in recordings/'],
  [[], 'does not hold the results of a Wakeline run'],
])('results that are newer, damaged or lead out of their folder are refused (%#)', async (value, message) => {
  const folder = scratchFolder();
  await expect(readResults(folder)).rejects.toThrow('has no results.json');
  await writeResults(folder, value);
  await expect(readResults(folder)).rejects.toThrow(message);
});
