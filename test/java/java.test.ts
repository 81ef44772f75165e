import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { unzipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { buildJar } from '../../harness/java/build.js';
import { findJdk } from '../../harness/java/jdk.js';
import { inScratchSpace } from '../../harness/java/scratch-space.js';
import { builtScript } from '../../harness/support/paths.js';
import { eventually, file, scratchFolder } from '../helpers.js';
import { isAlive } from '../servers/real/helpers.js';

const withShell = test.skipIf(process.platform === 'win32');

afterEach(() => vi.unstubAllEnvs());

function fakeRuntime(version) {
  const home = scratchFolder();
  const script = `#!/bin/sh\necho "    java.home = ${home}" >&2\necho "    java.version = ${version}" >&2\n`;
  chmodSync(file(home, 'bin/java', script), 0o755);
  return home;
}

test('with no JDK the message says what to install, and what needs none', async () => {
  vi.stubEnv('PATH', scratchFolder());
  vi.stubEnv('JAVA_HOME', '');
  await expect(findJdk()).rejects.toThrow(/No Java was found\. Install a JDK.*`--plugin none` on the embedded server/);
});

test('a --java or JAVA_HOME that is no Java is named, and not passed over', async () => {
  await expect(findJdk(process.execPath)).rejects.toThrow(`--java is ${process.execPath}, which is not a working Java`);
  vi.stubEnv('JAVA_HOME', scratchFolder());
  await expect(findJdk()).rejects.toThrow('JAVA_HOME is');
});

withShell('a Java older than 8 is refused', async () => {
  await expect(findJdk(fakeRuntime('1.7.0_80'))).rejects.toThrow('Java 1.7.0_80, which is too old');
});

withShell('a bare runtime runs the server while another JDK compiles, if there is one', async () => {
  const { javac } = await findJdk();
  const runtime = fakeRuntime('1.8.0_1');
  expect(await findJdk(runtime)).toEqual({ java: join(runtime, 'bin', 'java'), javac, version: '1.8.0_1' });
  vi.stubEnv('PATH', scratchFolder());
  vi.stubEnv('JAVA_HOME', '');
  await expect(findJdk(runtime)).rejects.toThrow('is only a runtime');
});

test('a jar is built for Java 8 by racing callers, and not again until its sources change or it is damaged', async () => {
  const [jdk, folder] = [await findJdk(), scratchFolder()];
  vi.stubEnv('WAKELINE_CACHE', join(folder, 'cache'));
  file(folder, 'java/a/A.java', 'package a; class A {}');
  file(folder, 'resources/plugin.yml', 'name: A');
  const build = (javac = jdk.javac) => buildJar('A.jar', [folder], { ...jdk, javac });

  const [jar, twin] = await Promise.all([build(), build()]);
  const entries = unzipSync(readFileSync(jar));
  expect(twin).toBe(jar);
  expect(Object.keys(entries).sort()).toEqual(['a/A.class', 'plugin.yml']);
  expect(entries['a/A.class'][7]).toBe(52);
  expect(await build(join(dirname(jar), 'no-javac'))).toBe(jar);

  const whole = readFileSync(jar);
  writeFileSync(jar, whole.subarray(0, 100));
  expect(readFileSync(await build())).toEqual(whole);

  file(folder, 'java/a/A.java', 'package a; class A { wrong }');
  await expect(build()).rejects.toThrow(/Could not build A.jar[\s\S]*A.java:1/);
});

test('a program that does not end in time is killed, and one that does not exist is named', async () => {
  const forever = { command: process.execPath, args: ['-e', 'setInterval(() => {}, 1000)'] };
  expect(await inScratchSpace((place) => place.runToEnd(forever, 500))).toMatchObject({
    ok: false,
    how: 'did not finish within 0.5 s',
  });
  const missing = await inScratchSpace((place) => place.runToEnd({ command: 'no-such-program', args: [] }, 300_000));
  expect(missing.how).toMatch(/could not be started .*ENOENT/);
});

test.each(['running', 'starting'])('a harness that is killed while its program is %s leaves nothing', async (when) => {
  const folder = scratchFolder();
  const [pidFile, undone] = [join(folder, 'pid'), join(folder, 'undone')];
  const harness = `
    import { writeSync } from 'node:fs';
    import { ScratchSpace } from '${pathToFileURL(builtScript('java', 'scratch-space.js'))}';
    const [when, pidFile, undone] = process.argv.slice(1);
    const node = (code, path) => ({ command: process.execPath, args: ['-e', code, path] });
    const die = () => process.kill(process.pid, 'SIGKILL');
    const place = new ScratchSpace();
    writeSync(1, place.folder);
    place.undoWith(node('fs.writeFileSync(process.argv[1], "")', undone));
    place.run(node('fs.writeFileSync(process.argv[1], "" + process.pid); console.log(); setInterval(() => {}, 1e3)', pidFile), die);
    if (when === 'starting') setImmediate(die);`;
  const args = ['--input-type=module', '-e', harness, when, pidFile, undone];
  const { stdout: space } = await execa(process.execPath, args, { reject: false });

  expect(space).toContain('wakeline-');
  await eventually(() => expect([existsSync(space), existsSync(undone)]).toEqual([false, true]));
  if (when === 'running') expect(isAlive(Number(readFileSync(pidFile, 'utf8')))).toBe(false);
});
