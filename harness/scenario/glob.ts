import { dirname, relative, resolve, sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import { statOf } from '../input/paths.js';

/** What exists at an absolute path in which `*` stands for any part of one name. Sorted. */
export function expandStars(path: string): string[] {
  if (statOf(path)) return [path];
  if (!path.includes('*')) return [];
  const cwd = dirname(path.slice(0, path.indexOf('*') + 1));
  const pattern = relative(cwd, path).replaceAll(sep, '/').split(/\*+/).map(escapePath).join('*');
  return globSync(pattern, { cwd, onlyFiles: false, expandDirectories: false })
    .map((name) => resolve(cwd, name))
    .sort();
}
