import { expect, test } from 'vitest';
import { hunt, run, UsageError } from '../../harness/index.js';
import { RUN_KEYS, readOptions } from '../../harness/run/given-options.js';
import { scratchFolder } from '../helpers.js';

const read = (given) => readOptions(given, RUN_KEYS);

test.each([
  [{ latency: '300ms' }, { latencyMs: [300] }],
  [{ latency: '0, 1s' }, { latencyMs: [0, 1000] }],
  [
    { latencyMs: 300, tps: 10 },
    { latencyMs: [300], tps: [10] },
  ],
  [
    { tps: '10,5', plugin: 'none,classic' },
    { tps: [10, 5], plugins: ['none', 'classic'] },
  ],
  [
    { repeatEach: 3, shard: '2/4', debug: 5005, seed: undefined },
    { repeatEach: 3, shard: { index: 2, count: 4 }, debugPort: 5005 },
  ],
  [
    { scenarios: 'a,b.yaml', plugins: ['a,b.jar'], shard: { index: 1, count: 2 } },
    { scenarios: ['a,b.yaml'], plugins: ['a,b.jar'], shard: { index: 1, count: 2 } },
  ],
])('%j is read as its flags would be', (given, options) => {
  expect(read(given)).toEqual(options);
});

test.each([
  [{ tsp: [5] }, 'Unknown option "tsp". Did you mean tps?'],
  [{ label: 'mine' }, 'Unknown option "label".'],
  [{ tps: [10, 'fast'] }, 'The option tps: Expected a number from 0.5 to 20, but got "fast".'],
  [{ latency: 'long' }, 'The option latency: Expected a duration'],
  [{ clock: 'real' }, 'Use simulated or wall'],
  [{ debug: true }, 'The option debug: Expected a whole number'],
  [{ shard: '2' }, 'Expected I/N'],
  [{ onRide: 'print' }, 'Expected a function'],
  [{ latency: 100, latencyMs: 200 }, 'both of its spellings'],
  ['straight', 'Expected an object of options'],
])('%j is refused', (given, message) => {
  expect(() => read(given)).toThrow(UsageError);
  expect(() => read(given)).toThrow(message);
});

test('run and hunt read their options so', async () => {
  const common = { cwd: scratchFolder(), server: 'embedded', plugin: 'none', scenarios: { ride: { forward: '1s' } } };
  const { results } = await run({ ...common, tps: 10, latency: '300ms' });
  expect(results.rides.map(({ lag }) => lag)).toEqual([{ tps: 10, latencyMs: 300 }]);
  await expect(hunt({ ...common, wrost: 'maxJump' })).rejects.toThrow('Did you mean worst?');
});
