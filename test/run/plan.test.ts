import { expect, test } from 'vitest';
import { combine, NOT_STARTED } from '../../harness/model/index.js';
import { planRun } from '../../harness/run/plan/plan.js';
import { Layout } from '../../harness/run/runner/layout.js';
import { file, scratchFolder } from '../helpers.js';
import { SERVER_ENTRIES, zip } from '../servers/real/helpers.js';

const plan = (options) => planRun({ server: 'embedded', ...options });
const idsOf = ({ rides }) => rides.map(({ identity }) => identity.id);
const serverJar = () => file(scratchFolder(), 'server.jar', zip(SERVER_ENTRIES));
const ahead = { name: 'a', ride: { forward: '30s' } };

test('an id names all that sets a ride apart', async () => {
  const lag = [
    { tps: 10 },
    { tps: 20, latency: '150ms', jitter: '30ms', stalls: [{ at: '1s', for: '500ms' }] },
    { tps: 20, freezes: [{ at: '5s', for: '3s' }], entitiesEvery: 3 },
  ];
  expect(idsOf(await plan({ scenarios: [{ ...ahead, lag }], plugins: ['none'] }))).toEqual([
    'a/none/10tps',
    'a/none/20tps+150ms+jitter30ms+stall500ms@1s',
    'a/none/20tps+freeze3s@5s+entities1in3',
  ]);
  const scenarios = [{ ...ahead, start: { heading: [0, -90] } }];
  expect(idsOf(await plan({ scenarios, plugins: ['classic'], tps: [5], repeatEach: 2 }))).toEqual([
    'a/classic/5tps',
    'a/classic/5tps/repeat2',
    'a/classic/5tps/heading-90',
    'a/classic/5tps/heading-90/repeat2',
  ]);
});

test('--ride finds a repeat with no --repeat-each', async () => {
  expect(idsOf(await plan({ scenarios: [ahead], ride: 'a/none/10tps/repeat7' }))).toEqual(['a/none/10tps/repeat7']);
});

test('shards hold each shipped ride once, and agree on the matrix', async () => {
  const server = serverJar();
  const whole = await plan({ server });
  const shards = await Promise.all([1, 2, 3].map((index) => plan({ server, shard: { index, count: 3 } })));
  expect(shards.flatMap(idsOf).sort()).toEqual(idsOf(whole).sort());
  expect(new Set(idsOf(whole)).size).toBe(whole.rides.length);
  expect(new Set(shards.map(({ matrix }) => matrix))).toEqual(new Set([whole.matrix]));
  expect((await plan({ server, seed: 2 })).matrix).not.toBe(whole.matrix);
});

test('lanes lie apart at positive multiples of 512', async () => {
  const { rides } = await plan({ scenarios: ['long-haul', 'turns', 'warp'], plugins: ['none'], tps: [20] });
  const layout = new Layout();
  let east = 0;
  for (const { offset, plan: lane } of rides.map((ride) => layout.place(ride))) {
    expect([offset.x % 512, offset.z % 512]).toEqual([0, 0]);
    expect(lane.bounds.min.x).toBeGreaterThanOrEqual(east);
    expect(lane.bounds.min.z).toBeGreaterThan(0);
    east = lane.bounds.max.x;
  }
});

test('--against repeats three times on the wall clock only', async () => {
  const server = serverJar();
  const options = { scenarios: [ahead], plugins: ['none', 'classic'], tps: [10], against: 'none' };
  expect((await plan(options)).rides).toHaveLength(2);
  expect((await plan({ ...options, server, clock: 'simulated' })).rides).toHaveLength(2);
  expect((await plan({ ...options, server, clock: 'wall' })).rides).toHaveLength(6);
});

test('a ride whose server never started does not take its name from a run', () => {
  const started = { brand: 'Paper', java: '21', jars: { a: '1' } };
  expect(combine(started, { brand: NOT_STARTED, jars: { b: '2' } })).toEqual({ ...started, jars: { a: '1', b: '2' } });
});
