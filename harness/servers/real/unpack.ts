// Servers come in launchers, which unpack or patch them at every start. That is done once here, and the result kept.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import type { Jdk } from '../../java/jdk.js';
import { inScratchSpace } from '../../java/scratch-space.js';
import { isIntact, keepInCache } from '../../support/cache.js';
import { RunError, UsageError } from '../../support/errors.js';
import { sha256OfJar } from '../../support/files.js';
import { cacheFolder } from '../../support/paths.js';
import { withEndOfLog } from './log.js';
import { checkServerJar, type ServerJar } from './server-jar.js';

const PATCH_WITHIN_MS = 600_000;

/** Gives a jar that `java -jar` runs and that javac compiles against, with no launcher in between. */
export async function unpackServer(given: ServerJar, jdk: Jdk, signal?: AbortSignal): Promise<string> {
  const { path, bundle, isPaperclip } = given;
  if (!bundle && !isPaperclip) return path;
  const hash = await sha256OfJar(path);
  const name = bundle ? join(`unpacked-${hash.slice(0, 20)}`, 'server.jar') : `patched-${hash.slice(0, 20)}.jar`;
  const jar = resolve(cacheFolder(), 'servers', name);
  if (await isWhole(jar, bundle !== undefined)) return jar;

  const [server, ...libraries] = isPaperclip ? await runPaperclip(given, jdk, signal) : await unzipBundle(given);
  if (!server) throw new UsageError(`Expected a server in ${path}, but it lists none.`);
  if (!bundle) {
    await keepInCache(jar, server.data);
    return jar;
  }
  const parts = [server, ...libraries].map(({ name, data }, index) => ({ name: `${index}-${basename(name)}`, data }));
  for (const { name, data } of parts) await keepInCache(join(dirname(jar), name), data);
  // Last, since it marks the folder as complete. The hash makes it differ between builds, as a plugin's cache needs.
  const classPath = parts.map(({ name }) => `\n  ${encodeURIComponent(name)}`).join('');
  const manifest = `Manifest-Version: 1.0\nMain-Class: ${bundle.mainClass}\nFrom: ${hash}\nClass-Path: ${classPath}\n`;
  await keepInCache(jar, zipSync({ 'META-INF/MANIFEST.MF': strToU8(manifest) }, { mtime: new Date(2000, 0, 1) }));
  return jar;
}

async function isWhole(jar: string, hasParts: boolean): Promise<boolean> {
  if (!(await isIntact(jar))) return false;
  const sums = hasParts ? (await readdir(dirname(jar))).filter((name) => name.endsWith('.sum')) : [];
  const parts = sums.map((name) => isIntact(join(dirname(jar), basename(name, '.sum'))));
  return !(await Promise.all(parts)).includes(false);
}

interface Part {
  name: string;
  data: Uint8Array;
}

/** Spigot's launcher holds all its jars. */
async function unzipBundle({ path, bundle }: ServerJar): Promise<Part[]> {
  const entries = unzipSync(await readFile(path), { filter: ({ name }) => name.endsWith('.jar') });
  return (bundle?.jars ?? []).flatMap((name) => {
    const data = entries[`META-INF/${name}`];
    // It lists Mojang's server among its libraries, and leaves it out.
    if (!data && name.includes('minecraft-server')) return [];
    if (!data) throw new UsageError(`Expected ${path} to hold ${name}, which it lists, but it does not.`);
    return [{ name, data }];
  });
}

/** Paper's launcher fetches Mojang's jar, and patches it. */
function runPaperclip({ path, bundle }: ServerJar, jdk: Jdk, signal?: AbortSignal): Promise<Part[]> {
  return inScratchSpace(async (place) => {
    // Older launchers ignore the property and go on to the server, which then only prints its version.
    const args = ['-XX:-UsePerfData', '-Dpaperclip.patchonly=true', '-jar', path, '--version'];
    const { how, lines } = await place.runToEnd({ command: jdk.java, args }, PATCH_WITHIN_MS);
    const cached = await readdir(join(place.folder, 'cache')).catch(() => []);
    const names = bundle?.jars ?? cached.filter((name) => /^patched.*\.jar$/.test(name)).map((name) => `cache/${name}`);
    const made = names.map((name) => join(place.folder, name));
    const [server] = made;
    if (!server || !made.every((jar) => existsSync(jar))) {
      const problem = `${path} ${how} without making the server's jar. It has to download Mojang's first.`;
      throw new RunError(withEndOfLog(problem, lines));
    }
    await checkServerJar(server).catch((error: Error) => {
      throw new UsageError(error.message.replace(server, `what ${path} makes`));
    });
    return Promise.all(made.map(async (name) => ({ name, data: await readFile(name) })));
  }, signal);
}
