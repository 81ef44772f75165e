// What the first hunts stored. The fixture must never be changed or made again.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readHunt, run } from '../../harness/index.js';
import { scratchFolder } from '../helpers.js';

test('a hunt of format 1 opens, and the scenario that it found still fails', async () => {
  const cwd = scratchFolder();
  cpSync(join(import.meta.dirname, '../fixtures/hunt-format-1'), cwd, { recursive: true });
  const { found } = await readHunt(cwd);
  const { results } = await run({ cwd, server: 'embedded', plugins: ['none'], scenarios: [found[0].file] });
  expect(results.rides).toMatchObject([{ status: 'failed', lag: found[0].lag }]);
});
