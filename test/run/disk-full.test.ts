import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { RunError, run } from '../../harness/index.js';
import { scratchFolder } from '../helpers.js';

// A full disk can't be had without root, so the one call that would meet it is made to. It takes two recordings.
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  let room = 2;
  const writeFile = async (path, data) => {
    if (!String(path).includes('.ndjson.gz') || room-- > 0) return real.writeFile(path, data);
    await real.writeFile(path, data.subarray(0, 10));
    throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
  };
  return { ...real, writeFile };
});

test('a full disk ends the run with its cause, and leaves whole recordings only', async () => {
  const output = scratchFolder();
  const scenarios = [{ ride: { forward: '1s' } }];
  const error = await run({ scenarios, server: 'embedded', plugins: ['none'], workers: 1, output }).catch(
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(RunError);
  expect(error.message).toContain('the disk is full');
  expect(readdirSync(join(output, 'recordings'))).toEqual(Array(2).fill(expect.stringMatching(/\.ndjson\.gz$/)));
});
