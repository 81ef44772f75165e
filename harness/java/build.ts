// Builds the jars of plugin/ with javac alone, and keeps them by the hash of what went in.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { zipSync } from 'fflate';
import { glob } from 'tinyglobby';
import { isIntact, keepInCache } from '../support/cache.js';
import { RunError } from '../support/errors.js';
import { sha256OfJar, writeAtomically } from '../support/files.js';
import { cacheFolder, packageRoot } from '../support/paths.js';
import { JAVA_LOCALE, type Jdk, releaseOf } from './jdk.js';
import { inScratchSpace, type ScratchSpace } from './scratch-space.js';

export type PluginModule = 'probe' | 'bukkit' | 'bridge' | 'remap' | 'runtime';

const MODULES: Record<PluginModule, { jar: string; parts: string[] }> = {
  probe: { jar: 'WakelineProbe.jar', parts: ['probe'] },
  bukkit: { jar: 'EvenKeel.jar', parts: ['evenkeel/core', 'evenkeel/bukkit'] },
  bridge: { jar: 'EvenKeelBridge.jar', parts: ['evenkeel/core', 'evenkeel/bridge'] },
  remap: { jar: 'WakelineRemap.jar', parts: ['remap'] },
  runtime: { jar: 'WakelineRuntime.jar', parts: ['runtime'] },
};
const AGENT_JAR = 'WakelineAgent.jar';
const FIRST_WITHOUT_ASM = 24;
const COMPILE_WITHIN_MS = 300_000;
// With a fixed date, the same sources give the same jar, and so the same hash in a run's results.
const ENTRY_DATE = new Date(2000, 0, 1);

interface Input {
  /** Inside the jar, with forward slashes. */
  name: string;
  data: Buffer;
}

/** Gives the jar's path. `probe` and `bukkit` are compiled against `serverJar`. */
export function buildPlugin(module: PluginModule, jdk: Jdk, serverJar?: string): Promise<string> {
  const { jar, parts } = MODULES[module];
  const folders = parts.map((part) => join(packageRoot, 'plugin', part, 'src', 'main'));
  return buildJar(jar, folders, jdk, serverJar);
}

/** The agent uses the bytecode library inside the JDK, so it is built for one version of Java. */
export function buildAgent(jdk: Jdk): Promise<string> {
  const release = releaseOf(jdk.version);
  const parts = ['', release < FIRST_WITHOUT_ASM ? 'asm' : 'classfile'];
  const folders = parts.map((part) => join(packageRoot, 'plugin', 'agent', 'src', 'main', part));
  // `--release 8` would hide the library.
  const options = ['-source', '8', '-target', '8', '-XDignore.symbol.file'];
  return buildJar(AGENT_JAR, folders, jdk, undefined, options);
}

/** Each of `folders` may hold java/ and resources/. */
export async function buildJar(
  name: string,
  folders: string[],
  jdk: Jdk,
  serverJar?: string,
  target?: string[],
): Promise<string> {
  const read = async (kind: string): Promise<Input[]> =>
    (await Promise.all(folders.map((folder) => readTree(join(folder, kind))))).flat();
  const sources = (await read('java')).filter((source) => source.name.endsWith('.java'));
  const resources = await read('resources');
  if (sources.length === 0) throw new RunError(`Could not build ${name}: no sources in ${folders.join(' or ')}.`);

  const hash = createHash('sha256').update(serverJar ? await sha256OfJar(serverJar) : target ? jdk.version : '');
  for (const { name, data } of [...sources, ...resources]) hash.update(`${name}\0${data.length}\0`).update(data);
  const jar = resolve(cacheFolder(), 'plugins', hash.digest('hex').slice(0, 20), name);
  if (await isIntact(jar)) return jar;

  const classes = await compile(name, sources, jdk, serverJar, target);
  const entries = Object.fromEntries([...resources, ...classes].map(({ name, data }) => [name, data]));
  await keepInCache(jar, zipSync(entries, { mtime: ENTRY_DATE })).catch((error) => {
    // Windows refuses to replace a jar that a faster process has built and is running.
    if (!existsSync(jar)) throw error;
  });
  return jar;
}

async function compile(
  name: string,
  sources: Input[],
  jdk: Jdk,
  serverJar?: string,
  target?: string[],
): Promise<Input[]> {
  const compilers = await releaseOfJavac(jdk.javac);
  const forJava8 = compilers === 8 ? ['-source', '8', '-target', '8'] : ['--release', '8'];
  const args = [
    ...['-J-XX:TieredStopAtLevel=1', '-J-XX:+UseSerialGC', '-J-XX:-UsePerfData'],
    ...[...(target ?? forJava8), '-encoding', 'UTF-8', '-g', '-nowarn'],
    // A server's jar holds annotation processors, and may hold sources.
    ...['-proc:none', '-sourcepath', '.', '-classpath', serverJar ? resolve(serverJar) : '.', '-d', '.'],
    ...sources.map((source) => source.name),
  ];
  return inScratchSpace(async (place) => {
    for (const { name, data } of sources) await writeAtomically(join(place.folder, name), data);
    if (name === AGENT_JAR && compilers !== releaseOf(jdk.version)) {
      args.unshift('-bootclasspath', await classesOfRuntime(jdk, place));
    }
    const { ok, how, lines } = await place.runToEnd({ command: jdk.javac, args }, COMPILE_WITHIN_MS);
    if (!ok) throw new RunError([`Could not build ${name}: ${jdk.javac} ${how}.`, ...lines].join('\n'));
    return (await readTree(place.folder)).filter((file) => file.name.endsWith('.class'));
  });
}

/** The agent is built on the insides of the Java that runs it, and a compiler of another release has other ones. */
async function classesOfRuntime(jdk: Jdk, place: ScratchSpace): Promise<string> {
  const args = ['-cp', await buildPlugin('runtime', jdk), 'wakeline.runtime.RuntimeClasses', 'runtime.jar'];
  const output = join(place.folder, 'class-path.txt');
  const { ok, how, lines } = await place.runToEnd({ command: jdk.java, args, output }, COMPILE_WITHIN_MS);
  if (!ok) throw new RunError([`Could not build ${AGENT_JAR}: ${jdk.java} ${how}.`, ...lines].join('\n'));
  return (await readFile(output, 'utf8')).trim();
}

async function releaseOfJavac(javac: string): Promise<number | undefined> {
  const { all } = await execa(javac, ['-version'], {
    all: true,
    reject: false,
    env: JAVA_LOCALE,
    timeout: COMPILE_WITHIN_MS,
  });
  const version = /^javac (\S+)/m.exec(all ?? '')?.[1];
  return version ? releaseOf(version) : undefined;
}

async function readTree(folder: string): Promise<Input[]> {
  const names = (await glob('**', { cwd: folder, dot: true })).sort();
  return Promise.all(names.map(async (name) => ({ name, data: await readFile(join(folder, name)) })));
}
