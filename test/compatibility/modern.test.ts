// What the second release stored of a real Paper 1.21.4. The fixture must never be changed or made again.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judge, readRecording, readResults } from '../../harness/index.js';
import { scratchFolder, wakeline } from '../helpers.js';

const release = join(import.meta.dirname, '../fixtures/release-2-modern');
const stored = JSON.parse(readFileSync(join(release, 'run/results.json')));
const asStored = stored.rides.map(({ id, status, seconds, metrics, outcomes, game }) => ({
  ...{ id, status, seconds, metrics, outcomes, game },
  clock: 'simulated',
}));

test('its recordings are judged as they were', async () => {
  const recordings = stored.rides.map(({ recording }) => readRecording(join(release, 'run', recording)));
  expect((await Promise.all(recordings)).map((each) => judge(each))).toMatchObject(asStored);
});

test('its run is reported again, by its scenario as that reads today', async () => {
  const cwd = scratchFolder();
  cpSync(release, cwd, { recursive: true });
  expect(await wakeline(['report', 'run', '--scenarios', 'scenarios'], { cwd })).toMatchObject({ exitCode: 0 });
  expect((await readResults(join(cwd, 'run'))).rides).toMatchObject(asStored);
});
