// Readers of paths. A file's paths are relative to its folder, and mean the same on every system.
import { existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import type { z } from 'zod';
import { dictionary, isMapping } from './collections.js';
import { reader, refine } from './reader.js';
import { line } from './scalars.js';
import { nearMiss, show } from './words.js';

export function resolveTyped(folder: string, typed: string): string {
  const path = resolve(
    folder,
    typed.replaceAll('\\', '/').replace(/^~(?=\/)/, () => homedir()),
  );
  // An accent is one character as it is typed, and often two in a name that macOS made.
  return [path, path.normalize('NFC'), path.normalize('NFD')].find((form) => existsSync(form)) ?? path;
}

/** Where the project of something stored in `folder` may be: the present folder, or one that holds it. */
export function likelyProjects(cwd: string, folder: string): string[] {
  const around = [resolve(cwd, folder)];
  for (let last = around[0] as string; dirname(last) !== last; last = dirname(last)) around.push(dirname(last));
  return [...new Set([cwd, ...around])];
}

/** `undefined` for whatever cannot be reached. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

export function anyPath(folder: string): z.ZodType<string, string> {
  return refine(line, (typed) => resolveTyped(folder, typed));
}

export function existing(kind: 'file' | 'folder' | 'file or folder', folder: string): z.ZodType<string, string> {
  return refine(anyPath(folder), (path, { refuse }) => {
    const stats = statOf(path);
    if ((kind !== 'folder' && stats?.isFile()) || (kind !== 'file' && stats?.isDirectory())) return path;
    if (stats) return refuse(`${path} is not a ${kind}. Name a ${kind}.`);
    const near = nearMiss(basename(path), namesIn(dirname(path)));
    return refuse(
      `There is no ${kind} ${path}. ${near ? `Did you mean ${near}?` : `Paths are relative to ${folder}.`}`,
    );
  });
}

function pathInside(under: string): z.ZodType<string, string> {
  return refine(line, (typed, { refuse }) => {
    const parts = typed.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
    // Windows drops the dots and spaces that end a name, and a colon names a drive or a stream.
    const leaves = /^[\\/]|:/.test(typed) || parts.length === 0 || parts.some((part) => /^[. ]+$/.test(part));
    if (!leaves) return parts.join('/');
    return refuse(`${show(typed)} is not a file inside ${under}. Write a relative path with no ".." and no colon.`);
  });
}

export const pluginsFile = refine(pathInside('plugins/'), (path, { refuse }) =>
  path.startsWith('plugins/') ? refuse(`A file's path counts from plugins/. Write ${show(path.slice(8))}.`) : path,
);

/** Where each file or folder goes, and where it is. */
export function placedFiles(folder: string, under: string): z.ZodType<Record<string, string>, Record<string, string>> {
  const placed = dictionary(pathInside(under), existing('file or folder', folder));
  return reader(placed, (given, { read, refuse }) => {
    for (const [typed, source] of Object.entries(isMapping(given) ? given : {})) {
      if (!/[\\/]$/.test(typed) || !statOf(resolveTyped(folder, String(source)))?.isFile()) continue;
      refuse(`${show(typed)} is not a file inside ${under}. Add the file's name to it.`, typed);
    }
    return read(placed, given) as Record<string, string>;
  });
}
