// What init learns from a build's files, and from a tool that it asks.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { loadScenarios } from '../../harness/scenario/load.js';
import { resolvePlugins } from '../../harness/scenario/plugins.js';
import { loadProject } from '../../harness/scenario/project.js';
import { init } from '../../harness/setup/init.js';
import { scratchFolder, wakeline } from '../helpers.js';
import { PLUGIN_JAR } from '../scenario/helpers.js';
import { initUnasked, mavenPlugin } from './helpers.js';

const YML = 'src/main/resources/plugin.yml';
const API = 'dependencies { compileOnly("io.papermc.paper:paper-api:1.20.4-R0.1-SNAPSHOT") }';
const SHADOW = 'plugins { java; id("com.gradleup.shadow") version "8.3.5" }\nversion = "1"';
const gradle = (text, more = {}) => ({
  'build.gradle.kts': `${text}\n${API}`,
  'settings.gradle.kts': 'rootProject.name = "Skiff"',
  [YML]: 'name: Skiff',
  ...more,
});
const pom = (more, name = 'skiff') =>
  `<project><artifactId>${name}</artifactId><version>1.0</version>${more}</project>`;
const maven = (more) => ({ 'pom.xml': pom(more), [YML]: 'name: Skiff' });
const read = (cwd, path) => readFileSync(join(cwd, path), 'utf8');

afterEach(() => vi.unstubAllEnvs());

// The first of the jars is the right one. Most are of a later version than the build file's.
test.each([
  [
    'Shadow in comments',
    gradle('// id("com.gradleup.shadow")\n/*\nid("com.gradleup.shadow") */ val url = "https://a/*"'),
    'gradle build',
    ['Skiff.jar'],
  ],
  [
    'Shadow, not applied',
    gradle('plugins { id("com.gradleup.shadow") version "8" apply false }'),
    'gradle build',
    ['Skiff.jar'],
  ],
  [
    'a thin jar',
    gradle(`${SHADOW}\ntasks.jar { archiveClassifier.set("thin") }\ntasks.shadowJar { archiveClassifier.set("") }`),
    'gradle shadowJar',
    ['Skiff-2.jar', 'Skiff-2-thin.jar'],
  ],
  [
    'a classifier of its own',
    gradle(`${SHADOW}\ntasks { jar { archiveClassifier = "bare" }\nshadowJar { archiveClassifier = null } }`),
    'gradle shadowJar',
    ['Skiff-1.jar', 'Skiff-1-bare.jar'],
  ],
  [
    "another task's classifier",
    gradle(`${SHADOW}\ntasks.register<Jar>("sourcesJar") { archiveClassifier.set("sources") }`),
    'gradle shadowJar',
    ['Skiff-2-all.jar', 'Skiff-2.jar'],
  ],
  [
    'a file name',
    gradle(
      `${SHADOW}\ntasks.withType<ShadowJar> { archiveFileName.set("\${rootProject.name}-Paper-\${project.version}.jar") }`,
    ),
    'gradle shadowJar',
    ['Skiff-Paper-2.jar', 'Skiff-2.jar'],
  ],
  ['a base name', gradle('version = "1"\nbase.archivesName = "Boats"'), 'gradle build', ['Boats-2.jar', 'Skiff-1.jar']],
  [
    'a catalog',
    gradle('plugins { alias(libs.plugins.fat) }', {
      'gradle/libs.versions.toml': '[plugins]\nfat = { id = "com.gradleup.shadow", version = "8" }',
    }),
    'gradle shadowJar',
    ['Skiff-all.jar', 'Skiff.jar'],
  ],
  [
    'a convention plugin',
    gradle('plugins { id("our.fat") }', { 'buildSrc/src/main/kotlin/our.fat.gradle.kts': SHADOW }),
    'gradle shadowJar',
    ['Skiff-2-all.jar', 'Skiff-2.jar'],
  ],
  [
    "paperweight's own output",
    gradle(
      `plugins { id("io.papermc.paperweight.userdev") }\ntasks.reobfJar { outputJar = layout.buildDirectory.file("libs/Other-\${project.version}.jar") }`,
    ),
    'gradle reobfJar',
    ['Other-2.jar', 'Skiff-2-dev.jar'],
  ],
  [
    'paperweight 2 on an older server',
    gradle('plugins { id("io.papermc.paperweight.userdev") version "2.0.0" }\nversion = "1"'),
    'gradle reobfJar',
    ['Skiff-2-reobf.jar', 'Skiff-2.jar'],
  ],
  [
    "Shade's own name",
    maven(mavenPlugin('maven-shade-plugin', '<finalName>Fat</finalName>')),
    'mvn --batch-mode package',
    ['Fat.jar', 'skiff-1.0.jar'],
  ],
  [
    'an assembly',
    maven(
      mavenPlugin(
        'maven-assembly-plugin',
        '<descriptorRefs><descriptorRef>jar-with-dependencies</descriptorRef></descriptorRefs>',
      ),
    ),
    'mvn --batch-mode package',
    ['skiff-2-jar-with-dependencies.jar', 'skiff-2.jar'],
  ],
  [
    'a profile that is off',
    maven('<profiles><profile><build><finalName>Release</finalName></build></profile></profiles>'),
    'mvn --batch-mode package',
    ['skiff-2.jar'],
  ],
])('with %s, the path finds the right jar alone', async (_, files, command, names) => {
  const jars = names.map((name) => (files['pom.xml'] ? 'target/' : 'build/libs/') + name);
  const cwd = scratchFolder({ ...files, ...Object.fromEntries(jars.map((jar) => [jar, PLUGIN_JAR])) });
  expect((await initUnasked(cwd)).project.build.command).toBe(command);
  expect((await resolvePlugins(['dev'], await loadProject(cwd), cwd))[0].jar).toBe(join(cwd, jars[0]));
});

