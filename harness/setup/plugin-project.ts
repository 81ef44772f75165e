// Recognises a Maven or Gradle project that builds a Bukkit plugin, and works out where its jar lands.
import { join } from 'node:path';
import { namesIn, statOf } from '../input/paths.js';
import { readTextFile } from '../input/text-file.js';
import { readYamlFile } from '../input/yaml-file.js';

export interface PluginProject {
  tool: 'Maven' | 'Gradle';
  /** Builds the jar, in a POSIX shell. */
  build: string;
  /** Relative, with forward slashes, and a `*` for whatever changes between builds. */
  jar: string;
  /** The plugins that its plugin.yml depends on. */
  depends: string[];
}

const DESCRIPTOR = 'src/main/resources/plugin.yml';
const GRADLE_FILES = ['build.gradle.kts', 'build.gradle', 'settings.gradle.kts', 'settings.gradle'];
const SERVER_API = /org\.(bukkit|spigotmc)|papermc|paperspigot|destroystokyo/i;

export function findPluginProject(cwd: string): PluginProject | undefined {
  const has = (path: string): boolean => statOf(join(cwd, path)) !== undefined;
  const read = (path: string): string => (has(path) ? readTextFile(join(cwd, path)) : '');
  const isMaven = has('pom.xml');
  if (!isMaven && !GRADLE_FILES.some(has)) return undefined;

  const scriptOf = (module: string): string =>
    (isMaven ? ['pom.xml'] : GRADLE_FILES).map((name) => read(module + name)).join('\n');
  const modules = ['', ...namesIn(cwd).map((name) => `${name}/`)];
  // Some builds generate their plugin.yml.
  const module = modules.find((each) => has(each + DESCRIPTOR)) ?? (SERVER_API.test(scriptOf('')) ? '' : undefined);
  if (module === undefined) return undefined;

  const { depend } = (readYamlFile(join(cwd, module + DESCRIPTOR)).value ?? {}) as { depend?: unknown };
  const depends = [depend].flat().filter((name): name is string => typeof name === 'string' && /^[\w.-]+$/.test(name));
  if (isMaven) {
    const build = `${has('mvnw') ? './mvnw' : 'mvn'} --batch-mode package`;
    return { tool: 'Maven', build, jar: `${module}target/${mavenJarName(scriptOf(module))}.jar`, depends };
  }
  // Unless it is told otherwise, Shadow puts the jar with the libraries beside the plain one.
  const shadowed = /shadow/i.test(scriptOf(module)) && !/classifier|archive(File)?Name/i.test(scriptOf(module));
  const build = `${has('gradlew') ? './gradlew' : 'gradle'} ${shadowed ? 'shadowJar' : 'build'}`;
  return { tool: 'Gradle', build, jar: `${module}build/libs/*${shadowed ? '-all' : ''}.jar`, depends };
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
