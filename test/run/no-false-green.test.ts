// Rides that once ended green, or red, for the wrong reason.
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readRecording, run } from '../../harness/index.js';
import { unknownCommandsIn } from '../../harness/run/runner/unknown-commands.js';
import { plainSetup } from '../../harness/scenario/plugin-names.js';
import { bothServers, file, scratchFolder, slow } from '../helpers.js';
import { buildTrouble, onRealSpigot, options as real } from '../servers/real/real.js';

const ride = (scenarios, options) =>
  run({ scenarios, cwd: scratchFolder(), server: 'embedded', plugin: 'none', workers: 1, ...options });
const verdicts = ({ results }) =>
  Object.fromEntries(results.rides.map((each) => [`${each.scenario}/${each.plugin}`, each.status]));

describe.for(bothServers)('%s', ([, server]) => {
  test.skipIf(!server)('a freeze that outlasts the ride counts against its TPS', slow, async () => {
    const frozen = {
      ride: { forward: '10s' },
      lag: { freezes: [{ at: '2s', for: '20s' }] },
      expect: { atLeast: { achievedTps: 19 } },
    };
    const [{ status, metrics }] = (await ride(frozen, { server })).results.rides;
    expect([status, metrics.achievedTps]).toEqual(['failed', expect.closeTo(4, 0)]);
  });

  test.skipIf(!server)('a rider who is silent for 30 s is dropped, and one who is for 29 is not', slow, async () => {
    const silent = {
      course: { viewDistance: 2 },
      ride: { coast: '32s' },
      lag: ['29s', '31s'].map((length) => ({ stalls: [{ at: '0s', for: length }] })),
    };
    expect((await ride(silent, { server })).results.rides).toMatchObject([
      { status: 'passed' },
      { status: 'failed', reason: 'The rider was kicked: the server closed the connection' },
    ]);
  });

  test.skipIf(!server)('a boat that breaks while it catches up leaves its rider at the wall', slow, async () => {
    const crash = {
      course: { viewDistance: 2, blocks: [{ block: 'stone', from: [-5, 30], to: [5, 30] }] },
      ride: { forward: '8s' },
      lag: { freezes: [{ at: '3500ms', for: '2s' }] },
    };
    const [{ metrics }] = (await ride(crash, { server, plugin: 'catch-up' })).results.rides;
    expect(metrics).toMatchObject({ breaks: 1, ejectError: expect.closeTo(0.4) });
  });

  test.skipIf(!server)('a staggered hand-off takes two ticks at a border too', slow, async () => {
    const crossing = {
      course: { viewDistance: 2, regions: { size: 64, origin: [32, 3] } },
      handOffs: { careless: 'staggered' },
      ride: { forward: '3s' },
      lag: { tps: 20 },
    };
    const { folder, results } = await ride(crossing, { server });
    const { entries } = await readRecording(join(folder, results.rides[0].recording));
    expect(entries.filter(({ type, t, rider }) => type === 'held' && t > 0 && rider.vehicle === null)).toHaveLength(2);
  });

  test.skipIf(!server)('an exit just after a teleport is measured from the arrival', slow, async () => {
    const warp = {
      ride: [{ forward: '2s' }, { teleport: [0, 500] }, 'dismount'],
      lag: [{ latency: '0ms' }, { latency: '300ms' }],
    };
    for (const { metrics } of (await ride(warp, { server })).results.rides) expect(metrics.ejectError).toBeLessThan(3);
  });

  test.skipIf(!server)(
    "an unknown command fails the ride, unless it is expected or another plugin's",
    slow,
    async () => {
      const asRider = { run: 'showlag', as: 'rider' };
      const scenarios = Object.entries({
        setup: { setup: 'showlag', ride: { coast: '50ms' } },
        console: { ride: { command: 'showlag' } },
        rider: { ride: { command: asRider } },
        said: { ride: { say: '/showlag' } },
        replied: { ride: { command: { ...asRider, reply: 'Unknown command' } } },
        awaited: { ride: [{ say: '/showlag' }, { until: { chat: 'Unknown command', within: '2s' } }] },
      }).map(([name, rest]) => ({ name, plugins: 'none', lag: { latency: '400ms' }, ...rest }));
      const alone = await ride(scenarios, { server });
      expect(Object.values(verdicts(alone))).toEqual(['failed', 'failed', 'failed', 'failed', 'passed', 'passed']);
      expect(alone.results.rides[3].reason).toMatch(/did not know the command "showlag". It answered: Unknown command/);

      for (const { status, findings } of (await ride(scenarios.slice(0, 4), { server, plugin: 'none,classic' })).results
        .rides) {
        expect(status).toBe('passed');
        expect(findings).toContainEqual(
          expect.objectContaining({ severity: 'note', message: expect.stringContaining('belongs to classic') }),
        );
      }
    },
  );
});

