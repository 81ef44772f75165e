import { expect, test } from '../../harness/vitest/index.js';

const options = { server: 'embedded', plugin: 'none', tps: 10 };

test('a failure names the metric, the moment and the report', async ({ ride }) => {
  const result = await ride('hidden-wall', options);
  expect(result).toHavePassed();
  expect(result).not.toHaveAtMost({ maxDivergence: 2 });
  expect(() => expect(result).toHaveAtMost({ phantomBreaks: 0 })).toThrow(
    /phantomBreaks was 1, and should be at most 0\. At \d+\.\d s the server broke the boat on stone[\s\S]*Report: file:.*index\.html#ride=hidden-wall/,
  );
  expect(() => expect(result).toHaveAtLeast({ phantomBrakes: 0 })).toThrow('not phantomBrakes');
});

test('a ride with a fault meets no limit', async ({ ride }) => {
  const result = await ride({ ride: [{ command: { run: 'llb lag', reply: 'TPS' } }, { forward: '1s' }] }, options);
  expect(() => expect(result).toHaveAtMost({ breaks: 0 })).toThrow('Unknown command');
});

test('ride() refuses a matrix', async ({ ride }) => {
  await expect(ride('hidden-wall', { server: 'embedded' })).rejects.toThrow(
    'Choose a plugin and a tps, or use rides()',
  );
});

test('options are spelled as the flags are, and a slip in one is refused', async ({ ride }) => {
  const scenario = { ride: { forward: '1s' } };
  expect((await ride(scenario, { ...options, latency: '300ms' })).lag).toEqual({ tps: 10, latencyMs: 300 });
  await expect(ride(scenario, { server: 'embedded', tsp: [5] })).rejects.toThrow('Did you mean tps?');
});
