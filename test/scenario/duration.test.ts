import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDuration, parseDuration } from '../../harness/input/duration.js';
import { UsageError } from '../../harness/support/errors.js';

test.each([
  ['9s', 9000],
  ['9 seconds', 9000],
  [' 9 SEC ', 9000],
  ['180 ticks', 9000],
  ['1 tick', 50],
  ['1m30s', 90_000],
  ['1 minute and 30 seconds', 90_000],
  ['1h, 2 min', 3_720_000],
  ['1.1s', 1100],
  ['.5s', 500],
  ['150ms', 150],
  ['0', 0],
])('%j is %d ms', (text, ms) => {
  expect(parseDuration(text)).toBe(ms);
});

test.each(['', 's', '-1s', '1,5s', '1:30', '1m30', '1s30s', '5 lightyears', '1.2.3s', '1e3s', `${'9'.repeat(400)}s`])(
  '%j is refused',
  (text) => {
    expect(() => parseDuration(text)).toThrow(UsageError);
  },
);

test('a number with no unit is refused, with the units that it could have', () => {
  expect(() => parseDuration('200')).toThrow('200 has no unit. Write 200s, 200ms or 200 ticks.');
});

test('a formatted duration reads back as itself', () => {
  fc.assert(
    fc.property(fc.nat(100_000), fc.constantFrom(1, 100, 60_000), (count, unit) => {
      expect(parseDuration(formatDuration(count * unit))).toBe(count * unit);
    }),
    { seed: 1, numRuns: 500 },
  );
});