test("a command is another plugin's if its jar declares it or has it in code", () => {
  const folder = scratchFolder();
  const jar = (name, entries) => ({
    ...plainSetup(name),
    jar: file(
      folder,
      `${name}.jar`,
      zipSync(Object.fromEntries(Object.entries(entries).map(([key, text]) => [key, Buffer.from(text)]))),
    ),
  });
  const old = jar('old', { 'plugin.yml': 'commands: { regatta: { aliases: reg } }' });
  const next = jar('new', { 'plugin.yml': 'commands: { regatta: }', 'A.class': '\x00\x08laps|lap\x01' });
  const ownerOf = (command, plugin, ...otherPlugins) => {
    const reply = { type: 'reply', t: 0, command, lines: ['Unknown or incomplete command, see below for error'] };
    return unknownCommandsIn({ plugin, otherPlugins, scenario: { serverFiles: {} } }, [reply], [])[0].owner;
  };
  const besideBoth = ['Regatta join', 'old:reg', 'laps', 'regata'].map((each) =>
    ownerOf(each, plainSetup('none'), old, next),
  );
  expect(besideBoth).toEqual(['old', 'old', 'new', undefined]);
  expect([ownerOf('regatta', old, next), ownerOf('lap 1', old, next)]).toEqual([undefined, 'new']);
});

test('spikes that overlap make one long freeze, which is no hang and no recovery', async () => {
  const lag = { spikes: { every: '1s', for: '2s' }, freezes: [{ at: '2s', for: '500ms' }] };
  const [{ status, metrics }] = (await ride({ ride: [{ forward: '5s' }, { face: 9 }], lag })).results.rides;
  expect([status, metrics.recoveryDivergence]).toEqual(['passed', null]);
});

test('what the plugin of --against fails does not set the exit status', async () => {
  const bug = { name: 'bug', ride: { forward: '5s' }, lag: { tps: 10 }, expect: { atMost: { maxDivergence: 3 } } };
  const mended = await ride(bug, { plugin: 'none,catch-up', against: 'none' });
  expect([verdicts(mended), mended.exitStatus]).toEqual([{ 'bug/none': 'failed', 'bug/catch-up': 'passed' }, 0]);
  expect((await ride(bug, { plugin: 'none,catch-up', against: 'catch-up' })).exitStatus).toBe(1);
});

test('a ride whose recording could not be read back is refused at once', async () => {
  const onlookers = Array.from({ length: 16 }, (_, index) => ({ at: [5 + index, 0], shoots: { every: '100ms' } }));
  await expect(ride({ ride: { coast: '110m' }, onlookers })).rejects.toThrow(
    /would record about \d+ MiB.*fewer onlookers/,
  );
  const riders = ['Sam', 'Kim'].map((name, index) => ({
    name,
    start: { at: [5 + 5 * index, 0] },
    ride: { coast: '3h' },
  }));
  await expect(ride({ ride: { coast: '1s' }, riders })).rejects.toThrow('fewer riders');
});

test('the embedded server stops at a block that it has no model of, and names it', async () => {
  const lava = (name, z) => ({
    name,
    course: { blocks: [{ block: 'lava', from: [-2, -1, z], to: [2, -1, z] }] },
    ride: { forward: '2s' },
    lag: { tps: 20 },
  });
  const { rides } = (await ride([lava('ahead', 4), lava('behind', -4)])).results;
  expect(rides).toMatchObject([
    { status: 'error', reason: expect.stringContaining('block lava') },
    { status: 'passed' },
  ]);
});

onRealSpigot('on real Spigot', () => {
  test('a reconnect is no jump, and the boat is shown again as soon as the rider is back', slow, async () => {
    const scenario = {
      course: { viewDistance: 3 },
      ride: [{ forward: '4s' }, 'reconnect', { forward: '4s' }, 'dismount'],
      lag: [{ tps: 20 }, { tps: 10 }],
    };
    const { folder, results } = await ride(scenario, { ...real, plugin: 'catch-up' });
    for (const { metrics, recording } of results.rides) {
      expect(metrics).toMatchObject({ jumps: 0, forcedDismounts: 0, halfUnsits: 0 });
      const { entries } = await readRecording(join(folder, recording));
      const back = entries.slice(entries.findIndex(({ mark }) => mark === 'online'));
      expect(back.find(({ type }) => type === 'shown').boat).not.toBeNull();
    }
  });

  test.for(['simulated', 'wall'])(
    'a plugin that hangs the server late in a ride fails it, on the %s clock',
    slow,
    async (clock) => {
      const scenarios = ['loop', 'block'].map((way) => ({
        name: way,
        rider: { op: true },
        ride: [{ forward: '2s' }, { command: { run: `trouble ${way}`, as: 'rider' } }],
        lag: { tps: 20 },
      }));
      const { rides } = (await ride(scenarios, { ...real, clock, plugin: await buildTrouble() })).results;
      for (const each of rides)
        expect(each).toMatchObject({ status: 'failed', reason: expect.stringContaining('Trouble') });
    },
  );
});
