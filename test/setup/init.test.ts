import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadScenarios } from '../../harness/scenario/load.js';
import { resolvePlugins } from '../../harness/scenario/plugins.js';
import { loadProject } from '../../harness/scenario/project.js';
import { RunError } from '../../harness/support/errors.js';
import { scratchFolder } from '../helpers.js';
import { PLUGIN_JAR } from '../scenario/helpers.js';
import { initUnasked as init, mavenPlugin } from './helpers.js';

const WORKFLOW = '.github/workflows/wakeline.yml';
const DESCRIPTOR = { 'src/main/resources/plugin.yml': 'name: MyBoats' };
const pom = (more = '') =>
  `<project><parent><artifactId>parent</artifactId></parent><!-- <finalName>old</finalName> -->
  <dependencies><dependency><artifactId>api</artifactId></dependency></dependencies>
  <artifactId>MyBoats</artifactId>${more}</project>`;
const read = (cwd, path) => readFileSync(join(cwd, path), 'utf8');
const commandsOf = (cwd) =>
  Object.values(parse(read(cwd, WORKFLOW)).jobs).flatMap(({ steps }) => steps.map(({ run }) => run));

test('in an empty folder, init writes a scenario and a project that load, and a workflow that runs them', async () => {
  const cwd = scratchFolder();
  expect((await init(cwd)).files.map(({ written }) => written)).toEqual([true, true, true]);
  expect(await loadProject(cwd)).toStrictEqual({ file: join(cwd, 'wakeline.yaml'), plugins: [] });
  expect(await loadScenarios([], { cwd, pluginNames: [] })).toMatchObject([{ name: 'first-ride' }]);
  expect(commandsOf(cwd)).toContainEqual(expect.stringContaining('npx wakeline run'));
});

test('init overwrites nothing, and adds no twin with another ending', async () => {
  const mine = { 'wakeline.yml': '# mine', 'scenarios/first-ride.json': '{}', [WORKFLOW]: '# mine too' };
  const cwd = scratchFolder(mine);
  const before = readdirSync(cwd, { recursive: true });
  expect((await init(cwd)).files).toEqual(Object.keys(mine).map((path) => ({ path, written: false })));
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  for (const [path, text] of Object.entries(mine)) expect(read(cwd, path)).toBe(text);
});

test.each([
  [
    'Maven',
    { ...DESCRIPTOR, 'pom.xml': pom() },
    'mvn --batch-mode package',
    ['target/MyBoats-1.0.jar', 'target/other.jar'],
  ],
  [
    'Maven with a final name',
    {
      ...DESCRIPTOR,
      mvnw: '',
      'pom.xml': pom(`<build><finalName>\${project.artifactId}_v\${project.version}</finalName></build>`),
    },
    './mvnw --batch-mode package',
    ['target/MyBoats_v2.jar'],
  ],
  [
    'Maven with an attached shaded jar',
    {
      ...DESCRIPTOR,
      'pom.xml': pom(mavenPlugin('maven-shade-plugin', '<shadedArtifactAttached>true</shadedArtifactAttached>')),
    },
    'mvn --batch-mode package',
    ['target/MyBoats-1.0-shaded.jar', 'target/MyBoats-1.0.jar'],
  ],
  [
    'Maven with modules',
    {
      'pom.xml': pom('<packaging>pom</packaging><modules><module>api</module><module>bukkit</module></modules>'),
      'api/pom.xml': pom(),
      'bukkit/pom.xml': pom(),
      'bukkit/src/main/resources/plugin.yml': '',
    },
    'mvn --batch-mode package',
    ['bukkit/target/MyBoats-1.0.jar'],
  ],
  ['Gradle', { ...DESCRIPTOR, 'build.gradle': '', gradlew: '' }, './gradlew build', ['build/libs/a-1.jar']],
  [
    'Gradle with Shadow and a generated plugin.yml',
    { 'build.gradle.kts': 'id("com.gradleup.shadow")\ncompileOnly("org.spigotmc:spigot-api")' },
    'gradle shadowJar',
    ['build/libs/a-1-all.jar', 'build/libs/a-1.jar'],
  ],
  [
    'Gradle with paperweight',
    { 'build.gradle.kts': 'id("io.papermc.paperweight.userdev")' },
    'gradle reobfJar',
    ['build/libs/a-1.jar', 'build/libs/a-1-dev.jar', 'build/libs/a-1-dev-all.jar'],
  ],
])('in a project of %s, init points at its jar and a real server', async (_, files, build, jars) => {
  const cwd = scratchFolder({ ...files, ...Object.fromEntries(jars.map((jar) => [jar, PLUGIN_JAR])) });
  await init(cwd);
  const project = await loadProject(cwd);
  expect(project.server).toBe('paper');
  expect(await resolvePlugins(undefined, project, cwd)).toMatchObject([
    { name: 'none' },
    { name: 'dev', jar: join(cwd, jars[0]) },
  ]);
  expect(commandsOf(cwd)).toContain(build);
});

