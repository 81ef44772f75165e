// The Java that a server's own jar, or the word that names it, asks for.
import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import type { JavaNeed } from '../../java/jdk.js';
import type { ServerSource } from '../../model/index.js';
import { onceUntilChanged } from '../../support/files.js';
import { javaFor, javaForPaper } from '../versions.js';
import { checkServerJar } from './server-jar.js';

const MAIN = 'org/bukkit/craftbukkit/Main.class';

export async function javaNeedOf(server: ServerSource, version: string): Promise<JavaNeed> {
  if (server.kind !== 'jar') return javaForPaper(version);
  const { path, java, isPaperclip, bundle } = await checkServerJar(server.path);
  if (isPaperclip) return javaForPaper(version, java);
  const need = javaFor(version, java);
  return { ...need, most: (bundle && (await newestJavaIn(path))) || need.most };
}

/** Builds of one version of Spigot differ in their limit, which only the message of their refusal gives. */
const newestJavaIn = onceUntilChanged(async (launcher): Promise<number | undefined> => {
  const { bundle } = await checkServerJar(launcher);
  const server = entryOf(await readFile(launcher), `META-INF/${bundle?.jars[0]}`);
  const main = server && entryOf(server, MAIN);
  return Number(main && /Only up to Java (\d+)/.exec(strFromU8(main, true))?.[1]) || undefined;
});

function entryOf(zip: Uint8Array, wanted: string): Uint8Array | undefined {
  return unzipSync(zip, { filter: ({ name }) => name === wanted })[wanted];
}
