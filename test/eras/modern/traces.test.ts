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

/** In two traces the player swims on into a sea that the header does not have. They are cut there. */
function withinItsWorld({ header, ticks }) {
  const east = Math.max(...header.world.map(({ to }) => to[0])) + 1;
  const end = ticks.findIndex(({ player }) => !player.riding && player.x > east + 0.25);
  return { header, ticks: end < 0 ? ticks : ticks.slice(0, end) };
}

function withoutOutputs({ header, ticks }) {
  const inputs = ticks.map(({ boat, others, sent, serverBoat, player, ...rest }) => rest);
  return { header, ticks: inputs };
}

describe.each(readdirSync(folder))('the modern rider, in %s,', async (name) => {
  const trace = withinItsWorld(await readTrace(join(folder, name)));

  test('shows every boat and the player where the real client did', () => {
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

  test('sends what the real client sent', async () => {
    const replayed = await eraOfTrace(trace.header).replay(withoutOutputs(trace));
    // A trace begins at some time after the login, so it does not say when a player who stands is to repeat their place.
    const firstMove = trace.ticks.findIndex(({ keys }) => keys.length > 0);
    const settled = trace.ticks.findIndex(
      ({ player }, index) => index >= firstMove && apart(player, trace.header.start.player) > 0,
    );
    for (const [index, { tick, sent }] of trace.ticks.entries()) {
      const comparable = (packets) =>
        packets.filter(({ name }) => index >= settled || !/^(position|look|flying)/.test(name));
      expect(comparable(asJson(replayed[index].packets)), `tick ${tick}`).toEqual(comparable(sent));
    }
    expect(trace.ticks.length - settled).toBeGreaterThan(50);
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
