// EvenKeel where the driver moves the boat.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evenKeelModesOn } from '../../harness/servers/verified.js';
import { packageRoot } from '../../harness/support/paths.js';
import { scratchFolder, slow, wakeline } from '../helpers.js';
import { commands, expectPassed, modernPaper, onModernPaper, ride } from './helpers.js';

test.each([
  ['classic', 'paper@1.21.4', "EvenKeel's mode classic, which is for Minecraft 1.8.8 only"],
  ['resync', 'paper@1.21.4', "EvenKeel's mode resync, which is for Minecraft 1.8.8 only"],
  ['catch-up', 'paper@1.21.3', 'It needs Minecraft 1.8.8, or Paper 1.21.4 to 26.1.2'],
  ['catch-up', 'paper@1.12.2', 'does not run on Minecraft 1.12.2'],
])('%s is refused by name on %s', async (plugin, server, message) => {
  await expect(ride({ ride: { forward: '1s' } }, { plugins: [plugin], server })).rejects.toThrow(message);
});

test.each([
  ['1.21.3', []],
  ['1.21.4', ['catch-up']],
  ['1.21.11', ['catch-up']],
  ['26.1.2', ['catch-up']],
  ['26.1.3', []],
  ['26.2', []],
])('on %s it has the modes %j', (version, modes) => {
  expect(evenKeelModesOn(version)).toEqual(modes);
});

onModernPaper('EvenKeel on modern Paper', () => {
  test('the shipped scenarios, and the lag that a hunt has found, pass under catch-up', slow, async () => {
    const shipped = ['modern', 'evenkeel'].map((name) => join(packageRoot, 'scenarios', name));
    const found = join(packageRoot, 'test/plugin/found/wall-beyond-the-chunks.yaml');
    const rides = await ride([...shipped, found], modernPaper);
    expectPassed(rides.filter(({ status }) => status !== 'measured'));
    // A boat that a short hand-off has stopped gets under 40 blocks.
    expect(rides.find(({ scenario }) => scenario === 'plugin-teleport').metrics.distance).toBeGreaterThan(43);
    expect(rides[0].log).not.toContain('fresh JVM');
    // These rides last longer than the server waits before it asks Mojang for its keys again.
    expect(JSON.stringify(rides.map(({ entries }) => entries))).not.toContain('yggdrasil');
    expect(rides.flatMap(({ escapes }) => escapes)).toEqual([]);
  });

  test('a ride goes on through a reload, and while it is disabled', slow, async () => {
    const [result] = await ride(
      {
        ride: [
          { forward: '2s' },
          ...commands('evenkeel set mode classic', 'evenkeel list', 'evenkeel reload'),
          { forward: '1s' },
          ...commands('evenkeel disable'),
          { forward: '1s' },
          ...commands('evenkeel enable'),
          { forward: '9s' },
          'dismount',
        ],
        lag: { tps: 10, freezes: [{ at: '7s', for: '4s' }] },
        expect: { atMost: { jumps: 0, ejectError: 2 } },
      },
      modernPaper,
    );
    expectPassed([result]);
    expect(result.replies[0]).toMatch(/classic is for Minecraft 1\.8.* It stays catch-up/);
    expect(result.replies[1]).toContain('ridden by');
  });

  test('neither the tp command nor a long fall is taken for a leap', slow, async () => {
    const tp = (by) => ({ command: `execute as {rider} on vehicle at @s run tp @s ${by}` });
    const rides = await ride(
      {
        course: { viewDistance: 3 },
        // The fall passes 6 blocks a tick after 7.5 s.
        ride: [{ forward: '1s' }, tp('~30 ~ ~'), { forward: '2s' }, tp('~ ~900 ~'), { coast: '12s' }],
        lag: [
          { tps: 5, latency: '200ms' },
          { freezes: [{ at: '10s', for: '3s' }], stalls: [{ at: '900ms', for: '1500ms' }] },
        ],
        expect: { atMost: { setbacks: 0, finalDivergence: 1 }, atLeast: { maxJump: 25 } },
      },
      modernPaper,
    );
    expectPassed(rides);
    expect(rides[0].log).not.toMatch(/leapt|moved too quickly/);
  });

  test('plugin-jar builds a jar that cures a freeze', slow, async () => {
    const jar = join(scratchFolder(), 'EvenKeel.jar');
    await wakeline(['plugin-jar', '--server', modernPaper.server, '--output', jar], { reject: true });
    const scenario = {
      ride: { forward: '8s' },
      lag: { freezes: [{ at: '2s', for: '4s' }] },
      expect: { atMost: { jumps: 0, finalDivergence: 1 } },
    };
    expectPassed(await ride(scenario, { ...modernPaper, plugins: [jar] }));
  });
});
