// Recognises the project of a Bukkit plugin, and works out its version of the game and where its jar lands.
import { join } from 'node:path';
import { isTooNew } from '../eras/index.js';
import { namesIn, statOf } from '../input/paths.js';
import { readTextFile } from '../input/text-file.js';
import { readYamlFile } from '../input/yaml-file.js';
import { inRange } from '../support/versions.js';
import { versionsOf } from './project-version.js';

export interface PluginProject {
  /** Missing where only a plugin.yml tells of the plugin, as in a project that an IDE builds. */
  build?: Build;
  /** The plugins that its plugin.yml depends on. */
  depends: string[];
  /** Of the game, to ride it on. */
  version: string;
  /** The version that the project names, if that is newer than Mineflayer knows. */
  tooNew?: string;
}

interface Build {
  tool: 'Maven' | 'Gradle';
  /** Builds the jar, in a POSIX shell. */
  command: string;
  /** Relative, with forward slashes, and a `*` for whatever changes between builds. */
  jar: string;
}

/** `depend` is plugin.yml's, and `dependencies` is paper-plugin.yml's. */
interface Descriptor {
  depend?: unknown;
  dependencies?: { server?: Record<string, { required?: unknown } | null> };
}

const DESCRIPTORS = ['src/main/resources/', 'src/', 'resources/', ''].flatMap((folder) =>
  ['plugin.yml', 'paper-plugin.yml'].map((name) => folder + name),
);
/** A build copies the plugin.yml into these. */
const OUTPUT_FOLDERS = ['bin', 'build', 'out', 'target'];
const GRADLE_VARIABLES = ['gradle.properties', 'gradle/libs.versions.toml'];
const GRADLE_FILES = ['build.gradle.kts', 'build.gradle', 'settings.gradle.kts', 'settings.gradle'];
const SERVER_API = /org\.(bukkit|spigotmc)|papermc|paperweight|paperspigot|destroystokyo/i;

export function findPluginProject(cwd: string): PluginProject | undefined {
  const has = (path: string): boolean => statOf(join(cwd, path)) !== undefined;
  const read = (path: string): string => (has(path) ? readTextFile(join(cwd, path)) : '');
  const isMaven = has('pom.xml');
  const isBuilt = isMaven || GRADLE_FILES.some(has);

  const scriptOf = (module: string): string =>
    (isMaven ? ['pom.xml'] : GRADLE_FILES).map((name) => read(module + name)).join('\n');
  const folders = isBuilt ? namesIn(cwd).filter((name) => !OUTPUT_FOLDERS.includes(name)) : [];
  const modules = ['', ...folders.map((name) => `${name}/`)];
  // Some builds generate their plugin.yml.
  const descriptorOf = (module: string): string | undefined => DESCRIPTORS.map((name) => module + name).find(has);
  const module = modules.find(descriptorOf) ?? (SERVER_API.test(scriptOf('')) ? '' : undefined);
  if (module === undefined) return undefined;

  const descriptor = descriptorOf(module) ?? `${module}${DESCRIPTORS[0]}`;
  // As text, since YAML would read 1.20 as 1.2.
  const apiVersion = /^api-version\s*:\s*["']?(\d+\.\d+(?:\.\d+)?)/m.exec(read(descriptor))?.[1];
  const buildFiles = [scriptOf(module), scriptOf(''), ...GRADLE_VARIABLES.map(read)].join('\n');
  const { version, named, builtFor = version } = versionsOf(buildFiles, apiVersion);
  const { depend, dependencies } = (readYamlFile(join(cwd, descriptor)).value ?? {}) as Descriptor;
  const required = Object.entries(dependencies?.server ?? {}).filter(([, how]) => !/^false$/i.test(`${how?.required}`));
  const depends = [depend, required.map(([name]) => name)]
    .flat()
    .filter((name): name is string => typeof name === 'string' && /^[\w.-]+$/.test(name));
  const project = { depends, version, ...(named && isTooNew(named) && { tooNew: named }) };
  if (!isBuilt) return project;
  if (isMaven) {
    const command = `${has('mvnw') ? './mvnw' : 'mvn'} --batch-mode package`;
    const jar = `${module}target/${mavenJarName(scriptOf(module))}.jar`;
    return { build: { tool: 'Maven', command, jar }, ...project };
  }
  const { task, name } = gradleJarOf(scriptOf(module), builtFor);
  const command = `${has('gradlew') ? './gradlew' : 'gradle'} ${task}`;
  return { build: { tool: 'Gradle', command, jar: `${module}build/libs/${name}` }, ...project };
}

function gradleJarOf(script: string, builtFor: string): { task: string; name: string } {
  // paperweight's -dev jars are in Mojang's names, which Paper takes only from 1.20.5 on.
  if (/paperweight|paperDevBundle/.test(script) && inRange(builtFor, '<1.20.5'))
    return { task: 'reobfJar', name: '*.jar' };
  // Unless it is told otherwise, Shadow puts the jar with the libraries beside the plain one.
  const shadowed = /shadow/i.test(script) && !/classifier|archive(File)?Name/i.test(script);
  return shadowed ? { task: 'shadowJar', name: '*-all.jar' } : { task: 'build', name: '*.jar' };
}

function mavenJarName(pom: string): string {
  const live = pom.replace(/<!--[\s\S]*?-->/g, '');
  const own = live.replace(/<(parent|dependencies|plugins|profiles|extensions)>[\s\S]*?<\/\1>/g, '');
  const tag = (name: string, text: string): string | undefined =>
    new RegExp(`<${name}>\\s*([^<]*?)\\s*</`).exec(text)?.[1];
  const artifact = tag('artifactId', own) ?? '*';
  const classifier = tag('shadedArtifactAttached', live) === 'true' && (tag('shadedClassifierName', live) ?? 'shaded');
  const name = tag('finalName', live) ?? `${artifact}-*${classifier ? `-${classifier}` : ''}`;
  return name.replace(/\$\{(project\.)?artifactId\}/g, () => artifact).replace(/\$\{[^}]*\}/g, '*');
}
