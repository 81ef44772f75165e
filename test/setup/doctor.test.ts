import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { strToU8, zipSync } from 'fflate';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { findJdk } from '../../harness/java/jdk.js';
import { checkDependencies } from '../../harness/setup/dependencies.js';
import { diagnose } from '../../harness/setup/doctor.js';
import { checkNode, checkTimers } from '../../harness/setup/machine.js';
import { builtScript } from '../../harness/support/paths.js';
import { scratchFolder, wakeline } from '../helpers.js';
import { PLUGIN_JAR, RIDE } from '../scenario/helpers.js';

const realServer = (revision) =>
  zipSync({
    [`net/minecraft/server/${revision}/World.class`]: strToU8(''),
    'org/spigotmc/SpigotConfig.class': strToU8(''),
  });

let java: string;
beforeAll(async () => {
  java = join((await findJdk()).javac, '..', '..');
});
afterEach(() => vi.unstubAllEnvs());

/** On a machine whose PATH is the project's own bin/, so that no real Docker is asked. */
async function examine(options, files = {}, env = {}) {
  const cwd = scratchFolder({ 'scenarios/a.yaml': RIDE, ...files });
  if (files['bin/docker']) chmodSync(join(cwd, 'bin/docker'), 0o755);
  const clean = { PATH: join(cwd, 'bin'), JAVA_HOME: '', EULA: '', WAKELINE_SERVER: '', WAKELINE_JAR: '' };
  for (const [name, value] of Object.entries({ ...clean, ...env })) vi.stubEnv(name, value);
  const diagnoses = await diagnose(options, cwd);
  return {
    ...Object.fromEntries(diagnoses.map(({ subject, verdict, text }) => [subject, `${verdict}: ${text}`])),
    problems: diagnoses.filter(({ verdict }) => verdict === 'problem').map(({ subject }) => subject),
  };
}

test('a JDK is all that the embedded server needs', async () => {
  expect(await examine({ java })).toMatchObject({
    problems: [],
    Java: expect.stringMatching(/^ok: \d.*javac/),
    Docker: expect.stringMatching(/^note: .*Only --server docker needs it/),
    EULA: expect.stringMatching(/^note: .*--accept-eula/),
    Timers: expect.stringMatching(/Late by \d+\.\d ms/),
  });
});

test('every problem is listed at once, each with its fix', async () => {
  const found = await examine(
    { server: 'new.jar' },
    {
      'new.jar': realServer('v1_7_R4'),
      'wakeline.yaml': 'plugins: { dev: target/*.jar }',
      'scenarios/a.yaml': 'ride: x',
    },
  );
  expect(found).toMatchObject({
    problems: ['Project', 'Scenarios', 'Server', 'Java', 'EULA'],
    Project: expect.stringContaining('Build the plugin first'),
    Server: expect.stringContaining('Minecraft 1.7'),
    Java: expect.stringContaining('Install a JDK'),
  });
});

test("the project's jar and Java are checked, and EULA=true accepts", async () => {
  const files = {
    'spigot.jar': realServer('v1_8_R3'),
    'wakeline.yaml': JSON.stringify({ server: 'spigot.jar', java }),
  };
  expect(await examine({}, files, { EULA: 'true' })).toMatchObject({
    problems: [],
    Server: 'ok: spigot.jar is a 1.8.8 server.',
  });
});

test('a plugin jar on the embedded server is a problem, and Java is then not', async () => {
  const found = await examine({}, { 'a.jar': PLUGIN_JAR, 'wakeline.yaml': 'plugins: { dev: a.jar }' });
  expect(found).toMatchObject({ problems: ['Server'], Server: expect.stringContaining('plugin dev: a plugin jar') });
});

const jarOf = (name, text, file = 'plugin.yml') => zipSync({ [file]: strToU8(`name: ${name}\n${text}`) });

