import { expect, test } from 'vitest';
import * as limits from '../../harness/model/limits.js';
import { loadProject } from '../../harness/scenario/project.js';
import { scratchFolder } from '../helpers.js';
import { loadOne, RIDE, refusal } from './helpers.js';

const repeat = (text, count) => Array(count).fill(text).join(', ');
const tenfold = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${repeat(`*k${n}`, 10)}]`).join('\n');

const FILES = [
  ['size', `#${'x'.repeat(limits.MAX_FILE_BYTES)}`, 'the limit is 2,097,152'],
  ['aliases', `a: &a x\nb: [${repeat('*a', limits.MAX_ALIASES + 1)}]`, ':2: There are over 1,000 aliases'],
  ['expanded size', `k0: &k0 x\n${tenfold}`, ':6: With aliases expanded, this holds over 100,000 values'],
  ['values', `[${repeat('x', limits.MAX_VALUES + 1)}]`, ':1: The file holds over 100,000 values'],
  ['keys', Array.from({ length: 2000 }, (_, n) => `k${n}: x`).join('\n'), ':1001: Over 1,000 keys'],
  ['nested brackets', `a: b\nc: ${'['.repeat(100_000)}`, ':2: Values are nested more than 32 deep'],
  ['nested lists', '- '.repeat(100_000), ':1: Values are nested more than 32 deep'],
];

test.each(FILES)('a scenario over the limit on %s is refused', async (_, text, cause) => {
  expect(await refusal(loadOne(text))).toContain(cause);
});

test.each(FILES)('a project file over the limit on %s is refused', async (_, text, cause) => {
  expect(await refusal(loadProject(scratchFolder({ 'wakeline.yaml': text })))).toContain(cause);
});

const boxTo = (corner) => `${RIDE}course: { blocks: { block: stone, from: [10, 0, 1], to: [${corner}] } }`;

test.each([
  ['course volume', (over) => boxTo(`1009, 0, ${limits.MAX_COURSE_VOLUME / 1000 + over}`), 'the limit is 5,000,000'],
  ['height', (over) => boxTo(`10, ${limits.MAX_Y + over}, 1`), 'from -7 to 240'],
  ['depth', (over) => boxTo(`10, ${limits.MIN_Y - over}, 1`), 'from -7 to 240'],
  ['coordinates', (over) => `${RIDE}start: { at: [${limits.MAX_COORDINATE + over}, 0] }`, 'to 29,000,000'],
  [
    'reach',
    (over) => `start: { at: [0, 0] }\nride: { teleport: [${limits.MAX_REACH + over}, 0] }`,
    'over 100,000 blocks',
  ],
  ['ride length', (over) => `ride: [{ forward: 3h }, { coast: ${3600 + over}s }]`, 'the limit is 4h'],
  [
    'ride length by goto',
    (over) => `ride: [{ forward: 1h }, { goto: [0, ${80_000 + over * 10_000}] }]`,
    'the limit is 4h',
  ],
  ['latency', (over) => `${RIDE}lag: { latency: ${limits.MAX_LATENCY_MS + over}ms }`, 'from 0s to 10s'],
  ['a freeze', (over) => `${RIDE}lag: { freezes: { at: 0s, for: ${limits.MAX_PAUSE_MS + over}ms } }`, 'to 10m'],
  ['slow ticks', (over) => `${RIDE}lag: { tps: ${limits.MIN_TPS - over / 10} }`, 'from 0.5 to 20'],
  ['fast ticks', (over) => `${RIDE}lag: { tps: ${limits.MAX_TPS + over} }`, 'from 0.5 to 20'],
  [
    'onlookers',
    (over) => `${RIDE}onlookers: [${repeat('{ at: [5, 5] }', limits.MAX_ONLOOKERS + over)}]`,
    'limit is 16',
  ],
  ['names', (over) => `${RIDE}name: ${'n'.repeat(limits.MAX_NAME_LENGTH + over)}`, 'the limit is 200'],
])('the limit on %s may be reached but not passed', async (_, text, cause) => {
  await expect(loadOne(text(0))).resolves.toBeDefined();
  expect(await refusal(loadOne(text(1)))).toContain(cause);
});

test('a flood of mistakes is cut short', async () => {
  const lines = (await refusal(loadOne(`ride: [${repeat('x', 1000)}]`))).split('\n');
  expect([lines[0], lines.length, lines.at(-1)]).toEqual(['1000 mistakes:', 202, '  and 800 more.']);
});
