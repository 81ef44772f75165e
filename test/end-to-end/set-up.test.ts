import { describe } from 'vitest';
import { expect, test } from '../../harness/vitest/index.js';
import { onSpigot, realServer, slow } from '../helpers.js';

const options = { plugin: 'none', tps: 20 };
const underWay = { distance: 20, boatsLeft: 1 };

describe.skipIf(!realServer)(onSpigot, slow, () => {
  test('a rider boards a boat that they placed', async ({ ride }) => {
    const result = await ride({ start: { board: 'place', heading: 90 }, ride: { forward: '5s' } }, options);
    expect(result).toHaveAtLeast(underWay);
    expect(result).toHaveAtMost({ boatsLeft: 1, maxDivergence: 2 });
  });

  test('a boarding command that does not seat the rider fails the ride with what the server said', async ({ ride }) => {
    const { status, reason } = await ride(
      { start: { board: { command: 'aboard' } }, ride: { forward: '1s' } },
      options,
    );
    expect({ status, reason }).toEqual({
      status: 'failed',
      reason: expect.stringMatching(/not seated.*Unknown command/),
    });
  });

  test('a rider who reconnects rides on', async ({ ride }) => {
    const result = await ride({ ride: [{ coast: '1s' }, 'reconnect', { forward: '5s' }] }, options);
    expect(result).toHaveAtMost({ boatsLeft: 1, forcedDismounts: 0 });
    expect(result).toHaveAtLeast(underWay);
  });

  test('setup commands run, and an op may use what a rider may not', async ({ rides }) => {
    const asking = (op, reply) => ({
      name: `op-${op}`,
      rider: { op },
      setup: 'time set 1234',
      ride: { command: { run: 'time query daytime', as: 'rider', reply } },
    });
    for (const result of await rides([asking(true, 'Time is 12'), asking(false, 'permission')], options))
      expect(result).toHavePassed();
  });

  test('a kicked rider fails the ride, with the reason', async ({ ride }) => {
    const { status, reason } = await ride({ ride: [{ command: 'kick {rider} too slow' }, { forward: '5s' }] }, options);
    expect({ status, reason }).toEqual({ status: 'failed', reason: 'The rider was kicked: too slow' });
  });

  test('a server that stops in mid-ride is an error, and the other rides go on', async ({ rides }) => {
    const seen = [];
    const scenarios = [
      { name: 'stops', ride: [{ command: 'stop' }, { forward: '5s' }] },
      { name: 'sails', ride: { forward: '2s' } },
    ];
    const onRide = ({ scenario, status }) => seen.push(`${scenario} ${status}`);
    await expect(rides(scenarios, { ...options, workers: 1, onRide })).rejects.toThrow(/stops\/none.*server/);
    expect(seen).toEqual(expect.arrayContaining(['stops error', 'sails passed']));
  });
});
