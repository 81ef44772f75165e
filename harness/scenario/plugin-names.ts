import type { z } from 'zod';
import { refine } from '../input/reader.js';
import { line } from '../input/scalars.js';
import { nearMiss, show } from '../input/words.js';
import type { EvenKeelMode, PluginSetup } from '../model/index.js';
import { UsageError } from '../support/errors.js';

export const EVENKEEL_MODES: readonly EvenKeelMode[] = ['classic', 'resync', 'catch-up'];
export const BUILT_IN_PLUGINS: readonly string[] = ['none', ...EVENKEEL_MODES];

/** In any letter case, though an exact match comes first. */
export function findPluginName(typed: string, known: readonly string[]): string | undefined {
  return known.find((name) => name === typed) ?? known.find((name) => name.toLowerCase() === typed.toLowerCase());
}

/** Any name could be that of a jar that some other run is given, so only a likely slip is refused. */
export function pluginName(others: readonly string[]): z.ZodType<string, string> {
  return refine(line, (typed) => knownOrNewName(typed, [...BUILT_IN_PLUGINS, ...others]));
}

function knownOrNewName(typed: string, known: readonly string[]): string {
  const name = findPluginName(typed, known);
  if (name) return name;
  if (isJarPath(typed) || typed.includes(',')) {
    throw new UsageError(
      `No plugin can be named ${show(typed)}. A jar goes by its file name without .jar or the name in its plugin.yml, and several are written [a, b].`,
    );
  }
  const unversioned = (word: string): string => word.replace(/[\d.]+/g, '');
  const otherVersion = known.some((each) => /\d/.test(each) && unversioned(each) === unversioned(typed));
  const near = otherVersion ? undefined : nearMiss(typed, known);
  if (near) throw new UsageError(`Unknown plugin ${show(typed)}. Did you mean ${near}?`);
  return typed;
}

export function isJarPath(typed: string): boolean {
  return /[\\/]|\.jar$/i.test(typed);
}

/** No plugin, and nothing else. */
export function plainSetup(name: string): PluginSetup {
  return { name, settings: {}, with: [], files: {}, serverFiles: {}, setup: [], isolate: false };
}
