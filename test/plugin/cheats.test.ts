// A client that sends too fast, or claims places that it can't reach, gains nothing from catch-up.
import { describe, expect, test } from 'vitest';
import { checkServerJar } from '../../harness/servers/real/server-jar.js';
import { inRange } from '../../harness/support/versions.js';
import { bothServers, slow } from '../helpers.js';
import { modernPaper, onModernPaper, ride } from './helpers.js';

const course = { viewDistance: 3 };
const walled = { ...course, blocks: [{ block: 'stone', from: [-20, 0, 10], to: [20, 2, 10] }] };

/**
 * Each case rows for 5 s with its `rewrite` between the client and its connection. Gives where the server then has
 * the boat, by case and plugin.
 */
async function reachEach(options, cases) {
  const reached = cases.map(() => ({}));
  const scenarios = cases.map(({ where = course, lag = { tps: 10 }, rewrite }, index) => ({
    course: where,
    lag,
    async ride({ rider, server, plugin }) {
      const client = rider.bot._client;
      // The rider's own packets don't go through `client.write`.
      const pass = client.serializer.write.bind(client.serializer);
      const rewritten = rewrite((name, params) => pass({ name, params }), client);
      let packets = 0;
      client.serializer.write = ({ name, params }) => {
        packets++;
        rewritten(name, params);
      };
      await rider.forward('5s');
      expect(packets).toBeGreaterThan(100);
      reached[index][plugin] = server.boat?.z ?? null;
    },
  }));
  const rides = await ride(scenarios, { plugins: ['none', 'catch-up'], ...options });
  for (const each of reached) {
    expect(Object.keys(each).sort(), rides.map(({ reason }) => reason).join()).toEqual(['catch-up', 'none']);
  }
  return reached;
}

async function reach(options, where, rewrite) {
  const [reached] = await reachEach(options, [{ where, rewrite }]);
  return reached;
}

describe.for(bothServers)('on 1.8, %s', ([, server]) => {
  const options = { server, plugins: ['catch-up', 'none'] };

  test.skipIf(!server)(
    'a client that ticks three times too fast gets no further than an honest one',
    slow,
    async () => {
      const honest = await reach(options, course, (write) => write);
      const fast = await reach(options, course, (write) => (name, data) => {
        for (let copy = name === 'steer_vehicle' ? 3 : 1; copy > 0; copy--) write(name, data);
      });
      expect(honest['catch-up']).toBeGreaterThan(24);
      // Its ticks never wait for the link, so it may be two ahead.
      expect(fast['catch-up']).toBeLessThan(honest['catch-up'] + 0.75);
    },
  );

  test.skipIf(!server)('a client that claims to be behind a wall does not get its boat there', slow, async () => {
    const reached = await reach(options, walled, (write) => (name, data) => {
      write(name, name === 'position_look' ? { ...data, z: data.z + 30 } : data);
      if (name === 'steer_vehicle') write('position', { x: 0.5, y: 63, z: 30, onGround: false });
    });
    // A boat that broke on the wall has no place.
    expect(reached['catch-up'] ?? 0).toBeLessThan(10);
  });
});

onModernPaper('on modern Paper', () => {
  /** Sends these steps in each tick, in place of the honest move, and goes on from wherever the server puts it. */
  const stepping = (steps) => (write, client) => {
    let z = null;
    let move = null;
    client.on('vehicle_move', (place) => {
      z = place.z;
      write('vehicle_move', { ...place, onGround: false });
    });
    return (name, data) => {
      if (name === 'vehicle_move') move ??= data;
      else write(name, data);
      if (name !== 'tick_end' || !move) return;
      z ??= move.z;
      for (const step of steps) {
        z += step;
        write('look', { yaw: 0, pitch: 0, flags: {} });
        write('vehicle_move', { ...move, z });
      }
    };
  };

  test('a client that moves three times a tick gets one move for each 50 ms', slow, async () => {
    const reached = await reach(modernPaper, course, stepping([0.4, 0.4, 0.4]));
    expect(reached.none).toBeGreaterThan(100);
    // It may have a few moves in hand from before the first step.
    expect(reached['catch-up']).toBeLessThan(0.5 + 0.4 * 105);
  });

  test('moves through a wall are still refused', slow, async () => {
    // The first move that meets the wall ends 0.79 block inside it, or 0.19.
    const cases = [3.2, 3].map((step) => ({ where: walled, rewrite: stepping([step]) }));
    const [deep, shallow] = await reachEach(modernPaper, cases);
    expect(Math.max(deep.none, deep['catch-up'])).toBeLessThan(10);
    // From 1.21.6 Paper accepts an overlap of under 0.25 block, and the wall then stops nothing.
    const { version } = await checkServerJar(modernPaper.server);
    if (inRange(version, '<1.21.6')) expect(Math.max(shallow.none, shallow['catch-up'])).toBeLessThan(10);
    else {
      expect(shallow.none).toBeGreaterThan(10);
      expect(shallow['catch-up']).toBeLessThanOrEqual(shallow.none);
    }
  });

  test('a leap gets no further than on stock Paper', slow, async () => {
    const pause = [{ at: '1s', for: '2s' }];
    const lags = [{ tps: 20 }, { tps: 10 }, { tps: 5 }, { freezes: pause }, { stalls: pause, latency: '200ms' }];
    const cases = [
      ...lags.flatMap((lag) => [25, 45].map((step) => ({ lag, step }))),
      // Paper accepts these outside a burst.
      ...lags.slice(3).map((lag) => ({ lag, step: 7 })),
    ];
    const reached = await reachEach(
      modernPaper,
      cases.map(({ lag, step }) => ({ lag, rewrite: stepping([step]) })),
    );
    for (const [index, each] of cases.entries()) {
      expect(reached[index]['catch-up'], JSON.stringify(each)).toBeLessThanOrEqual(reached[index].none);
      if (each.step > 20) expect(reached[index]['catch-up'], JSON.stringify(each)).toBeLessThan(1);
    }
  });
});
