// Paper translates plugins from Spigot's names to Mojang's in each new folder, and its whole jar before that. Here its
// remapper does so once, with no server. Servers get the results, in which their own remapper finds nothing to do.
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { unzipSync, type Zippable, zipSync } from 'fflate';
import { inScratchSpace, type Program, type ScratchSpace } from '../../java/scratch-space.js';
import { isIntact, keepInCache } from '../../support/cache.js';
import { RunError } from '../../support/errors.js';
import { sha256Of, writeAtomically } from '../../support/files.js';
import { cacheFolder } from '../../support/paths.js';
import { inRange } from '../../support/versions.js';
import { withEndOfLog } from './log.js';
import type { Opening } from './opening.js';

/** How a host runs plugin/remap on its server's class path, given these arguments of Java's after that. */
export type RemapProgram = (place: ScratchSpace, javaArguments: string[]) => Promise<Program>;

const REMAPPING_VERSIONS = '>=1.20.5 <26';
const REMAP_WITHIN_MS = 900_000;
const OWN_FOLDER = '.paper-remapped/';
const JAVA_ARGUMENTS = [
  '-Xmx2G',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  // The server's own logging would write to standard output, where the results go.
  '-Dlog4j2.loggerContextFactory=org.apache.logging.log4j.simple.SimpleLoggerContextFactory',
  '-Dlog4j2.simplelogLevel=INFO',
  'wakeline.remap.Remap',
];

/** Gives none for a version of the game on which no server remaps. */
export function remappingFor(version: string, serverHash: string, program: RemapProgram): Remapping | undefined {
  return inRange(version, REMAPPING_VERSIONS) ? new Remapping(serverHash, program) : undefined;
}

export class Remapping {
  /** A zip of the remapper's own files. It has no entries if this server does not remap. */
  readonly #ownFiles: string;
  readonly #program: RemapProgram;
  /** The cache's paths for jars that could not be remapped. The server gets those as they are, and says why. */
  readonly #failed = new Set<string>();
  #latest: Promise<unknown> = Promise.resolve();

  constructor(serverHash: string, program: RemapProgram) {
    this.#ownFiles = resolve(cacheFolder(), 'remapped', serverHash.slice(0, 20), 'server.zip');
    this.#program = program;
  }

  /** Has the cache hold the server's results, and those of these jars. Servers that start together take turns. */
  fill(jars: string[], opening: Opening = {}): Promise<void> {
    const filling = this.#latest.then(() => this.#fill(jars, opening));
    this.#latest = filling.catch(() => {});
    return filling;
  }

  /** Replaces each jar in a server's plugins/ that needs remapping. */
  async replaceJarsIn(plugins: string): Promise<void> {
    const entries = await readdir(plugins, { withFileTypes: true });
    const jars = entries
      .filter((each) => each.isFile() && each.name.endsWith('.jar'))
      .map(({ name }) => join(plugins, name));
    await this.fill(jars);
    for (const jar of jars) {
      const result = await this.#pathOf(jar);
      if ((await isIntact(result)) && (await stat(result)).size > 0) await writeFile(jar, await readFile(result));
    }
  }

  /** For a server that is about to start. Without them it would remap its own jar, whatever its plugins. */
  async addOwnFilesTo(plugins: string): Promise<void> {
    await this.fill([]);
    for (const [name, data] of Object.entries(unzipSync(await readFile(this.#ownFiles)))) {
      await writeAtomically(join(plugins, name), data);
    }
  }

  async #fill(jars: string[], opening: Opening): Promise<void> {
    const missing = new Map<string, string>();
    for (const jar of jars) {
      const path = await this.#pathOf(jar);
      if (!this.#failed.has(path) && !(await isIntact(path))) missing.set(path, jar);
    }
    const isKnown = await isIntact(this.#ownFiles);
    if (isKnown && missing.size === 0) return;
    const input: Zippable = isKnown ? unzipSync(await readFile(this.#ownFiles)) : {};
    if (isKnown && Object.keys(input).length === 0) return;

    for (const [index, jar] of [...missing.values()].entries()) input[`${index}.jar`] = await readFile(jar);
    const output = await this.#run(input, opening);
    for (const [index, path] of [...missing.keys()].entries()) {
      const result = output[`${index}.jar`];
      if (result) await keepInCache(path, result);
      else this.#failed.add(path);
    }
    const own = Object.entries(output).filter(([name]) => name.startsWith(OWN_FOLDER));
    if (!isKnown) await keepInCache(this.#ownFiles, zipSync(Object.fromEntries(own), { level: 0 }));
  }

  #run(files: Zippable, { signal, onProgress }: Opening): Promise<Record<string, Uint8Array>> {
    onProgress?.("running the server's remapper, once for each jar");
    return inScratchSpace(async (place) => {
      const [input, output] = [join(place.folder, 'input.zip'), join(place.folder, 'output.zip')];
      await writeAtomically(input, zipSync(files, { level: 0 }));
      const program = { ...(await this.#program(place, JAVA_ARGUMENTS)), input, output };
      const { ok, how, lines } = await place.runToEnd(program, REMAP_WITHIN_MS);
      if (!ok) throw new RunError(withEndOfLog(`Could not remap the plugins: Paper's remapper ${how}.`, lines));
      return unzipSync(await readFile(output));
    }, signal);
  }

  /** An empty file there means that the jar needs no change. */
  async #pathOf(jar: string): Promise<string> {
    return join(dirname(this.#ownFiles), `${(await sha256Of(jar)).slice(0, 20)}.jar`);
  }
}
