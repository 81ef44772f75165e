import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { eraOf } from '../../harness/eras/index.js';
import { planRun } from '../../harness/run/plan/plan.js';
import { loadProject } from '../../harness/scenario/project.js';
import { newestPaper, paperVersions } from '../../harness/servers/paper-versions.js';
import { scratchFolder } from '../helpers.js';
import { initUnasked as init } from './helpers.js';

const YML = 'src/main/resources/plugin.yml';
const pom = (artifact, version, more = '') =>
  `<project><version>2.4.1</version>${more}<dependencies><dependency>\r\n<groupId>io.papermc.paper</groupId>
  <artifactId>${artifact}</artifactId>\r\n  <version>${version}</version></dependency></dependencies></project>`;
const gradle = (text, more = {}) => ({ 'build.gradle.kts': `version = "3.1"\n${text}`, [YML]: '', ...more });

test.each([
  ['a pom', { 'pom.xml': pom('paper-api', '1.21.4-R0.1-SNAPSHOT'), [YML]: 'api-version: 1.13' }, 'paper@1.21.4'],
  ['a pom for 1.8', { 'pom.xml': pom('spigot-api', '1.8-R0.1-SNAPSHOT') }, 'paper'],
  ['an old line, at its last release', { 'pom.xml': pom('spigot-api', '1.16.1-R0.1-SNAPSHOT') }, 'paper@1.16.5'],
  [
    "a pom's property, and not a comment",
    {
      'pom.xml': pom(
        'paper-api',
        `\${mc.version}-R0.1-SNAPSHOT`,
        '<!-- 1.8.8-R0.1 --><properties><mc.version>1.20.4</mc.version></properties>',
      ),
    },
    'paper@1.20.4',
  ],
  [
    'Gradle, and not a comment',
    gradle(
      '// compileOnly("org.spigotmc:spigot-api:1.8.8-R0.1")\ncompileOnly("io.papermc.paper:paper-api:1.21.1-R0.1-SNAPSHOT")',
    ),
    'paper@1.21.1',
  ],
  [
    'gradle.properties',
    gradle('compileOnly("io.papermc.paper:paper-api:$mcVersion-R0.1-SNAPSHOT")', {
      'gradle.properties': 'mcVersion=1.19.4',
    }),
    'paper@1.19.4',
  ],
  ['paperweight', gradle('paperweight.paperDevBundle("1.21.3-R0.1-SNAPSHOT")'), 'paper@1.21.3'],
  [
    'a version catalog',
    gradle('compileOnly(libs.paper.api)', {
      'gradle/libs.versions.toml':
        '[versions]\npaper = "1.20.6-R0.1-SNAPSHOT"\n[libraries]\nold = "org.bukkit:bukkit:1.8.8-R0.1"\npaper-api = { module = "io.papermc.paper:paper-api", version.ref = "paper" }',
    }),
    'paper@1.20.6',
  ],
  ["Paper's newer numbers", gradle('compileOnly("io.papermc.paper:paper-api:26.1.2.build.+")'), 'paper@26.1.2'],
  [
    "run-paper's server, and not the API",
    gradle('compileOnly("org.spigotmc:spigot-api:1.13-R0.1-SNAPSHOT")\ntasks.runServer { minecraftVersion("1.21.8") }'),
    'paper@1.21.8',
  ],
  [
    'the same in Groovy',
    gradle("compileOnly 'org.spigotmc:spigot-api:1.8.8-R0.1'\nminecraftVersion '1.20.1'"),
    'paper@1.20.1',
  ],
  [
    'the same by a variable',
    gradle('val game = "1.21.5"\ncompileOnly("org.spigotmc:spigot-api:1.13-R0.1")\nminecraftVersion(game)'),
    'paper@1.21.5',
  ],
  [
    'the same by a catalog',
    gradle('minecraftVersion(libs.versions.run.on.get())', {
      'gradle/libs.versions.toml': '[versions]\napi = "1.13-R0.1-SNAPSHOT"\nrun-on = "1.21.7"',
    }),
    'paper@1.21.7',
  ],
  [
    "the API, and not a template's older server",
    gradle('paperweight.paperDevBundle("1.21.4-R0.1-SNAPSHOT")\nminecraftVersion("1.21")'),
    'paper@1.21.4',
  ],
  [
    'the API of 1.8, which ignores an api-version',
    { 'pom.xml': pom('spigot-api', '1.8.8-R0.1'), [YML]: 'api-version: 1.13' },
    'paper',
  ],
  [
    'the first server that takes its Java',
    {
      'pom.xml': pom(
        'spigot-api',
        '1.16.5-R0.1',
        '<properties><maven.compiler.release>17</maven.compiler.release></properties>',
      ),
    },
    'paper@1.17',
  ],
  [
    'arguments that are given apart',
    gradle('val api = "1.19.4-R0.1"\ncompileOnly(group = "org.spigotmc", name = "spigot-api", version = api)'),
    'paper@1.19.4',
  ],
  [
    'a sum of strings',
    gradle('compileOnly("org.spigotmc:spigot-api:" + property("mc") + "-R0.1")', {
      'gradle.properties': '#mc=1.12.2\nmc = 1.18.2',
    }),
    'paper@1.18.2',
  ],
  ['a release that Paper passed over', { 'pom.xml': pom('spigot-api', '1.21.2-R0.1-SNAPSHOT') }, 'paper@1.21.3'],
  ['another', { 'pom.xml': pom('spigot-api', '1.20.3-R0.1-SNAPSHOT') }, 'paper@1.20.4'],
  ['26.1, which Paper has no build of', { 'pom.xml': pom('spigot-api', '26.1-R0.1-SNAPSHOT') }, 'paper@26.1.2'],
  ['that as an api-version', { [YML]: 'api-version: "26.1"' }, 'paper@26.1.2'],
  ['a release that is newer than Mineflayer', gradle('minecraftVersion("99.1")'), `paper@${newestPaper()}`],
  ['a release that there never was', { [YML]: 'api-version: 1.22' }, 'paper@26.1.1'],
  ['an api-version that YAML reads as a number', gradle('', { [YML]: 'api-version: 1.20' }), 'paper@1.20.6'],
  [
    'a paper-plugin.yml, at the verified release of its line',
    { 'pom.xml': '<project/>', 'src/main/resources/paper-plugin.yml': "api-version: '1.21'" },
    'paper@1.21.4',
  ],
  ['a plugin.yml, with no build tool', { [YML]: 'api-version: 1.21' }, 'paper@1.21.4'],
  ["a plugin.yml in an IDE's project", { 'plugin.yml': 'api-version: 1.16' }, 'paper@1.16.5'],
  [
    "a plugin.yml outside Maven's layout",
    { 'pom.xml': '<project/>', 'src/plugin.yml': 'api-version: 1.18' },
    'paper@1.18.2',
  ],
])('init takes the version from %s', async (_, files, server) => {
  const cwd = scratchFolder(files);
  await init(cwd);
  expect((await loadProject(cwd)).server).toBe(server);
});

