import { expect, test } from 'vitest';
import { judge, readRecording, run } from '../../harness/index.js';
import { scratchFolder } from '../helpers.js';

const scenario = {
  ride: [{ forward: '4s' }, { turn: 90 }, { forward: '2s' }, 'dismount'],
  lag: [
    { tps: 10, latency: '150ms', jitter: '100ms' },
    { tps: 20, spikes: { every: '2s', for: ['200ms', '1500ms'] } },
  ],
};

async function ridden(options) {
  const common = {
    scenarios: [scenario],
    server: 'embedded',
    plugins: ['none', 'catch-up'],
    cwd: scratchFolder(),
  };
  return run({ ...common, ...options });
}
const metricsOf = (...runs) =>
  Object.fromEntries(runs.flatMap(({ results }) => results.rides.map((ride) => [ride.id, ride.metrics])));

test('one seed gives identical metrics for any workers and shards, and another seed does not', async () => {
  const alone = metricsOf(await ridden({ workers: 1 }));
  expect(Object.keys(alone)).toHaveLength(4);
  expect(metricsOf(await ridden({ workers: 3 }))).toEqual(alone);
  const shards = await Promise.all([1, 2].map((index) => ridden({ workers: 1, shard: { index, count: 2 } })));
  expect(metricsOf(...shards)).toEqual(alone);
  const jittery = 'scenario/none/10tps+150ms+jitter100ms';
  expect(metricsOf(await ridden({ seed: 2, ride: jittery }))[jittery]).not.toEqual(alone[jittery]);
});

test('a stored recording is judged as it was when ridden', async () => {
  const { folder, results } = await ridden({ workers: 1, plugins: ['none'] });
  for (const ride of results.rides) expect(judge(await readRecording(`${folder}/${ride.recording}`))).toEqual(ride);
});
