import { afterAll, beforeAll, expect, test } from 'vitest';
import { readServer } from '../../../harness/input/server-word.js';
import type { Launcher, Server } from '../../../harness/model/index.js';
import { openRealServer } from '../../../harness/servers/real/launcher.js';
import { eventually, scratchFolder } from '../../helpers.js';
import { serverPlan } from './helpers.js';
import { board, buildTrouble, join, onRealSpigot, openLane, options } from './real.js';

const careless = (way) => ({ handOffs: { careless: way, force: true } });
const wall = (x) => ({ blocks: [{ block: 'planks', id: 5, data: 0, from: [x - 3, -4, 530], to: [x + 3, 1, 530] }] });

onRealSpigot('the probe', () => {
  const folder = scratchFolder({}, afterAll);
  let launcher: Launcher;
  let server: Server;

  beforeAll(async () => {
    launcher = await openRealServer({ ...options, server: readServer(options.server) });
    server = await launcher.start(serverPlan(folder, { jar: await buildTrouble() }));
  });
  afterAll(() => launcher?.close());

  test("holds each tick to the schedule, before any plugin's task", async () => {
    const { lane, of, ticks } = await openLane(server);
    await lane.console('trouble sleep');
    const from = server.clock.now() + 500;
    const holds = Array.from({ length: 5 }, (_, index) => [from, from + 400 * (index + 1)]);
    await server.throttle({ holds, entitiesEvery: 1 });
    await eventually(() => expect(server.clock.now()).toBeGreaterThan(from + 2000));
    await ticks(1);
    await lane.console('trouble none');

    const held = of('held').filter(({ sleptMs }) => sleptMs > 10);
    const due = held.map(({ t, busyMs, lateMs }) => t - busyMs - lateMs - from);
    expect(due).toEqual([400, 800, 1200, 1600, 2000].map((ms) => expect.closeTo(ms, -1)));
    // The plugin's task takes 200 ms, and only what follows the throttle counts as busy.
    expect(Math.min(...held.map(({ busyMs }) => busyMs))).toBeGreaterThanOrEqual(200);
    expect(of('held').map(({ tick }) => tick - of('held')[0].tick)).toEqual(of('held').map((_, index) => index));
  });

  test('a new schedule ends a hold at once', async () => {
    const { ticks, latest } = await openLane(server);
    await server.throttle({ holds: [[0, server.clock.now() + 3_600_000]], entitiesEvery: 1 });
    await eventually(() => expect(server.clock.now() - latest().t).toBeGreaterThan(500));
    await server.throttle({ holds: [], entitiesEvery: 1 });
    expect(await ticks(3)).toHaveLength(3);
  });

  test("skips boats' ticks while other plugins' tasks still see them", async () => {
    const { lane, ticks, of } = await board(server);
    await server.throttle({ holds: [], entitiesEvery: 3 });
    await lane.console('trouble count');
    const held = await ticks(13);
    await lane.console('trouble none');
    const moved = held.slice(1).filter(({ boat }, index) => boat.y !== held[index].boat.y);
    expect(moved.map(({ tick }) => tick - moved[0].tick)).toEqual([0, 3, 6, 9]);
    expect(new Set(of('log').flatMap(({ line }) => /Boats \d+/.exec(line) ?? []))).toEqual(new Set(['Boats 1']));
  });

  test('names the block, squid or boat that a lane crashes into, and tells no other lane', async () => {
    const rides = await Promise.all([
      board(server, wall),
      board(server, (x) => ({ entities: [{ entity: 'squid', at: [x + 0.5, 530.5] }] })),
      board(server, (x) => ({ entities: [{ entity: 'boat', at: [x + 0.5, 530.5] }] })),
      board(server),
    ]);
    for (const { bot } of rides) bot.forward = 0.98;
    await eventually(() => expect(rides.map(({ latest }) => latest().boats)).toEqual([0, 0, 0, 1]));

    const [block, squid, boat, open] = rides.map(({ of }) => of('crash'));
    expect(block).toMatchObject([{ prevented: false, at: { z: expect.closeTo(529.25, 9) } }]);
    expect(block[0].touching).toContainEqual({
      name: 'planks',
      min: [rides[0].x, 8, 530],
      max: [rides[0].x + 1, 9, 531],
    });
    expect(squid[0].touching).toMatchObject([
      { name: 'squid', min: [expect.anything(), 7.5, expect.closeTo(530.025)] },
    ]);
    expect(boat[0].touching).toMatchObject([{ name: 'boat', min: [rides[2].x - 0.25, expect.anything(), 529.75] }]);
    expect(open).toEqual([]);
    const heights = rides[3].of('held').flatMap(({ boat }) => boat?.y ?? []);
    expect(heights.filter((y, index) => y === heights[index - 1])).toEqual([]);
    expect(rides.flatMap(({ bot }) => bot.named('chat'))).toEqual([]);
  });

  test('a crash that a plugin cancels is prevented', async () => {
    const { lane, bot, of, latest } = await board(server, wall);
    await lane.console('trouble tough');
    bot.forward = 0.98;
    await eventually(() => expect(of('crash')).toMatchObject([{ prevented: true }]));
    await lane.console('trouble none');
    expect(latest().boats).toBe(1);
  });

  test.each([
    ['together', false],
    ['staggered', false],
    ['new-boat', false],
    ['together', true],
  ])('hands off carelessly: %s, other world %s', async (way, otherWorld) => {
    const { lane, bot, x, of, latest, ticks } = await board(server, () => ({ ...careless(way), otherWorld }));
    const before = latest().boat.id;
    await lane.teleport({ x: x + 100, z: 600 }, otherWorld);
    await ticks(5);
    expect(of('handOff')).toMatchObject([{ cause: 'step', by: way, to: { x: x + 100, z: 600 } }]);
    expect(latest()).toMatchObject({ boats: 1, boat: { x: x + 100, z: 600 }, rider: { vehicle: latest().boat.id } });
    expect(latest().boat.id === before).toBe(way !== 'new-boat' && !otherWorld);
    expect(bot.named('respawn').length > 0).toBe(otherWorld);
  });

  test('hands off by the plugin, if it offers a way', async () => {
    const { lane, x, of } = await board(server);
    await lane.teleport({ x: x + 100, z: 600 }, false);
    await eventually(() => expect(of('log').at(-1).line).toContain(`Handed ${x + 100}`));
    expect(of('handOff')).toMatchObject([{ by: 'plugin' }]);
  });

  test("freezes and hands off at a region's border, but not where a teleport lands", async () => {
    const regions = { size: 64, origin: [32, 4], freezeMs: 500 };
    const { lane, bot, x, of, ticks } = await board(server, () => ({ ...careless('together'), regions }));
    bot.forward = 0.98;
    await eventually(() => expect(of('handOff')).toHaveLength(1));
    await lane.teleport({ x: x + 128, z: 600 }, false);
    await ticks(10);
    expect(of('handOff')).toMatchObject([{ cause: 'border', from: { z: expect.closeTo(516, 0) } }, { cause: 'step' }]);
    expect(of('held').filter(({ sleptMs }) => sleptMs >= 500)).toHaveLength(1);
  });

  test('lets in only the players of a lane, with their place, item and permissions', async () => {
    const { lane, name, x, bot, latest, ticks } = await openLane(server, (x, rider) => ({
      players: [{ ...rider, yaw: 90, permissions: ['a.b'], holdsBoat: true }],
      blocks: [{ block: 'stone', id: 1, data: 0, from: [x + 2, -4, 512], to: [x + 2, 1, 512] }],
    }));
    await ticks(3);
    expect(bot.named('position')[0]).toMatchObject({ x: x + 2.5, y: 10, z: 512.5, yaw: 90 });
    expect(latest()).toMatchObject({ boat: null, rider: { vehicle: null } });
    expect(bot.named('set_slot').map(({ item }) => item.blockId)).toContain(333);
    expect(await lane.console(`trouble may ${name} a.b`)).toEqual(['true']);
    await lane.permit(['c.d']);
    expect(await lane.console(`trouble may ${name} a.b`)).toEqual(['false']);
    expect(await lane.console(`trouble may ${name} c.d`)).toEqual(['true']);
    await expect(join(await server.connect(), 'stranger')).rejects.toThrow('Refused');
  });

  test('leaves a rider who reconnects where the server saved them', async () => {
    const { bot, name, latest } = await board(server);
    bot.client.end();
    await eventually(() => expect(latest().rider).toBeNull());
    await join(await server.connect(), name);
    await eventually(() => expect(latest()).toMatchObject({ boats: 1, rider: { vehicle: expect.any(Number) } }));
  });

  test("gives the replies of the real console, to plugins' commands and the game's", async () => {
    const { lane } = await openLane(server);
    expect(await lane.console('trouble console')).toEqual(['true']);
    expect(await lane.console('time set 5')).toEqual(['Set the time to 5']);
  });

  test('reports what the plugin throws, and not what it catches', async () => {
    const { lane, of, ticks } = await openLane(server);
    await lane.console('trouble throw');
    await lane.spawnBoat(0, 0);
    await eventually(() => expect(of('exception')).toHaveLength(4));
    await lane.console('trouble none');
    await ticks(2);
    const places = of('exception').map(({ message }) => /IllegalStateException: (.+) at trouble\./.exec(message)[1]);
    expect(places.sort()).toEqual(['in a command', 'in a task', 'in an asynchronous task', 'in an event']);
  });

  test.each(['spin', 'sleep'])('blames a plugin for the time that it takes to %s, and for no other', async (way) => {
    const { lane, ticks } = await openLane(server);
    expect((await ticks(5)).map(({ pluginMs }) => pluginMs)).toEqual([0, 0, 0, 0, 0]);
    await lane.console(`trouble ${way}`);
    const slow = (await ticks(6)).slice(1);
    await lane.console('trouble none');
    expect(slow.filter(({ pluginMs, busyMs }) => pluginMs > 0 && pluginMs <= busyMs)).toEqual(slow);
  });
});
