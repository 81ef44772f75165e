// The lines that make a build ride its jar.
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { junitCopyAt } from '../../harness/cli/junit-copy.js';
import { elementsAt, parsePom, textAt } from '../../harness/setup/build/pom.js';
import { packageRoot } from '../../harness/support/paths.js';
import { file, onSpigot, realServer, scratchFolder, slow, wakeline } from '../helpers.js';
import { initUnasked } from './helpers.js';

const YML = { 'src/main/resources/plugin.yml': 'name: Skiff' };
const EXEC = '<plugin><artifactId>exec-maven-plugin</artifactId></plugin>';

test.each([
  ['no build section', '<project>\n  <artifactId>a</artifactId>\n</project>\n'],
  ['an empty one', '<project>\n\t<build/>\n</project>'],
  [
    'plugins in a comment, a profile and a management',
    `<project><!-- </plugins> --><profiles><profile><build><plugins/></build></profile></profiles><build><pluginManagement><plugins>${EXEC}</plugins></pluginManagement></build></project>`,
  ],
  ['that plugin already', `<project><build><plugins>${EXEC}</plugins></build></project>`],
  [
    "Notepad's mark and line ends",
    '\xEF\xBB\xBF<?xml version="1.0"?>\r\n<project>\r\n  <name>R\xC3\xA9gate</name>\r\n</project>\r\n',
  ],
  ['Latin-1', '<?xml version="1.0" encoding="ISO-8859-1"?>\n<project><name>R\xE9gate &oslash;</name></project>'],
])('a pom.xml with %s gets the execution once, and only when asked', async (_, before) => {
  const cwd = scratchFolder({ ...YML, 'pom.xml': Buffer.from(before, 'latin1') });
  const read = () => readFileSync(join(cwd, 'pom.xml'), 'latin1');
  await initUnasked(cwd);
  expect(read()).toBe(before);

  expect((await initUnasked(cwd, { editBuild: true })).isHookAdded).toBe(true);
  const after = read();
  const plugins = elementsAt([parsePom(after.slice(after.indexOf('<')), 'pom.xml')], 'build/plugins/plugin');
  expect(plugins.map((plugin) => textAt([plugin], 'executions/execution/phase'))).toEqual(['verify']);
  expect(after.replace(/[\0-\x7F]/g, '')).toBe(before.replace(/[\0-\x7F]/g, ''));
  expect(/[^\r]\n/.test(after)).toBe(!before.includes('\r'));

  expect((await initUnasked(cwd, { editBuild: true })).isHookAdded).toBe(false);
  expect(read()).toBe(after);
});

test.each([
  ['build.gradle', 'tasks.register("wakeline", Exec) {'],
  ['build.gradle.kts', 'tasks.register<Exec>("wakeline") {'],
])('a %s that ends in a comment gets the task once', async (name, first) => {
  const cwd = scratchFolder({ ...YML, [name]: '// tasks.register("wakeline")' });
  await initUnasked(cwd, { editBuild: true });
  await initUnasked(cwd, { editBuild: true });
  const lines = readFileSync(join(cwd, name), 'utf8').split('\n');
  expect(lines.filter((line) => line.includes('register'))).toEqual(['// tasks.register("wakeline")', first]);
});

test('--edit-build with no build is refused before anything is written', async () => {
  const cwd = scratchFolder();
  await expect(initUnasked(cwd, { editBuild: true })).rejects.toThrow('--edit-build needs the Maven or Gradle build');
  expect(existsSync(join(cwd, 'wakeline.yaml'))).toBe(false);
});

test("--junit writes the results, leaves no stale ones, and replaces nobody's file", async () => {
  const cwd = scratchFolder({ 'mine.xml': '<mine/>' });
  const ride = ['{ ride: { forward: 1s } }', '--plugin', 'none', '--tps', '20'];
  expect((await wakeline(['run', ...ride, '--junit', 'a/TEST-b.xml'], { cwd })).exitCode).toBe(0);
  expect(readFileSync(join(cwd, 'a/TEST-b.xml'), 'utf8')).toContain('tests="1" failures="0"');
  await junitCopyAt(join(cwd, 'a/TEST-b.xml'));
  expect(existsSync(join(cwd, 'a/TEST-b.xml'))).toBe(false);
  await expect(junitCopyAt(join(cwd, 'mine.xml'))).rejects.toThrow('Wakeline did not write it');
});

const BUILDS = [
  {
    tool: 'Maven',
    command: ['mvn', '--batch-mode', 'verify'],
    results: 'target/failsafe-reports/TEST-wakeline.xml',
    files: {
      'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>race</artifactId><version>1</version>
        <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
        <dependencies><dependency><groupId>org.spigotmc</groupId><artifactId>spigot</artifactId><version>1.8.8</version>
        <scope>system</scope><systemPath>\${env.WAKELINE_SERVER}</systemPath></dependency></dependencies></project>`,
    },
  },
  {
    tool: 'Gradle',
    command: ['gradle', '--no-daemon', 'wakeline'],
    results: 'build/test-results/wakeline/TEST-wakeline.xml',
    files: {
      'settings.gradle': "rootProject.name = 'race'",
      'build.gradle': `plugins { id 'java' }
        version = '1'
        repositories { flatDir { dirs 'libs' } }
        dependencies { compileOnly 'org.spigotmc:spigot:1.8.8' }`,
    },
  },
];

describe.skipIf(!realServer)(onSpigot, slow, () => {
  test.for(BUILDS)('a $tool project goes from init to a failing test, and back to green', async (build, { skip }) => {
    const [program, ...args] = build.command;
    skip((await execa(program, ['--version'], { reject: false })).failed, `${program} is not on PATH`);
    const cwd = scratchFolder(build.files);
    const example = (path) => cpSync(join(packageRoot, 'examples/race', path), join(cwd, path), { recursive: true });
    for (const path of ['src', 'fix.patch']) example(path);
    file(cwd, 'libs/spigot-1.8.8.jar', readFileSync(realServer));
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(packageRoot, join(cwd, 'node_modules', 'wakeline'), 'junction');
    const ride = async () => {
      const { exitCode, all } = await execa(program, args, { cwd, reject: false, all: true });
      return { exitCode, all, results: readFileSync(join(cwd, build.results), 'utf8') };
    };

    const { stdout } = await wakeline(['init', '--edit-build'], { cwd, env: { WAKELINE_SERVER: realServer } });
    expect(stdout).toContain(`${build.tool} says:`);
    file(
      cwd,
      'scenarios/fair-start.yaml',
      `plugins: dev\n${readFileSync(join(packageRoot, 'examples/race/scenarios/fair-start.yaml'))}`,
    );
    const red = await ride();
    expect(red.exitCode, red.all).toBe(1);
    expect(red.results).toContain('<testsuites name="Wakeline" tests="7" failures="2" errors="0"');
    expect(red.all).toContain('False start! You are out.');

    await execa('git', ['apply', 'fix.patch'], { cwd });
    const green = await ride();
    expect(green.exitCode, green.all).toBe(0);
    expect(green.results).toContain('<testsuites name="Wakeline" tests="7" failures="0" errors="0"');
  });
});
