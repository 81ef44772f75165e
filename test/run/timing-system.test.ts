// TimingSystem, a public plugin for ice-boat racing, at commit d47fd83: a whole heat, and three bugs in its timing.
import { join } from 'node:path';
import { describe } from 'vitest';
import { courseOf } from '../../bench/race/circuits.js';
import { readRecording } from '../../harness/index.js';
import { entriesOf } from '../../harness/model/index.js';
import { expect, test } from '../../harness/vitest/index.js';
import { scratchFolder, slow } from '../helpers.js';

const NEEDED = ['WAKELINE_MODERN_SERVER', 'WAKELINE_TIMINGSYSTEM_JAR', 'WAKELINE_WORLDEDIT_JAR'];
const [server, jar, worldEdit] = NEEDED.map((name) => process.env[name]);
const missing = NEEDED.find((name) => !process.env[name]);

const corners = [
  [0, 120],
  [-40, 120],
  [-40, -40],
  [0, -40],
];
const through = [...corners, [0, 10]];
const typed = (text) => [{ say: text }, { coast: '250ms' }];
const at = (x, z, text) => [{ command: `tp {rider} ${x} {surface} ${z} 0 0` }, { coast: '250ms' }, ...typed(text)];
const region = (name, z, depth) =>
  [`//pos1 -7,{surface-1},${z}`, `//pos2 6,{surface+3},${z + depth - 1}`, `/trackedit region ${name}`].flatMap(typed);
const GRID = Array.from({ length: 8 }, (_, slot) => [slot % 2 ? 3.5 : -2.5, 6.5 - 3 * slot]);

/** The riders begin on foot, and the plugin gives them their boats. */
const RING = {
  course: {
    ...courseOf({ width: 14, corners: 'square', places: [...corners, [0, 0]] }, 'blue_ice'),
    lines: {
      start: [
        [-7, 10],
        [7, 10],
      ],
      checkpoint: [
        [-7, 92],
        [7, 92],
      ],
    },
    viewDistance: 6,
  },
  start: { board: 'none' },
  prepare: {
    ride: [
      ...at(0.5, 0.5, '/trackedit create boat Ring'),
      ...region('start', 10, 6),
      ...region('checkpoint 1', 92, 6),
      ...GRID.flatMap(([x, z]) => at(x, z, '/trackedit location grid')),
      ...at(-20.5, 10.5, '/trackedit location finish_tp_all'),
      ...typed('/trackedit open'),
      { coast: '1s' },
    ],
  },
  rider: { name: 'Alex', op: true },
  lag: { tps: 20 },
};

function options() {
  const project = { plugins: { timing: { jar, with: [worldEdit] } } };
  return { cwd: scratchFolder({ 'wakeline.yaml': JSON.stringify(project) }), server, plugin: 'timing', workers: 1 };
}

/** Rides a time trial. Gives by how many milliseconds each time that is announced falls short of the true one. */
async function shortfalls(ride, laps, lag = RING.lag) {
  const short = [];
  async function timeTrial({ rider }) {
    await rider.say('/tt Ring');
    await rider.coast('2s');
    await rider.drive({ through, laps });
    await rider.until({ line: 'start' });
    while (short.length < laps) {
      const { lapMs } = await rider.until({ line: 'start' });
      const { text } = await rider.until({ log: 'Alex finished Ring' });
      short.push(Math.round(lapMs - 1000 * Number(/[\d.]+$/.exec(text))));
    }
  }
  expect(await ride({ ...RING, lag, ride: timeTrial }, options())).toHavePassed();
  return short;
}

describe.skipIf(missing)(`TimingSystem${missing ? ` (skipped: ${missing} names no jar)` : ''}`, slow, () => {
  test('times the first lap truly, and each later one up to 50 ms short', async ({ ride }) => {
    const [first, ...later] = await shortfalls(ride, 3);
    expect(Math.abs(first)).toBeLessThanOrEqual(2);
    expect(Math.max(...later)).toBeGreaterThan(5);
    expect(Math.max(...later)).toBeLessThanOrEqual(51);
  });

  test('lets a stall of the link at the start line buy a record', async ({ ride }) => {
    const [short] = await shortfalls(ride, 1, { stalls: { at: '3s', for: '900ms' } });
    expect(short).toBeGreaterThan(600);
  });

  test.for([
    ['misses', 1, 'never'],
    ['sees', 3, 'sees'],
  ])('%s a fast boat at a checkpoint of depth %d', async ([, depth, check], { ride }) => {
    const edit = [...typed('/trackedit select Ring'), ...region('checkpoint 1', 92, depth)];
    const steps = [...edit, { say: '/tt Ring' }, { coast: '2s' }, { forward: '5s' }];
    const expectations = [
      { sees: [{ log: 'Alex started' }, { line: 'checkpoint' }] },
      { [check]: { log: 'passed checkpoint 1' } },
    ];
    expect(await ride({ ...RING, ride: steps, expect: expectations }, options())).toHavePassed();
  });

  test('runs a heat of eight from its grid, with a rider who drops out and rejoins, and repeats it', async ({
    ride,
  }) => {
    const names = ['Alex', 'Bea', 'Cal', 'Dee', 'Eli', 'Fay', 'Gus', 'Hal'];
    const race = (laps) => ({ drive: { through, laps } });
    const toGrid = [{ together: 'created' }, ...typed('/race join'), { coast: '1s' }, { together: 'grid' }];
    const heat = {
      ...RING,
      ride: [...typed('/race create Ring 3'), ...toGrid, { say: '/race start' }, race(3)],
      riders: names.slice(1).map((name, index) => ({
        name,
        start: { board: 'none', at: [0.5, -25.5 - index] },
        latency: `${20 * index}ms`,
        ride: [...toGrid, ...(name === 'Dee' ? [race(1), 'reconnect', race(2)] : [race(3)])],
      })),
      expect: {
        sees: [
          { event: 'HeatFinishEvent', times: 1 },
          { event: 'DriverFinishHeatEvent', times: 8 },
          ...names.map((name) => ({ log: `${name} finished lap in`, times: 3 })),
        ],
      },
    };
    const signalsOf = async ({ folder, recording }) => {
      const whole = await readRecording(join(folder, recording));
      return entriesOf(whole, 'signal').filter(({ kind }) => ['line', 'log', 'chat'].includes(kind));
    };
    const first = await ride(heat, options());
    expect(first).toHavePassed();
    expect(first).toMatchObject({ repeatable: true });
    expect(await signalsOf(await ride(heat, options()))).toEqual(await signalsOf(first));
  });
});
