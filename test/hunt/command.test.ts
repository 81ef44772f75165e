import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { planHunt } from '../../harness/hunt/options.js';
import { hunt, readHunt, readRecording, run } from '../../harness/index.js';
import { file, scratchFolder, wakeline } from '../helpers.js';
import { loadOne, RIDE, refusal } from '../scenario/helpers.js';

const DRIFT = `
course: { viewDistance: 2 }
start: { heading: [0, 90] }
ride: { forward: 2s }
hunt: { tps: [10, 20], latency: 100ms, freezes: { most: 0 }, stalls: { most: 0 } }
lag: [{ tps: 20 }, { freezes: { at: 0s, for: 1s } }]
expect:
  - { AtMost: { maxDivergence: 1, recoveryDivergence: 50 }, atLeast: { phantomBreaks: 1 } }
  - { when: { freezes: { at: 0s, for: 1s } }, atMost: { distance: 0 } }
  - { when: { heading: 90 }, atMost: { breaks: 0 } }
`;
const options = (cwd) => ({ cwd, server: 'embedded', plugins: ['none'], workers: 1 });

test('what a hunt finds fails in a plain run, in the same way, under any name and beside the first', async () => {
  const cwd = scratchFolder({ 'scenarios/drift.yaml': DRIFT });
  const { exitCode, stdout } = await wakeline('hunt --plugin none --seed 9 --workers 1 --output out'.split(' '), {
    cwd,
  });
  expect([exitCode, stdout]).toEqual([
    1,
    expect.stringMatching(/A steady \d+ TPS and a latency of 100 ms fail it at heading 0/),
  ]);
  const { found } = await readHunt(join(cwd, 'out'));
  expect(found).toMatchObject([{ scenario: 'drift', plugin: 'none', file: 'found/drift.yaml', confirmed: true }]);
  const text = readFileSync(join(cwd, 'out', found[0].file), 'utf8');
  expect(parse(text).expect).toEqual([{ atMost: { maxDivergence: 1 } }]);

  file(cwd, 'wakeline.yaml', 'seed: 4\ntps: [20]');
  file(cwd, 'scenarios/more/drift.yaml', text);
  file(cwd, 'scenarios/other name.yaml', text);
  const { results, folder } = await run(options(cwd));
  const copies = results.rides.filter(({ scenario }) => scenario !== 'drift');
  expect(copies).toMatchObject(
    ['other name', 'drift-found'].map((scenario) => ({ scenario, reason: found[0].reason })),
  );
  const [one, other] = await Promise.all(copies.map(({ recording }) => readRecording(join(folder, recording))));
  expect(one.entries).toEqual(other.entries);
});

test('a scenario in code with two riders is hunted, and what is found fails from another folder', async () => {
  const cwd = scratchFolder({
    'scenarios/pair.scenario.js': `export default {
      course: { viewDistance: 2 },
      riders: [{ name: 'Sam', start: { at: [8.5, 0.5] }, ride: ({ rider }) => rider.forward('2s') }],
      ride: ({ rider }) => rider.coast('1s'),
      hunt: { tps: [10, 20], latency: 0, freezes: { most: 0 }, stalls: { most: 0 } },
      expect: [{ rider: 'Sam', atMost: { maxDivergence: 1 } }, { rider: 'Sam', atMost: { ejectError: 1 } }],
    };`,
  });
  const { found, folder } = await hunt(options(cwd));
  const text = readFileSync(join(folder, found[0].file), 'utf8');
  expect(parse(text).riders[0].ride).toMatchObject({ code: { run: 'pair.scenario.js' } });
  const elsewhere = scratchFolder({ 'moved.yaml': text });
  file(cwd, 'tests/deep/moved.yaml', text);
  for (const [from, moved] of [
    [cwd, join(elsewhere, 'moved.yaml')],
    [elsewhere, join(cwd, 'tests/deep/moved.yaml')],
  ]) {
    const { results } = await run({ ...options(from), scenarios: [moved] });
    expect(results.rides).toMatchObject([{ status: 'failed', reason: found[0].reason }]);
  }
  // Away from its project the code is missing, and that is the only mistake.
  const { message } = await run({ ...options(elsewhere), scenarios: ['moved.yaml'] }).catch((error) => error);
  expect(message).toMatch(/^2 mistakes:(\n.*There is no file .*pair\.scenario\.js.*){2}$/);
  expect(found[0].reason).toMatch(/Sam.*maxDivergence/);
});

