// Turns the arguments of `run` into scenario files and name filters.
import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Mistake } from '../input/mistakes.js';
import { namesIn, resolveTyped, statOf } from '../input/paths.js';
import { nearMiss } from '../input/words.js';
import { packageRoot } from '../support/paths.js';
import { expandStars } from './glob.js';

export interface FoundFile {
  file: string;
  builtin: boolean;
  /** An argument names this very file, and not just its folder. */
  named: boolean;
}

export const SCENARIO_FILE = /\.(ya?ml|json|scenario\.[cm]?[jt]s)$/i;
const NEVER_SCENARIOS = /^(\..*|node_modules|wakeline\.(ya?ml|json)|package(-lock)?\.json)$/i;
const START_HINT = 'Run `wakeline init` for a starter, or `wakeline run builtin` for the shipped scenarios.';

export function findFiles(args: string[], cwd: string): { files: FoundFile[]; filters: string[]; mistakes: Mistake[] } {
  const found = new Map<string, FoundFile>();
  const filters: string[] = [];
  const mistakes: Mistake[] = [];
  const refuse = (message: string): void => void mistakes.push({ path: [], message });

  const add = (path: string, builtin = false): void => {
    const named = !statOf(path)?.isDirectory();
    const files = named ? [path] : filesUnder(path, new Set());
    if (files.length === 0)
      refuse(`There is no .yaml, .yml, .json, .scenario.ts or .scenario.js file in ${path}. ${START_HINT}`);
    for (const file of files) {
      const real = statOf(file) ? realpathSync(file) : file;
      const earlier = found.get(real);
      found.set(real, { file, builtin: builtin || !!earlier?.builtin, named: named || !!earlier?.named });
    }
  };

  for (const arg of args) {
    const path = resolveTyped(cwd, arg);
    // Windows shells leave a * for the program to expand.
    const matches = arg.trim() === '' ? [] : expandStars(path);
    if (arg === 'builtin') add(join(packageRoot, 'scenarios'), true);
    else if (matches.length > 0) for (const match of matches) add(match);
    else if (arg.includes('/') || SCENARIO_FILE.test(arg))
      refuse(`There is no file or folder ${arg}.${fixFor(path, cwd)}`);
    else filters.push(arg);
  }

  if (filters.length === args.length) {
    const folder = join(cwd, 'scenarios');
    if (statOf(folder)?.isDirectory()) add(folder);
    else refuse(`There is no scenarios folder in ${cwd}. ${START_HINT}`);
  }
  return { files: [...found.values()], filters, mistakes };
}

/** A folder's own files come before those of its folders. */
function filesUnder(folder: string, visited: Set<string>): string[] {
  const real = realpathSync(folder);
  if (visited.has(real)) return [];
  visited.add(real);
  const names = namesIn(folder);
  // A world and a run's results hold JSON of their own.
  if (names.includes('level.dat') || (names.includes('results.json') && names.includes('index.html'))) return [];

  const paths = names.filter((name) => !NEVER_SCENARIOS.test(name)).map((name) => join(folder, name));
  const folders = paths.filter((path) => statOf(path)?.isDirectory());
  const files = paths.filter((path) => SCENARIO_FILE.test(path) && !folders.includes(path));
  const stem = (path: string): string => path.replace(SCENARIO_FILE, '');
  files.sort((a, b) => Number(stem(a) > stem(b)) - Number(stem(a) < stem(b)));
  return [...files, ...folders.flatMap((each) => filesUnder(each, visited))];
}

function fixFor(path: string, cwd: string): string {
  const name = basename(path);
  if (statOf(join(cwd, 'scenarios', name))) return ` Did you mean scenarios/${name}?`;
  const near = nearMiss(name, namesIn(dirname(path)));
  return near ? ` Did you mean ${near}?` : '';
}
