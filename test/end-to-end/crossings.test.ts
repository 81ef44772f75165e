import { join } from 'node:path';
import { describe } from 'vitest';
import { readRecording } from '../../harness/index.js';
import { seededRandom } from '../../harness/lag/random.js';
import { cornerScenario } from '../../harness/run/corner-sweep.js';
import { expect, test } from '../../harness/vitest/index.js';
import { bothServers, scratchFolder, slow, wakeline } from '../helpers.js';

/** The packets that decide the seat, from the last hand-off on. docs/architecture.md explains them. */
async function seatPackets({ folder, recording }) {
  const { entries } = await readRecording(join(folder, recording));
  const since = entries.findLast(({ type }) => type === 'handOff').t - 400;
  return entries.flatMap(({ type, t, name, text }) => {
    if (type !== 'packet' || t < since) return [];
    if (name === 'attach_entity') return text === 'rider out' ? 'out' : text.includes('unknown') ? 'in unknown' : 'in';
    return { spawn_entity: 'spawn', entity_destroy: 'destroy', respawn: 'respawn' }[name] ?? [];
  });
}

/** Over 100 crossings: 40 teleports, near and far, and the borders at 36 corners. Over half are on a link with 1000 ms of delay. */
function seededCrossings(seed) {
  const random = seededRandom(seed);
  const lagOf = (index) => ({ tps: index < 2 ? 20 : 10, latency: index % 2 ? '1s' : '0ms' });
  const warps = [0, 1, 2, 3].map((index) => ({
    name: `warps-${index}`,
    lag: lagOf(index),
    ride: [
      ...Array.from({ length: 10 }, (_, hop) => {
        const reach = hop % 2 ? 1500 : 100;
        const to = [Math.round(random() * reach), Math.round(random() * reach)];
        return [
          { forward: `${2000 + Math.round(random() * 30) * 50}ms` },
          { turn: random() < 0.5 ? 60 : -60 },
          { teleport: to },
          { turn: 30 },
        ];
      }).flat(),
      { forward: '8s' },
    ],
  }));
  const corners = [0, 1, 2].map((index) => ({
    name: `corners-${index}`,
    lag: lagOf(index + 1),
    // The diagonal passes within a block of every corner of the grid.
    course: { regions: { size: 16, origin: [-8 + random(), 9], freeze: '300ms' } },
    start: { heading: 45 },
    ride: [{ goto: [-192, 193] }, { coast: '3s' }],
  }));
  return [...warps, ...corners];
}

for (const [where, server] of bothServers) {
  describe.skipIf(!server)(where, slow, () => {
    test('each careless hand-off parts rider and boat by the same order of packets', async ({ rides }) => {
      const files = ['warp', 'half-unsit-new-boat', 'half-unsit-staggered', 'half-unsit-other-world'];
      const all = await rides(
        files.map((name) => `scenarios/crossings/${name}.yaml`),
        { server, plugin: 'none', tps: 20 },
      );
      const orders = await Promise.all(all.map(async (ride) => [ride.scenario, (await seatPackets(ride)).join(', ')]));
      expect(Object.fromEntries(orders)).toEqual({
        warp: 'out, in',
        'half-unsit-new-boat': 'out, in unknown, destroy, spawn',
        'half-unsit-staggered': 'out, destroy, in unknown, spawn',
        'half-unsit-other-world': 'out, respawn, respawn, in unknown, spawn',
      });
    });

    test('with EvenKeel, 100 seeded crossings lose no rider, no boat and no view', async ({ rides }) => {
      const all = await rides(seededCrossings(1), { server, plugin: 'catch-up' });
      for (const ride of all) {
        expect(ride).toHaveAtMost({ halfUnsits: 0, forcedDismounts: 0, breaks: 0, boatsLeft: 1, viewKick: 0.999 });
        expect(ride).toHaveAtLeast({ boatsLeft: 1 });
      }
      expect(all.reduce((sum, { metrics }) => sum + metrics.handOffs, 0)).toBeGreaterThanOrEqual(100);
    });

    test('the corner check brakes for a corner, and never for a boat that passes far from one', async ({ rides }) => {
      const past = (gap, setup) => ({
        ...cornerScenario({ gap, runUp: 30 }, { freezeMs: 100, careless: 'together' }),
        name: `${gap}-${setup.length}`,
        setup,
        ride: { forward: '14s' },
      });
      const checked = (gap) => {
        const [x, z] = past(gap, []).course.regions.origin;
        return past(gap, [
          `evenkeel set region-origin-x ${x}`,
          `evenkeel set region-origin-z ${z}`,
          'evenkeel set region-size 1024',
        ]);
      };
      const [free, far, near] = await rides([past(50, []), checked(50), checked(1)], {
        server,
        plugin: 'catch-up',
        tps: 20,
      });
      expect(far.metrics.distance).toBeCloseTo(free.metrics.distance, 0);
      expect(near).toHaveAtMost({ distance: free.metrics.distance - 3 });
    });
  });
}

test('the sweep shows at which latency hand-offs at a corner start to fail', async () => {
  const args = ['sweep', '--plugin', 'none', '--gap', '0.5,30', '--run-up', '20', '--latency', '0,3s'];
  const { stdout, exitCode } = await wakeline(args, { cwd: scratchFolder() });
  expect(exitCode).toBe(0);
  expect(
    stdout
      .split('\n')
      .filter((line) => /^20 /.test(line))
      .map((line) => line.split('!').length - 1),
  ).toEqual([1, 0]);
});
