import { expect, test } from 'vitest';
import { renderJunit } from '../../harness/report/junit.js';
import { readResults, writeResults } from '../../harness/store/results.js';
import { scratchFolder } from '../helpers.js';
import { ride, run } from './made-up.js';

test('a metric that is younger than a run is null for each of its riders', async () => {
  const folder = scratchFolder();
  await writeResults(folder, run([ride({ riders: [{ name: 'Sam', metrics: { maxDivergence: 12 } }] })]));
  const results = await readResults(folder);
  expect(results.rides[0].riders[0].metrics.extraItems).toBeNull();
  expect(renderJunit(results)).toContain('maxDivergence=12');
});
