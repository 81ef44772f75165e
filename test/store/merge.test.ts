import { existsSync } from 'node:fs';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { mergeShards } from '../../harness/store/merge.js';
import { logPath } from '../../harness/store/names.js';
import { readResults } from '../../harness/store/results.js';
import { writeAtomically } from '../../harness/support/files.js';
import { scratchFolder } from '../helpers.js';
import { ride, run, spigot, store } from '../report/made-up.js';

async function shard(index, fields = {}) {
  const results = run([ride({ scenario: `s${index}`, seconds: 1 })], {
    shard: { index, count: 2 },
    server: spigot,
    ...fields,
  });
  return { folder: await store(scratchFolder(), results), results };
}

test('shards in any order become one run, with every recording, log and jar', async () => {
  const shards = [
    await shard(2, { server: { ...spigot, jars: { 'b.jar': 'b1' } }, unfinished: ['x'] }),
    await shard(1),
  ];
  for (const { folder } of shards) await writeAtomically(join(folder, logPath('server')), 'log');
  const { folder } = await mergeShards(shards, scratchFolder(), '.');
  const merged = await readResults(folder);
  expect(merged.rides.map(({ scenario }) => scenario)).toEqual(['s1', 's2']);
  expect(merged).toMatchObject({ unfinished: ['x'], server: { jars: { 'a.jar': 'a1', 'b.jar': 'b1' } } });
  expect(merged).not.toHaveProperty('shard');
  expect(await readdir(join(folder, 'recordings'))).toHaveLength(2);
  expect(await readdir(join(folder, 'logs'))).toHaveLength(2);
});

test.each([
  ['another seed', { seed: 2 }, 'its seed is 2, not 1'],
  ['another matrix', { matrix: 'other' }, 'its matrix'],
  ['another commit', { commit: 'abc' }, 'its commit is abc'],
  ['another server', { server: { ...spigot, kind: 'docker' } }, 'its server is docker'],
  ['another jar', { server: { ...spigot, jars: { 'a.jar': 'a2' } } }, 'its a.jar is a2, not a1'],
  ['another number of shards', { shard: { index: 2, count: 3 } }, 'its number of shards is 3'],
  ['the same number', { shard: { index: 1, count: 2 } }, /Shard 1\/2 is doubled.*\n- Shard 2\/2 is missing/],
  ['a ride of the first', { unfinished: ['s1/classic/10tps'] }, 'is in more than one shard'],
])('a second shard with %s is refused before anything is written', async (_, fields, message) => {
  const output = join(scratchFolder(), 'out');
  await expect(mergeShards([await shard(1), await shard(2, fields)], output, '.')).rejects.toThrow(message);
  expect(existsSync(output)).toBe(false);
});

test('shards may each have built their own server, if from the same sources', async () => {
  const built = (index, brand) =>
    shard(index, { server: { ...spigot, brand, jars: { 'buildtools.jar': `${index}` } } });
  const output = scratchFolder();
  await expect(mergeShards([await built(1, 'a'), await built(2, 'b')], output, '.')).rejects.toThrow('brand is b');
  expect((await mergeShards([await built(1, 'a'), await built(2, 'a')], output, '.')).results.rides).toHaveLength(2);
});

test('a missing shard, a lost recording and an output that is a shard are all named at once', async () => {
  const only = await shard(1);
  await rm(join(only.folder, 'recordings'), { recursive: true });
  await expect(mergeShards([only], only.folder, '.')).rejects.toThrow(/2\/2 is missing.*lacks recordings.*is a shard/s);
  expect(await readResults(only.folder)).toEqual(only.results);
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1), 'expected a whole gzip file'],
  ['emptied', () => '', 'is damaged'],
  [
    'cut short and packed again',
    (bytes) => gzipSync(String(gunzipSync(bytes)).split('\n').slice(0, 5).join('\n')),
    'ends before its ride',
  ],
  ['of another ride', (_, other) => other, 'but it holds s1/'],
])('a recording that is %s is refused before anything is written', async (_, spoil, message) => {
  const shards = [await shard(1), await shard(2)];
  const [first, second] = shards.map(({ folder, results }) => join(folder, results.rides[0].recording));
  await writeFile(second, spoil(await readFile(second), await readFile(first)));
  const output = join(scratchFolder(), 'out');
  await expect(mergeShards(shards, output, '.')).rejects.toThrow(message);
  expect(existsSync(output)).toBe(false);
});
