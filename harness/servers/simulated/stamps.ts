// Tells cheaply whether two plans need the same files.

import type { PluginSetup, ServerPlan } from '../../model/index.js';
import { sha256OfText, stampOf } from '../../support/files.js';
import { variablesFor } from '../agent-settings.js';
import type { Install } from '../real/start.js';

/** What a server reads as it starts, apart from the view distance. */
export async function serverStamp({ world, serverFiles, plugin }: ServerPlan): Promise<string> {
  const sources = [...(world ? [world] : []), ...Object.values(serverFiles), ...Object.values(plugin.serverFiles)];
  const seal = sha256OfText(variablesFor({ plan: { plugin }, tested: '' }));
  return JSON.stringify([seal, world, serverFiles, plugin.serverFiles, await Promise.all(sources.map(stampOf))]);
}

/** What goes under plugins/ for the plugin. Its jars go by their contents, since each run has copies of its own. */
export async function pluginStamp(
  { mode, settings, files }: PluginSetup,
  { hashes, tested }: Install,
): Promise<string> {
  return JSON.stringify([mode, settings, hashes, tested, files, await Promise.all(Object.values(files).map(stampOf))]);
}
