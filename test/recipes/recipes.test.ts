// Every recipe of docs/recipes.md, as the page has it: it passes a sound plugin, and fails one with its bug.
import { appendFileSync, cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { readResults } from '../../harness/index.js';
import { packageRoot } from '../../harness/support/paths.js';
import { file, scratchFolder, slow, wakeline } from '../helpers.js';
import { buildFor } from '../signals/real.js';

const server = process.env.WAKELINE_MODERN_SERVER;
const luckPerms = process.env.WAKELINE_LUCKPERMS_JAR;

/** For each heading: the flawed plugin's verdict under each of the recipe's lags, and why it fails. */
const CATCHES = {
  'A lap time': ['passed passed failed', /Lap 1 took \d+ ms, but the plugin says/],
  'A menu': ['passed failed', /Expected no item diamond/],
  'A rejoin': ['passed failed', /You have 0 coins/],
  'A crash': ['failed', /Ring/],
  'A database': ['passed failed', /setbacks/],
  'A plugin that needs LuckPerms': ['failed failed', /Only marshals/],
};

const [opening, ...recipes] = readFileSync(join(packageRoot, 'docs', 'recipes.md'), 'utf8')
  .split(/^## /m)
  .map((section) => ({
    heading: section.split('\n')[0],
    files: Object.fromEntries(
      [...section.matchAll(/```(?:yaml|ts)\n((?:#|\/\/) (\S+)\n.+?)```/gs)].map(([, text, name]) => [name, text]),
    ),
  }));

function projectWith(files) {
  const cwd = scratchFolder({ ...opening.files, ...files });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(packageRoot, join(cwd, 'node_modules', 'wakeline'), 'junction');
  return cwd;
}

test('all recipes together are a project that Wakeline accepts, with a ride for each lag', async () => {
  expect(recipes.map(({ heading }) => heading)).toEqual(Object.keys(CATCHES));
  const jarOf = (name) => zipSync({ 'plugin.yml': Buffer.from(`name: ${name}\nmain: a.B\nversion: 1`) });
  const jars = { 'target/Regatta.jar': jarOf('Regatta'), 'libs/LuckPerms.jar': jarOf('LuckPerms') };
  const cwd = projectWith(Object.assign(jars, ...recipes.map(({ files }) => files)));
  const { stdout, stderr } = await wakeline(['run', '--list'], { cwd, env: { WAKELINE_SERVER: '' } });
  const lags = Object.values(CATCHES).flatMap(([verdicts]) => verdicts.split(' '));
  expect(stdout.match(/^[\w-]+\/dev\//gm), stderr).toHaveLength(lags.length);
});

/** One run rides the recipes with the sound plugin as `dev`, and with a set-up `flawed` that is otherwise the same. */
async function ride(chosen, depends = []) {
  const cwd = projectWith(Object.assign({}, ...chosen.map(({ files }) => files)));
  const sources = join(cwd, 'src');
  const build = async (name) => cpSync((await buildFor(server, name, sources)).jar, join(cwd, 'target', name));
  cpSync(join(import.meta.dirname, 'regatta'), sources, { recursive: true });
  appendFileSync(join(sources, 'resources', 'plugin.yml'), `depend: [${depends}]\n`);
  if (depends.includes('LuckPerms')) cpSync(luckPerms, join(cwd, 'libs', 'LuckPerms.jar'));
  await build('Regatta.jar');
  file(sources, 'resources/flawed', '');
  await build('Flawed.jar');
  const project = parse(readFileSync(join(cwd, 'wakeline.yaml'), 'utf8'));
  project.plugins.flawed = { ...project.plugins.dev, jar: 'target/Flawed.jar' };
  file(cwd, 'wakeline.yaml', stringify(project));

  const options = ['--server', server, '--accept-eula', '--workers', '1', '--plugin', 'dev,flawed'];
  const { exitCode, all } = await wakeline(['run', ...options], { cwd, all: true });
  expect(exitCode, all).toBe(1);
  expect(all).not.toMatch(/\d measured/);
  const { rides } = await readResults(join(cwd, 'reports', 'latest'));
  for (const { heading, files } of chosen) {
    const [verdicts, reason] = CATCHES[heading];
    const own = rides.filter(({ scenario }) => Object.keys(files).some((path) => path.includes(`/${scenario}.`)));
    const [sound, flawed] = ['dev', 'flawed'].map((name) => own.filter(({ plugin }) => plugin === name));
    const verdictsOf = (some) => some.map(({ status }) => status).join(' ');
    expect.soft(verdictsOf(sound), `${heading}\n${all}`).toBe(verdicts.replaceAll('failed', 'passed'));
    expect.soft(verdictsOf(flawed), heading).toBe(verdicts);
    expect.soft(flawed.at(-1).reason, heading).toMatch(reason);
  }
}

const needsLuckPerms = ({ heading }) => heading.includes('LuckPerms');

describe.skipIf(!server)(
  `on real Paper${server ? '' : ' (skipped: WAKELINE_MODERN_SERVER names no jar)'}`,
  slow,
  () => {
    test('each recipe passes the sound plugin, and catches its bug', () =>
      ride(recipes.filter((each) => !needsLuckPerms(each))));

    test('so does the one with LuckPerms', async ({ skip }) => {
      skip(!luckPerms, 'WAKELINE_LUCKPERMS_JAR names no jar');
      await ride(recipes.filter(needsLuckPerms), ['LuckPerms']);
    });
  },
);
