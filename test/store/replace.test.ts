import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { hunt, readResults, run } from '../../harness/index.js';
import { writeReports } from '../../harness/report/write.js';
import { planRun } from '../../harness/run/plan/plan.js';
import { carryOut } from '../../harness/run/run.js';
import { faultRecording } from '../../harness/run/runner/header.js';
import { capabilitiesOf } from '../../harness/servers/choice.js';
import { logPath } from '../../harness/store/names.js';
import { file, scratchFolder } from '../helpers.js';

const SHORT = { name: 'a', ride: { forward: '1s' }, lag: { tps: 20 } };
const inFolder = (cwd) => ({ cwd, server: 'embedded', plugins: ['none'], workers: 1, output: 'out' });
const read = (...parts) => readFileSync(join(...parts), 'utf8');

function quietFolder(files) {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  return scratchFolder(files);
}

test('a run that gets no verdict leaves the earlier one whole, and the next good run replaces both', async () => {
  const cwd = quietFolder();
  const options = { ...inFolder(cwd), scenarios: [SHORT] };
  const { folder } = await run(options);
  const before = read(folder, 'results.json');

  const plan = await planRun({ ...options, baseline: 'out' });
  const ride = async (order) => faultRecording(order.ride, capabilitiesOf(plan.settings.choice), 'It did not start.');
  const broken = await carryOut(plan, {}, { ride, close: async () => {} });
  expect([broken.exitStatus, read(folder, 'results.json')]).toEqual([3, before]);
  expect(read(broken.folder, 'summary.md')).toContain('It did not start.');

  await run({ ...options, tps: [10] });
  const { rides } = await readResults(folder);
  expect(readdirSync(join(folder, 'recordings')).map((name) => `recordings/${name}`)).toEqual([rides[0].recording]);
  expect([rides[0].id, existsSync(broken.folder)]).toEqual(['a/none/10tps', false]);
});

test("a hunt's regression test stays if it is ridden, was edited, or can't be told from an edited one", async () => {
  const cwd = quietFolder({
    'scenarios/a.yaml': `ride: { forward: 4s }
expect: { atMost: { maxDivergence: 3 } }
hunt: { tps: [10, 20], latency: [0, 0], freezes: { most: 0 }, stalls: { most: 0 } }`,
  });
  const found = join(cwd, 'out', 'found');
  const huntAgain = async () => (await hunt(inFolder(cwd))).found[0].file;
  expect([await huntAgain(), await huntAgain()]).toEqual(['found/a.yaml', 'found/a.yaml']);

  appendFileSync(join(found, 'a.yaml'), '# mine\n');
  expect(await huntAgain()).toBe('found/a-none.yaml');
  expect(read(found, 'a.yaml')).toContain('# mine');

  const { exitStatus } = await run({ ...inFolder(cwd), scenarios: ['out/found/a-none.yaml'] });
  expect([exitStatus, ...readdirSync(found).sort()]).toEqual([1, 'a-none.yaml', 'a.yaml']);

  await huntAgain();
  rmSync(join(cwd, 'out', '.wakeline-files.json'));
  await run({ ...inFolder(cwd), scenarios: [SHORT] });
  expect(readdirSync(found)).toHaveLength(3);
});

test('an edited report is set aside by a run and by report, and a log that is ridden stays', async () => {
  const cwd = quietFolder();
  const { folder, results } = await run({ ...inFolder(cwd), scenarios: [SHORT] });
  appendFileSync(join(folder, 'summary.md'), 'First note');
  await writeReports(folder, results);
  appendFileSync(join(folder, 'summary.md'), 'Second note');
  const log = file(folder, logPath('old'), "[12:00:00 WARN]: Can't keep up! Running 3000ms behind");
  await run({ ...inFolder(cwd), scenarios: [{ ...SHORT, lag: { ticks: log } }] });
  expect(read(folder, 'summary-edited.md')).toContain('First note');
  expect(read(folder, 'summary-edited-2.md')).toContain('Second note');
  expect([read(folder, 'summary.md').includes(' note'), existsSync(log)]).toEqual([false, true]);
});
