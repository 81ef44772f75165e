import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { renderHtml } from '../../harness/report/html.js';
import { readResults, writeResults } from '../../harness/store/results.js';
import { packageRoot } from '../../harness/support/paths.js';
import { wakeline as command, scratchFolder } from '../helpers.js';

const cwd = scratchFolder({}, afterAll);
const wakeline = (...args) => command(args, { cwd });
const resultsIn = (name) => readResults(join(cwd, name));
const scenario = (limit) =>
  `ride: [forward: 3s]\nlag: [{ tps: 20 }, { tps: 10 }]\nexpect: [atMost: { maxDivergence: ${limit} }]\n`;
const RUN = ['run', 'short.yaml', '--plugin', 'none', '--workers', '1'];

async function copyOfRun(name) {
  await cp(join(cwd, 'whole'), join(cwd, name), { recursive: true });
  return resultsIn(name);
}

beforeAll(async () => {
  await writeFile(join(cwd, 'short.yaml'), scenario(100));
  expect(await wakeline(...RUN, '--output', 'whole')).toMatchObject({ exitCode: 0 });
});

test('report recovers the recorded rides of a killed run, and says that one is unfinished', async () => {
  const whole = await copyOfRun('killed');
  const planned = [...whole.rides.map(({ id }) => id), 'short/none/5tps'];
  await writeResults(join(cwd, 'killed'), { ...whole, rides: [], unfinished: planned });
  const { exitCode, stdout } = await wakeline('report', 'killed');
  expect([exitCode, stdout]).toEqual([3, expect.stringContaining('2 passed, 1 unfinished')]);
  expect(await resultsIn('killed')).toEqual({ ...whole, unfinished: ['short/none/5tps'] });
});

test("report judges by today's expectations only when asked, and compare then finds the new failure", async () => {
  await copyOfRun('strict');
  await writeFile(join(cwd, 'short.yaml'), scenario(2));
  const today = await wakeline('report', 'strict', '--scenarios');
  const compared = await wakeline('compare', 'whole', 'strict');
  const recorded = await wakeline('report', 'strict');
  await writeFile(join(cwd, 'short.yaml'), scenario(100));
  expect([today.exitCode, compared.exitCode, recorded.exitCode]).toEqual([1, 1, 0]);
  expect(compared.stdout).toContain('New failures (1)\n  short/none/10tps');
});

test('a damaged recording exits with 2, and leaves the results as they were', async () => {
  const before = await copyOfRun('damaged');
  await writeFile(join(cwd, 'damaged', before.rides[1].recording), 'damage');
  expect(await wakeline('report', 'damaged')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('is damaged'),
  });
  expect(await resultsIn('damaged')).toEqual(before);
});

test('compare exits with 2 when no rides match', async () => {
  const other = await copyOfRun('other');
  await writeResults(join(cwd, 'other'), { ...other, rides: other.rides.map((ride) => ({ ...ride, plugin: 'mine' })) });
  expect(await wakeline('compare', 'whole', 'other')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('No rides match'),
  });
});

test('merged shards are the run that one machine makes', async () => {
  for (const index of [1, 2]) await wakeline(...RUN, '--shard', `${index}/2`, '--output', `shard-${index}`);
  const merged = await wakeline('merge', 'shard-2', 'shard-1', '--output', 'merged', '--baseline', 'whole');
  expect(merged).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('no change beyond the noise') });
  expect((await resultsIn('merged')).rides).toEqual((await resultsIn('whole')).rides);
  expect(await readFile(join(cwd, 'merged', 'summary.md'), 'utf8')).toContain(
    'All expectations met, and no regression',
  );
});

test('a run stored by the first release still opens, and is judged as it was then', async () => {
  await cp(join(packageRoot, 'test', 'fixtures', 'run-format-1'), join(cwd, 'stored'), { recursive: true });
  const stored = await resultsIn('stored');
  expect(await wakeline('report', 'stored')).toMatchObject({ exitCode: 0, stderr: '' });
  const essence = ({ id, status, metrics: { maxDivergence, phantomBreaks } }) => ({
    id,
    status,
    maxDivergence,
    phantomBreaks,
  });
  expect((await resultsIn('stored')).rides.map(essence)).toEqual(stored.rides.map(essence));
});

test('a page that is full keeps the replays of rides that did not pass, and the findings of all', async () => {
  const results = await resultsIn('whole');
  results.rides[1].status = 'failed';
  const page = await renderHtml(join(cwd, 'whole'), results, undefined, undefined, 1);
  const [passed, failed] = [...page.matchAll(/id="ride-data-\d">([^<]*)/g)].map(([, packed]) =>
    JSON.parse(inflateRawSync(Buffer.from(packed, 'base64'))),
  );
  expect(failed).toHaveProperty('replay');
  expect(passed).toMatchObject({ problem: expect.stringContaining('--ride'), findings: [{ kind: 'divergence' }] });
});
