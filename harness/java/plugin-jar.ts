import { parse } from 'yaml';
import { UsageError } from '../support/errors.js';
import { readArchive } from './archive.js';

const EXPECTED = "a Bukkit plugin's jar";

/** The name by which the server will know the plugin. */
export async function pluginNameOf(jar: string): Promise<string> {
  const { texts } = await readArchive(jar, ['plugin.yml'], EXPECTED);
  const description = texts['plugin.yml'];
  if (description === undefined) throw new UsageError(`Expected ${EXPECTED}, but ${jar} holds no plugin.yml.`);
  // Only this line, since the server's parser lets pass much that is not quite YAML.
  const name = /^\uFEFF?["']?name["']?\s*:\s*["']?([\w .-]*[\w.-])/m.exec(description)?.[1] ?? nameIn(description);
  if (!name) throw new UsageError(`Expected ${EXPECTED}, but the plugin.yml in ${jar} gives no name.`);
  return name.replaceAll(' ', '_');
}

function nameIn(description: string): string | undefined {
  try {
    return parse(description, { uniqueKeys: false, logLevel: 'error' })?.name?.toString();
  } catch {
    return undefined;
  }
}