test.each([
  [
    'one that is missing',
    'depend: [Bank]\nsoftdepend: [Extra]',
    {},
    /^problem: Skiff depends on Bank, which the set-up dev lacks/,
  ],
  ['a block list, in a file from Windows', 'depend:\r\n- Bank\r\n- "Big Map"\r\n', {}, /depends on Bank and Big_Map,/],
  ['one that is there under another file name', 'depend: [Bank]', { 'x.jar': jarOf('Bank', '') }, /^ok: .*Bank/],
  ['one that another provides', 'depend: [Bank]', { 'x.jar': jarOf('FastBank', 'provides: [Bank]') }, /^ok/],
  ['one that differs in its letter case', 'depend: [bank]', { 'x.jar': jarOf('Bank', '') }, /^problem: .* on bank,/],
  [
    "a dependency's own",
    'depend: [Bank]',
    { 'x.jar': jarOf('Bank', 'depend: [Mint]') },
    /^problem: Bank depends on Mint/,
  ],
  ['one in a comment', '# depend: [Bank]', {}, /^ok/],
])('of dependencies, %s', async (_, text, others, wanted) => {
  const cwd = scratchFolder({ 'a.jar': jarOf('Skiff', text), ...others });
  const setup = {
    name: 'dev',
    jar: join(cwd, 'a.jar'),
    with: Object.keys(others).map((name) => join(cwd, name)),
    files: {},
  };
  const found = await checkDependencies([setup], '1.21.4').then(
    (words) => `ok: ${words}`,
    ({ message }) => `problem: ${message}`,
  );
  expect(found).toMatch(wanted);
});

test("a paper-plugin.yml's missing dependency alone makes the command exit with 2", async () => {
  const jar = jarOf('Skiff', 'dependencies: { server: { Bank: {}, Extra: { required: false } } }', 'paper-plugin.yml');
  const cwd = scratchFolder({
    'a.jar': jar,
    'spigot.jar': realServer('v1_8_R3'),
    'wakeline.yaml': 'plugins: { dev: a.jar }',
  });
  const { stdout, exitCode } = await wakeline(['doctor', '--server', 'spigot.jar', '--accept-eula', '--java', java], {
    cwd,
  });
  expect(stdout).toMatch(/^problem +Plugins +Skiff depends on Bank, .*with: \[libs\/Bank\.jar\]/m);
  expect([exitCode, stdout.split('\n').at(-1)]).toEqual([2, 'Fix before a run: Plugins.']);
});

test('the command prints a line for each check, and exits with 2 for a problem', async () => {
  const cwd = scratchFolder();
  const args = [builtScript('cli', 'main.js'), 'doctor', '--server', 'gone.jar', '--accept-eula', '--java', java];
  const { stdout, exitCode } = await execa(process.execPath, args, {
    cwd,
    env: { PATH: cwd, NO_COLOR: '1' },
    reject: false,
  });
  expect(stdout).toMatch(/^problem +Server +.*gone\.jar does not exist/m);
  expect(stdout).toMatch(/^note +Scenarios +.*wakeline init/m);
  expect([exitCode, stdout.split('\n').at(-1)]).toEqual([2, 'Fix before a run: Server.']);
});

test('a missing Docker is a problem when it is asked for', async () => {
  expect((await examine({ acceptEula: true }, {}, { WAKELINE_SERVER: 'docker' })).problems).toEqual(['Docker']);
});

test.skipIf(process.platform === 'win32')(
  'with the EULA accepted, a Docker that answers is the server (needs sh)',
  async () => {
    const found = await examine({ acceptEula: true }, { 'bin/docker': '#!/bin/sh\nexit 0\n' });
    expect(found).toMatchObject({ problems: [], Server: 'ok: Spigot 1.8.8 in Docker.' });
  },
);

test.each([
  ['18.20.4', 'problem'],
  ['20.9.0', 'problem'],
  ['20.20.0', 'ok'],
  ['100.0.0', 'ok'],
])('Node %s is judged: %s', (version, verdict) => {
  expect(checkNode(version).verdict).toBe(verdict);
});

test.each([
  ['prompt', Array(40).fill(1), 'ok'],
  ['coarse', Array.from({ length: 40 }, (_, index) => index % 16), 'note'],
  ['stalled once', [...Array(39).fill(1), 80], 'note'],
])('timers that are %s are judged', (_, lateMs, verdict) => {
  expect(checkTimers(lateMs).verdict).toBe(verdict);
});