test.each([
  ['a toolchain', gradle('java { toolchain.languageVersion.set(JavaLanguageVersion.of(21)) }'), 21],
  ["Kotlin's, by a variable", gradle('val target = 21\nkotlin { jvmToolchain(target) }'), 21],
  [
    'a newer toolchain than the classes need',
    gradle(
      'java { toolchain { languageVersion = JavaLanguageVersion.of(25) } }\ntasks.compileJava { options.release = 17 }',
    ),
    '17\n25',
  ],
  ['a compatibility', gradle('java { targetCompatibility = JavaVersion.VERSION_21 }'), 21],
  ['no comment', gradle('// java { targetCompatibility = JavaVersion.VERSION_21 }'), 17],
  [
    "Maven's compiler",
    maven(
      `<properties><java.version>21</java.version></properties>${mavenPlugin('maven-compiler-plugin', `<release>\${java.version}</release>`)}`,
    ),
    21,
  ],
])("the workflow's Java follows %s", async (_, files, java) => {
  const cwd = scratchFolder(files);
  await initUnasked(cwd);
  const { steps } = parse(read(cwd, '.github/workflows/wakeline.yml')).jobs.scenarios;
  expect(steps.find(({ uses }) => uses?.includes('setup-java')).with['java-version']).toBe(java);
});

describe('of several modules', () => {
  const files = {
    'settings.gradle': "include 'addon', 'proxy', 'server:main'",
    'build.gradle': "subprojects { version = '1' }",
    'addon/build.gradle': API,
    [`addon/${YML}`]: 'name: Addon\ndepend: [Skiff]',
    'proxy/build.gradle': '',
    [`proxy/${YML}`]: 'name: Skiff',
    'server/main/build.gradle': API,
    [`server/main/${YML}`]: 'name: Skiff',
  };

  test('the one that the others depend on is ridden, unless --module names another', async () => {
    expect((await initUnasked(scratchFolder(files))).project.build).toMatchObject({
      jar: 'server/main/build/libs/main-*.jar',
      command: 'gradle :server:main:build',
      otherModules: ['addon'],
    });
    expect((await initUnasked(scratchFolder(files), { module: '.\\addon\\' })).project.depends).toEqual(['Skiff']);
    await expect(initUnasked(scratchFolder(files), { module: 'adon' })).rejects.toThrow('are in: server/main, addon.');
  });

  test('the jar is that of the one which packs the plugin', async () => {
    const parent = '<parent><artifactId>skiff</artifactId></parent>';
    const core =
      '<dependencies><dependency><groupId>a</groupId><artifactId>core</artifactId></dependency></dependencies>';
    const cwd = scratchFolder({
      'pom.xml': pom(
        '<packaging>pom</packaging><properties><title>Skiff</title></properties><modules><module>core</module><module>dist</module></modules>',
      ),
      'core/pom.xml': pom(parent, 'core'),
      [`core/${YML}`]: 'name: Skiff',
      'dist/pom.xml': pom(
        parent + core + mavenPlugin('maven-shade-plugin', `<outputFile>../out/\${title}.jar</outputFile>`),
        'dist',
      ),
    });
    expect((await initUnasked(cwd)).project.build).toMatchObject({
      jar: 'out/Skiff.jar',
      hook: { file: 'dist/pom.xml' },
    });
  });
});

