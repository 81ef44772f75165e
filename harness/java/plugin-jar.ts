import { parse } from 'yaml';
import { UsageError } from '../support/errors.js';
import { onceUntilChanged } from '../support/files.js';
import { readArchive } from './archive.js';

const EXPECTED = "a Bukkit plugin's jar";
const DESCRIPTORS = ['plugin.yml', 'paper-plugin.yml'];

const descriptorsOf = onceUntilChanged(
  async (jar) => (await readArchive(jar, (name) => DESCRIPTORS.includes(name), EXPECTED)).texts,
);

export async function hasBootstrapper(jar: string): Promise<boolean> {
  return /^[^#\n]*\bbootstrapper["']?\s*:/m.test((await descriptorsOf(jar))['paper-plugin.yml'] ?? '');
}

/** The name by which the server will know the plugin. */
export async function pluginNameOf(jar: string): Promise<string> {
  const texts = await descriptorsOf(jar);
  const file = DESCRIPTORS.find((name) => texts[name] !== undefined);
  if (!file) throw new UsageError(`Expected ${EXPECTED}, but ${jar} holds no ${DESCRIPTORS.join(' or ')}.`);
  const description = texts[file] ?? '';
  // Only this line, since the server's parser lets pass much that is not quite YAML.
  const name = /^\uFEFF?["']?name["']?\s*:\s*["']?([\w .-]*[\w.-])/m.exec(description)?.[1] ?? nameIn(description);
  if (!name) throw new UsageError(`Expected ${EXPECTED}, but the ${file} in ${jar} gives no name.`);
  return name.replaceAll(' ', '_');
}

function nameIn(description: string): string | undefined {
  try {
    return parse(description, { uniqueKeys: false, logLevel: 'error' })?.name?.toString();
  } catch {
    return undefined;
  }
}
