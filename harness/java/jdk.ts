// Finds the Java that runs servers, and the compiler that builds plugins for them.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { execa } from 'execa';
import { UsageError } from '../support/errors.js';
import { installedJavaHomes } from './installed.js';

export interface Jdk {
  java: string;
  /** From another installation, if `java` is only a runtime. */
  javac: string;
  /** Of `java`, such as `1.8.0_442` or `17.0.9`. */
  version: string;
}

interface Runtime {
  java: string;
  javac?: string;
  version: string;
}

/** The releases of Java that will do, and what needs them. */
export interface JavaNeed {
  least: number;
  most?: number;
  by: string;
}

/** On Linux, Java reads paths in the locale's encoding, and under LC_ALL=C finds no file whose path is not ASCII. */
export const JAVA_LOCALE = { LC_ALL: 'C.UTF-8' };

const ANY_JAVA: JavaNeed = { least: 8, by: 'Wakeline' };
const ANSWER_WITHIN_MS = 30_000;
const EXE = process.platform === 'win32' ? '.exe' : '';
/** The releases with long-term support, which are the easiest to get. */
const PREFERRED = [17, 21, 25, 11, 8];

/**
 * `javaOption` is the `java` program or its home folder. Without it: JAVA_HOME, else PATH, and if that one is of the
 * wrong release, any other that is installed.
 */
export async function findJdk(javaOption?: string, need = ANY_JAVA): Promise<Jdk> {
  const home = process.env.JAVA_HOME || undefined;
  const [source, choice] = javaOption ? ['--java', javaOption] : home ? ['JAVA_HOME', home] : ['PATH', 'java'];
  const others = [home, 'java', ...(isParticular(need) ? installedJavaHomes() : [])].filter(
    (other) => other !== choice,
  );
  const isNewEnough = ({ version }: Runtime): boolean => releaseOf(version) >= need.least;
  const fits = (each: Runtime): boolean => isNewEnough(each) && releaseOf(each.version) <= (need.most ?? Infinity);

  const first = await inspect(choice);
  if (!first && source !== 'PATH') throw failure(`${source} is ${choice}, which is not a working Java.`, need);
  // Whoever names a Java may know that their server takes a newer one than most do.
  const runtime = first && (javaOption ? isNewEnough : fits)(first) ? first : !javaOption && (await find(others, fits));
  if (!first && !runtime) throw failure('No Java was found.', need);
  if (!runtime) {
    const fault = first && isNewEnough(first) ? 'new' : 'old';
    throw failure(`${source} gives Java ${first?.version}, which is too ${fault} for ${need.by}.`, need);
  }

  const javac = runtime.javac ?? (await find(others, (other) => !!other.javac && isNewEnough(other)))?.javac;
  if (!javac) throw failure(`${runtime.java} is only a runtime, and plugins are built with javac.`, need);
  return { java: runtime.java, javac, version: runtime.version };
}

/** The release to install for this need. */
export function bestRelease({ least, most = Infinity }: JavaNeed): number {
  return PREFERRED.find((release) => release >= least && release <= most) ?? least;
}

/** 8 for `1.8.0_442`, 17 for `17.0.9`. */
export function releaseOf(version: string): number {
  return Number.parseInt(version.replace(/^1\./, ''), 10);
}

function isParticular({ least, most }: JavaNeed): boolean {
  return least > ANY_JAVA.least || most !== undefined;
}

function failure(problem: string, need: JavaNeed): UsageError {
  const { least, most } = need;
  const releases = most ? [...new Set([least, most])].join(' to ') : `${least} or later`;
  const install =
    `Install a JDK, version ${releases} (such as Temurin ${bestRelease(need)}, from https://adoptium.net), and put it ` +
    'on PATH, in JAVA_HOME or in --java.';
  const otherwise = isParticular(need) ? '' : ' `--plugin none` on the embedded server needs none.';
  return new UsageError(`${problem} ${install}${otherwise}`);
}

async function find(choices: (string | undefined)[], fits: (each: Runtime) => boolean): Promise<Runtime | undefined> {
  for (const choice of choices) {
    const runtime = choice === undefined ? undefined : await inspect(choice);
    if (runtime && fits(runtime)) return runtime;
  }
  return undefined;
}

// Java is asked for its own home, because what is on PATH is often a link, a shim or macOS's stub.
async function inspect(choice: string): Promise<Runtime | undefined> {
  const program = programOf(choice);
  const { failed, stderr } = await execa(program, ['-XshowSettings:properties', '-version'], {
    reject: false,
    stdin: 'ignore',
    env: JAVA_LOCALE,
    timeout: ANSWER_WITHIN_MS,
  });
  if (failed) return undefined;
  const version = /^\s*java\.version = (.+?)\s*$/m.exec(stderr)?.[1];
  const home = /^\s*java\.home = (.+?)\s*$/m.exec(stderr)?.[1];
  if (!version || !home) return undefined;

  // Java 8 calls the jre/ inside a JDK its home.
  const homes = basename(home) === 'jre' ? [home, dirname(home)] : [home];
  const javac = homes.map((folder) => join(folder, 'bin', `javac${EXE}`)).find((path) => existsSync(path));
  // A shim would need the caller's variables, which a server does not get.
  return { java: choice === 'java' ? join(home, 'bin', `java${EXE}`) : program, javac, version };
}

function programOf(choice: string): string {
  const isBareName = basename(choice) === choice;
  if (choice === 'java' || (isBareName && !existsSync(choice))) return choice;
  const isFolder = existsSync(choice) && statSync(choice).isDirectory();
  return isFolder ? resolve(choice, 'bin', `java${EXE}`) : resolve(choice);
}
