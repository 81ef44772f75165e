// Broken plugins fail, and sound ones pass, on real servers.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readRecording, run } from '../../harness/index.js';
import { checkRepeatable, firstDifference } from '../../harness/setup/repeatable.js';
import { logsIn, scratchFolder } from '../helpers.js';
import { buildFor, onEveryRealServer } from '../signals/real.js';

onEveryRealServer(({ server, clock, modern }) => {
  const jars = scratchFolder({}, afterAll);
  const mischief = join(jars, 'Mischief.jar');
  let helper = '';
  beforeAll(async () => {
    const built = await buildFor(server, 'Mischief.jar', join(import.meta.dirname, 'mischief'));
    writeFileSync(
      mischief,
      zipSync(unzipSync(readFileSync(built.jar), { filter: ({ name }) => !name.includes('Missing') })),
    );
    helper = (await buildFor(server, 'Helper.jar', join(import.meta.dirname, 'helper'))).jar;
  });

  const doing = (way, more = {}) => ({
    name: way,
    course: { viewDistance: 2 },
    ride: [{ command: `mischief ${way}` }, { coast: '1s' }],
    lag: [{ tps: 20 }],
    ...more,
  });

  /** Each of `starts` is a set-up that does that as it is enabled. */
  async function ride(scenarios, { starts = [], ...options } = {}) {
    const setup = { jar: mischief, with: [helper] };
    const setups = starts.map((way) => [way, { ...setup, files: { 'Mischief/config.yml': `${way}.txt` } }]);
    const cwd = scratchFolder({
      'wakeline.json': JSON.stringify({ plugins: { plain: setup, ...Object.fromEntries(setups) } }),
      ...Object.fromEntries(starts.map((way) => [`${way}.txt`, `atStart: ${way}`])),
    });
    const plugins = starts.length > 0 ? starts : ['plain'];
    const done = await run({ cwd, server, clock, scenarios, plugins, workers: 1, ...options });
    const verdicts = done.results.rides.map((each) => [
      starts.length > 0 ? each.plugin : each.scenario,
      `${each.status} ${each.reason ?? ''}`.trim(),
    ]);
    return { ...done, verdicts: Object.fromEntries(verdicts) };
  }

  const threw = (context) =>
    expect.stringMatching(
      new RegExp(`^failed .*the plugin threw: ${context}.*IllegalStateException: Mischief at .*mischief.Mischief.fail`),
    );

  test('a plugin that throws as its player leaves, or as it is stopped, fails', async () => {
    const never = { expect: { never: [{ log: 'Could not pass event' }, { log: 'lost connection' }] } };
    const { verdicts, results } = await ride([doing('atQuit', never), doing('atStop')]);
    expect(verdicts).toEqual({
      atQuit: threw('Could not pass event PlayerQuitEvent'),
      atStop: threw('Error occurred while disabling'),
    });
    expect(results.rides[0].signalChecks.map(({ met }) => met)).toEqual([false, true]);
  });

  if (clock === 'wall') return;

  test('a plugin that is dead, or throws where the server blames another or nobody, fails', async () => {
    const expected = {
      disable: 'failed Mischief was disabled during the ride.',
      unregistered: expect.stringMatching(/^failed .*ailed to register events for class mischief.Mischief\$Needy/),
      inHelpersTask: threw('.*for Helper'),
      loggedByHelper: threw('.*A callback failed'),
      printedByHelper: threw('Printed'),
      inFuture: threw('In a task whose result nobody read'),
      inExecutor: threw('In a task whose result nobody read'),
      callOutThenFail: threw(''),
      kick: 'failed The rider was kicked: Out!',
      ...(modern && { inChunkCallback: threw('') }),
    };
    const { verdicts, folder } = await ride(Object.keys(expected).map((way) => doing(way)));
    expect(verdicts).toEqual(expected);
    expect(logsIn(folder)).not.toContain('to WakelineProbe');
  });

  test('a command that the console does not know fails its ride, and a known one is answered', async () => {
    const typing = (name, command) => doing(name, { ride: [{ command }, { coast: '1s' }] });
    const { verdicts } = await ride([
      typing('unknown', 'no such command'),
      typing('mistyped', 'difficulty nonsense'),
      typing('known', { run: 'list', reply: 'Rider1' }),
    ]);
    expect(verdicts).toMatchObject({ unknown: expect.stringMatching(/^failed .*no such command/), known: 'passed' });
    if (modern) expect(verdicts.mistyped).toMatch(/^failed .*Incorrect argument/);
  });

  test('what it catches, what is not its own and what the seal caused fail nothing', async () => {
    const ways = ['caught', 'handledInFuture', 'helperFails', 'callOut', 'banStranger'];
    const { verdicts, results } = await ride(ways.map((way) => doing(way)));
    expect(verdicts).toEqual(Object.fromEntries(ways.map((way) => [way, 'passed'])));
    const told = results.rides.flatMap(({ scenario, findings }) =>
      findings.map(({ kind, severity, message }) => [scenario, kind, severity, message]),
    );
    expect(told.filter(([, kind]) => !['divergence', 'slow-plugin'].includes(kind))).toEqual([
      [
        'caught',
        'severe',
        'note',
        expect.stringContaining('Could not save: java.lang.IllegalStateException: Mischief'),
      ],
    ]);
  });

  test("a plugin that can't start fails, unless the seal is the cause", async () => {
    const broken = await ride([doing('caught')], { starts: ['fail', 'disable', 'unregistered'] });
    expect(broken.verdicts).toEqual({
      fail: expect.stringMatching(/^failed \w+ failed to start: .*Mischief at .*mischief.Mischief.fail/),
      disable: expect.stringMatching(/^failed Mischief failed to start: it disabled itself/),
      unregistered: expect.stringMatching(/^failed \w+ failed to start: .*ailed to register events/),
    });
    expect(broken.exitStatus).toBe(1);
    const { verdicts } = await ride([doing('caught')], { starts: ['callOut'] });
    expect(verdicts.callOut).toMatch(/^error .*prepare: \{ reach: \[updates.invalid:443\] \}/s);
  });

  test('a plugin that spins as it starts is named', async () => {
    const { verdicts } = await ride([doing('caught')], { starts: ['spin'] });
    expect(verdicts.spin).toMatch(/^(failed|error) .*held the server's main thread .* at .*mischief.Mischief.spin/);
  });

  test('doctor finds what a warm ride leaks into the next', async () => {
    const cwd = scratchFolder({
      'wakeline.json': JSON.stringify({ plugins: { plain: { jar: mischief, with: helper } } }),
    });
    const options = { cwd, server, plugins: ['plain'] };
    await expect(checkRepeatable({ ...options, scenarios: [doing('changeJava')] })).rejects.toThrow(
      /differs on a JVM that has ridden before.*isolate: true/,
    );
  });

  test("a warm ride finds nothing of the last one in the server's recipes, or in Java's settings", async () => {
    const { folder, results } = await ride([doing('litter')], { repeatEach: 3 });
    expect(logsIn(folder).match(/\[WakelineAgent] Listening/g)).toHaveLength(1);
    const recordings = await Promise.all(results.rides.map(({ recording }) => readRecording(join(folder, recording))));
    const found = recordings.map(({ entries }) =>
      entries.flatMap(({ text }) => (text?.startsWith('Found') ? text : [])),
    );
    expect(found[0]).toHaveLength(2);
    expect(found).toEqual(Array(3).fill(found[0]));
    const alone = await ride([doing('litter')], { ride: results.rides[2].id });
    expect(
      firstDifference(await readRecording(join(alone.folder, results.rides[2].recording)), recordings[2]),
    ).toBeUndefined();
  });

  test('a jar that is rebuilt during a run is no part of it', async () => {
    const original = readFileSync(mischief);
    const onRide = () => writeFileSync(mischief, 'half a jar');
    const { results } = await ride([doing('caught')], { onRide, repeatEach: 4 }).finally(() =>
      writeFileSync(mischief, original),
    );
    expect(results.rides.map(({ status }) => status)).toEqual(Array(4).fill('passed'));
  });
});
