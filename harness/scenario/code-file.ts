// Scenarios that are written in TypeScript or JavaScript. Loading one runs it.
import { basename, dirname, join } from 'node:path';
import { isMapping, valueUnder } from '../input/collections.js';
import { statOf } from '../input/paths.js';
import { readTextFile } from '../input/text-file.js';
import type { YamlFile } from '../input/yaml-file.js';
import type { CodeStep, Step } from '../model/index.js';
import { loadRepeatably } from '../steps/scope/time-and-chance.js';
import { messageOf, UsageError } from '../support/errors.js';
import { builtScript, cacheFolder } from '../support/paths.js';

type Run = NonNullable<CodeStep['run']>;

export const CODE_FILE = /\.[cm]?[jt]s$/i;
const RELATIVE_PATH = /['"`](\.\.?\/[^'"`\n]*)['"`]/g;
const ENDINGS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs', 'json'];

/** Gives the scenario as it would be in YAML, with a `code` step that names this file for each function. */
export async function readCodeFile(file: string): Promise<YamlFile> {
  const locate: YamlFile['locate'] = (problem) => ({ ...problem, file });
  try {
    const exported = await defaultExportOf(file);
    if (valueUnder(exported, 'ride') === undefined) {
      throw new UsageError('This exports no scenario. End it with export default defineScenario({ ride }).');
    }
    let count = 0;
    return { value: plainData(exported, () => ({ run: basename(file), number: ++count })), mistakes: [], locate };
  } catch (error) {
    return { mistakes: [locate({ path: [], message: messageOf(error) })], locate };
  }
}

/** The steps with the functions of their files. Those are loaded afresh, so that a ride leaves nothing for the next. */
export function codeLoader(): (steps: Step[]) => Promise<Step[]> {
  const loaded = new Map<string, Promise<Run[]>>();
  const withCode = async (step: Step): Promise<Step> => {
    if (step.kind !== 'code' || !step.source) return step;
    const { file, number } = step.source;
    if (!loaded.has(file)) loaded.set(file, functionsOf(file));
    const run = (await loaded.get(file))?.[number - 1];
    if (run) return { ...step, run };
    throw new UsageError(`The default export of ${basename(file)} has no function${number > 1 ? ` ${number}` : ''}.`);
  };
  return (steps) => Promise.all(steps.map(withCode));
}

/** The file, and those that it or they name by a relative path: all that it imports of the project's, and perhaps more. */
export function withImports(file: string): string[] {
  const found = new Set([file]);
  for (const each of found) {
    if (!CODE_FILE.test(each) || !statOf(each)) continue;
    for (const [, path = ''] of readTextFile(each).matchAll(RELATIVE_PATH)) {
      const named = join(dirname(each), path);
      // TypeScript names a file by what it would be compiled to, or leaves the ending out.
      const stems = [named.replace(CODE_FILE, ''), join(named, 'index')];
      const files = [named, ...stems.flatMap((stem) => ENDINGS.map((ending) => `${stem}.${ending}`))];
      for (const other of files) if (statOf(other)?.isFile() && !other.includes('node_modules')) found.add(other);
    }
  }
  return [...found];
}

/** A copy that JSON can hold, but for what `stepFor` gives in the place of each function. */
export function plainData(value: unknown, stepFor: (run: Run) => object): unknown {
  if (typeof value === 'function') return { code: stepFor(value as Run) };
  if (value instanceof RegExp) return String(value);
  if (Array.isArray(value)) return value.map((each) => plainData(each, stepFor));
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).flatMap(([key, each]) => {
    if (typeof each === 'function' && key === 'run') return Object.entries(stepFor(each as Run));
    return [[key, typeof each === 'function' && key === 'code' ? stepFor(each as Run) : plainData(each, stepFor)]];
  });
  return Object.fromEntries(entries);
}

async function functionsOf(file: string): Promise<Run[]> {
  const functions: Run[] = [];
  plainData(await defaultExportOf(file), (run) => ({ number: functions.push(run) }));
  return functions;
}

async function defaultExportOf(file: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  const jiti = createJiti(file, {
    moduleCache: false,
    fsCache: join(cacheFolder(), 'scenarios'),
    // The Wakeline that is running, wherever the file lies.
    alias: { wakeline: builtScript('index.js') },
  });
  const loaded = await loadRepeatably(async () =>
    jiti.evalModule(readTextFile(file), { filename: file, async: true, forceTranspile: true }),
  );
  return (loaded as { default?: unknown }).default ?? loaded;
}
