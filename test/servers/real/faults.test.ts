import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launcherOn } from '../../../harness/servers/real/launcher.js';
import { ServerProcess } from '../../../harness/servers/real/server-process.js';
import { WallLink } from '../../../harness/servers/real/wall-link.js';
import { RunError, UsageError } from '../../../harness/support/errors.js';
import { eventually, file, scratchFolder } from '../../helpers.js';
import { isAlive, lanePlan, serverPlan, zip } from './helpers.js';

const FAKE_SERVER = fileURLToPath(new URL('fake-server.js', import.meta.url));

/** Each launch takes the next of `faults`. */
function fake(faults = [], patience = {}, options = {}) {
  const host = {
    kind: 'jar',
    version: '1.8.8',
    bind: '127.0.0.1',
    hashes: {},
    pluginJars: async () => [],
    launch: async (_place, cwd, env) => ({
      program: { command: process.execPath, args: [FAKE_SERVER, faults.shift() ?? ''], cwd, env },
      ports: async (probe) => ({ game: probe, probe }),
    }),
    close: async () => {},
  };
  const launcher = launcherOn(host, { startMs: 300_000, hangMs: 90_000, ...patience }, options);
  const folder = scratchFolder();
  const plan = serverPlan(folder);
  const launches = () => [...readFileSync(plan.logFile, 'utf8').matchAll(/pid (\d+) in (.+)/g)];
  const leftovers = () => launches().filter(([, pid, cwd]) => isAlive(Number(pid)) || existsSync(cwd));
  onTestFinished(() => launcher.close());
  return { host, launcher, folder, launches, leftovers, start: (plugin) => launcher.start(serverPlan(folder, plugin)) };
}

async function withLane(server) {
  const { plan, of } = lanePlan();
  return { lane: await server.openLane(plan), of };
}

test('a server that dies as it starts is reported with the end of its log', async () => {
  const { start, leftovers } = fake(['dies']);
  await expect(start()).rejects.toThrow(/exited with code 7 before it was ready[\s\S]*Something is badly wrong/);
  expect(leftovers()).toEqual([]);
});

test('in simulated time, a server that has died twice as it started is not started for a third ride', async () => {
  const faults = Array(3).fill('dies');
  const { start } = fake(faults, {}, { clock: 'simulated' });
  for (let ride = 0; ride < 3; ride++) await expect(start()).rejects.toThrow('Something is badly wrong');
  expect(faults).toHaveLength(1);
});

test("the end of a dead server's log has the lines that its link still held", async () => {
  const { host, folder } = fake();
  const server = new ServerProcess(serverPlan(folder).logFile, { startMs: 300_000, hangMs: 90_000 });
  onTestFinished(() => server.stop());
  mkdirSync(server.folder);
  const down = once(server, 'down');
  class SlowLink extends WallLink {
    constructor(ends) {
      super(ends);
      Object.assign(this, { closed: this.closed.then(() => setTimeout(300)).then(() => ends.onLine('The cause')) });
    }
  }
  const link = await server.launch(host, { plan: serverPlan(''), tested: '' }, SlowLink);
  link.order('console', { command: 'die' }).catch(() => {});
  expect((await down)[0].message).toMatch(/exited with code 9[\s\S]*The cause$/);
});

test('a server that never gets ready is given up and killed', async () => {
  const { start, leftovers } = fake(['never-ready'], { startMs: 1000 });
  await expect(start()).rejects.toThrow('The server was not ready after 1 s');
  expect(leftovers()).toEqual([]);
});

test('a taken port leads to another try, but not for ever', async () => {
  const { start, launches } = fake(['port', '', 'port', 'port', 'port']);
  expect((await start()).info).toMatchObject({ brand: 'git-Fake', version: '1.8.8' });
  await expect(start()).rejects.toThrow("The server's port was taken");
  expect(launches()).toHaveLength(5);
});

test.each([
  ['dependency', /Mine failed to start: it depends on ProtocolLib\. Name that plugin's jar under `with`/],
  ['newer-java', /Mine failed to start: it was built for a newer Java than 1\.8\.0/],
])('a plugin that does not load fails the start with the cause: %s', async (fault, message) => {
  const { start, folder, leftovers } = fake([fault]);
  await expect(start({ jar: file(folder, 'Mine.jar', zip({ 'plugin.yml': 'name: Mine' })) })).rejects.toThrow(message);
  expect(leftovers()).toEqual([]);
});

test('a jar that is no plugin, or has a twin, is refused before anything is launched', async () => {
  const { start, folder, launches } = fake();
  const twin = (name) => file(folder, name, zip({ 'plugin.yml': 'name: "Mine"\r\n' }));
  await expect(start({ jar: file(folder, 'a.jar', zip({ a: '' })) })).rejects.toThrow('holds no plugin.yml');
  await expect(start({ jar: twin('b.jar'), with: [twin('c.jar')] })).rejects.toThrow('the two have the same name');
  expect(launches()).toEqual([]);
});

test('a set-up command that the server does not know fails the start', async () => {
  await expect(fake().start({ setup: ['greet', 'gret'] })).rejects.toThrow(/does not know the set-up command .*: gret/);
});

test.each([
  ['die', /exited with code 9/, false],
  ['hang', /The server hangs/, false],
  ['block', /plugin held the server's main thread .* at mine\.Main\.run/, true],
  ['unlink', /link to the probe was lost/, false],
])(
  'a running server that fails tells its lanes, refuses orders and is removed: %s',
  async (command, message, byPlugin) => {
    const { start, leftovers } = fake([], command === 'hang' ? { hangMs: 2000 } : {});
    const server = await start();
    const { lane, of } = await withLane(server);
    await expect(lane.console(command)).rejects.toThrow(message);
    expect(of('down')).toMatchObject([{ message: expect.stringMatching(message), byPlugin }]);
    await expect(server.throttle({ holds: [], entitiesEvery: 1 })).rejects.toThrow(RunError);
    await lane.close();
    await eventually(() => expect(leftovers()).toEqual([]));
  },
);

test("times are put on the harness's clock, however far off the server's is", async () => {
  const server = await fake().start();
  const before = server.clock.now();
  const { of } = await withLane(server);
  await eventually(() => expect(of('held').length).toBeGreaterThan(2));
  expect(of('held')[2].t).toBeGreaterThan(before);
  expect(of('held')[0].t).toBeLessThan(server.clock.now());
});

test('a console reply comes without prefix or colours, and a second line is no second command', async () => {
  const { lane, of } = await withLane(await fake().start());
  expect(await lane.console('/greet')).toEqual(['Hello']);
  expect(of('log')).toMatchObject([{ line: '[12:00:00 INFO]: Hello' }]);
  await expect(lane.console('greet\ndie')).rejects.toThrow(UsageError);
});

test('what the plugin throws before a lane is open counts against that lane', async () => {
  const { of } = await withLane(await fake().start({ setup: ['throw'] }));
  expect(of('exception')).toMatchObject([{ message: 'Thrown' }]);
});

test('closing the launcher ends a start that is under way', async () => {
  const { launcher, start, launches, leftovers } = fake(['never-ready']);
  const refused = expect(start()).rejects.toThrow('The server was stopped');
  await eventually(() => expect(launches()).toHaveLength(1));
  await launcher.close();
  await refused;
  expect(leftovers()).toEqual([]);
});

test.skipIf(!existsSync('/dev/full'))('a full disk under the log is named', async () => {
  const { launcher, folder } = fake();
  await expect(launcher.start(serverPlan(folder, {}, { logFile: '/dev/full' }))).rejects.toThrow('the disk is full');
});
