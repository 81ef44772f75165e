// Paper comes as a launcher that fetches Mojang's jar and patches it. Plugins are compiled against the result.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Jdk } from '../../java/jdk.js';
import { inScratchSpace } from '../../java/scratch-space.js';
import { RunError, UsageError } from '../../support/errors.js';
import { sha256Of, writeAtomically } from '../../support/files.js';
import { cacheFolder } from '../../support/paths.js';
import { withEndOfLog } from './log.js';
import { checkServerJar } from './server-jar.js';

const PATCH_WITHIN_MS = 600_000;

/** Gives the path of the server's own jar, which is made once and kept. */
export async function unwrapPaperclip(launcher: string, jdk: Jdk, signal?: AbortSignal): Promise<string> {
  const jar = resolve(cacheFolder(), 'servers', `patched-${(await sha256Of(launcher)).slice(0, 20)}.jar`);
  if (existsSync(jar)) return jar;

  await inScratchSpace(async (place) => {
    // Older launchers ignore the property and go on to the server, which then only prints its version.
    const args = ['-XX:-UsePerfData', '-Dpaperclip.patchonly=true', '-jar', launcher, '--version'];
    const { how, lines } = await place.runToEnd({ command: jdk.java, args }, PATCH_WITHIN_MS);
    const made = await readdir(join(place.folder, 'cache')).catch(() => []);
    const patched = made.find((name) => /^patched.*\.jar$/.test(name));
    if (!patched) {
      const problem = `${launcher} ${how} without making the server's jar. It has to download Mojang's first.`;
      throw new RunError(withEndOfLog(problem, lines));
    }
    const path = join(place.folder, 'cache', patched);
    await checkServerJar(path).catch((error: Error) => {
      throw new UsageError(error.message.replace(path, `what ${launcher} makes`));
    });
    await writeAtomically(jar, await readFile(path));
  }, signal);
  return jar;
}
