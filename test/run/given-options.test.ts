import { expect, test, vi } from 'vitest';
import { hunt, run, UsageError } from '../../harness/index.js';
import { RUN_OPTIONS, readOptions } from '../../harness/run/given-options.js';
import { scratchFolder } from '../helpers.js';

const read = (given) => readOptions(given, RUN_OPTIONS);

test.each([
  [{ latency: '300ms' }, { latencyMs: [300] }],
  [{ latency: '0, 1s' }, { latencyMs: [0, 1000] }],
  [
    { latencyMs: 300, tps: 10 },
    { latencyMs: [300], tps: [10] },
  ],
  [
    { TPS: ['20', 5], plugin: 'none,classic' },
    { tps: [20, 5], plugins: ['none', 'classic'] },
  ],
  [
    { '--repeat-each': '3', 'accept-eula': 'false', shard: '2/4' },
    { repeatEach: 3, acceptEula: false, shard: { index: 2, count: 4 } },
  ],
  [
    { scenarios: 'a,b.yaml', plugins: ['a,b.jar'] },
    { scenarios: ['a,b.yaml'], plugins: ['a,b.jar'] },
  ],
  [{ scenario: { ride: [] }, seed: null, tsp: undefined }, { scenarios: [{ ride: [] }] }],
  [{ plugin: 'none', plugins: ['none'] }, { plugins: ['none'] }],
])('%j is read as its flags would be', (given, options) => {
  expect(read(given)).toEqual(options);
});

test.each([
  [{ tsp: [5] }, 'Unknown option "tsp". Did you mean tps?'],
  [{ latancy: 300 }, 'Did you mean latency?'],
  [{ tps: [10, 'fast'] }, 'The option tps takes numbers, but got [10, "fast"].'],
  [{ latency: 'long' }, 'The option latency: Expected a duration'],
  [{ clock: 'real' }, 'takes simulated or wall'],
  [{ latency: 100, latencyMs: 200 }, 'given twice'],
  ['straight', 'Expected an object of options'],
])('%j is refused', (given, message) => {
  expect(() => read(given)).toThrow(UsageError);
  expect(() => read(given)).toThrow(message);
});

test('any other key is warned of, and left out', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(read({ label: 'mine', freezes: [], debug: true, seed: 2 })).toEqual({ seed: 2 });
  expect(warn.mock.calls.flat()).toEqual([
    'Wakeline has no option "label", and ignores it.',
    'Wakeline has no option "freezes", and ignores it. That key belongs in a scenario.',
    expect.stringContaining('no option "debug"'),
  ]);
  warn.mockRestore();
});

test('run and hunt read their options so', async () => {
  const common = { cwd: scratchFolder(), server: 'embedded', plugin: 'none', scenarios: { ride: { forward: '1s' } } };
  const { results } = await run({ ...common, tps: 10, latency: '300ms' });
  expect(results.rides.map(({ lag }) => lag)).toEqual([{ tps: 10, latencyMs: 300 }]);
  await expect(hunt({ ...common, wrost: 'maxJump' })).rejects.toThrow('Did you mean worst?');
});
