// The harness against figures that were measured with the real 1.8.9 client on Spigot 1.8.8.
import { describe } from 'vitest';
import { expect, test } from '../../harness/vitest/index.js';
import { bothServers, onSpigot, realServer, slow } from '../helpers.js';

const straight = { name: 'straight', ride: [{ forward: '30s' }, 'dismount'] };

for (const [where, server] of bothServers) {
  describe.skipIf(!server)(where, slow, () => {
    test('with no plugin, 30 s end 97 blocks apart at 10 TPS and 136 at 5', async ({ rides }) => {
      const [ten, five] = await rides(straight, { server, plugin: 'none', tps: [10, 5] });
      expect(ten).toHaveAtLeast({ finalDivergence: 97 * 0.95, meanDivergence: 45 * 0.95, achievedTps: 9.9 });
      expect(ten).toHaveAtMost({ finalDivergence: 97 * 1.05, meanDivergence: 45 * 1.05, achievedTps: 10.1, jumps: 0 });
      expect(five).toHaveAtLeast({ finalDivergence: 136 * 0.95 });
      expect(five).toHaveAtMost({ finalDivergence: 136 * 1.05 });
    });

    test('classic lands the rider by the boat, and resync throws them back', async ({ rides }) => {
      const minute = { name: 'minute', plugins: 'resync', ride: { forward: '70s' } };
      const [classic, resync] = await rides([{ ...straight, plugins: 'classic' }, minute], {
        server,
        plugin: ['classic', 'resync'],
        tps: 10,
      });
      expect(classic).toHaveAtMost({ ejectError: 2 });
      // The routine teleport makes one jump in that time, and the plugin the other.
      expect(resync).toHaveAtLeast({ jumps: 2, maxJump: 100 });
      expect(
        resync.findings.filter(({ kind, seconds }) => kind === 'jump' && seconds > 55 && seconds < 62),
      ).toHaveLength(1);
    });

    test('the hidden wall breaks the boat as a phantom at 10 TPS, and not at 20', async ({ rides }) => {
      const [full, slowed] = await rides('hidden-wall', { server, plugin: 'none', tps: [20, 10] });
      expect(full).toHaveAtMost({ breaks: 0 });
      expect(slowed).toHaveAtLeast({ phantomBreaks: 1 });
    });

    test('the ride waits for a boat that is still on its way to the wall', async ({ ride }) => {
      const result = await ride('scenarios/wall.yaml', { server, plugin: 'none', tps: 10 });
      expect(result).toHaveAtLeast({ breaks: 1, breakDelay: 6.5 });
      expect(result).toHaveAtMost({ missedBreaks: 0, phantomBreaks: 0, breakDelay: 8 });
    });
  });
}

const original = process.env.WAKELINE_ORIGINAL_JAR;

describe.skipIf(!realServer || !original)(
  `${onSpigot}, with the LessLaggyBoats jar that WAKELINE_ORIGINAL_JAR names`,
  slow,
  () => {
    test('30 s at 10 TPS show what the real client did', async ({ ride }) => {
      const result = await ride(straight, { plugin: original, tps: 10 });
      expect(result).toHaveAtLeast({ meanDivergence: 4.5, jumps: 8 });
      expect(result).toHaveAtMost({ meanDivergence: 6, jumps: 10, ejectError: 1.5 });
    });
  },
);
