import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout or the installed package. Nothing is ever written under it. */
export const packageRoot: string = fileURLToPath(new URL('../..', import.meta.url));

export const wakelineVersion: string = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version;

/** A built script, for a process of its own. Tests load the sources, but Node can only start what is in dist/. */
export function builtScript(...path: string[]): string {
  return join(packageRoot, 'dist', ...path);
}

/** Where built jars and downloads are kept between runs. */
export function cacheFolder(): string {
  const { WAKELINE_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (WAKELINE_CACHE) return WAKELINE_CACHE;
  if (process.platform === 'win32') return join(LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'), 'wakeline');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'wakeline');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'wakeline');
}
