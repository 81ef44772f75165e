// Which plugins have to be there as the server starts. They would not be the same if a running server loaded them.
import { parseDocument } from 'yaml';
import { readTextFile } from '../../input/text-file.js';
import { hasBootstrapper } from '../../java/plugin-jar.js';
import type { ServerPlan } from '../../model/index.js';
import { installedName } from '../real/folder.js';
import { usersJars } from '../real/start.js';

/** Gives the cause, as a clause. */
export async function whyNeedsServerStart({ plugin, serverFiles }: ServerPlan): Promise<string | undefined> {
  if (plugin.isolate) return 'its set-up has isolate: true';
  for (const jar of usersJars(plugin))
    if (await hasBootstrapper(jar)) return `${installedName(jar)} has a bootstrapper`;
  const file = serverFiles['bukkit.yml'] ?? plugin.serverFiles['bukkit.yml'];
  const worlds = file && parseDocument(readTextFile(file), { uniqueKeys: false }).toJS()?.worlds;
  const makers = Object.values<Record<string, unknown> | null>(worlds || {}).flatMap((world) => [
    world?.generator,
    world?.['biome-provider'],
  ]);
  const maker = makers.find((name) => name && name !== 'WakelineProbe');
  return maker ? `${maker} makes a world` : undefined;
}
