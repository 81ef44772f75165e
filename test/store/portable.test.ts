// A run's folder is uploaded, so it must not tell where its project lay.
import { cpSync, readFileSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { hunt, readRecording, run } from '../../harness/index.js';
import { planRun } from '../../harness/run/plan/plan.js';
import { portableRecording } from '../../harness/store/portable.js';
import { file, scratchFolder, wakeline } from '../helpers.js';

const CODE = 'export default async ({ rider }) => { await rider.forward("2s"); };';
const scenario = (limit) =>
  `ride: { code: steps.js }\nlag: { tps: 10 }\nexpect: { atMost: { maxDivergence: ${limit} } }`;
const project = (limit) => scratchFolder({ 'courses/gate.yaml': scenario(limit), 'courses/steps.js': CODE });
const embedded = { server: 'embedded', plugins: ['none'], workers: 1 };

function filesThatName(cwd, folder) {
  return globSync('**', { cwd: folder }).filter((name) => {
    const data = readFileSync(join(folder, name));
    return `${name.endsWith('.gz') ? gunzipSync(data) : data}`.includes(cwd.slice(-6));
  });
}

test("a run names no folder of the machine, and finds today's scenario after the project has moved", async () => {
  const cwd = project(99);
  const { folder, results } = await run({
    ...embedded,
    cwd,
    scenarios: [join(cwd, 'courses/gate.yaml')],
    output: 'out',
  });
  expect(filesThatName(cwd, folder)).toEqual([]);
  expect(results.command).toContain('courses/gate.yaml');
  expect((await readRecording(join(folder, results.rides[0].recording))).header.scenario).toMatchObject({
    file: 'courses/gate.yaml',
    ride: [{ source: { file: 'courses/steps.js' } }],
  });

  const elsewhere = scratchFolder();
  cpSync(cwd, join(elsewhere, 'moved'), { recursive: true });
  file(elsewhere, 'moved/courses/gate.yaml', scenario(0));
  const again = await wakeline(['report', 'moved/out', '--scenarios'], { cwd: elsewhere });
  expect([again.exitCode, again.stderr]).toEqual([1, '']);
});

test('nor does a hunt, and what it found is ridden from another folder', async () => {
  const cwd = project(2);
  const { folder, found } = await hunt({ ...embedded, cwd, scenarios: ['courses/gate.yaml'], output: 'out', rides: 8 });
  expect(filesThatName(cwd, folder)).toEqual([]);
  renameSync(join(folder, found[0].file), join(cwd, 'out', 'kept.yaml'));
  const { rides } = await planRun({ ...embedded, cwd: scratchFolder(), scenarios: [join(cwd, 'out', 'kept.yaml')] });
  expect(rides[0].scenario.ride[0].source.file).toBe(join(cwd, 'courses', 'steps.js'));
});

test('shards in different folders agree on the matrix', async () => {
  const plans = [project(1), project(1)].map((cwd) => planRun({ ...embedded, cwd, scenarios: ['courses/gate.yaml'] }));
  const [one, two] = await Promise.all(plans);
  expect(one.matrix).toBe(two.matrix);
});

test("worlds, server files, other riders' code and the paths in errors are stored from the project too", () => {
  const cwd = join(homedir(), 'my (boats)');
  const code = (file) => [{ kind: 'code', source: { file } }];
  const recording = (path, home) => ({
    header: {
      scenario: {
        course: { world: path('../maps/lake') },
        serverFiles: { 'spigot.yml': path('files/spigot.yml') },
        ride: [],
        riders: [{ ride: code(path('sam.js')) }],
      },
    },
    entries: [{ type: 'fault', message: `Could not copy ${path('a.yml')} to ${join(home, '.cache')}.` }],
  });
  const absolute = recording((path) => join(cwd, path), homedir());
  expect(portableRecording(absolute, cwd)).toEqual(recording(String, '~'));
});
