// What the image runs, outside a container. The servers are stand-ins that only say how they were started.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { unzipSync } from 'fflate';
import { create as createTar } from 'tar';
import { afterAll, describe, expect, test } from 'vitest';
import { buildJar } from '../../../harness/java/build.js';
import { findJdk } from '../../../harness/java/jdk.js';
import { builtScript } from '../../../harness/support/paths.js';
import { file, scratchFolder, slow } from '../../helpers.js';
import { mockDownloads, SERVER_ENTRIES, zip } from './helpers.js';

const MAIN = `public class Main { public static void main(String[] args) {
  System.out.println(String.join(" ", args) + " " + new java.util.TreeMap<>(System.getenv())); } }`;

describe.skipIf(process.platform !== 'linux')("the container's program, which needs Linux,", slow, async () => {
  const jdk = await findJdk();
  const paperclip = await buildJar('paperclip.jar', [fileURLToPath(new URL('paperclip', import.meta.url))], jdk);
  const sources = scratchFolder({ 'java/Main.java': MAIN }, afterAll);
  const classes = unzipSync(readFileSync(await buildJar('Main.jar', [sources], jdk)));
  const server = Buffer.from(zip({ ...SERVER_ENTRIES, ...classes, 'META-INF/MANIFEST.MF': 'Main-Class: Main\n' }));

  const container = (args, env, options = {}) =>
    execa('node', [builtScript('servers', 'real', 'container.js'), ...args], {
      cwd: scratchFolder(),
      env: { EULA: 'true', WAKELINE_CACHE: scratchFolder(), ...env },
      input: '',
      reject: false,
      ...options,
    });

  test.each([
    ['paper', '/newest.jar'],
    ['buildtools', '/BuildTools.jar'],
  ])('gets a server from %s once, and starts it in its folder with only its variables', async (source, download) => {
    const { url, requests } = await mockDownloads(readFileSync(paperclip));
    const env = {
      WAKELINE_SOURCE: source,
      WAKELINE_CACHE: scratchFolder(),
      WAKELINE_PAPER_API: url,
      WAKELINE_BUILDTOOLS_URL: `${url}/BuildTools.jar`,
      FAKE_SERVER_JAR: file(scratchFolder(), 'fake.jar', server),
      WAKELINE_VARIABLES: JSON.stringify({ LICENCE_KEY: 'a "b" $c' }),
    };
    const input = createTar({ cwd: scratchFolder({ 'plugins/a.txt': 'sent' }), sync: true }, ['.']).read();
    for (const cwd of [scratchFolder(), scratchFolder()]) {
      const { stdout, stderr } = await container(['ride'], env, { cwd, input });
      expect(stdout, stderr).toMatch(/--host 0.0.0.0 --port 25565 .*LICENCE_KEY=a "b" \$c,.*_CHANNEL=0.0.0.0:25566/);
      expect(stdout).not.toContain('FAKE_SERVER_JAR');
      expect(existsSync(join(cwd, 'plugins', 'a.txt'))).toBe(true);
    }
    expect(requests.filter(({ path }) => path === download)).toHaveLength(1);
  });

  test.each([
    ["can't be downloaded", 404],
    ['fails', 200],
  ])('names the other ways to a server if BuildTools %s', async (_, status) => {
    const { url } = await mockDownloads(Buffer.from('no jar'), { status });
    const { exitCode, stderr } = await container(['prepare'], { WAKELINE_BUILDTOOLS_URL: url });
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(/could not build Spigot 1.8.8[\s\S]*WAKELINE_SOURCE=paper[\s\S]*WAKELINE_JAR=/);
  });

  test.each([
    [{ EULA: 'false' }, 'only if you accept the Minecraft EULA'],
    [{ WAKELINE_SOURCE: 'folia' }, 'buildtools or paper, but it is folia'],
    [{ WAKELINE_JAR: './missing.jar' }, 'WAKELINE_JAR (./missing.jar) does not exist'],
    [{ WAKELINE_JAR_SHA256: createHash('sha256').update(server).digest('hex') }, 'did not reach the container whole'],
  ])('refuses %o', async (env, message) => {
    const { exitCode, stderr } = await container(['prepare'], env, { input: server.subarray(0, 100) });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
