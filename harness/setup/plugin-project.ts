// Recognises the project of a Bukkit plugin, and learns its jar, its Java and its version of the game.
import { join } from 'node:path';
import { statOf } from '../input/paths.js';
import { UsageError } from '../support/errors.js';
import { NoAnswer } from './build/ask.js';
import { askGradle } from './build/gradle-ask.js';
import { GRADLE_FILES, readGradle } from './build/gradle-read.js';
import { type Hook, hookOf } from './build/hook.js';
import { type JarPattern, jarPatternOf } from './build/jar-pattern.js';
import { askMaven, readMaven } from './build/maven.js';
import type { Module } from './build/module.js';
import type { Descriptor } from './descriptor.js';
import { type OwnCommand, ownCommandOf } from './own-command.js';
import { descriptorIn, pluginModuleOf } from './plugin-module.js';
import { javaOf, type ProjectJava, type ProjectVersion, versionOf } from './project-version.js';

export interface PluginProject extends ProjectVersion {
  /** Missing where only a plugin.yml tells of the plugin, as in a project that an IDE builds. */
  build?: Build;
  /** The plugins that its plugin.yml depends on. */
  depends: string[];
  command?: OwnCommand;
  java: ProjectJava;
}

export interface Build extends Pick<JarPattern, 'rival'>, Pick<Module, 'jarDoubt'> {
  tool: 'Maven' | 'Gradle';
  /** Why its files were read, if it was not asked or gave no answer. */
  unasked?: string;
  /** Starts the tool, and builds the jar, in a POSIX shell. */
  program: string;
  command: string;
  /** Relative, with forward slashes, and a `*` for whatever changes between builds. */
  jar: string;
  /** The folders of its other plugins. */
  otherModules: string[];
  hook: Hook;
}

export interface ProjectOptions {
  /** `false` runs nothing, and only reads the build's files. */
  ask?: boolean;
  offline?: boolean;
  module?: string;
  onAsk?: (tool: Build['tool']) => void;
}

const TOOLS = {
  Maven: { ask: askMaven, read: readMaven, wrapper: 'mvnw', program: 'mvn', flags: ['--batch-mode'] },
  Gradle: { ask: askGradle, read: readGradle, wrapper: 'gradlew', program: 'gradle', flags: [] },
};

export async function findPluginProject(cwd: string, options: ProjectOptions = {}): Promise<PluginProject | undefined> {
  const has = (path: string): boolean => statOf(join(cwd, path)) !== undefined;
  const hasGradle = GRADLE_FILES.some(has);
  // A project that has moved to Gradle may still have its old pom.xml.
  const tool = has('pom.xml') && !(hasGradle && has('gradlew')) ? 'Maven' : hasGradle ? 'Gradle' : undefined;
  if (!tool) {
    if (options.module !== undefined)
      throw new UsageError(`--module needs a Maven or Gradle build, and ${cwd} has none.`);
    const descriptor = descriptorIn(cwd, '');
    return descriptor && projectOf(cwd, descriptor, { folder: '' }, []);
  }

  const { modules, unasked } = await modulesOf(cwd, tool, options);
  const plugin = pluginModuleOf(cwd, modules, options.module);
  if (!plugin) return undefined;
  const { source, packer, descriptor, others } = plugin;
  const { wrapper, flags } = TOOLS[tool];
  const program = has(wrapper) ? `./${wrapper}` : TOOLS[tool].program;
  const { pattern, rival } = jarPatternOf(packer);
  const command = [program, ...flags, ...packer.goals].join(' ');
  const runOn = [packer, source, ...modules].find((each) => each.runOn)?.runOn;
  const api = [source, packer, ...modules].find((each) => each.api)?.api;
  return {
    ...projectOf(cwd, descriptor, { ...source, runOn, api }, modules),
    build: {
      tool,
      unasked,
      program,
      command,
      jar: pattern,
      rival,
      jarDoubt: packer.jarDoubt,
      otherModules: others,
      hook: hookOf(cwd, packer),
    },
  };
}

async function modulesOf(
  cwd: string,
  tool: Build['tool'],
  { ask = true, offline = false, onAsk }: ProjectOptions,
): Promise<{ modules: Module[]; unasked?: string }> {
  if (!ask) return { modules: TOOLS[tool].read(cwd), unasked: `${tool} was not asked.` };
  onAsk?.(tool);
  try {
    return { modules: await TOOLS[tool].ask(cwd, offline) };
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    return { modules: TOOLS[tool].read(cwd), unasked: `${tool} could not be asked: ${error.message}` };
  }
}

function projectOf(
  cwd: string,
  descriptor: Descriptor,
  source: Pick<Module, 'folder' | 'runOn' | 'api' | 'release'>,
  modules: Module[],
): PluginProject {
  const version = versionOf({ ...source, apiVersion: descriptor.apiVersion });
  return {
    ...version,
    depends: descriptor.depends,
    command: ownCommandOf(cwd, source.folder, descriptor),
    java: javaOf(version.version, source.release, modules),
  };
}
