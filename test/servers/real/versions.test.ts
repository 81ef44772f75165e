// Getting a server of a version from 1.9 on: its jar's layouts, its download and its Java.
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { unzipSync } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { buildJar } from '../../../harness/java/build.js';
import { findJdk } from '../../../harness/java/jdk.js';
import { pluginNameOf } from '../../../harness/java/plugin-jar.js';
import { caveatsOf } from '../../../harness/report/content/verdict.js';
import { planRun } from '../../../harness/run/plan/plan.js';
import { capabilitiesOf, chooseServer, refuseUnsupported } from '../../../harness/servers/choice.js';
import { layOutServer } from '../../../harness/servers/real/folder.js';
import { downloadPaper } from '../../../harness/servers/real/paper.js';
import { checkServerJar } from '../../../harness/servers/real/server-jar.js';
import { unpackServer } from '../../../harness/servers/real/unpack.js';
import { javaFor } from '../../../harness/servers/versions.js';
import { UsageError } from '../../../harness/support/errors.js';
import { file, scratchFolder } from '../../helpers.js';
import { bundle, mockDownloads, serverPlan, zip } from './helpers.js';

const SPIGOT = { 'org/spigotmc/SpigotConfig.class': '' };
const PAPERCLIP = { 'META-INF/MANIFEST.MF': 'Main-Class: io.papermc.paperclip.Main' };
const choose = (server) => chooseServer({ server }, {}, '.');
const jarOf = (entries) => file(scratchFolder(), 'server.jar', zip(entries));

afterEach(() => vi.unstubAllEnvs());

test.each([
  [
    '1.12.2',
    { ...SPIGOT, 'META-INF/maven/org.spigotmc/spigot-api/pom.properties': '#Maven\nversion=1.12.2-R0.1-SNAPSHOT' },
  ],
  ['1.12.2', { ...PAPERCLIP, 'patch.properties': 'sourceUrl=https\\://a/v1.0\nversion=1.12.2' }],
  ['1.16.5', { ...SPIGOT, 'version.json': '{ "id": "1.16.5", "world_version": 2586 }' }],
  ['1.21', bundle('org.bukkit.craftbukkit.Main', 'ab *spigot-1.21-R0.1-SNAPSHOT.jar\n')],
  ['1.21.4', { ...PAPERCLIP, ...bundle('org.bukkit.craftbukkit.Main', 'ab\t1.21.4\t1.21.4/paper-1.21.4.jar') }],
])('a jar of %s is known by its files', async (version, entries) => {
  expect(await choose(jarOf(entries))).toMatchObject({ version });
});

test.each([
  ['paper', { kind: 'paper' }, '1.8.8'],
  [' Paper@1.21.4', { kind: 'paper', version: '1.21.4' }, '1.21.4'],
  ['docker@1.21.0', { kind: 'docker', version: '1.21' }, '1.21'],
])('--server "%s" is %j', async (typed, server, version) => {
  expect(await choose(typed)).toMatchObject({ server, version });
});

test.each([
  ['folia@1.21.4', 'does not run Folia'],
  ['paper@latest', 'paper@VERSION'],
  ['embedded@1.21.4', 'paper@VERSION'],
  ['paper@1.7.10', "can't ride Minecraft 1.7.10"],
])('--server %s is refused', async (server, message) => {
  const error = await choose(server).catch((error) => error);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(message);
});

test("in Docker the version is that of the user's own jar, which @VERSION must not contradict", async () => {
  vi.stubEnv('WAKELINE_JAR', jarOf({ ...SPIGOT, 'version.json': '{ "id": "1.16.5" }' }));
  expect(await choose('docker')).toMatchObject({ version: '1.16.5' });
  await expect(choose('docker@1.21.4')).rejects.toThrow('which is for Minecraft 1.16.5');
});

test.each([
  ['1.20.4', true],
  ['1.21.4', false],
])('that %s is unverified is said in the first line and the report: %s', async (version, said) => {
  const { title, info } = capabilitiesOf(await choose(`paper@${version}`));
  expect(
    [title, caveatsOf({ server: info, rides: [] }).join()].map((text) => text.includes('not been verified')),
  ).toEqual([said, said]);
});

test.each([
  ['1.12.2', ['none'], 'does not run on Minecraft 1.12.2'],
  ['1.21.4', ['none', 'catch-up'], 'is for Minecraft 1.8.8 only'],
])('on %s the default plugins are %s, and classic is refused', async (version, names, refusal) => {
  const options = {
    cwd: scratchFolder(),
    server: `paper@${version}`,
    scenarios: [{ name: 'a', ride: [{ forward: '1s' }] }],
  };
  expect(new Set((await planRun(options)).rides.map(({ plugin }) => plugin.name))).toEqual(new Set(names));
  const choice = await choose(options.server);
  expect(() => refuseUnsupported(choice, new Map(), [{ name: 'classic', mode: 'classic' }])).toThrow(refusal);
});

