import { mkdir, readdir, readFile, realpath, utimes, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { writeReports } from '../../harness/report/write.js';
import { openRunFolder } from '../../harness/store/folder.js';
import { LOCK_FILE, logPath, recordingPath, WRITTEN_FILE } from '../../harness/store/names.js';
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
  expect(new Set(folders.map(({ path }) => path)).size).toBe(6);
  const { path: last } = await openRunFolder(undefined, cwd);
  expect(basename(last)).toMatch(/^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\dZ(-\d)?$/);
  expect(await realpath(join(cwd, 'reports', 'latest'))).toBe(await realpath(last));
  expect(await readdir(join(cwd, 'reports'))).toHaveLength(8);
});

test('of runs that start at once in one --output, one gets it until it is done', async () => {
  const folder = scratchFolder();
  const tries = await Promise.allSettled(Array.from({ length: 4 }, () => openRunFolder(folder, '.')));
  const opened = tries.flatMap(({ value }) => value ?? []);
  expect(opened).toHaveLength(1);
  await store(folder, run([ride()]));
  const before = await filesIn(folder);
  await expect(openRunFolder('.', folder)).rejects.toThrow(
    `Another run of Wakeline (process ${process.pid}) is writing`,
  );
  expect(await filesIn(folder)).toEqual(before);
  await opened[0].unlock();
  await expect(openRunFolder(folder, '.')).resolves.toMatchObject({ path: folder });
});

test('the lock of a run that was killed is taken over: at once on this machine, and once it is stale from another', async () => {
  const ended = execa(process.execPath, ['--version']);
  await ended;
  await openRunFolder(scratchFolder({ [LOCK_FILE]: `${ended.pid} ${hostname()}` }), '.');
  const shared = scratchFolder({ [LOCK_FILE]: `${ended.pid} elsewhere` });
  await expect(openRunFolder(shared, '.')).rejects.toThrow('on elsewhere');
  await utimes(join(shared, LOCK_FILE), 0, 0);
  await openRunFolder(shared, '.');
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
  const { writeTo, finish, unlock } = await openRunFolder('.', folder);
  const next = run([ride({ tps: 5 })]);
  await store(writeTo, next);
  expect(await finish(next)).toBe(folder);
  await unlock();
  const own = [WRITTEN_FILE, 'results.json', next.rides[0].recording];
  expect(await filesIn(folder)).toEqual([...foreign, ...own, 'logs', 'recordings'].sort());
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
  [{ format: 3, rides: 'changed' }, 'has format 3, which is newer'],
  [run([ride({ status: 'fine' })]), 'rides.0.status'],
  [run([ride({ recording: 'recordings/../../secret' })]), 'expected a file in recordings/'],
  [[], 'does not hold the results of a Wakeline run'],
])('results that are newer, damaged or lead out of their folder are refused (%#)', async (value, message) => {
  const folder = scratchFolder();
  await expect(readResults(folder)).rejects.toThrow('has no results.json');
  await writeFile(join(folder, 'results.json'), JSON.stringify(value));
  await expect(readResults(folder)).rejects.toThrow(message);
});

test('a tick file that many rides play is stored once, and comes back in each', async () => {
  const ticks = { name: 'hour.csv', lengthsMs: Array.from({ length: 20_000 }, (_, index) => 50 + (index % 97) / 4) };
  const rides = Array.from({ length: 40 }, (_, index) =>
    ride({ repeat: index + 1, lag: { tps: 20, latencyMs: index % 2, ticks: structuredClone(ticks) } }),
  );
  const folder = scratchFolder();
  const stored = async (results) => {
    await writeResults(folder, results);
    expect(JSON.stringify((await readResults(folder)).rides)).toBe(JSON.stringify(results.rides));
    return JSON.parse(await readFile(join(folder, 'results.json'), 'utf8'));
  };
  const many = await stored(run(rides));
  expect([many.format, many.shared.length, many.rides[39].lag]).toEqual([
    2,
    1,
    { tps: 20, latencyMs: 1, ticks: { shared: 0 } },
  ]);
  expect(Object.entries(await readResults(folder)).filter(([key]) => /format|shared/.test(key))).toEqual([
    ['format', 1],
  ]);
  expect(await stored(run(rides.slice(0, 1)))).toEqual(JSON.parse(JSON.stringify(run(rides.slice(0, 1)))));

  await writeFile(join(folder, 'results.json'), JSON.stringify({ ...many, shared: [] }));
  await expect(readResults(folder)).rejects.toThrow('rides.0.lag.ticks.name');
});
