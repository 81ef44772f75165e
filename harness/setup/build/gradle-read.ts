// Reads the modules of a Gradle build from its files, for when Gradle can't be asked.
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { type GradleModule, moduleOf, needsReobf } from './gradle-module.js';
import { type Statement, settingOf, statementsOf } from './gradle-script.js';
import { catalogOf, evaluate, propertiesIn, type Variables, variablesIn } from './gradle-values.js';
import { gameVersionIn, javaReleaseIn, type Module, SERVER_API, textOf } from './module.js';

export const GRADLE_FILES = ['build.gradle.kts', 'build.gradle', 'settings.gradle.kts', 'settings.gradle'];
const NOT_SOURCES = ['**/{node_modules,build,out,run,target,reports}/**'];
const DEEPEST = 8;

interface Script {
  statements: Statement[];
  variables: Variables;
}

export function rootNameIn(cwd: string): string | undefined {
  const expression = settingOf(settingsIn(cwd), 'name', /rootProject\.$/);
  return expression && evaluate(expression, propertiesIn(textOf(cwd, 'gradle.properties')));
}

export function readGradle(cwd: string): Module[] {
  const find = (pattern: string): string[] => globSync(pattern, { cwd, ignore: NOT_SOURCES, deep: DEEPEST }).sort();
  const withCatalog = catalogOf(textOf(cwd, 'gradle/libs.versions.toml'));
  const read = (path: string): Statement[] => statementsOf(textOf(cwd, path)).map(withCatalog);
  const settings = settingsIn(cwd);
  const included = settings.flatMap(({ text }) => /^includeBuild\b\W*([\w/-]+)/.exec(text)?.[1] ?? []);
  const logic = ['buildSrc', ...included];
  const conventions = logic.flatMap((folder) => find(`${folder}/**/src/main/**/*.{gradle,gradle.kts,kt}`));

  /** With the statements of each script that it applies, before its own. */
  const withApplied = (statements: Statement[], folder: string, seen: Set<string>): Statement[] => {
    const files = statements.flatMap(({ text }) => {
      const script = /^apply\b.*\bfrom\b.*?["'](?:\$\{?\w+\}?\/)?([\w./-]+)["']/.exec(text)?.[1];
      if (script) return posix.join(/root/.test(text) ? '' : folder, script);
      return conventions.filter((file) => posix.basename(file).replace(/\.gradle(\.kts)?$/, '') === pluginIn(text));
    });
    const fresh = files.filter((file) => !seen.has(file) && seen.add(file));
    return [...fresh.flatMap((file) => withApplied(read(file), folder, seen)), ...statements];
  };

  const buildFiles = find('**/build.gradle{,.kts}').filter(
    (file) => !logic.some((each) => file.startsWith(`${each}/`)),
  );
  const fileIn = (folder: string): string | undefined =>
    buildFiles.find((file) => file.replace(/[^/]+$/, '') === folder);
  const folders = [...buildFiles, ...find('**/src/main/resources/{,paper-}plugin.yml')].map((file) =>
    file.replace(/(src\/main\/resources\/)?[^/]+$/, ''),
  );
  const rootFile = fileIn('') ?? 'build.gradle';
  const root = read(rootFile);
  const constants = conventions.filter((file) => file.endsWith('.kt')).flatMap(read);
  // Settings that move or rename modules leave their names unknown.
  const areNamesKnown = !settings.some(({ text }) => /projectDir|(?<!rootProject)\.name\s*=/.test(text));
  const rootName = rootNameIn(cwd) ?? '*';

  const all = [...new Set(['', ...folders])];
  return all.map((folder) => {
    const shared = root.filter(({ scope }) => folder && /^(all|sub)projects$/.test(scope[0] ?? ''));
    const own = folder ? read(fileIn(folder) ?? '') : root.filter(({ scope }) => scope[0] !== 'subprojects');
    const statements = withApplied([...shared, ...own], folder, new Set());
    const variables: Variables = new Map([
      ...propertiesIn(`${textOf(cwd, 'gradle.properties')}\n${textOf(cwd, `${folder}gradle.properties`)}`),
      ...variablesIn([...constants, ...root, ...statements]),
      ['rootProject.name', `'${rootName}'`],
      ['project.name', `'${folder ? (areNamesKnown ? posix.basename(folder) : '*') : rootName}'`],
      ['buildDir', `'build'`],
    ]);
    const packed = statements.flatMap(
      ({ text }) => /^(?:api|implementation|runtimeOnly)\b.*\bproject\b.*?["']:?([\w:.-]+)/.exec(text)?.[1] ?? [],
    );
    const facts = factsOf({ statements, variables });
    return moduleOf({
      ...facts,
      folder,
      prefix: folder && areNamesKnown ? `:${folder.replaceAll('/', ':')}` : '',
      buildFile: fileIn(folder) ?? rootFile,
      resources: [],
      jars: jarsOf({ statements, variables }, folder, facts.api),
      jarDoubt: 'a plugin of the build may name it otherwise',
      packs: all.filter((other) => packed.some((path) => `${path.replaceAll(':', '/')}/` === other)),
    });
  });
}

function settingsIn(cwd: string): Statement[] {
  return statementsOf(textOf(cwd, 'settings.gradle.kts') || textOf(cwd, 'settings.gradle'));
}

/** The id of the plugin that the statement applies. */
function pluginIn(text: string): string | undefined {
  if (/\bapply\W+false/.test(text)) return undefined;
  return /^(?:(?:id|alias|apply\W+plugin|(?:plugins|pluginManager)\.apply)\b[\s(:=]*["']|`)([\w.-]+)/.exec(text)?.[1];
}

type Facts = Pick<GradleModule, 'version' | 'assembles' | 'hasApi' | 'api' | 'runOn' | 'toolchain' | 'release'>;

function factsOf(script: Script): Facts {
  const { statements, variables } = script;
  const setting = (names: string, owner?: RegExp): string | undefined => valueSet(script, names, owner);
  const declared = statements.find(({ text }) => SERVER_API.test(text) && !/^(test|exclude)/.test(text))?.text;
  // The version is the rest of that string, or the next argument.
  const after = declared
    ?.split(SERVER_API)[1]
    ?.replace(/^:([^"']*)(["'])/, '"$1"')
    .replace(/^["']\s*,\s*(version\s*[:=])?/, '');
  const bundle = setting('(?:paper|folia)DevBundle');
  const toolchain = javaReleaseIn(setting('languageVersion', /toolchain/i) ?? setting('jvmToolchain|minimumToolchain'));
  const levels = [
    setting('release', /options/),
    setting('target', /javaVersions/),
    setting('targetCompatibility'),
    setting('sourceCompatibility'),
    setting('jvmTarget'),
  ];
  return {
    version: variables.has('version') ? evaluate('version', variables) : undefined,
    assembles: dependenciesOfAssemble(statements),
    hasApi: (declared ?? bundle) !== undefined || applies(statements, /paperweight/),
    api: gameVersionIn(bundle ?? (after && evaluate(after, variables))),
    runOn: gameVersionIn(setting('minecraftVersion') ?? setting('version', /runServer/)),
    toolchain,
    release: levels.map(javaReleaseIn).find(Boolean) ?? toolchain,
  };
}

function dependenciesOfAssemble(statements: Statement[]): string {
  const lines = statements.map(({ scope, text }) => [...scope, text].join(' '));
  return lines.filter((line) => /\b(assemble|build)\b.*\bdependsOn\b/.test(line)).join('\n');
}

function jarsOf(script: Script, folder: string, api: string | undefined): Record<string, string> {
  const { statements, variables } = script;
  const hasReobf = applies(statements, /paperweight\.userdev/) || settingOf(statements, 'paperDevBundle') !== undefined;
  const base = valueSet(script, 'archivesName|archivesBaseName') ?? evaluate('project.name', variables);
  const pathOf = (names: string, owner: RegExp): string | undefined => {
    const expression = settingOf(statements, names, owner);
    const within = `${/root/.test(expression ?? '') ? '' : folder}${/buildDirectory\.\w+\(/.test(expression ?? '') ? 'build' : ''}`;
    return expression && posix.join(within, evaluate(expression, variables).replace(/^\*\//, ''));
  };
  const jarOf = (task: string, classifier: string): string => {
    const owner = new RegExp(String.raw`\b(?:${task})\b|withType\W+(?:\w+\.)*(?:Jar|AbstractArchiveTask)\b`);
    const version =
      valueSet(script, 'archiveVersion', owner) ??
      (variables.has('version') ? evaluate('version', variables) : undefined);
    const name = valueSet(script, 'archiveBaseName|baseName', owner) ?? base;
    const parts = [
      version === undefined ? `${name}*` : name,
      version,
      valueSet(script, 'archiveClassifier|classifier', owner) ?? classifier,
    ];
    const file = valueSet(script, 'archiveFileName|archiveName', owner) ?? `${parts.filter(Boolean).join('-')}.jar`;
    return posix.join(pathOf('destinationDirectory|destinationDir', owner) ?? `${folder}build/libs`, file);
  };
  const mentions = (words: RegExp): boolean => statements.some(({ text }) => words.test(text));
  // The usual jars get other names if paperweight's own is to be the main one, which is the default before its version 2.
  const isOld =
    mentions(/paperweight\.userdev\W+version\W+1\./) ||
    (!mentions(/paperweight\.userdev\W+version\W+\d/) && needsReobf(api));
  const isDev = hasReobf && (mentions(/REOBF_PRODUCTION/) || (isOld && !mentions(/MOJANG_PRODUCTION/)));
  return {
    jar: jarOf('jar', isDev ? 'dev' : ''),
    ...(applies(statements, /\.shadow$/) && { shadowJar: jarOf('[sS]hadowJar', isDev ? 'dev-all' : 'all') }),
    ...(hasReobf && { reobfJar: pathOf('outputJar', /reobfJar/) ?? jarOf('reobfJar', isDev ? '' : 'reobf') }),
  };
}

function applies(statements: Statement[], id: RegExp): boolean {
  return statements.some(({ text }) => id.test(pluginIn(text) ?? ''));
}

function valueSet({ statements, variables }: Script, names: string, owner?: RegExp): string | undefined {
  const expression = settingOf(statements, names, owner);
  return expression && evaluate(expression, variables);
}
