// Java can keep a server's classes parsed and verified, in an archive. That takes a fifth off each start.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { JAVA_LOCALE, type Jdk, releaseOf } from '../../java/jdk.js';
import { inScratchSpace } from '../../java/scratch-space.js';
import { RunError } from '../../support/errors.js';
import { sha256OfText } from '../../support/files.js';
import { cacheFolder } from '../../support/paths.js';
import { withEndOfLog } from './log.js';

const FIRST_JAVA_WITH_ARCHIVES = 17;
const DUMP_WITHIN_MS = 600_000;

export class ClassArchive {
  readonly #path: string;
  readonly #list: string;

  /** `hash` is the server's. Java itself passes over an archive that does not fit. */
  constructor(
    private readonly jdk: Jdk,
    private readonly jars: { server: string; agent: string },
    hash: string,
  ) {
    this.#path = resolve(cacheFolder(), 'archives', `${sha256OfText([jdk.version, jars, hash]).slice(0, 20)}.jsa`);
    this.#list = `${this.#path}.${process.pid}.classes`;
  }

  /** Java's options. With `learns` it lists the classes that it loads, for `build`. */
  async optionsFor(learns: boolean): Promise<string[]> {
    if (releaseOf(this.jdk.version) < FIRST_JAVA_WITH_ARCHIVES) return [];
    if (!learns) return existsSync(this.#path) ? [`-XX:SharedArchiveFile=${this.#path}`, '-Xlog:cds*=off'] : [];
    await mkdir(dirname(this.#path), { recursive: true });
    return [`-XX:DumpLoadedClassList=${this.#list}`];
  }

  /** After a server that learned has ended. */
  async build(signal?: AbortSignal): Promise<void> {
    if (!existsSync(this.#list)) return;
    const partial = `${this.#path}.${process.pid}.partial`;
    await inScratchSpace(async (place) => {
      // The last line may be cut short. Those with a source are plugins' classes.
      const lines = (await readFile(this.#list, 'utf8')).split('\n').slice(0, -1);
      const names = lines.filter((line) => !/wakeline\/|source:/.test(line)).map((line) => line.replace(/ id: .*/, ''));
      await writeFile(join(place.folder, 'classes'), `${names.join('\n')}\n`);
      const args = [
        ...['-Xshare:dump', '-XX:SharedClassListFile=classes', `-XX:SharedArchiveFile=${partial}`, '-Xmx2G'],
        ...['-XX:+UseSerialGC', `-Xbootclasspath/a:${this.jars.agent}`, '-cp', this.jars.server],
      ];
      const dump = await place.runToEnd({ command: this.jdk.java, args, env: JAVA_LOCALE }, DUMP_WITHIN_MS);
      if (!dump.ok)
        throw new RunError(withEndOfLog(`Could not archive the server's classes: Java ${dump.how}.`, dump.lines));
      await rename(partial, this.#path);
    }, signal).finally(() => Promise.all([this.#list, partial].map((path) => rm(path, { force: true }))));
  }
}
