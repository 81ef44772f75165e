// The probe on a real server of 1.9 or later. One server takes all the tests, since a start is slow.

import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import minecraft from 'minecraft-protocol';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readServer } from '../../../harness/input/server-word.js';
import { buildJar } from '../../../harness/java/build.js';
import { findJdk } from '../../../harness/java/jdk.js';
import type { Launcher, Server } from '../../../harness/model/index.js';
import { openRealServer } from '../../../harness/servers/real/launcher.js';
import { checkServerJar } from '../../../harness/servers/real/server-jar.js';
import { unpackServer } from '../../../harness/servers/real/unpack.js';
import { javaFor } from '../../../harness/servers/versions.js';
import { inRange } from '../../../harness/support/versions.js';
import { eventually } from '../../helpers.js';
import { lanePlan, serverPlan } from './helpers.js';

const jar = process.env.WAKELINE_MODERN_SERVER;
const skipped = jar ? '' : ' (skipped: WAKELINE_MODERN_SERVER names no jar)';

describe.skipIf(!jar)(`the probe from 1.9 on${skipped}`, { timeout: 300_000 }, () => {
  let folder: string;
  let launcher: Launcher;
  let server: Server;
  const since = (version) => inRange(server.info.version, `>=${version}`);

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'probe-test-'));
    const given = await checkServerJar(jar);
    const jdk = await findJdk(undefined, javaFor(given.version));
    const sources = fileURLToPath(new URL('trouble', import.meta.url));
    const trouble = await buildJar('Trouble.jar', [sources], jdk, await unpackServer(given, jdk));
    launcher = await openRealServer({ server: readServer(jar), acceptEula: process.env.EULA === 'true' });
    server = await launcher.start(serverPlan(folder, { jar: trouble }, { viewDistance: 3 }));
  }, 600_000);
  afterAll(async () => {
    await launcher?.close();
    rmSync(folder, { recursive: true });
  });

  /** The least of a client: it confirms where it is put. */
  async function logIn(username) {
    const stream = await server.connect();
    const connect = (client) =>
      setImmediate(() => {
        client.setSocket(stream);
        client.emit('connect');
      });
    const client = minecraft.createClient({ username, version: server.info.version, auth: 'offline', connect });
    client.on('error', () => {});
    client.on('position', ({ teleportId }) => client.write('teleport_confirm', { teleportId }));
    await once(client, 'position');
    if (since('1.21.4')) client.write('player_loaded', {});
    return client;
  }

  async function board(more) {
    const made = lanePlan(more);
    const lane = await server.openLane(made.plan);
    onTestFinished(async () => {
      await server.throttle({ holds: [], entitiesEvery: 1 });
      await lane.close();
    });
    const name = made.plan.players[0].name;
    const client = await logIn(name);
    const latest = () => made.of('held').at(-1);
    await lane.spawnBoat(server.clock.now(), 30);
    await eventually(() => expect(latest().boat).not.toBeNull());
    const click = since('26.1') ? { hand: 'main_hand', location: { x: 0, y: 0, z: 0 } } : { mouse: 0, hand: 0 };
    client.write('use_entity', { target: latest().boat.id, ...click, sneaking: false });
    await eventually(() => expect(latest().rider.vehicle).toBe(latest().boat.id));
    const ticks = async (count) => {
      const from = latest().tick;
      await eventually(() => expect(latest().tick).toBeGreaterThanOrEqual(from + count));
    };
    return { ...made, lane, name, client, latest, ticks };
  }

  const ice = (x) => ({
    blocks: [{ block: 'packed_ice', id: 174, data: 0, from: [x - 4, -1, 508], to: [x + 4, -1, 520] }],
  });

  test('builds a course in the sea, and spawns the kind of boat that is asked for, at its heading', async () => {
    const boat = since('1.20') ? 'bamboo_chest_raft' : 'birch_boat';
    const { lane, x, latest } = await board((x) => ({ ...ice(x), boat }));
    expect(lane.surface).toBe(8);
    expect(latest()).toMatchObject({
      boats: 1,
      boat: { x: x + 0.5, y: 8, z: 512.5, yaw: 30 },
      rider: { x: expect.closeTo(x + 0.5, 0) },
    });
    expect(await lane.console(`trouble block-at ${x}`)).toEqual(['PACKED_ICE']);
    expect(await lane.console(`trouble block-at ${x + 40}`)).toEqual([expect.stringContaining('WATER')]);
    expect((await lane.console('trouble ages'))[0]).toContain(since('1.20') ? 'CHEST' : 'BOAT');
  });

  test("holds each tick before any plugin's task, and reports a move that came between two ticks", async () => {
    const { lane, of, client, latest, ticks } = await board(ice);
    await ticks(3);
    await lane.console('trouble sleep');
    const from = server.clock.now() + 1000;
    const holds = Array.from({ length: 4 }, (_, index) => [from, from + 600 * (index + 1)]);
    await server.throttle({ holds, entitiesEvery: 1 });
    await eventually(() => expect(of('held').some(({ sleptMs }) => sleptMs > 10)).toBe(true));
    const { x, y, z } = latest().boat;
    client.write('vehicle_move', { x, y, z: z + 0.5, yaw: 30, pitch: 0, onGround: true });
    await eventually(() => expect(server.clock.now()).toBeGreaterThan(from + 2400));
    await ticks(1);
    await lane.console('trouble none');

    const held = of('held').filter(({ sleptMs }) => sleptMs > 10);
    expect(held.map(({ t, busyMs, lateMs }) => t - busyMs - lateMs - from)).toEqual(
      [600, 1200, 1800, 2400].map((ms) => expect.closeTo(ms, -2)),
    );
    expect(Math.min(...held.map(({ busyMs }) => busyMs))).toBeGreaterThanOrEqual(200);
    expect(latest().boat.z).toBe(z + 0.5);
    if (since('1.14')) expect(of('heldBoat')).toMatchObject([{ boat: { z: z + 0.5 } }]);
  });

  test("skips boats' ticks, and never ticks a boat of the course", async () => {
    const { lane, ticks, latest } = await board((x) => ({ entities: [{ entity: 'boat', at: [x + 10, 512] }] }));
    await server.throttle({ holds: [], entitiesEvery: 5 });
    const ages = async () => {
      const boats = (await lane.console('trouble ages')).map((line) => line.split(' ').map(Number));
      const ageOf = (ridden) => boats.find(([id]) => (id === latest().boat.id) === ridden)[2];
      return { tick: latest().tick, ridden: ageOf(true), still: ageOf(false) };
    };
    const before = await ages();
    await ticks(50);
    const after = await ages();
    expect((after.ridden - before.ridden) / (after.tick - before.tick)).toBeCloseTo(0.2, 1);
    expect(after.still).toBe(before.still);
  });

  test.each([
    ['together', false],
    ['new-boat', false],
    ['staggered', true],
  ])('hands off carelessly: %s, to another world: %s', async (careless, otherWorld) => {
    const { lane, x, latest, of } = await board(() => ({ handOffs: { careless, force: true }, otherWorld }));
    await lane.teleport({ x: x + 20, z: 530 }, otherWorld);
    await eventually(() =>
      expect(latest()).toMatchObject({ boats: 1, boat: { x: x + 20, z: 530 }, rider: { vehicle: latest().boat?.id } }),
    );
    expect(of('handOff')).toMatchObject([{ by: careless }]);
  });

  test('teleports a boat with its rider seated, where the API can', async () => {
    const { lane, x, latest, ticks } = await board(() => ({ handOffs: { careless: 'seated', force: true } }));
    await lane.teleport({ x: x + 10, z: 512.5 }, false);
    await ticks(2);
    expect(latest().rider.vehicle).toBe(latest().boat.id);
    if (since('1.19.4')) expect(latest().boat.x).toBe(x + 10);
  });

  test('leaves a rider who reconnects in their boat', async () => {
    const { client, name, latest } = await board(ice);
    client.end();
    await eventually(() => expect(latest().rider).toBeNull());
    await logIn(name);
    await eventually(() => expect(latest()).toMatchObject({ boats: 1, rider: { vehicle: expect.any(Number) } }));
  });

  test("gives the console's replies, and reports what the plugin throws, in a player's command too", async () => {
    const { lane, of, client, name } = await board((_, rider) => ({ players: [{ ...rider, permissions: ['a.b'] }] }));
    expect(await lane.console(`trouble may ${name} a.b`)).toEqual(['true']);
    expect((await lane.console('list')).join()).toContain(name);
    const thrown = () =>
      of('exception').map(({ message }) => /Exception: (in an? [\w ]+) at .*trouble\.Trouble/.exec(message)?.[1]);
    const all = ['in a command', 'in a task', 'in an asynchronous task'];
    await lane.console('trouble throw');
    await eventually(() => expect(thrown().sort()).toEqual(all));
    if (since('1.19')) client.write('chat_command', { command: 'trouble throw' });
    else client.write('chat', { message: '/trouble throw' });
    await eventually(() => expect(thrown().sort()).toEqual(all.flatMap((each) => [each, each])));
    await lane.console('trouble none');
  });
});
