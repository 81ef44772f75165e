import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRecording, run } from '../../harness/index.js';
import { entriesOf, otherRecordingsOf } from '../../harness/model/index.js';
import { bothServers, scratchFolder, slow } from '../helpers.js';

/** A channel 8 blocks wide round an island. */
const MOAT = {
  blocks: [
    { block: 'stone', from: [-23, -15], to: [4, 24] },
    { block: 'air', from: [-22, 0, -14], to: [3, 1, 23] },
    { block: 'water', from: [-22, -4, -14], to: [3, -1, 23] },
    { block: 'stone', from: [-14, -6], to: [-5, 15] },
  ],
  lines: {
    start: [
      [-4, 3],
      [4, 3],
    ],
  },
};
const ROUND = [
  [0, 20],
  [-18, 20],
  [-18, -10],
  [0, -10],
  [0, 3],
];

async function ride(scenario, server = 'embedded') {
  const options = { cwd: scratchFolder(), server, plugins: ['none'], workers: 1 };
  const { folder, results } = await run({ ...options, scenarios: [{ lag: { tps: 20 }, ...scenario }] });
  const [result] = results.rides;
  return { ...result, recording: await readRecording(join(folder, result.recording)) };
}

describe.for(bothServers)('in 1.8, %s', ([, server]) => {
  test.skipIf(!server)('a driver laps with the mouse, and the line times each lap', slow, async () => {
    const { status, reason, metrics, recording } = await ride(
      {
        course: MOAT,
        ride: { drive: { through: ROUND, laps: 2 } },
        expect: { sees: { line: 'start', times: 3 }, atMost: { wallTouches: 0, breaks: 0 } },
      },
      server,
    );
    expect([status, reason]).toEqual(['passed', undefined]);
    const [first, second, third] = entriesOf(recording, 'signal').filter(({ kind }) => kind === 'line');
    expect(first.lapMs).toBeUndefined();
    expect(third.lapMs).toBeCloseTo(third.t - second.t, 0);
    expect(metrics.distance / 2).toBeLessThan(96);
  });
});

test('a scrape along a wall is one touch', async () => {
  const { metrics } = await ride({
    course: { blocks: [{ block: 'stone', from: [2, -5], to: [2, 30] }] },
    start: { at: [1.2, 0.5], heading: -45 },
    ride: { forward: '1s' },
  });
  expect(metrics.wallTouches).toBe(1);
});

test('a drive to a place that is walled in says so', async () => {
  const { status, reason } = await ride({
    course: {
      blocks: [
        { block: 'stone', from: [-25, 6], to: [25, 56] },
        { block: 'stone', from: [-25, -6], to: [25, -6] },
        { block: 'stone', from: [-6, -6], to: [-6, 6] },
        { block: 'stone', from: [6, -6], to: [6, 6] },
      ],
    },
    ride: { drive: { through: [[0, 30]] } },
  });
  expect([status, reason]).toEqual(['failed', expect.stringContaining('sees no way to [0, 30]')]);
});

describe('a heat', () => {
  const sam = { name: 'Sam', start: { at: [8.5, 0.5] } };

  test('of twenty sets off together, however long each took to get ready', slow, async () => {
    const stepsAfter = (ticks) => [{ coast: `${ticks} ticks` }, { together: 'grid' }, { forward: '1s' }];
    const riders = Array.from({ length: 19 }, (_, index) => ({
      name: `Racer${index}`,
      start: { at: [3.5 + 3 * index, 0.5] },
      ride: stepsAfter(index + 2),
    }));
    const { status, recording } = await ride({ course: { viewDistance: 2 }, riders, ride: stepsAfter(1) });
    const times = [recording, ...otherRecordingsOf(recording).map((each) => each.recording)].map(
      (each) => entriesOf(each, 'step').find(({ text }) => text.startsWith('forward')).t,
    );
    expect([status, times.length]).toEqual(['passed', 20]);
    expect(Math.max(...times) - Math.min(...times)).toBeLessThanOrEqual(50);
  });

  test('whose rider never comes to the word fails, and names them', async () => {
    const { status, reason } = await ride({ riders: [{ ...sam, ride: { coast: '1s' } }], ride: { together: 'grid' } });
    expect([status, reason]).toEqual(['failed', expect.stringContaining("Sam's steps ended without it")]);
  });

  test('can be ridden from one function, with a handle on each of the others', async () => {
    const got = {};
    const result = await ride({
      course: {
        lines: {
          finish: [
            [-5, 4],
            [15, 4],
          ],
        },
      },
      riders: [sam],
      async ride({ rider, riders }) {
        await Promise.all([rider.coast('1s'), riders.Sam.forward('2s')]);
        await rider.forward('2s');
        Object.assign(got, {
          own: await rider.until({ line: 'finish' }),
          sams: await riders.Sam.until({ line: 'finish' }),
        });
      },
    });
    expect(result).toMatchObject({ status: 'passed', repeatable: true });
    expect(got.sams.rider).toBe('Sam');
    expect(got.own.t - got.sams.t).toBeCloseTo(2000, -2);
  });

  test('fails if a step that was asked of another was not awaited', async () => {
    const { reason } = await ride({ riders: [sam], ride: async ({ riders }) => void riders.Sam.forward('1s') });
    expect(reason).toMatch(/ended before its forward did/);
  });
});
