import { describe, expect, test } from 'vitest';
import { applies } from '../../harness/analysis/expectations.js';
import { lagWords } from '../../harness/report/content/words.js';
import { loadOne, RIDE } from './helpers.js';

const load = (lines, more = '') => loadOne(`${RIDE}lag: { ticks: a.log }\n${more}`, { 'a.log': lines.join('\n') });
/** For each ride, its steady rate and then its freezes. */
const ridesOf = async (...lines) =>
  (await load(lines)).lag.map(({ tps, ticks }) => [tps, ...(ticks.atMs ? ticks.lengthsMs : [])]);
const behind = (time, ms) =>
  `[${time} WARN]: Can't keep up! Is the server overloaded? Running ${ms}ms or 9 ticks behind`;
const watchdog = (time, seconds) =>
  `[${time} ERROR]: The server has not responded for ${seconds} seconds! Creating thread dump`;

describe(`"Can't keep up!"`, () => {
  const steady = [behind('12:00:11', 2502), behind('12:00:31', 5002)];

  test('is ridden as freezes and as steady lag, each named, and a when on the file applies to both', async () => {
    expect(await ridesOf(...steady)).toEqual([[20, 2502, 5002], [15]]);
    const { lag, expect: expected } = await load(steady, 'expect: { when: { ticks: a.log }, atMost: { jumps: 0 } }');
    expect(lag.map(lagWords)).toEqual(['a read as freezes', '15 TPS, a read as steady lag']);
    const { reading: _, ...stored } = lag[0].ticks;
    for (const each of [...lag, { ticks: stored }])
      expect(applies(expected[0].when, { lag: each, server: {} })).toBe(true);
  });

  test.each([
    ['one line', [behind('12:00:11', 2502)], [[20, 2502]]],
    [
      'lines that steady lag would have brought sooner',
      [behind('12:00:00', 3000), behind('12:01:00', 8000)],
      [[20, 3000, 8000]],
    ],
    ['a slightly slow server', [behind('12:00:00', 2503), behind('12:00:50', 2501)], [[20, 2503, 2501], [19]]],
    ['an older Spigot', [behind('12:00:00', 30_000), behind('12:01:00', 30_000)], [[20, 30_000, 30_000], [10]]],
    [
      'steady lag, and later a freeze',
      [...steady, behind('12:05:00', 9000)],
      [
        [20, 2502, 5002, 9000],
        [15, 9000],
      ],
    ],
    [
      'a freeze that the watchdog saw',
      [steady[0], watchdog('12:00:36', 10), behind('12:00:38', 12_000)],
      [[20, 2502, 12_000]],
    ],
  ])('of %s', async (_, lines, rides) => expect(await ridesOf(...lines)).toEqual(rides));
});

test("the watchdog's lines are one freeze for each spell", async () => {
  const lines = [
    watchdog('12:00:10', 10),
    watchdog('12:00:15', 15),
    watchdog('12:03:00', 10),
    watchdog('12:09:00', 15),
  ];
  expect(await ridesOf(...lines)).toEqual([[20, 15_000, 10_000, 15_000]]);
  expect(await ridesOf('[12:00:00 ERROR]: The server has stopped responding!')).toEqual([[20, 60_000]]);
});

describe.each(['', '[18:04:11 INFO]: ', '[18:04:11] [Server thread/INFO]: [⚡] '])('after %j', (prefix) => {
  const MSPT = 'Server tick times (avg/min/max) from last 5s, 10s, 1m:';
  const TPS = 'TPS from last 5s, 10s, 1m, 5m, 15m:';
  const DURATIONS = 'Tick durations (min/med/95%ile/max ms) from last 10s, 1m:';
  const query = (mean, worst) => [
    `Average time per tick: ${mean}ms (Target: 50.0ms)`,
    `Percentiles: P50: 9.0ms P95: 20.0ms P99: ${worst}ms, sample: 100`,
  ];

  test.each([
    ['/mspt', [MSPT, '◴ 96.4/61.0/310.2, 92.1/58.3/310.2, 88.7/41.9/1840.5'], [10.4, 1840.5]],
    ['/mspt with decimal commas', [MSPT, '◴ 96,4/61,0/310,2, 92,1/58,3/310,2, 88,7/41,9/1840,5'], [10.4, 1840.5]],
    ['/mspt, whose average a freeze raised', [MSPT, '◴ 90.0/5.0/8000.0, 50.0/5.0/8000.0, 16.6/5.0/8000.0'], [20, 8000]],
    ['/mspt of a sound server', [MSPT, '◴ 9.0/5.0/20.0, 9.0/5.0/20.0, 9.0/5.0/41.0'], [20]],
    [
      'spark, whose TPS a freeze lowered',
      [TPS, ' *20.0, 19.95, 16.3, 18.81, 19.6', '', DURATIONS, ' 11.2/14.8/22.1/39.0;  10.9/15.0/24.4/11210.6'],
      [20, 11_210.6],
    ],
    [
      'spark on a slow server',
      [TPS, ' 12.5, 12.5, 12.6, 14.0, 18.0', DURATIONS, ' 70.0/80.0/95.0/120.0;  60.0/79.0/99.0/300.0'],
      [12.5, 300],
    ],
    ['/tick query', query('100.0', '250.0'), [10, 250]],
    ['/tick query after a freeze', query('59.0', '5000.0'), [20, 5000]],
  ])('%s gives its worst tick', async (_, lines, ride) => {
    expect(await ridesOf(...lines.map((line) => prefix + line))).toEqual([ride]);
  });
});
