// Lays out a server's folder. All that goes in is a copy, so the server can change nothing of the user's.
import { chmod, copyFile, mkdir, readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, posix, win32 } from 'node:path';
import minecraftData from 'minecraft-data';
import nbt from 'prismarine-nbt';
import { DEFAULT_VERSION } from '../../eras/index.js';
import type { ServerPlan } from '../../model/index.js';
import { messageOf, RunError, UsageError } from '../../support/errors.js';
import type { Host } from './host.js';
import { writeSettings } from './settings.js';
import { WORLD_FOLDER } from './tuning.js';

/** The map's players, its locks and its other dimensions. */
const LEFT_OUT_OF_WORLD = [
  'playerdata',
  'players',
  'stats',
  'advancements',
  'session.lock',
  'uid.dat',
  'DIM-1',
  'DIM1',
];

export async function layOutServer(
  folder: string,
  plan: ServerPlan,
  jars: string[],
  host: Pick<Host, 'bind' | 'version' | 'remapping'>,
): Promise<void> {
  try {
    await mkdir(join(folder, 'plugins'), { recursive: true });
    if (plan.world) await copyWorld(plan.world, join(folder, WORLD_FOLDER), host.version);
    await copyFiles(plan.plugin.serverFiles, folder);
    await copyFiles(plan.plugin.files, join(folder, 'plugins'));
    await copyFiles(plan.serverFiles, folder);
    for (const jar of jars) await copy(jar, join(folder, 'plugins', installedName(jar)));
    await host.remapping?.replaceJarsIn(join(folder, 'plugins'));
    await writeSettings(folder, plan, host);
  } catch (error) {
    if (error instanceof UsageError || error instanceof RunError) throw error;
    const full = (error as NodeJS.ErrnoException).code === 'ENOSPC';
    throw new RunError(`Could not lay out the server in ${folder}: ${full ? 'the disk is full' : messageOf(error)}.`);
  }
}

/** The server loads only what ends in a lower-case `.jar`. */
export function installedName(jar: string): string {
  return `${basename(jar).replace(/\.jar$/i, '')}.jar`;
}

async function copyFiles(files: Record<string, string>, folder: string): Promise<void> {
  for (const [target, source] of Object.entries(files)) {
    const path = posix.normalize(target.replaceAll('\\', '/'));
    if (win32.isAbsolute(path) || path.includes(':') || path.split('/').includes('..')) {
      throw new UsageError(`Expected a path inside the server's folder, but ${source} is to be put at ${target}.`);
    }
    await copy(source, join(folder, path));
  }
}

async function copyWorld(world: string, target: string, version: string): Promise<void> {
  const level = await readFile(join(world, 'level.dat'))
    .then(async (data) => nbt.simplify((await nbt.parse(data, 'big')).parsed))
    .catch((error) => {
      throw new UsageError(`Expected a world in ${world}, but its level.dat can't be read: ${messageOf(error)}.`);
    });
  // The server would put new terrain in place of what it can't read, and say nothing.
  const newest = version === DEFAULT_VERSION ? -1 : minecraftData.versionsByMinecraftVersion.pc[version]?.dataVersion;
  if (level.Data?.DataVersion > (newest ?? Number.POSITIVE_INFINITY)) {
    const savedBy = level.Data.Version?.Name ?? '1.9 or later';
    throw new UsageError(`Expected a world of Minecraft ${version} or older, but ${world} was saved by ${savedBy}.`);
  }
  for (const name of await readdir(world)) {
    if (!LEFT_OUT_OF_WORLD.includes(name)) await copy(join(world, name), join(target, name), [await realpath(world)]);
  }
}

// Links are followed, for the server would write through a copied one.
async function copy(source: string, target: string, parents: string[] = []): Promise<void> {
  const real = await realpath(source).catch((error) => {
    throw new UsageError(`Could not copy ${source} to the server: ${messageOf(error)}.`);
  });
  if (parents.some((parent) => join(parent, '/').startsWith(join(real, '/')))) {
    throw new UsageError(`Could not copy ${source} to the server: it is a link to a folder that holds it.`);
  }
  const kind = await stat(real);
  if (kind.isDirectory()) {
    await mkdir(target, { recursive: true });
    for (const name of await readdir(real)) await copy(join(source, name), join(target, name), [...parents, real]);
  } else if (kind.isFile()) {
    await mkdir(dirname(target), { recursive: true });
    await copyFile(real, target);
    await chmod(target, 0o644);
  } else {
    throw new UsageError(`Could not copy ${source} to the server: it is neither a file nor a folder.`);
  }
}
