import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { describe, expect, test } from 'vitest';
import { eraOfTrace } from '../../../harness/eras/index.js';
import { gameOf } from '../../../harness/eras/modern/game.js';
import { replayModern } from '../../../harness/eras/modern/replay.js';
import { readTrace } from '../../../harness/eras/trace.js';
import { builtScript } from '../../../harness/support/paths.js';

const folder = join(import.meta.dirname, '../../fixtures/traces/modern');
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
// JSON, as in the traces, has no negative zero.
const asJson = (value) => JSON.parse(JSON.stringify(value));

function withoutOutputs({ header, ticks }) {
  const inputs = ticks.map(({ boat, others, sent, serverBoat, player, ...rest }) => ({
    ...rest,
    player: player.riding ? undefined : player,
  }));
  return { header, ticks: inputs };
}

describe.each(readdirSync(folder))('the modern rider, in %s,', async (name) => {
  const trace = await readTrace(join(folder, name));

  test('shows every boat and the seat where the real client did', () => {
    const states = [];
    const replayed = replayModern(gameOf('1.21.4'), withoutOutputs(trace), ({ entities }) =>
      states.push(new Map([...entities.boats].map(([id, { body }]) => [id, { ...body }]))),
    );
    for (const [index, { tick, boat, others = [], player }] of trace.ticks.entries()) {
      expect(replayed[index].boat === null, `tick ${tick}`).toBe(boat === null);
      expect(apart(replayed[index].rider, player), `tick ${tick}`).toBeLessThan(1e-6);
      for (const real of boat ? [boat, ...others] : others) {
        expect(apart(states[index].get(real.id).position, real), `tick ${tick}`).toBeLessThan(1e-6);
      }
      if (!boat) continue;
      const { velocity, yaw, spin, status, onGround } = states[index].get(boat.id);
      expect(apart(velocity, { x: boat.vx, y: boat.vy, z: boat.vz }), `tick ${tick}`).toBeLessThan(1e-9);
      expect(boat, `tick ${tick}`).toMatchObject(asJson({ yaw, spin, status, onGround }));
    }
  });

  test('sends what the real client sent, from the click to its last tick in the boat', async () => {
    const replayed = await eraOfTrace(trace.header).replay(withoutOutputs(trace));
    let compared = 0;
    for (const [index, { tick, sent, player, keys }] of trace.ticks.entries()) {
      // How a player walks is not modelled, and on ice the legs of one who sits can touch something.
      const comparable = (packets) =>
        packets
          .filter(({ name }) => player.riding || !/^(position|look|flying)/.test(name))
          .map(({ name, data }) => ({ name, data: name === 'look' ? { ...data, flags: data.flags.onGround } : data }));
      expect(comparable(asJson(replayed[index].packets)), `tick ${tick}`).toEqual(comparable(sent));
      if (player.riding || keys.includes('use')) compared++;
    }
    expect(compared).toBeGreaterThan(50);
  });
});

test('the replay command prints a line a tick, with no boat before its spawn or after its removal', async () => {
  const path = join(folder, 'teleport.ndjson.gz');
  const { stdout, stderr } = await execaNode(builtScript('cli', 'replay.js'), [path]);
  const recorded = (await readTrace(path)).ticks.map(({ tick, boat }) => ({
    tick,
    boat: boat && { x: expect.closeTo(boat.x, 6), y: expect.closeTo(boat.y, 6), z: expect.closeTo(boat.z, 6) },
  }));
  expect(stdout.split('\n').map((line) => JSON.parse(line))).toEqual(recorded);
  expect(Number(/Largest error: (\S+)/.exec(stderr)[1])).toBeLessThan(1e-6);
});
