// What is learnt of a build, whichever tool it is for, and whether it was asked or read.
import { join, relative, sep } from 'node:path';
import { shortPath } from '../../input/mistakes.js';
import { statOf } from '../../input/paths.js';
import { readTextFile } from '../../input/text-file.js';
import { messageOf, UsageError } from '../../support/errors.js';

/** Paths are relative to the project, with forward slashes. A folder ends in one, and the project's own is empty. */
export interface Module {
  folder: string;
  buildFile: string;
  /** Where its plugin.yml may be, besides the usual places. */
  resources: string[];
  /** The jar for a server. A `*` stands for what could not be told. */
  jar: string;
  /** Other jars that its build leaves. */
  otherJars: string[];
  /** As it stands in the names of the jars. */
  version?: string;
  /** Why the jar is only a guess, in words that go on from "the jar, since". */
  jarDoubt?: string;
  /** The goals or tasks that build the jar. */
  goals: string[];
  /** The folders of the modules that it packs into its jar. */
  packs: string[];
  /** Whether it is compiled against a Bukkit API, and against that of which version of the game. */
  hasApi: boolean;
  api?: string;
  /** The version of the server that the build starts for its developers. */
  runOn?: string;
  /** The release of Java that the build insists on, and the one that its classes are for. */
  toolchain?: number;
  release?: number;
}

/** Matches `group:artifact`, and also Gradle's ways to give the two apart. */
export const SERVER_API =
  /\b(?:org\.bukkit|org\.spigotmc|io\.papermc\.paper|com\.destroystokyo\.paper|org\.github\.paperspigot|dev\.folia|[\w.]+\.purpur)(?::|["']\s*,\s*(?:name\s*[:=]\s*)?["'])(?:\w+-api|spigot|paper|bukkit|craftbukkit|dev-bundle)(?![\w-])/;

/** 1.21.4 for `1.21.4-R0.1-SNAPSHOT` or `[1.21.4,)`, and 26.1.2 for `26.1.2.build.+`. */
export function gameVersionIn(text: string | undefined): string | undefined {
  return /^\[?(\d+\.\d+(?:\.\d+)?)/.exec(text ?? '')?.[1];
}

export function javaReleaseIn(text: string | undefined): number | undefined {
  const release = Number(/^\[?(?:1\.)?(\d+)/.exec(text ?? '')?.[1]);
  return release >= 5 && release < 100 ? release : undefined;
}

export function pathIn(cwd: string, path: string): string {
  return relative(cwd, path).replaceAll(sep, '/');
}

export function folderIn(cwd: string, path: string): string {
  return pathIn(cwd, path).replace(/.$/, '$&/');
}

/** Empty if there is no such file. */
export function textOf(cwd: string, path: string): string {
  try {
    return statOf(join(cwd, path))?.isFile() ? readTextFile(join(cwd, path)) : '';
  } catch (error) {
    throw new UsageError(`${shortPath(join(cwd, path), cwd)}: ${messageOf(error)}`);
  }
}
