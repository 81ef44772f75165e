// The benchmark's plugins. Each has a class in java/bugs/ and a scenario of the same name.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { buildJar } from '../../dist/java/build.js';
import { findJdk } from '../../dist/java/jdk.js';

const here = fileURLToPath(new URL('.', import.meta.url));

export const BUGS = (await readdir(join(here, 'scenarios'))).map((name) => basename(name, '.yaml'));

export function scenarioOf(bug) {
  return join(here, 'scenarios', `${bug}.yaml`);
}

/** `api` is a jar that holds Bukkit's classes. */
export async function buildPlugins(folder, api, java) {
  await writePlugins(folder, await buildJar('Bugs.jar', [here], await findJdk(java), api));
}

/** Writes BUG.jar and BUGMended.jar for every bug, from the jar of all their classes. */
export async function writePlugins(folder, jar) {
  const classes = unzipSync(await readFile(jar));
  await mkdir(folder, { recursive: true });
  for (const bug of BUGS) {
    for (const twin of ['', 'Mended']) {
      const description = `name: ${bug}\nversion: 1\napi-version: "1.13"\nmain: bugs.${bug}${twin && `$${twin}`}\n`;
      await writeFile(join(folder, `${bug}${twin}.jar`), zipSync({ ...classes, 'plugin.yml': strToU8(description) }));
    }
  }
}
