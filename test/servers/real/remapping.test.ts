// Paper's own remapper, which the releases from 1.20.5 to 1.21.11 have.
import { readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { globSync } from 'tinyglobby';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { run } from '../../../harness/index.js';
import { findJdk } from '../../../harness/java/jdk.js';
import { openJarHost } from '../../../harness/servers/real/jar-host.js';
import { remappingFor } from '../../../harness/servers/real/remapping.js';
import { checkServerJar } from '../../../harness/servers/real/server-jar.js';
import { unpackServer } from '../../../harness/servers/real/unpack.js';
import { javaFor } from '../../../harness/servers/versions.js';
import { inRange } from '../../../harness/support/versions.js';
import { file, logsIn, scratchFolder, slow } from '../../helpers.js';
import { buildFor } from '../../signals/real.js';
import { bundle, zip } from './helpers.js';

const MAPPINGS =
  'tiny\t2\t0\tmojang+yarn\tspigot\nc\tnet/minecraft/world/entity/MobCategory\tnet/minecraft/world/entity/EnumCreatureType\n';

const paper = process.env.WAKELINE_MODERN_SERVER && (await checkServerJar(process.env.WAKELINE_MODERN_SERVER));
const remaps = paper && inRange(paper.version, '>=1.20.5 <26');
const skipped = remaps ? '' : ' (skipped: WAKELINE_MODERN_SERVER names no Paper from 1.20.5 to 1.21.11)';

test('a version with no remapper has none run', () => {
  const remapping = ['1.20.4', '1.20.5', '1.21.11', '26.1.2'].map((version) => remappingFor(version, 'a', vi.fn()));
  expect(remapping.map(Boolean)).toEqual([false, true, true, false]);
});

describe.skipIf(!remaps)(`with Paper's remapper${skipped}`, slow, () => {
  const folder = scratchFolder({}, afterAll);
  const cache = join(folder, 'cache');
  let [jdk, server, plugin] = [];

  beforeAll(async () => {
    jdk = await findJdk(undefined, javaFor(paper.version));
    server = await withMappings();
    const { jar } = await buildFor(paper.path, 'OldNames.jar', join(import.meta.dirname, 'old-names'));
    const own = unzipSync(readFileSync(jar), { filter: ({ name }) => !name.startsWith('net/') });
    plugin = file(folder, 'OldNames.jar', zip(own));
    vi.stubEnv('WAKELINE_CACHE', cache);
    return () => vi.unstubAllEnvs();
  }, slow.timeout);

  /** A build from source has no mappings. Those of a released one come first on the class path. */
  async function withMappings() {
    const unpacked = dirname(await unpackServer(paper, jdk));
    const names = readdirSync(unpacked).filter((name) => /^\d+-.*\.jar$/.test(name));
    const [first, ...libraries] = names.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
    const entry = (kind, name) => [`META-INF/${kind}/${name}`, [readFileSync(join(unpacked, name)), { level: 0 }]];
    const entries = {
      ...bundle(paper.bundle.mainClass, first, [...libraries, 'mappings.jar'].join('\n')),
      ...Object.fromEntries([entry('versions', first), ...libraries.map((name) => entry('libraries', name))]),
      'META-INF/libraries/mappings.jar': zip({ 'META-INF/mappings/reobf.tiny': MAPPINGS }),
      'version.json': JSON.stringify({ id: paper.version }),
    };
    return file(folder, 'paper.jar', zip(entries));
  }

  const made = () =>
    globSync('remapped/*/*.{jar,zip}', { cwd: cache, absolute: true })
      .sort()
      .map((path) => [path, statSync(path).mtimeMs]);
  const openRemapping = async () => (await openJarHost(await checkServerJar(server), jdk)).remapping;

  test('a plugin links on warm rides and in a fresh JVM, no server remaps, and a second run finds all done', async () => {
    const cwd = scratchFolder({
      'wakeline.yaml': JSON.stringify({ plugins: { warm: plugin, fresh: { jar: plugin, isolate: true } } }),
    });
    const ride = async (name, tps) => {
      const scenarios = [{ name: 'short', ride: [{ forward: '1s' }] }];
      const { folder, results } = await run({ cwd, server, scenarios, plugins: [name], tps, workers: 1 });
      expect(results.rides.map(({ status, repeatable }) => [status, repeatable])).toEqual(
        tps.map(() => ['passed', true]),
      );
      const log = logsIn(folder);
      expect(log.match(/Linked to MobCategory/g)).toHaveLength(tps.length);
      expect(log.match(/\[WakelineAgent] Listening/g)).toHaveLength(1);
      expect(log).not.toContain('Remapping');
    };
    await ride('warm', [20, 10, 5]);
    const once = made();
    expect(once).not.toEqual([]);
    await ride('fresh', [20]);
    expect(made()).toEqual(once);
  });

  test('a damaged result is made again, and a jar that cannot be remapped is left to the server', async () => {
    const remapping = await openRemapping();
    await remapping.fill([plugin]);
    for (const [path] of made()) if (path.endsWith('.jar')) truncateSync(path, 10);
    const broken = Buffer.from(zip({ 'plugin.yml': 'name: Broken', 'a/B.class': 'no class' }));
    const plugins = scratchFolder({ 'Old.jar': readFileSync(plugin), 'Broken.jar': broken });
    await remapping.replaceJarsIn(plugins);
    const main = unzipSync(readFileSync(join(plugins, 'Old.jar')))['oldnames/OldNames.class'];
    expect(Buffer.from(main).includes('entity/MobCategory')).toBe(true);
    expect(readFileSync(join(plugins, 'Broken.jar'))).toEqual(broken);
  });
});
