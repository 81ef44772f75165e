// What only a real server can show: the Bukkit adapter, its files, and other plugins.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { buildJar, buildPlugin } from '../../harness/java/build.js';
import { findJdk } from '../../harness/java/jdk.js';
import { packageRoot } from '../../harness/support/paths.js';
import { file, realServer, scratchFolder, wakeline } from '../helpers.js';
import { onRealSpigot, options } from '../servers/real/real.js';
import { commands, expectPassed, ride } from './helpers.js';

const course = { viewDistance: 4 };
const DECKHAND = fileURLToPath(new URL('deckhand', import.meta.url));
const LONG = 300_000;

async function rideWithDeckhand(scenario, setUp = {}) {
  const deckhand = await buildJar('Deckhand.jar', [DECKHAND], await findJdk(), realServer);
  const rides = await ride(
    { course, lag: [{ tps: 10 }], ...scenario },
    { ...options, setUp: { mode: 'catch-up', with: [deckhand], ...setUp } },
  );
  expectPassed(rides);
  return rides[0];
}

onRealSpigot('EvenKeel on a real server', () => {
  test('every command and permission gives its reply', { timeout: LONG }, async () => {
    expectPassed(await ride(join(packageRoot, 'scenarios', 'evenkeel'), { ...options, workers: 2 }));
  });

  test("LessLaggyBoats' config is taken over and left alone, and settings are saved", async () => {
    const config = '# Mine\nteleport-distance-threshold: 7\ntrack-unoccupied-boats: false\n';
    const { replies } = await rideWithDeckhand(
      {
        ride: commands(
          'llb config',
          'llb set teleport-distance-threshold 4',
          'deckhand read plugins/LessLaggyBoats/config.yml',
          'deckhand read plugins/EvenKeel/config.yml',
          'deckhand complete set mode c',
        ),
      },
      { files: { 'LessLaggyBoats/config.yml': file(scratchFolder(), 'config.yml', config) } },
    );
    expect(replies[0]).toMatch(/threshold: 7\.0\n[\s\S]*track-unoccupied-boats: false/);
    expect(replies[2]).toBe('# Mine | teleport-distance-threshold: 7 | track-unoccupied-boats: false');
    expect(replies[3]).toMatch(/mode: catch-up.*teleport-distance-threshold: 4\.0.*track-unoccupied-boats: false/);
    expect(replies[4]).toBe('[catch-up, classic]');
  });

  test("a config.yml that can't be changed line by line keeps its comments", async () => {
    const config = '# Mine\n{ mode: catch-up, # for now\n  teleport-distance-threshold: 7 }\n';
    const { replies } = await rideWithDeckhand(
      {
        ride: commands(
          'llb set region-size 64',
          'llb reload',
          'llb config',
          'deckhand read plugins/EvenKeel/config.yml',
        ),
      },
      {
        mode: undefined,
        jar: await buildPlugin('bukkit', await findJdk(), realServer),
        files: { 'EvenKeel/config.yml': file(scratchFolder(), 'config.yml', config) },
      },
    );
    expect(replies.at(-2)).toMatch(/threshold: 7\.0\n[\s\S]*region-size: 64/);
    expect(replies.at(-1)).toMatch(/# Mine.*# for now/);
  });

  test('reloads and restarts leak no listener, task or hook', async () => {
    const count = [{ forward: '500ms' }, ...commands('deckhand count')];
    const restart = commands('deckhand stop', 'deckhand start');
    const { replies } = await rideWithDeckhand({
      ride: [
        ...count,
        ...commands('llb reload', 'llb reload'),
        ...restart,
        ...restart,
        ...count,
        { forward: '3s' },
        ...commands('deckhand stop'),
        ...count,
        // A plugin that stays disabled fails its ride.
        ...commands('deckhand start'),
      ],
      expect: [{ atMost: { forcedDismounts: 0, halfUnsits: 0 } }],
    });
    const running = '5 listeners, 1 tasks, 1 hooks';
    expect(replies.filter((reply) => /listeners/.test(reply))).toEqual([
      running,
      running,
      '0 listeners, 0 tasks, 0 hooks',
    ]);
  });

  test.each(['catch-up', 'classic'])('%s carries an empty boat and a pig, and hands them off', async (mode) => {
    const where = commands('deckhand where 0', 'deckhand where 1');
    const launch = commands('deckhand launch', 'deckhand launch pig');
    const { replies } = await rideWithDeckhand(
      {
        course: { viewDistance: 8 },
        ride: [...launch, { coast: '6s' }, ...where, ...commands('deckhand warp'), { coast: '2s' }, ...where],
      },
      { mode, settings: { 'teleport-distance-threshold': 1 } },
    );
    const [empty, pig, emptyAfter, pigAfter] = replies.map((reply) => reply.split(' '));
    // From 0.3 a tick, 120 ticks take a boat 21 blocks, and the 60 that the server ran only 13.6.
    expect(Number(empty[1])).toBeGreaterThan(18);
    expect(Number(emptyAfter[0])).toBeCloseTo(empty[0] - 100, 0);
    // A pig steers as it pleases.
    expect(Math.abs(pig[0] - 100 - pigAfter[0])).toBeLessThan(20);
    expect(pigAfter[2]).toBe('true');
  });

  test("another plugin's push reaches the rider", async () => {
    await rideWithDeckhand({
      ride: [...commands('deckhand push'), { coast: '4s' }],
      expect: [{ atLeast: { distance: 12 }, atMost: { finalDivergence: 1 } }],
    });
  });

  test('hand-offs near, far and to another world keep the seat and the view, in every mode', {
    timeout: LONG,
  }, async () => {
    const scenario = {
      course,
      ride: [
        { forward: '3s' },
        ...[
          [10, 25],
          [150, 0],
          [1500, 0],
          [1400, 0],
        ].flatMap((teleport) => [{ teleport }, { turn: 90 }]),
        { forward: '5s' },
        { teleport: { to: [0, 0], world: 'other' } },
        { forward: '5s' },
      ],
      lag: [{ tps: 20 }, { tps: 20, latency: '1000ms' }],
      expect: [
        { atMost: { halfUnsits: 0, viewKick: 0.99, boatsLeft: 1, finalDivergence: 6 }, atLeast: { boatsLeft: 1 } },
      ],
    };
    expectPassed(await ride(scenario, { ...options, plugins: ['catch-up', 'classic', 'resync'], workers: 3 }));
  });

  test("without the server's internals it falls back to classic, says so once, and still hands off", async () => {
    const { replies, log } = await rideWithDeckhand({
      ride: [
        ...commands('deckhand stop', 'deckhand start bare', 'llb reload'),
        { teleport: [300, 0] },
        { coast: '3s' },
        { forward: '20s' },
        'dismount',
      ],
      // With no plugin the rider lands 62 blocks off.
      expect: [{ atMost: { ejectError: 2, halfUnsits: 0, boatsLeft: 1 } }],
    });
    expect(replies.at(-1)).toContain('runs as classic');
    expect(log.match(/can't reach this server's internals/g)).toHaveLength(1);
  });

  test('a ride in which it falls back to classic is an error, with the reason', async () => {
    const deckhand = await buildJar('Deckhand.jar', [DECKHAND], await findJdk(), realServer);
    const setUp = { mode: 'catch-up', with: [deckhand], setup: ['deckhand stop', 'deckhand start bare'] };
    const [{ status, reason }] = await ride({ ride: { forward: '1s' }, lag: { tps: 10 } }, { ...options, setUp });
    expect(status).toBe('error');
    expect(reason).toMatch(/does not run as catch-up.*runs as classic.*evenkeel\.noInternals is set/);
  });

  const anticheat = process.env.WAKELINE_NOCHEATPLUS_JAR;
  test('beside NoCheatPlus, the ticks repaid after freezes get no boat thrown back', async ({ skip }) => {
    skip(!anticheat, 'WAKELINE_NOCHEATPLUS_JAR names no jar');
    const freezes = [
      { at: '4s', for: '5s' },
      { at: '10s', for: '900ms' },
    ];
    await rideWithDeckhand(
      {
        ride: [{ forward: '15s' }, 'dismount'],
        lag: [{ freezes }, { tps: 5, stalls: freezes }],
        expect: { atMost: { jumps: 0 } },
      },
      { with: [anticheat] },
    );
  });

  test('beside a plugin named LessLaggyBoats it stands down, and leaves that one its commands', async () => {
    const folder = scratchFolder({
      'java/Other.java': 'public class Other extends org.bukkit.plugin.java.JavaPlugin {}',
      'resources/plugin.yml':
        'name: LessLaggyBoats\nversion: 1\nmain: Other\ncommands:\n  lesslaggyboats: { aliases: [llb], usage: theirs }\n',
    });
    const other = await buildJar('LessLaggyBoats.jar', [folder], await findJdk(), realServer);
    const jar = await buildPlugin('bukkit', await findJdk(), realServer);
    const { replies, metrics } = await rideWithDeckhand(
      { ride: [...commands('evenkeel', 'llb lag'), { forward: '6s' }] },
      { mode: undefined, jar, with: [other] },
    );
    expect(replies).toEqual([expect.stringContaining('EvenKeel stands down'), 'theirs']);
    expect(metrics.finalDivergence).toBeGreaterThan(5);
  });

  test('a ride recorded under uneven lag meets the same obstacle on a copy of the world', {
    timeout: LONG,
  }, async () => {
    const copy = scratchFolder();
    const pillars = Array.from({ length: 12 }, (_, index) => 4 + 5 * index);
    const live = await rideWithDeckhand(
      {
        course: { ...course, blocks: pillars.map((z) => ({ block: 'stone', from: [-20, z], to: [-20, z + 3] })) },
        ride: [
          ...commands(`deckhand export ${copy}`, 'evenkeel record {rider}'),
          { coast: '1s' },
          { forward: '12s' },
          { turn: 90 },
          { forward: '20s' },
        ],
        lag: [{ tps: 16, ramp: { to: 8, at: '2s', over: '10s' }, spikes: { every: '3s', for: ['200ms', '900ms'] } }],
      },
      // It does nothing in the first minute, so the server's boat lags as it would with no plugin.
      { mode: 'resync' },
    );
    const recordings = join(copy, 'plugins', 'EvenKeel', 'recordings');
    const saved = (await readdir(recordings)).find((name) => name.endsWith('.yaml'));
    const [replay] = await ride(join(recordings, saved), { ...options, plugins: ['none'] });
    const [crash, again] = [live, replay].map(({ entries }) => entries.find(({ type }) => type === 'crash'));
    expect([live, replay].map(({ metrics }) => metrics.phantomBreaks)).toEqual([1, 1]);
    expect(Math.hypot(crash.at.x - again.at.x, crash.at.z - again.at.z)).toBeLessThan(1.5);
    const pillarOf = ({ touching: [{ min }] }) => pillars.findLast((z) => z <= min[2]);
    expect(pillarOf(again)).toBe(pillarOf(crash));
  });

  test('plugin-jar writes a jar that holds EvenKeel and nothing of the server', async () => {
    const output = join(scratchFolder(), 'plugins', 'EvenKeel.jar');
    await wakeline(['plugin-jar', '--server', realServer, '--output', output], { reject: true });
    const names = Object.keys(unzipSync(await readFile(output)));
    expect(names.filter((name) => !/^dev\/wakeline\/evenkeel\//.test(name))).toEqual([
      'META-INF/MANIFEST.MF',
      'plugin.yml',
    ]);
  });
});

test('plugin-jar refuses a server that is no jar, and an output that would replace it', async () => {
  const cwd = scratchFolder({ 'server.jar': 'text' });
  const refusal = async (...flags) => {
    const { exitCode, stderr } = await wakeline(['plugin-jar', '--server', 'server.jar', ...flags], { cwd });
    expect(exitCode).toBe(2);
    return stderr;
  };
  expect(await refusal()).toContain("server's jar");
  expect(await refusal('--output', './server.jar')).toContain('would overwrite');
  expect(await readdir(cwd)).toEqual(['server.jar']);
});
