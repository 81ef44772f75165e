import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { judgeShots } from '../../harness/analysis/shots.js';
import { realServer } from '../helpers.js';
import { ride as rideAll } from '../plugin/helpers.js';

const SHIPPED = fileURLToPath(new URL('../../scenarios/onlookers', import.meta.url));
const SNIPER = { latency: '300ms', jitter: '20ms', shoots: { every: '100ms' } };

function ride(scenario, options) {
  const watched = scenario.ride ? { name: 'watched', lag: [{ tps: 20 }], ...scenario } : scenario;
  return rideAll(watched, { plugins: ['none'], ...options });
}

async function rideShipped(server) {
  const rides = await ride(SHIPPED, { server });
  expect(rides.map(({ status, reason, checks }) => [status, reason, checks])).toEqual(
    Array(3).fill(['passed', undefined, 1]),
  );
  for (const { header, entries, findings, scenario } of rides) {
    expect(judgeShots({ header, entries }).filter(({ wellAimed }) => wellAimed).length).toBeGreaterThan(50);
    expect(findings.some(({ kind }) => kind === 'lost-hit')).toBe(scenario !== 'onlooker-at-rest');
  }
}

test('the shipped scenarios lose hits on a crossing boat only, and the rewind gives them back', () =>
  rideShipped('embedded'));

test.runIf(realServer)('so they do on a real server (needs WAKELINE_SERVER to name a jar)', () =>
  rideShipped(realServer),
);

test('each onlooker has a link of their own, and one out of sight holds fire', async () => {
  const onlookers = [
    { ...SNIPER, at: [10, 0] },
    { at: [-10, 0], shoots: { every: '1s' } },
    { ...SNIPER, at: [200, 0] },
  ];
  const [{ entries }] = await ride({ onlookers, ride: [{ coast: '3s' }] });
  const shots = entries.filter(({ type }) => type === 'shot');
  const [slow, quick, far] = [0, 1, 2].map((index) =>
    shots.filter(({ onlooker }) => onlooker === index).map(({ t, arrivedAt }) => arrivedAt - t),
  );
  expect(Math.min(...slow)).toBeGreaterThanOrEqual(140);
  expect(Math.max(...slow)).toBeLessThanOrEqual(160);
  expect(new Set(slow).size).toBeGreaterThan(20);
  expect([quick, far]).toEqual([[0, 0, 0], []]);
});

test("the rewind holds as the boat comes into view and is teleported by the tracker, and the course's boat is ignored", async () => {
  const course = { entities: [{ entity: 'boat', at: [15, 110] }] };
  const [{ metrics, entries }] = await ride({
    course,
    onlookers: [{ ...SNIPER, at: [12, 120] }],
    ride: [{ forward: '22s' }],
  });
  expect(entries.filter(({ snapped, t }) => snapped && t > 0)).toHaveLength(2);
  expect(metrics.observerError).toBeLessThan(4);
  expect(metrics.rewoundHits).toBeGreaterThanOrEqual(0.99);
});

test('the rewind follows a slow server, and cannot follow a client that coasts through a freeze', async () => {
  const lag = [{ tps: 10 }, { tps: 20, freezes: [{ at: '4s', for: '3s' }] }];
  const [slow, frozen] = await ride({ lag, onlookers: [{ ...SNIPER, at: [24, 20] }], ride: [{ forward: '8s' }] });
  expect(slow.metrics.rewoundHits).toBeGreaterThanOrEqual(0.99);
  expect(frozen.metrics.rewoundHits).toBeLessThan(0.9);
});

test('a seed gives the same shots again, and another seed gives others', async () => {
  const scenario = { onlookers: [{ ...SNIPER, at: [10, 0] }], ride: [{ forward: '1s' }] };
  const shotsOf = async (seed) => (await ride(scenario, { seed }))[0].entries.filter(({ type }) => type === 'shot');
  const first = await shotsOf(1);
  expect(await shotsOf(1)).toEqual(first);
  expect(await shotsOf(2)).not.toEqual(first);
});