test('init accepts the EULA for nobody', async () => {
  const cwd = scratchFolder({ ...DESCRIPTOR, 'pom.xml': pom() });
  await init(cwd);
  expect(read(cwd, 'wakeline.yaml')).not.toContain('acceptEula');
  expect(JSON.stringify(parse(read(cwd, WORKFLOW)))).not.toMatch(/--accept-eula|"EULA":"?true/i);
});

test.each([
  ['a fork, which gets no variable', 'pull_request', 'them/boats', '', 'skipped'],
  ['a fork that does get the variable', 'pull_request', 'them/boats', 'true', 'npx wakeline run'],
  ['the owner, who must hear of a missing EULA', 'pull_request', 'us/boats', '', 'npx wakeline run'],
  ['a push', 'push', undefined, 'true', 'npx wakeline run'],
  ['the night', 'schedule', undefined, 'true', 'Hunt'],
])('the workflow takes one course for %s', async (_, event_name, full_name, EULA, wanted) => {
  const cwd = scratchFolder({ ...DESCRIPTOR, 'pom.xml': pom() });
  await init(cwd);
  const github = { event_name, repository: 'us/boats', event: { pull_request: { head: { repo: { full_name } } } } };
  const holds = (condition = 'true') =>
    runInNewContext(condition, { github, vars: { MINECRAFT_EULA: EULA }, env: { EULA } });
  const job = parse(read(cwd, WORKFLOW)).jobs.scenarios;
  const taken = holds(job.if)
    ? job.steps.filter((step) => step.if?.includes('event_name') && holds(step.if))
    : [{ name: 'skipped' }];
  expect(taken.map(({ name, run }) => name ?? run)).toEqual([expect.stringContaining(wanted)]);
});

test("the plugins that it depends on are pointed out, and the hint is valid once it's uncommented", async () => {
  const cwd = scratchFolder({ 'pom.xml': pom(), 'src/main/resources/plugin.yml': 'depend: [ProtocolLib]' });
  await init(cwd);
  const edited = scratchFolder({ 'wakeline.yaml': read(cwd, 'wakeline.yaml').replace(/# (with|release):/g, '$1:') });
  expect((await loadProject(edited)).plugins).toMatchObject([
    { with: [join(edited, 'libs/ProtocolLib.jar')] },
    { name: 'release' },
  ]);
});

test('a Java project that is no plugin is treated like an empty folder', async () => {
  expect((await init(scratchFolder({ 'pom.xml': pom() }))).project).toBeUndefined();
});

test('a file in the place of a folder is named, and kept', async () => {
  const cwd = scratchFolder({ scenarios: 'mine' });
  await expect(init(cwd)).rejects.toThrow(RunError);
  await expect(init(cwd)).rejects.toThrow(/Could not write .*first-ride\.yaml/);
  expect(read(cwd, 'scenarios')).toBe('mine');
});
