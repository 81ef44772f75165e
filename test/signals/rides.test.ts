// Signals and waits in whole rides, on the embedded server.
import { expect, test } from 'vitest';
import { ride } from '../plugin/helpers.js';
import { refusal } from '../scenario/helpers.js';

test('until waits for the server, and a ride that never gets there fails', async () => {
  const toBuoy = (within) => [{ forward: '1s' }, { until: { near: [0.5, 20], within } }];
  const wall = { blocks: { block: 'stone', from: [-9, 25], to: [9, 25] } };
  const [slow, tooSlow, ticks, broken, told] = await ride(
    [
      { lag: { tps: 4 }, ride: toBuoy('30s') },
      { lag: { tps: 4 }, ride: toBuoy('8s') },
      { lag: { tps: 10 }, ride: { until: { serverTicks: 20 } } },
      { lag: { tps: 20 }, course: wall, ride: [{ forward: '8s' }, { until: { near: [0, 40], within: '1s' } }] },
      {
        lag: { latency: '400ms' },
        rider: { name: 'Alex' },
        ride: [{ command: { run: 'llb lag', reply: 'ticks' } }, { say: '/llb lag' }],
        expect: { sees: { chat: '/permission/i', rider: 'Alex' } },
      },
    ],
    { plugins: ['classic'] },
  );
  expect(slow.status).toBe('passed');
  expect(slow.entries.findLast(({ type }) => type === 'held').boat.z).toBeGreaterThan(18);
  expect(tooSlow.reason).toMatch(/the wait for near \[0.5, 20\] ran out, after 8.0 s. .* no nearer than \d/);
  expect(ticks.seconds).toBeCloseTo(2, 0);
  expect(broken).toMatchObject({ status: 'failed', metrics: { breaks: 1 } });
  expect(told.status, told.reason).toBe('passed');
});

test.each([
  [{ bossBar: 'Lap' }, 'Minecraft 1.8.8 has no bossBar'],
  [{ title: 'Go' }, 'This server has no title signals'],
])('a wait in code for %j is refused by name', async (signal, reason) => {
  const [result] = await ride({ lag: { tps: 20 }, ride: ({ rider }) => rider.until(signal) }, { plugins: ['none'] });
  expect(result).toMatchObject({ status: 'error', reason: expect.stringContaining(reason) });
});

test('the embedded server refuses by name what it lacks', async () => {
  const scenario = {
    rider: { items: 'stick' },
    ride: ['use', { until: { title: 'Go' } }],
    expect: { never: { event: 'VehicleExitEvent' } },
  };
  const message = await refusal(ride(scenario));
  for (const name of ['rider.items', 'the step use', 'the signal title', 'the signal event']) {
    expect(message).toContain(name);
  }
});