test.each([
  [
    'the one that bears its name',
    { [YML]: 'name: Skiff\nversion: @v@\ncommands:\n  wipe:\n  sk: { aliases: [skiff] }' },
    'sk',
  ],
  ['one that YAML would read as a flag', { [YML]: `name: \${name}\ncommands: { "true": {} }` }, 'true'],
  [
    'one that is registered in code',
    { 'src/main/java/A.java': '// registerCommand("old", x);\nregisterCommand("sail", x);' },
    'sail',
  ],
])("the starter scenario runs a command of the plugin's: %s", async (_, files, command) => {
  const cwd = scratchFolder(gradle('', files));
  await initUnasked(cwd);
  const [{ ride }] = await loadScenarios([], { cwd, pluginNames: ['dev'] });
  expect(ride.at(-1)).toMatchObject({ kind: 'command', command, as: 'rider' });
});

test('a pom.xml that is not XML is named, with the place', async () => {
  await expect(initUnasked(scratchFolder({ 'pom.xml': '<project>\n<a></project>' }))).rejects.toThrow(
    /pom\.xml .*line 2/,
  );
});

describe.skipIf(process.platform === 'win32')("with a stand-in for the build's wrapper (needs sh)", () => {
  test('what the tool answers outranks the files', async () => {
    const cwd = scratchFolder({
      ...maven(''),
      'effective.xml': pom('<build><finalName>FromTheParent-1.0</finalName></build>'),
      mvnw: `for word; do case $word in -Doutput=*) cp effective.xml "\${word#*=}";; esac; done`,
    });
    expect((await init(cwd)).project.build).toMatchObject({ jar: 'target/FromTheParent-*.jar', unasked: undefined });
  });

  test('if the build fails, the command says why, what it read and what it guessed', async () => {
    const gradlew = 'printf "FAILURE\\n\\n* What went wrong:\\nNo plugin in $*\\n\\n* Try:\\n"; exit 1';
    const { stdout, exitCode } = await wakeline(['init', '--offline'], {
      cwd: scratchFolder(gradle(SHADOW, { gradlew })),
    });
    expect(stdout).toMatch(
      /^Gradle could not be asked: \.\/gradlew said: No plugin in .*--offline.*\nGradle's files say:/,
    );
    expect(stdout).toMatch(/Jar +build\/libs\/Skiff-\*-all\.jar[\s\S]*^Guessed the jar/m);
    expect(exitCode).toBe(0);
  });

  test('of a long chain of causes, the last is told', async () => {
    const chain = ['Could not start.', ...Array(9).fill('> Cannot create a service of some type.'), '> It is locked.'];
    const gradlew = `printf "* What went wrong:\\n${chain.join('\\n  ')}\\n"; exit 1`;
    const { project } = await init(scratchFolder(gradle('', { gradlew })));
    expect(project.build.unasked).toMatch(/said: Could not start\. > It is locked\.$/);
  });

  test('a tool that is not installed is named', async () => {
    const cwd = scratchFolder(gradle(''));
    vi.stubEnv('PATH', cwd);
    expect((await init(cwd)).project.build.unasked).toBe('Gradle could not be asked: gradle is not installed.');
  });
});
