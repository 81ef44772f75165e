import { basename, dirname, join } from 'node:path';
import { namesIn, statOf } from './input/paths.js';

/** What exists at an absolute path in which `*` stands for any part of one name. Sorted. */
export function expandStars(path: string): string[] {
  if (statOf(path)) return [path];
  if (!path.includes('*')) return [];
  const pieces = basename(path).split(/\*+/);
  const pattern = new RegExp(`^${pieces.map((piece) => piece.replace(/[\\^$.+?()[\]{}|]/g, '\\$&')).join('.*')}$`);
  return expandStars(dirname(path)).flatMap((folder) =>
    namesIn(folder)
      .filter((name) => pattern.test(name) && !name.startsWith('.'))
      .map((name) => join(folder, name)),
  );
}
