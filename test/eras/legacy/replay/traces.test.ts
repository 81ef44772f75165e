import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { describe, expect, test } from 'vitest';
import { replayClient } from '../../../../harness/eras/legacy/replay/client-trace.js';
import { replayServer } from '../../../../harness/eras/legacy/replay/server-trace.js';
import { readTrace } from '../../../../harness/eras/trace.js';
import { builtScript } from '../../../../harness/support/paths.js';
import { file, scratchFolder } from '../../../helpers.js';

const folder = join(import.meta.dirname, '../../../fixtures/traces');
const tracesOf = (side) => readdirSync(join(folder, side));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
// The game's atan2 is an approximation. It moves the seat, and so the rider, but never the boat.
const SEAT_TOLERANCE = 1e-5;

function withoutOutputs({ header, ticks }) {
  return {
    header,
    ticks: ticks.map(({ boat, boatTicks, packets, sent, serverBoat, rider, player, events, ...inputs }) => ({
      ...inputs,
      events: events?.filter(({ type }) => type !== 'break'),
      rider: rider?.mounted ? undefined : rider,
      player: player?.riding ? undefined : player,
    })),
  };
}

function expectSameBoats(replayed, ticks) {
  const real = ticks.map(({ boat }) => (boat?.dead ? null : boat));
  expect(replayed.map(({ boat }) => boat !== null)).toEqual(real.map((boat) => boat !== null));
  expect(Math.max(...replayed.map(({ boat }, i) => (boat ? apart(boat, real[i]) : 0)))).toBeLessThan(1e-6);
}

function expectSamePackets(actual, recorded, tick) {
  const loosened = recorded.map(({ name, data }) =>
    name === 'position' || name === 'position_look'
      ? { name, data: { ...data, x: expect.closeTo(data.x, 4), z: expect.closeTo(data.z, 4) } }
      : { name, data },
  );
  // JSON, as in the traces, has no negative zero.
  expect(JSON.parse(JSON.stringify(actual)), `tick ${tick}`).toEqual(loosened);
}

describe.each(tracesOf('client'))('the rider, in %s,', async (name) => {
  const trace = await readTrace(join(folder, 'client', name));
  const replayed = replayClient(withoutOutputs(trace));

  test('shows the boat and the seat where the real client did', async () => {
    expectSameBoats(replayed, trace.ticks);
    expect(Math.max(...replayed.map(({ rider }, i) => apart(rider, trace.ticks[i].player)))).toBeLessThan(
      SEAT_TOLERANCE,
    );
  });

  test('sends what the real client sent from the boat', async () => {
    const seated = trace.ticks.filter(({ player }) => player.riding);
    expect(seated.length).toBeGreaterThan(100);
    for (const { tick, sent } of seated) expectSamePackets(replayed[tick].packets, sent, tick);
  });
});

describe.each(tracesOf('server'))('the embedded server, in %s,', async (name) => {
  const trace = await readTrace(join(folder, 'server', name));

  test('moves the boat and the rider as Spigot did, and sends the same packets', async () => {
    const replayed = await replayServer(withoutOutputs(trace));
    expectSameBoats(replayed, trace.ticks);
    for (const [i, { tick, packets, rider }] of trace.ticks.entries()) {
      expectSamePackets(replayed[i].packets, packets, tick);
      if (rider) expect(apart(replayed[i].rider, rider), `tick ${tick}`).toBeLessThan(SEAT_TOLERANCE);
    }
  });

  test("works out the rider's input from their packets alone", async () => {
    const { header, ticks } = withoutOutputs(trace);
    expectSameBoats(await replayServer({ header, ticks: ticks.map(({ input, ...rest }) => rest) }), trace.ticks);
  });
});

describe('the replay command', () => {
  const replay = (path) => execaNode(builtScript('cli', 'replay.js'), [path], { reject: false });

  test('prints a line a tick, with no boat from the break on, and the largest error', async () => {
    const { stdout, stderr, exitCode } = await replay(join(folder, 'server', 'wall-break.ndjson.gz'));
    const lines = stdout.split('\n').map((line) => JSON.parse(line));
    expect(exitCode).toBe(0);
    expect(lines[92]).toEqual({
      tick: 92,
      boat: { x: 2000.5, y: expect.closeTo(62.8927, 4), z: expect.closeTo(24.0446, 4) },
    });
    expect(lines[93]).toEqual({ tick: 93, boat: null });
    expect(Number(/Largest error: (\S+)/.exec(stderr)[1])).toBeLessThan(1e-6);
  });

  test('refuses a file that is no trace', async () => {
    expect(await replay(file(scratchFolder(), 'empty.ndjson', '{}\n'))).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('not a trace'),
    });
  });
});
