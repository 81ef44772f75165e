// The package as a user gets it: packed, unpacked into an empty project, with its dependencies linked in.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packageRoot } from '../../harness/support/paths.js';
import { scratchFolder } from '../helpers.js';

const project = scratchFolder({ 'package.json': '{ "type": "module" }' }, afterAll);
const installed = join(project, 'node_modules', 'wakeline');
const manifest = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));

const run = (command, ...args) =>
  execa(command, args, {
    cwd: project,
    all: true,
    reject: false,
    env: { WAKELINE_SERVER: '', EULA: '', NO_COLOR: '1' },
  });
const wakeline = (...args) => run(process.execPath, join(installed, manifest.bin.wakeline), ...args);
const contents = () =>
  readdirSync(installed, { recursive: true }).map((name) => [name, statSync(join(installed, name)).mtimeMs]);

beforeAll(async () => {
  await execa('npm', ['pack', '--pack-destination', project], { cwd: packageRoot });
  mkdirSync(installed, { recursive: true });
  await execa('tar', ['-xzf', `../../wakeline-${manifest.version}.tgz`, '--strip-components=1'], { cwd: installed });
  // Only what npm would install, and what a TypeScript user with tests has of their own.
  for (const name of [...Object.keys(manifest.dependencies), '@types/node', 'vitest']) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(packageRoot, 'node_modules', name)), link, 'junction');
  }
});

test('init and run work in an empty project, write every report, and write nothing in the package', async () => {
  const before = contents();
  expect(await wakeline('init')).toMatchObject({ exitCode: 0 });
  const { all, exitCode } = await wakeline('run', '--tps', '10');
  expect(exitCode, all).toBe(0);

  const latest = join(project, 'reports', 'latest');
  expect(readdirSync(latest)).toEqual(
    expect.arrayContaining(['results.json', 'index.html', 'summary.md', 'junit.xml', 'recordings']),
  );
  const { rides } = JSON.parse(readFileSync(join(latest, 'results.json'), 'utf8'));
  expect(rides.map(({ status }) => status)).toEqual(Array(4).fill('passed'));
  expect(contents()).toEqual(before);
});

test('the shipped scenarios, and the files that the starters point to, are in the package', async () => {
  const { all, exitCode } = await wakeline('run', 'builtin', '--list');
  expect(exitCode, all).toBe(0);
  expect(all).toContain('hidden-wall/none/10tps');
  const wanted = [
    'schemas/scenario.schema.json',
    'schemas/project.schema.json',
    'docs/scenarios.md',
    'docs/project-file.md',
  ];
  expect(wanted.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test('mistakes end a run with status 2 and no stack trace, before a server is started', async () => {
  writeFileSync(join(project, 'bad.yaml'), 'ride:\n  - forward: 11\nlag: { tps: 0 }\n');
  const { stdout, stderr, exitCode } = await wakeline('run', 'bad.yaml');
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^2 mistakes:\n {2}bad.yaml:2: .+\n {2}bad.yaml:3: .+$/);
});

test('the package holds no jar and no class file', () => {
  expect(contents().filter(([name]) => /\.(jar|class)$/.test(name))).toEqual([]);
});

test("every entry point has types, and a scenario's are exact", async () => {
  const entries = Object.keys(manifest.exports).filter((entry) => !entry.endsWith('.json'));
  writeFileSync(
    join(project, 'use.ts'),
    `${entries.map((entry, index) => `export * as entry${index} from 'wakeline${entry.slice(1)}';`).join('\n')}
import type { ScenarioInput } from 'wakeline';
export const good: ScenarioInput = { ride: [{ forward: '5s' }, { goto: [0, 9] }, 'dismount'], lag: { tps: 10 } };
// @ts-expect-error
export const noUnit: ScenarioInput = { ride: [{ forward: 5 }] };
// @ts-expect-error
export const noMetric: ScenarioInput = { ride: 'dismount', expect: { atMost: { speed: 1 } } };
// @ts-expect-error
export const noRide: ScenarioInput = {};
`,
  );
  const tsc = join(packageRoot, 'node_modules', '.bin', 'tsc');
  const options = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--types', 'node'];
  expect(await run(tsc, ...options, 'use.ts')).toMatchObject({ all: '', exitCode: 0 });
});
