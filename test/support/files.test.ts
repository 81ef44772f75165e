import { mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { onceUntilChanged, sha256Of } from '../../harness/support/files.js';

test('a large file is read once, and again when another of the same size has taken its place', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'wakeline-files-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [jar, next] = [join(folder, 'server.jar'), join(folder, 'next.jar')];
  let reads = 0;
  const hashOf = onceUntilChanged((path) => {
    reads++;
    return sha256Of(path);
  });
  await expect(hashOf(jar)).rejects.toThrow('ENOENT');

  await writeFile(jar, 'one');
  await writeFile(next, 'two');
  const [one, two] = [await sha256Of(jar), await sha256Of(next)];
  expect([await hashOf(jar), await hashOf(jar), reads]).toEqual([one, one, 2]);
  await rename(next, jar);
  expect([await hashOf(jar), reads]).toEqual([two, 3]);
});
