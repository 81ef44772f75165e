// Where a container gets its server's jar: from the harness, from a mount, from Paper or from BuildTools.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DEFAULT_VERSION } from '../../eras/index.js';
import { inScratchSpace } from '../../java/scratch-space.js';
import { isIntact, keepInCache } from '../../support/cache.js';
import { RunError, UsageError } from '../../support/errors.js';
import { sha256OfJar } from '../../support/files.js';
import { cacheFolder, packageRoot } from '../../support/paths.js';
import { downloadPaper } from './paper.js';
import { checkServerJar, type ServerJar } from './server-jar.js';

const MOUNTED = '/own.jar';

export function jarSource(otherwise: string): string {
  const source = process.env.WAKELINE_SOURCE || otherwise;
  if (['buildtools', 'paper'].includes(source)) return source;
  throw new UsageError(`Expected WAKELINE_SOURCE to be buildtools or paper, but it is ${source}.`);
}

/** The harness sends its jar to the first container, on standard input. The others find it in the cache. */
export async function containersJar(isFirst: boolean): Promise<ServerJar> {
  const { WAKELINE_JAR, WAKELINE_JAR_SHA256, WAKELINE_VERSION } = process.env;
  if (WAKELINE_JAR_SHA256) return checkServerJar(await sentJar(WAKELINE_JAR_SHA256, isFirst));
  if (WAKELINE_JAR) return mountedJar(WAKELINE_JAR);
  const version = WAKELINE_VERSION || DEFAULT_VERSION;
  return checkServerJar(await (jarSource('buildtools') === 'paper' ? downloadPaper : buildSpigot)(version));
}

async function sentJar(hash: string, isFirst: boolean): Promise<string> {
  const path = join(cacheFolder(), 'servers', `sent-${hash.slice(0, 20)}.jar`);
  if (isFirst) await keepInCache(path, await buffer(process.stdin));
  if ((await sha256OfJar(path)) !== hash) throw new RunError("The server's jar did not reach the container whole.");
  return path;
}

async function mountedJar(name: string): Promise<ServerJar> {
  const jar = await checkServerJar(MOUNTED).catch((error: Error) => {
    throw new UsageError(`${error.message.replace(MOUNTED, `WAKELINE_JAR (${name})`)}
  If there is no such file, Podman has made an empty folder of that name: remove it.
  Colima shares only your home folder, and SELinux only files of the type container_file_t.`);
  });
  if (jar.version === DEFAULT_VERSION) return jar;
  throw new UsageError(`Expected a server of Minecraft ${DEFAULT_VERSION}, but ${name} is for ${jar.version}.`);
}

async function buildSpigot(version: string): Promise<string> {
  const path = join(cacheFolder(), 'servers', `spigot-${version}.jar`);
  if (await isIntact(path)) return path;
  return inScratchSpace(async (place) => {
    const script = { command: 'bash', args: [join(packageRoot, 'docker', 'buildtools.sh'), version] };
    if (!(await place.run(script, console.error)).ok) throw new RunError('There is no server to start.');
    await keepInCache(path, await readFile(join(place.folder, 'server.jar')));
    return path;
  });
}
