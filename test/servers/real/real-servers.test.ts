import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { readServer } from '../../../harness/input/server-word.js';
import { buildJar, buildPlugin } from '../../../harness/java/build.js';
import { findJdk } from '../../../harness/java/jdk.js';
import { ScratchSpace } from '../../../harness/java/scratch-space.js';
import { dockerAnswers } from '../../../harness/servers/real/docker-host.js';
import { layOutServer } from '../../../harness/servers/real/folder.js';
import { openJarHost } from '../../../harness/servers/real/jar-host.js';
import { openRealServer } from '../../../harness/servers/real/launcher.js';
import { checkServerJar } from '../../../harness/servers/real/server-jar.js';
import { WallLink } from '../../../harness/servers/real/wall-link.js';
import { eventually, file, realServer, scratchFolder } from '../../helpers.js';
import { mockDownloads, serverPlan } from './helpers.js';
import { board, buildTrouble, onRealSpigot, openLane, options } from './real.js';

afterEach(() => vi.unstubAllEnvs());

async function start(plugin, rest, { server = realServer, hangMs = 30_000 } = {}) {
  const launcher = await openRealServer({ ...options, server: readServer(server) }, { startMs: 180_000, hangMs });
  onTestFinished(() => launcher.close());
  return launcher.start(serverPlan(scratchFolder(), plugin, rest));
}

/** A server with the probe and no harness. */
async function startBare(env, ready) {
  expect(options.acceptEula).toBe(true);
  const [place, jdk, folder] = [new ScratchSpace(), await findJdk(), scratchFolder()];
  onTestFinished(() => place.close());
  const plan = serverPlan(folder);
  await layOutServer(place.folder, plan, [await buildPlugin('probe', jdk, realServer)], {
    bind: '127.0.0.1',
    version: '1.8.8',
  });
  const host = await openJarHost(await checkServerJar(realServer), jdk);
  const lines = [];
  const exit = place.run((await host.launch(place, place.folder, env)).program, (line) => lines.push(line));
  await eventually(() => expect(lines.join('\n')).toMatch(ready));
  return { log: lines.join('\n'), exit };
}

const regionsOf = (world) =>
  readdirSync(join(world, 'region'))
    .map((name) => readFileSync(join(world, 'region', name), 'hex'))
    .join();

// Chunks are written by a slow thread of their own, and `save-all flush` never ends on this version.
async function save({ lane, ticks }, world) {
  await lane.console('save-all');
  for (let before = ''; before !== regionsOf(world); await ticks(40)) before = regionsOf(world);
}

