// Tells, without starting it, whether a jar is a server that the probe can drive, and of which version.
import { resolve } from 'node:path';
import { DEFAULT_VERSION } from '../../eras/index.js';
import { NO_FOLIA } from '../../input/server-word.js';
import { type Archive, readArchive } from '../../java/archive.js';
import { UsageError } from '../../support/errors.js';
import { onceUntilChanged } from '../../support/files.js';

export interface ServerJar {
  path: string;
  version: string;
  /** The oldest Java that it runs on, if it says. */
  java?: number;
  /** Paper's launcher, which makes the server's jar when it is first run. */
  isPaperclip: boolean;
  /** From 1.18 on, a launcher lists the server and its libraries, in the order of their class path. */
  bundle?: { mainClass: string; jars: string[] };
}

const EXPECTED = "a Spigot or Paper server's jar";
const LEGACY_REVISION = 'v1_8_R3';
const MANIFEST = 'META-INF/MANIFEST.MF';
const MAIN_CLASS = 'META-INF/main-class';
const BUNDLED = ['versions', 'libraries'];
const LISTS = BUNDLED.map((folder) => `META-INF/${folder}.list`);
/** Where Paperclip and newer servers say which version of the game they are for. */
const VERSION_FILES = ['patch.properties', 'patch.json', 'version.json'];
/** Bukkit reads its own version from this file, so every server has one. */
const API_VERSION_FILE = /^META-INF\/maven\/[^/]+\/(\w*(spigot|paper)-api|bukkit)\/pom\.properties$/;

export const checkServerJar = onceUntilChanged(readServerJar);

async function readServerJar(path: string): Promise<ServerJar> {
  const wanted = [MANIFEST, MAIN_CLASS, ...LISTS, ...VERSION_FILES];
  const archive = await readArchive(path, (name) => wanted.includes(name) || API_VERSION_FILE.test(name), EXPECTED);
  const { texts } = archive;
  const isPaperclip = /^Main-Class:.*paperclip/im.test(texts[MANIFEST] ?? '');
  const bundle = bundleOf(archive);
  const revision = archive.names.map((name) => /^net\/minecraft\/server\/(v\d\w+)\//.exec(name)?.[1]).find(Boolean);
  const version = revision === LEGACY_REVISION ? DEFAULT_VERSION : statedVersion(archive);

  const what = bundle ? unfitBundle(bundle) : isPaperclip ? undefined : unfitServer(archive.names, revision);
  if (what) throw new UsageError(`Expected ${EXPECTED}, but ${path} is ${what}.`);
  if (!version && !isPaperclip) {
    throw new UsageError(`Expected ${EXPECTED}, but ${path} does not say which release of Minecraft it is for.`);
  }
  const java = /"java_version"\s*:\s*(\d+)/.exec(texts['version.json'] ?? '')?.[1];
  // Only the oldest launchers name no version.
  return {
    path: resolve(path),
    version: version ?? DEFAULT_VERSION,
    java: Number(java) || undefined,
    isPaperclip,
    bundle,
  };
}

function statedVersion({ texts }: Archive): string | undefined {
  const ownFiles = VERSION_FILES.map((name) => texts[name] ?? '').join('\n');
  const apiFiles = Object.keys(texts).filter((name) => API_VERSION_FILE.test(name));
  const builds = [...LISTS.slice(0, 1), ...apiFiles].map((name) => texts[name] ?? '').join('\n');
  return (
    /\b(?:version|id)"?\s*[=:]\s*"?(\d+[.w][\w.-]+)/.exec(ownFiles)?.[1] ??
    /[-=\t](\d+\.\d+(?:\.\d+)?(?:-(?:pre|rc)\d+)?)(?:-R\d|\t)/.exec(builds)?.[1]
  );
}

// Paper writes a line as "HASH<tab>ID<tab>PATH", and Spigot as "HASH *PATH".
function bundleOf({ texts }: Archive): ServerJar['bundle'] {
  const mainClass = texts[MAIN_CLASS]?.trim();
  const jars = BUNDLED.flatMap((folder) =>
    (texts[`META-INF/${folder}.list`]?.match(/[^\s*]+\.jar\b/g) ?? []).map((path) => `${folder}/${path}`),
  );
  return mainClass && jars.length > 0 ? { mainClass, jars } : undefined;
}

const MOJANGS = "Mojang's own, which takes no plugins";
const CRAFTBUKKIT = "CraftBukkit, without Spigot's changes";
const FOLIA = `Folia. ${NO_FOLIA.slice(0, -1)}`;

function unfitBundle({ mainClass, jars }: Required<ServerJar>['bundle']): string | undefined {
  if (mainClass.startsWith('net.minecraft.')) return MOJANGS;
  if (jars.some((jar) => /\/folia-/.test(jar))) return FOLIA;
  return jars[0]?.includes('craftbukkit') ? CRAFTBUKKIT : undefined;
}

function unfitServer(names: string[], revision: string | undefined): string | undefined {
  if (names.includes('io/papermc/paper/threadedregions/RegionizedServer.class')) return FOLIA;
  if (revision && revision !== LEGACY_REVISION && /^v1_[0-8]_/.test(revision)) {
    return `for Minecraft ${revision.replace(/^v(\d+)_(\d+)_/, '$1.$2, revision ')}, which is older than ${DEFAULT_VERSION}`;
  }
  if (names.includes('org/spigotmc/SpigotConfig.class')) return undefined;
  if (revision || names.includes('org/bukkit/craftbukkit/Main.class')) return CRAFTBUKKIT;
  if (names.includes('plugin.yml') || names.includes('paper-plugin.yml')) return 'a plugin. Give it to --plugin';
  return names.some((name) => name.startsWith('net/minecraft/')) ? MOJANGS : 'not a server';
}
