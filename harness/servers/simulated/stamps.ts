// Tells cheaply whether two plans need the same files.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { PluginSetup, ServerPlan } from '../../model/index.js';

/** What a server reads as it starts, apart from the view distance. */
export async function serverStamp({ world, serverFiles, plugin }: ServerPlan): Promise<string> {
  const sources = [...(world ? [world] : []), ...Object.values(serverFiles), ...Object.values(plugin.serverFiles)];
  const seal = [plugin.env, plugin.reach];
  return JSON.stringify([seal, world, serverFiles, plugin.serverFiles, await Promise.all(sources.map(stampOf))]);
}

/** What goes under plugins/ for the plugin. */
export async function pluginStamp({ mode, settings, jar, with: others, files }: PluginSetup): Promise<string> {
  const sources = [...(jar ? [jar] : []), ...others, ...Object.values(files)];
  return JSON.stringify([mode, settings, jar, others, files, await Promise.all(sources.map(stampOf))]);
}

// What is wrong with a path is said when it is copied.
export async function stampOf(path: string): Promise<unknown> {
  try {
    const found = await stat(path);
    if (!found.isDirectory()) return [found.size, found.mtimeMs, found.ctimeMs];
    return await Promise.all((await readdir(path)).sort().map(async (name) => [name, await stampOf(join(path, name))]));
  } catch {
    return null;
  }
}
