import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { buildPlugin } from '../../java/build.js';
import { findJdk } from '../../java/jdk.js';
import { checkServerJar } from '../../servers/real/server-jar.js';
import { unpackServer } from '../../servers/real/unpack.js';
import { EVENKEEL_SERVERS, evenKeelModesOn } from '../../servers/verified.js';
import { UsageError } from '../../support/errors.js';
import { writeAtomically } from '../../support/files.js';

interface PluginJarOptions {
  server: string;
  output: string;
  java?: string;
}

export function addPluginJarCommand(program: Command): void {
  program
    .command('plugin-jar')
    .summary("build EvenKeel's jar, to install on a server")
    .description("Build EvenKeel's jar. The server's jar is only compiled against: none of it goes into the result.")
    .requiredOption('--server <jar>', `a server's jar: ${EVENKEEL_SERVERS}`)
    .option('--output <file>', 'where to write it', 'EvenKeel.jar')
    .option('--java <path>', 'the JDK that builds it; else JAVA_HOME, else the one on PATH')
    .addHelpText('after', '\nExample:\n  wakeline plugin-jar --server spigot-1.8.8.jar --output plugins/EvenKeel.jar')
    .action(writePluginJar);
}

async function writePluginJar({ server, output, java }: PluginJarOptions): Promise<void> {
  if (!/\.jar$/i.test(output)) throw new UsageError(`Expected --output to name a .jar file, but got "${output}".`);
  if (resolve(output) === resolve(server))
    throw new UsageError(`--output would overwrite the server's jar, ${server}.`);
  const given = await checkServerJar(server);
  if (evenKeelModesOn(given.version).length === 0)
    throw new UsageError(`EvenKeel does not run on Minecraft ${given.version}. It needs ${EVENKEEL_SERVERS}.`);
  const jdk = await findJdk(java);
  const api = await unpackServer(given, jdk);
  await writeAtomically(output, await readFile(await buildPlugin('bukkit', jdk, api)));
  console.log(`Wrote ${output}. Put it in the server's plugins folder.`);
}
