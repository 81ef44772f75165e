import { isAbsolute, relative } from 'node:path';
import { UsageError } from '../support/errors.js';
import { printable } from './words.js';

export type KeyPath = readonly PropertyKey[];

/** Something wrong with a value. The message gives the cause and then the likely fix. */
export interface Problem {
  path: KeyPath;
  message: string;
}

/** A problem, and where it was typed. */
export interface Mistake extends Problem {
  file?: string;
  line?: number;
}

const MOST_LISTED = 200;

/** Throws one error that lists them all, as `file:line`, which terminals and editors turn into links. */
export function refuseMistakes(mistakes: Mistake[], cwd: string): void {
  if (mistakes.length === 0) return;
  const files = [...new Set(mistakes.map(({ file }) => file))];
  const lines = mistakes
    .toSorted((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0))
    .slice(0, MOST_LISTED)
    .map((mistake) => describe(mistake, cwd));
  if (mistakes.length > MOST_LISTED) lines.push(`and ${mistakes.length - MOST_LISTED} more.`);
  throw new UsageError(lines.length === 1 ? lines[0] : `${mistakes.length} mistakes:\n  ${lines.join('\n  ')}`);
}

/** Relative if it is inside `cwd`. */
export function shortPath(path: string, cwd: string): string {
  const short = relative(cwd, path);
  return short === '' || short.startsWith('..') || isAbsolute(short) ? path : short;
}

function describe({ file, line, path, message }: Mistake, cwd: string): string {
  const place = file && `${shortPath(file, cwd)}${line ? `:${line}` : ''}`;
  const keys = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 60)}`)).join('');
  return printable([place, keys.replace(/^\./, ''), message].filter(Boolean).join(': '));
}
