import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { readServer } from '../../../harness/input/server-word.js';
import { buildJar } from '../../../harness/java/build.js';
import { findJdk } from '../../../harness/java/jdk.js';
import { openRealServer } from '../../../harness/servers/real/launcher.js';
import { downloadPaper } from '../../../harness/servers/real/paper.js';
import { checkServerJar } from '../../../harness/servers/real/server-jar.js';
import { unpackServer } from '../../../harness/servers/real/unpack.js';
import { UsageError } from '../../../harness/support/errors.js';
import { file, scratchFolder } from '../../helpers.js';
import { bundle, mockDownloads, SERVER_ENTRIES, zip } from './helpers.js';

const SERVER = Buffer.from(zip(SERVER_ENTRIES));
const jdk = await findJdk();
const paperclip = await buildJar('paperclip.jar', [fileURLToPath(new URL('paperclip', import.meta.url))], jdk);

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['does not exist', undefined],
  ['is not a jar', '<html>Not found</html>'],
  ['is not a jar, or is only part of one', SERVER.subarray(0, 100)],
  ['is not a server', zip({ 'a.class': '' })],
  ['is a plugin', zip({ 'plugin.yml': '' })],
  ["is Mojang's own", zip({ 'net/minecraft/server/MinecraftServer.class': '' })],
  ['is for Minecraft 1.7, revision R4', zip({ 'net/minecraft/server/v1_7_R4/World.class': '' })],
  ['does not say which release', zip({ 'org/spigotmc/SpigotConfig.class': '' })],
  ['is Folia', zip({ 'io/papermc/paper/threadedregions/RegionizedServer.class': '' })],
  ['is Folia', zip(bundle('org.bukkit.craftbukkit.Main', 'ab\t1.21.4\t1.21.4/folia-1.21.4.jar'))],
  ["is Mojang's own", zip(bundle('net.minecraft.server.Main', 'ab\t1.21.4\t1.21.4/server-1.21.4.jar'))],
  ['is CraftBukkit', zip(bundle('org.bukkit.craftbukkit.Main', 'ab *craftbukkit-1.21.4-R0.1-SNAPSHOT.jar'))],
  ['is CraftBukkit', zip({ 'net/minecraft/server/v1_8_R3/World.class': '' })],
])('a server jar that %s is refused before any start', async (problem, data) => {
  const server = data === undefined ? join(scratchFolder(), 'server.jar') : file(scratchFolder(), 'server.jar', data);
  const error = await openRealServer({ server: readServer(server), acceptEula: true }).catch((error) => error);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(`${server} ${problem}`);
});

test('nothing is downloaded or started until the EULA is accepted', async () => {
  const { url, requests } = await mockDownloads(SERVER);
  vi.stubEnv('WAKELINE_PAPER_API', url);
  vi.stubEnv('WAKELINE_CACHE', scratchFolder());
  for (const server of ['paper', 'docker', file(scratchFolder(), 'server.jar', SERVER)]) {
    await expect(openRealServer({ server: readServer(server), acceptEula: false })).rejects.toThrow(
      /EULA.*--accept-eula/,
    );
  }
  expect(requests).toEqual([]);
});

test('with no Docker, --server docker says so', async () => {
  vi.stubEnv('PATH', scratchFolder());
  await expect(openRealServer({ server: { kind: 'docker' }, acceptEula: true })).rejects.toThrow(
    'needs a running Docker engine',
  );
});

test("Paper's newest build is downloaded once, by a client that says who it is", async () => {
  const { url, requests } = await mockDownloads(SERVER);
  vi.stubEnv('WAKELINE_PAPER_API', url);
  vi.stubEnv('WAKELINE_CACHE', scratchFolder());
  vi.stubEnv('WAKELINE_CONTACT', 'me@example.org');
  expect(readFileSync(await downloadPaper())).toEqual(SERVER);
  await downloadPaper();
  expect(requests).toHaveLength(2);
  expect(requests[1]).toEqual({
    path: '/newest.jar',
    agent: expect.stringMatching(/^wakeline\/\S+ \(me@example.org\)$/),
  });
});

test.each([
  [{ sha256: 'f'.repeat(64) }, 'expected the SHA-256 ffff'],
  [{ status: 403 }, 'set WAKELINE_CONTACT'],
  [{ status: 500 }, 'it answered 500'],
])('a download that goes wrong is named, and not kept: %o', async (fault, message) => {
  const cache = scratchFolder();
  vi.stubEnv('WAKELINE_PAPER_API', (await mockDownloads(SERVER, fault)).url);
  vi.stubEnv('WAKELINE_CACHE', cache);
  await expect(downloadPaper()).rejects.toThrow(message);
  expect(readdirSync(cache)).toEqual([]);
});

test('a download that never ends can be interrupted', async () => {
  const interruption = new AbortController();
  const silent = createServer(() => interruption.abort()).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  onTestFinished(() => void silent.close().closeAllConnections());
  vi.stubEnv('WAKELINE_PAPER_API', `http://127.0.0.1:${silent.address().port}`);
  vi.stubEnv('WAKELINE_CACHE', scratchFolder());
  const opening = openRealServer({ server: { kind: 'paper' }, acceptEula: true, signal: interruption.signal });
  await expect(opening).rejects.toThrow('Interrupted before any server had started');
});

test("Paper's launcher is run once to make the server's jar, and its failure shows its output", async () => {
  vi.stubEnv('WAKELINE_CACHE', scratchFolder());
  expect(await checkServerJar(paperclip)).toMatchObject({ isPaperclip: true });
  vi.stubEnv('FAKE_SERVER_JAR', 'missing.jar');
  await expect(unpackServer(await checkServerJar(paperclip), jdk)).rejects.toThrow(
    /without making the server's jar[\s\S]*missing.jar/,
  );
  vi.stubEnv('FAKE_SERVER_JAR', file(scratchFolder(), 'server.jar', SERVER));
  const jar = await unpackServer(await checkServerJar(paperclip), jdk);
  expect(readFileSync(jar)).toEqual(SERVER);
  vi.stubEnv('FAKE_SERVER_JAR', 'missing.jar');
  expect(await unpackServer(await checkServerJar(paperclip), jdk)).toBe(jar);
});
