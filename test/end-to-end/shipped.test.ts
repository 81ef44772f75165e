import { expect, test } from '../../harness/vitest/index.js';
import { slow } from '../helpers.js';

test('every shipped scenario passes on the embedded server, with its controls', slow, async ({ rides }) => {
  const all = await rides('builtin', { server: 'embedded', plugin: ['none', 'catch-up'] });
  for (const ride of all) expect(ride).toHavePassed();
  expect(all.filter(({ outcomes }) => outcomes.some(({ control }) => control)).length).toBeGreaterThan(30);
});

test('a ride of 30 minutes completes', slow, async ({ ride }) => {
  const result = await ride({ ride: { forward: '30m' } }, { server: 'embedded', plugin: 'catch-up', tps: 10 });
  expect(result.seconds).toBe(1800);
  expect(result).toHaveAtLeast({ distance: 12_500 });
  expect(result).toHaveAtMost({ maxDivergence: 2 });
});