test('a plugin with only a paper-plugin.yml is known by its name', async () => {
  expect(await pluginNameOf(jarOf({ 'paper-plugin.yml': 'name: Regatta' }))).toBe('Regatta');
});

test("each version's Paper is downloaded and kept apart, and one that does not exist is named", async () => {
  const { url, requests } = await mockDownloads(Buffer.from('jar'));
  vi.stubEnv('WAKELINE_PAPER_API', url);
  vi.stubEnv('WAKELINE_CACHE', scratchFolder());
  expect(await downloadPaper('1.21.4')).not.toBe(await downloadPaper());
  expect(requests[0].path).toBe('/v3/projects/paper/versions/1.21.4/builds');
  vi.stubEnv('WAKELINE_PAPER_API', (await mockDownloads(Buffer.from(''), { status: 404 })).url);
  await expect(downloadPaper('1.21.2')).rejects.toThrow('Paper has no build of that version');
});

test("a modern server gets Paper's settings, with no call-outs and with its movement checks as they are", async () => {
  const folder = scratchFolder();
  const mine = file(
    folder,
    'mine',
    'spark: { enabled: true }\nchunk-loading-basic: { player-max-chunk-send-rate: 40 }',
  );
  const plan = serverPlan(folder, {}, { serverFiles: { 'config/paper-global.yml': mine } });
  await layOutServer(join(folder, 'server'), plan, [], { bind: '127.0.0.1', version: '1.21.4' });
  const read = (name) => readFileSync(join(folder, 'server', name), 'utf8');
  expect(parse(read('config/paper-global.yml'))).toMatchObject({
    spark: { enabled: false },
    'chunk-loading-basic': { 'player-max-chunk-send-rate': 40 },
    misc: { 'enable-nether': false },
  });
  expect(read('server.properties')).toContain('server-ip=127.0.0.1');
  expect(read('server.properties') + read('spigot.yml')).not.toMatch(/allow-flight|moved-/);
});

describe("Spigot's launcher", async () => {
  const jdk = await findJdk();
  const classesOf = async (source) => {
    const folder = scratchFolder({ 'java/Main.java': source });
    return unzipSync(readFileSync(await buildJar('Bundled.jar', [folder], jdk)));
  };
  const launcher = async () => {
    const { 'Main.class': main, 'Library.class': library } = await classesOf(
      'public class Main { public static void main(String[] a) { System.out.print(new Library()); } }' +
        'class Library { public String toString() { return "started"; } }',
    );
    return zip({
      ...bundle('Main', 'ab *spigot-1.21.4-R0.1-SNAPSHOT.jar\n', 'cd *lib-1+2.jar\nef *minecraft-server-1.21.4.jar\n'),
      'META-INF/versions/spigot-1.21.4-R0.1-SNAPSHOT.jar': zip({ ...SPIGOT, 'Main.class': main }),
      'META-INF/libraries/lib-1+2.jar': zip({ 'Library.class': library }),
    });
  };
  const run = async (jar) => (await execa(jdk.java, ['-jar', jar])).stdout;

  test('becomes one jar that runs with its libraries', async () => {
    const given = await checkServerJar(file(scratchFolder(), 'spigot.jar', await launcher()));
    vi.stubEnv('WAKELINE_CACHE', scratchFolder());
    expect(await run(await unpackServer(given, jdk))).toBe('started');
  });
});

describe.skipIf(process.platform === 'win32')('the Java for a version (needs sh)', () => {
  function fakeJdk(version) {
    const home = scratchFolder({ 'bin/javac': '' });
    const java = file(home, 'bin/java', `#!/bin/sh\necho "java.version = ${version}\njava.home = ${home}" >&2`);
    chmodSync(java, 0o755);
    return home;
  }

  test.each([
    ['1.12.2', '17.0.2'],
    ['1.15.2', '11.0.9'],
    ['1.21.4', '99.0.1'],
  ])('%s gets Java %s, where JAVA_HOME has 17', async (game, version) => {
    vi.stubEnv('JAVA_HOME', fakeJdk('17.0.2'));
    vi.stubEnv('PATH', join(fakeJdk('11.0.9'), 'bin'));
    for (const name of Object.keys(process.env)) if (/^JAVA_HOME_/.test(name)) vi.stubEnv(name, '');
    vi.stubEnv('JAVA_HOME_99_X64', fakeJdk('99.0.1'));
    expect(await findJdk(undefined, javaFor(game))).toMatchObject({ version });
  });

  test('a --java that is too old is never replaced, and the one to install is named', async () => {
    await expect(findJdk(fakeJdk('17.0.2'), javaFor('1.21.4'))).rejects.toThrow(
      /Java 17.0.2, which is too old for Minecraft 1.21.4\. Install a JDK, version 21 or later/,
    );
  });
});
