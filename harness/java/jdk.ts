// Finds the Java that runs servers, and the compiler that builds plugins for them.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { execa } from 'execa';
import { UsageError } from '../support/errors.js';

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

const OLDEST_RELEASE = 8;
const ANSWER_WITHIN_MS = 30_000;
const EXE = process.platform === 'win32' ? '.exe' : '';
const INSTALL =
  'Install a JDK, version 8 or later (such as Temurin 17, from https://adoptium.net), and put it on PATH, in ' +
  'JAVA_HOME or in --java. `--plugin none` on the embedded server needs none.';

/** `javaOption` is the `java` program or its home folder. Without it: JAVA_HOME, else PATH. */
export async function findJdk(javaOption?: string): Promise<Jdk> {
  const home = process.env.JAVA_HOME || undefined;
  const [source, choice] = javaOption ? ['--java', javaOption] : home ? ['JAVA_HOME', home] : ['PATH', 'java'];
  const runtime = await inspect(choice);
  if (!runtime) {
    const problem = source === 'PATH' ? 'No Java was found.' : `${source} is ${choice}, which is not a working Java.`;
    throw new UsageError(`${problem} ${INSTALL}`);
  }
  if (releaseOf(runtime.version) < OLDEST_RELEASE) {
    throw new UsageError(`${source} gives Java ${runtime.version}, which is too old. ${INSTALL}`);
  }

  const javac = runtime.javac ?? (await findOtherCompiler([home, 'java'].filter((other) => other !== choice)));
  if (!javac) throw new UsageError(`${runtime.java} is only a runtime, and plugins are built with javac. ${INSTALL}`);
  return { java: runtime.java, javac, version: runtime.version };
}

/** 8 for `1.8.0_442`, 17 for `17.0.9`. */
export function releaseOf(version: string): number {
  return Number.parseInt(version.replace(/^1\./, ''), 10);
}

async function findOtherCompiler(choices: (string | undefined)[]): Promise<string | undefined> {
  for (const choice of choices) {
    const runtime = choice === undefined ? undefined : await inspect(choice);
    if (runtime?.javac && releaseOf(runtime.version) >= OLDEST_RELEASE) return runtime.javac;
  }
  return undefined;
}

// Java is asked for its own home, because what is on PATH is often a link, a shim or macOS's stub.
async function inspect(choice: string): Promise<Runtime | undefined> {
  const program = programOf(choice);
  const { failed, stderr } = await execa(program, ['-XshowSettings:properties', '-version'], {
    reject: false,
    stdin: 'ignore',
    timeout: ANSWER_WITHIN_MS,
  });
  if (failed) return undefined;
  const version = /^\s*java\.version = (.+?)\s*$/m.exec(stderr)?.[1];
  const home = /^\s*java\.home = (.+?)\s*$/m.exec(stderr)?.[1];
  if (!version || !home) return undefined;

  // Java 8 calls the jre/ inside a JDK its home.
  const homes = basename(home) === 'jre' ? [home, dirname(home)] : [home];
  const javac = homes.map((folder) => join(folder, 'bin', `javac${EXE}`)).find((path) => existsSync(path));
  return { java: program, javac, version };
}

function programOf(choice: string): string {
  const isBareName = basename(choice) === choice;
  if (choice === 'java' || (isBareName && !existsSync(choice))) return choice;
  const isFolder = existsSync(choice) && statSync(choice).isDirectory();
  return isFolder ? resolve(choice, 'bin', `java${EXE}`) : resolve(choice);
}
