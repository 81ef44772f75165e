// Tells, without starting it, whether a jar is a server that the probe can drive.
import { resolve } from 'node:path';
import { DEFAULT_VERSION } from '../../eras/index.js';
import { readArchive } from '../../java/archive.js';
import { UsageError } from '../../support/errors.js';

export interface ServerJar {
  path: string;
  /** Paper's launcher, which makes the server's jar when it is first run. */
  isPaperclip: boolean;
}

const REVISION = 'v1_8_R3';
const EXPECTED = `a Spigot or Paper ${DEFAULT_VERSION} server's jar`;
/** Where Paperclip and newer servers say which version of the game they are for. */
const VERSION_FILES = ['patch.properties', 'patch.json', 'version.json'];

export async function checkServerJar(path: string): Promise<ServerJar> {
  const { names, texts } = await readArchive(path, ['META-INF/MANIFEST.MF', ...VERSION_FILES], EXPECTED);
  const refuse = (what: string): UsageError => new UsageError(`Expected ${EXPECTED}, but ${path} is ${what}.`);

  const stated = VERSION_FILES.map((name) => texts[name] ?? '').join('\n');
  const version = /(?:version|id)"?\s*[=:]\s*"?(\d+\.[\w.-]+)/.exec(stated)?.[1];
  if (version && version !== DEFAULT_VERSION) throw refuse(`for Minecraft ${version}`);
  if (/^Main-Class:.*paperclip/im.test(texts['META-INF/MANIFEST.MF'] ?? '')) {
    return { path: resolve(path), isPaperclip: true };
  }

  const revision = names.map((name) => /^net\/minecraft\/server\/(v\d\w+)\//.exec(name)?.[1]).find(Boolean);
  if (revision === undefined) {
    if (names.includes('plugin.yml')) throw refuse('a plugin. Give it to --plugin');
    if (names.some((name) => name.startsWith('net/minecraft/'))) throw refuse("Mojang's own, which takes no plugins");
    throw refuse('not a server');
  }
  if (revision !== REVISION) throw refuse(`for Minecraft ${revision.replace(/^v(\d+)_(\d+)_/, '$1.$2, revision ')}`);
  if (!names.includes('org/spigotmc/SpigotConfig.class')) throw refuse("CraftBukkit, without Spigot's changes");
  return { path: resolve(path), isPaperclip: false };
}
