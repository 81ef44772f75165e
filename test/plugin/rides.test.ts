// EvenKeel's Java core against the game's rules, on the embedded server. Each ride is judged by its own expectations.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { Chunks } from '../../harness/eras/legacy/client/chunks.js';
import { LegacyView } from '../../harness/eras/legacy/client/view.js';
import { seededRandom } from '../../harness/lag/random.js';
import { expectPassed, ride } from './helpers.js';

const SHIPPED = fileURLToPath(new URL('../../scenarios/evenkeel', import.meta.url));
const SAFE = { atMost: { halfUnsits: 0, forcedDismounts: 0, boatsLeft: 1, viewKick: 0.99 }, atLeast: { boatsLeft: 1 } };
const course = { viewDistance: 3 };

test('every command and permission gives its reply', async () => {
  const rides = await ride(SHIPPED);
  expectPassed(rides);
  expect(rides.flatMap(({ replies }) => replies).length).toBeGreaterThan(35);
});

test('the lags that hunts have found stay mended', async () => {
  expectPassed(await ride(fileURLToPath(new URL('found', import.meta.url))));
});

test('boarding a moving boat again leaves no drift to put right', async () => {
  const [{ entries, status }] = await ride({
    course,
    ride: [{ forward: '1s' }, 'dismount', 'board', { forward: '12s' }],
    lag: { tps: 5 },
    expect: { atMost: { finalDivergence: 2 } },
  });
  const aboard = entries.find(({ mark }) => mark === 'aboard');
  expect(status).toBe('passed');
  expect(entries.filter(({ type, t }) => type === 'moved' && t > aboard.t + 1000)).toEqual([]);
});

test('viewKick sees the flash when a position packet wraps the yaw', () => {
  const view = new LegacyView(new Chunks(), () => {});
  const flashAfter = (yaw) => {
    const packet = { name: 'position', data: { x: 0, y: 0, z: 0, yaw, pitch: 0, flags: 31 } };
    view.player.yaw = 444;
    view.handle(packet);
    return [view.player.yaw, view.correctionIn(packet)?.flashDegrees];
  };
  expect([flashAfter(0), flashAfter(-360)]).toEqual([
    [84, 180],
    [84, undefined],
  ]);
});

test('catch-up follows a seeded course of turns and coasting, and never touches the shown boat', async () => {
  const random = seededRandom(1, 'course');
  const leg = () => [
    { turn: Math.round(random() * 340) - 170.5 },
    { [random() < 0.7 ? 'forward' : random() < 0.5 ? 'coast' : 'back']: `${Math.ceil(random() * 60) * 50}ms` },
  ];
  const untouched = { maxJump: 0, interference: 0.1, ejectError: 1.5 };
  expectPassed(
    await ride({
      course,
      ride: [...Array.from({ length: 8 }, leg).flat(), 'dismount'],
      lag: [
        { tps: 13 },
        { tps: 5 },
        { tps: 10, latency: '200ms' },
        { entitiesEvery: 3, latency: '80ms', jitter: '40ms' },
      ],
      expect: [
        { atMost: { ...untouched, maxDivergence: 2 } },
        { when: { tps: 13 }, atMost: { p95Divergence: 1.2 } },
        { when: { latency: '200ms' }, atMost: { p95Divergence: 1.5 } },
      ],
    }),
  );
});

test('catch-up follows a rider who turned while the connection was stalled', async () => {
  expectPassed(
    await ride({
      course,
      ride: [{ forward: '4s' }, { turn: 90 }, { forward: '4s' }],
      lag: [{ tps: 10, stalls: [{ at: '3.5s', for: '2s' }] }],
      expect: [{ atMost: { finalDivergence: 1, jumps: 0 } }],
    }),
  );
});

test('100 seeded crossings part no rider from a boat, and turn no view', async () => {
  const random = seededRandom(1, 'crossings');
  const spot = (reach) => [0, 0].map(() => Math.round((random() - 0.5) * reach));
  const warp = (_, index) => [{ teleport: spot(index % 2 ? 3000 : 60) }, { turn: Math.round(random() * 120) - 60.5 }];
  const warps = () => ({
    course,
    ride: [{ forward: '2s' }, ...Array.from({ length: 10 }, warp).flat(), { forward: '10s' }],
    lag: [{ tps: 20, latency: '1000ms' }, { tps: 10 }],
    expect: [SAFE],
  });
  const corners = {
    course: { ...course, regions: { size: 16, origin: [0, 0], freeze: '300ms' } },
    start: { at: [-0.5, 1], heading: 45 },
    ride: [{ forward: '18s' }],
    lag: [{ tps: 20, latency: '1000ms' }],
    expect: [SAFE],
  };
  const rides = await ride([warps(), corners], { plugins: ['catch-up', 'classic', 'resync'] });
  const more = await ride([warps(), corners], { seed: 2 });
  expectPassed([...rides, ...more]);
  expect([...rides, ...more].reduce((sum, { metrics }) => sum + metrics.handOffs, 0)).toBeGreaterThanOrEqual(100);
});

test('a half-unsit that another plugin caused is cured within 5 s, with 1000 ms of delay', async () => {
  const scenario = (careless, teleport) => ({
    course,
    handOffs: { careless, force: true },
    ride: [{ forward: '1s' }, { teleport }, { forward: '7s' }],
    lag: [{ tps: 10, latency: '1000ms' }],
    expect: [
      { when: { plugin: 'catch-up' }, atMost: { unseatedSeconds: 5, finalDivergence: 5 } },
      { when: { plugin: 'none' }, atLeast: { unseatedSeconds: 6 } },
    ],
  });
  const ways = [
    scenario('together', { to: [0, 0], world: 'other' }),
    scenario('staggered', [100, 0]),
    scenario('new-boat', [1500, 0]),
  ];
  expectPassed(await ride(ways, { plugins: ['none', 'catch-up'] }));
});

test('the corner check slows a boat that cuts a corner, and no other', async () => {
  const scenario = { course, start: { heading: [45, 20] }, ride: [{ forward: '10s' }], lag: [{ tps: 10 }] };
  const settings = { 'region-size': 256, 'region-origin-x': -25, 'region-origin-z': 27 };
  const [cutting, clear] = await ride(scenario, { setUp: { mode: 'catch-up', settings } });
  const [free] = await ride({ ...scenario, start: {} });
  expect(clear.metrics.distance).toBeCloseTo(free.metrics.distance, 2);
  expect(cutting.metrics.distance).toBeLessThan(free.metrics.distance - 3);
  expect(cutting.metrics.maxDivergence).toBeLessThan(2);
});