onRealSpigot('a real server', () => {
  test('fails to start if the plugin throws as it is enabled', async () => {
    const plugin = { jar: await buildTrouble(), files: { 'Trouble/broken': file(scratchFolder(), 'a', '') } };
    await expect(start(plugin)).rejects.toThrow(/failed to start: .*IllegalStateException: at enable at trouble\./);
  });

  test('outlasts a freeze longer than the limit for a hang, and goes down when the plugin blocks it', async () => {
    const server = await start({ jar: await buildTrouble() }, {}, { hangMs: 4000 });
    const { lane, of } = await openLane(server);
    await server.throttle({ holds: [[0, server.clock.now() + 6000]], entitiesEvery: 1 });
    await lane.console('trouble block');
    expect(of('down')).toEqual([]);
    await eventually(() =>
      expect(of('down')).toMatchObject([
        { byPlugin: true, message: expect.stringContaining('at trouble.Trouble.tick') },
      ]),
    );
  });

  test("runs EvenKeel, and hands off by the set-up's command", async () => {
    const server = await start({ mode: 'classic', teleport: 'say {rider} {world} {x} {z}' });
    expect(Object.keys(server.info.jars)).toEqual(expect.arrayContaining(['EvenKeel.jar', 'WakelineProbe.jar']));
    const { lane, name, of } = await board(server);
    await lane.teleport({ x: 20_000_000, z: 0.5 }, false);
    await eventually(() => expect(of('log').at(-1).line).toContain(`${name} world 20000000 0.5`));
  });

  test("rides a copy of a world, finds its water's surface and leaves the original as it was", async () => {
    const temporary = scratchFolder();
    for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, temporary);
    const author = await openLane(await start(), (x) => ({
      blocks: [{ block: 'water', id: 9, data: 0, from: [x - 5, 0, 507], to: [x + 5, 11, 517] }],
    }));
    const [space] = readdirSync(temporary).filter((name) => name.startsWith('wakeline-'));
    const world = join(temporary, 'map');
    await save(author, join(temporary, space, 'server', 'world'));
    cpSync(join(temporary, space, 'server', 'world'), world, { recursive: true });
    const before = regionsOf(world);

    const { bounds, start: at } = author.plan;
    const { lane, latest, ticks } = await board(await start({}, { world }), (_, rider) => ({
      bounds,
      start: at,
      players: [{ ...rider, at: { x: at.x + 2, z: at.z } }],
      otherWorld: true,
    }));
    expect(lane.surface).toBe(20);
    await lane.teleport({ x: at.x, z: 600 }, true);
    await ticks(20);
    expect(latest().boat.y).toBeCloseTo(20, 0);
    await save({ lane, ticks }, world);
    expect(regionsOf(world)).toEqual(before);
  });

  test('has a probe that is inert unless the harness started it', async () => {
    const { log } = await startBare({}, /Done/);
    expect(log).toContain('the probe does nothing');
    expect(log).not.toContain('Listening');
  });

  test('answers only to the secret, and halts when its link closes', async () => {
    const { log, exit } = await startBare({ WAKELINE_SECRET: 'right' }, /Listening on port \d+/);
    const port = Number(/Listening on port (\d+)/.exec(log)[1]);
    const heard = [];
    await new WallLink({ port, secret: 'wrong', onNews: (news) => heard.push(news) }).closed;
    expect(heard).toEqual([]);
    const link = new WallLink({ port, secret: 'right', onNews: () => {} });
    await link.syncClocks();
    link.close();
    expect(await exit).toEqual({ ok: false, how: 'exited with code 1' });
  });

  test("runs what Paper's download makes", async () => {
    const sources = fileURLToPath(new URL('paperclip', import.meta.url));
    const paperclip = await buildJar('paperclip.jar', [sources], await findJdk());
    vi.stubEnv('WAKELINE_PAPER_API', (await mockDownloads(readFileSync(paperclip))).url);
    vi.stubEnv('WAKELINE_CACHE', scratchFolder());
    vi.stubEnv('FAKE_SERVER_JAR', (await checkServerJar(realServer)).path);
    const server = await start({}, {}, { server: 'paper' });
    expect(Object.keys(server.info.jars)).toContain('paper-1.8.8.jar');
    expect((await board(server)).latest().boats).toBe(1);
  });

  test('runs twice at once in Docker, on loopback, not as root and with no warning, and leaves no container', async ({
    skip,
  }) => {
    skip(!(await dockerAnswers()), 'no Docker engine answers');
    vi.stubEnv('WAKELINE_JAR', realServer);
    const list = async () =>
      (await execa('docker', ['ps', '-aq', '--filter', 'label=wakeline'], { lines: true })).stdout;
    const others = await list();
    const ours = async () => (await list()).filter((id) => !others.includes(id));

    const logs = [0, 1].map(() => file(scratchFolder(), 'server.log', ''));
    const servers = await Promise.all(
      [{}, { mode: 'classic' }].map((plugin, index) => start(plugin, { logFile: logs[index] }, { server: 'docker' })),
    );
    for (const server of servers) expect((await board(server)).latest().boats).toBe(1);
    const containers = JSON.parse((await execa('docker', ['inspect', ...(await ours())])).stdout);
    expect(containers.map(({ Config }) => Config.User)).toEqual(['wakeline', 'wakeline']);
    const published = containers.flatMap(({ NetworkSettings }) => Object.values(NetworkSettings.Ports).flat());
    expect(new Set(published.map(({ HostIp }) => HostIp))).toEqual(new Set(['127.0.0.1']));
    await Promise.all(servers.map((server) => server.stop()));
    expect(await ours()).toEqual([]);
    for (const log of logs.map((path) => readFileSync(path, 'utf8'))) {
      expect(log).toContain('Starting minecraft server');
      expect(log).not.toMatch(/level=warning|wakeline-cache/);
    }
  }, 600_000);
});