test("a project's own plugins are hunted with no `none` beside them, unless it is named", async () => {
  const plugins = 'plugins: { mine: { mode: catch-up } }';
  const hunted = async (project) => {
    const cwd = scratchFolder({ 'scenarios/drift.yaml': DRIFT, 'wakeline.yaml': project });
    return (await planHunt({ cwd, server: 'embedded' })).targets.map(({ plugin }) => plugin.name);
  };
  expect(new Set(await hunted(plugins))).toEqual(new Set(['mine']));
  expect(new Set(await hunted(`${plugins}\nplugin: [none, mine]`))).toEqual(new Set(['none', 'mine']));
});

test('a pinned scenario finds its files after it has been moved', async () => {
  const files = { 'scenarios/spigot.yml': '' };
  const { serverFiles } = await loadOne(
    `${RIDE}serverFiles: { spigot.yml: spigot.yml }\npin: { seed: 1, name: b, folders: [gone, scenarios] }`,
    files,
  );
  expect(serverFiles['spigot.yml']).toMatch(/scenarios.spigot\.yml$/);
});

test('an interrupted hunt keeps the best so far, and the next use of its folder clears it', async () => {
  const cwd = scratchFolder();
  const stop = new AbortController();
  const scenarios = [parse(DRIFT)];
  const onRide = ({ phase }) => phase === 'shrink' && stop.abort();
  const { exitStatus, found, searches } = await hunt({
    ...options(cwd),
    scenarios,
    output: 'out',
    signal: stop.signal,
    onRide,
  });
  expect([exitStatus, found]).toMatchObject([1, [{ file: 'found/scenario.yaml', confirmed: false }]]);
  expect(searches[0].words).toContain('The hunt was interrupted, so a milder lag may fail it too.');
  expect(existsSync(join(cwd, 'out', 'index.html'))).toBe(true);

  file(cwd, 'out/found/mine.yaml', '');
  await run({ ...options(cwd), scenarios: [{ ride: { coast: '1s' } }], tps: [20], output: 'out' });
  const left = ['hunt.json', 'found/scenario.yaml', 'found/mine.yaml'].filter((name) =>
    existsSync(join(cwd, 'out', name)),
  );
  expect(left).toEqual(['found/mine.yaml']);
});

test.each([
  [{}, {}, 'Nothing but an exception could fail scenario'],
  [{ expect: { atLeast: { jumps: 1 } } }, {}, 'Nothing but an exception'],
  [{ expect: { when: { plugin: 'classic' }, atMost: { jumps: 1 } } }, {}, 'Nothing but an exception'],
  [{}, { worst: 'maxJumps' }, 'Did you mean maxJump?'],
  [{ ride: async () => {} }, {}, 'Move it to a *.scenario.ts file'],
  [{}, { rides: 0 }, 'The option rides: Expected a whole number from 2'],
  [{}, { timeMs: 0 }, 'The option timeMs: Expected a duration from 1ms'],
  [{}, { coverage: true }, '--coverage needs a real server'],
  [
    { hunt: { crashes: { most: 1 }, order: [1, 5] } },
    {},
    "can't make these faults:\n  scenario scenario: crashes, order\n",
  ],
  [{ hunt: { tps: [5, 30] } }, {}, 'from 0.5 to 20'],
])('a hunt of %j with %j is refused', async (scenario, more, cause) => {
  const scenarios = [{ ride: { forward: '1s' }, ...scenario }];
  expect(await refusal(hunt({ ...options(scratchFolder()), scenarios, ...more }))).toContain(cause);
});