test('every version that init can choose can be ridden', () => {
  expect(paperVersions().map((version) => eraOf(version).version)).toEqual(paperVersions());
  expect(paperVersions()).toContain('26.1.2');
});

test('a project for a release that is newer than Mineflayer is told the way to it', async () => {
  const cwd = scratchFolder(gradle('minecraftVersion("99.1")'));
  await init(cwd);
  expect(readFileSync(join(cwd, 'wakeline.yaml'), 'utf8')).toMatch(/paper@99\.1,\n#.* client: /);
});

test.each([
  ['1.20.4', 'id("com.gradleup.shadow")', 'gradle reobfJar', 'build/libs/*.jar'],
  ['1.21.4', 'id("com.gradleup.shadow")', 'gradle shadowJar', 'build/libs/*-all.jar'],
  ['1.21.4', '', 'gradle build', 'build/libs/*.jar'],
])('with paperweight for %s and %j, the jar is one that Paper loads', async (version, more, command, jar) => {
  const cwd = scratchFolder(gradle(`${more}\npaperweight.paperDevBundle("${version}-R0.1-SNAPSHOT")`));
  expect((await init(cwd)).project.build).toMatchObject({ command, jar });
});

test.each(['1.12.2', '1.21.4'])('the starter scenario for %s is planned on that version', async (version) => {
  const cwd = scratchFolder({ 'pom.xml': pom('paper-api', `${version}-R0.1-SNAPSHOT`) });
  await init(cwd);
  const { rides } = await planRun({ cwd, server: `paper@${version}`, plugins: ['none'] });
  expect(rides).toMatchObject([{ version }, { version }]);
});

test.each([
  ['1.8.8', 17],
  ['1.15.2', '11\n17'],
  ['1.21.4', 21],
])('the workflow for %s installs Java %j', async (version, java) => {
  const cwd = scratchFolder({ 'pom.xml': pom('paper-api', `${version}-R0.1-SNAPSHOT`) });
  await init(cwd);
  const { steps } = parse(readFileSync(join(cwd, '.github/workflows/wakeline.yml'), 'utf8')).jobs.scenarios;
  expect(steps.find(({ uses }) => uses?.includes('setup-java')).with['java-version']).toBe(java);
});

test("a paper-plugin.yml's required plugins are pointed out", async () => {
  const yml = 'dependencies: { server: { Vault: { load: BEFORE }, Extra: { required: false } } }';
  const cwd = scratchFolder({ 'pom.xml': '<project/>', 'src/main/resources/paper-plugin.yml': yml });
  expect((await init(cwd)).project.depends).toEqual(['Vault']);
});
