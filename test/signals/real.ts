import { describe } from 'vitest';
import { buildJar } from '../../harness/java/build.js';
import { findJdk } from '../../harness/java/jdk.js';
import { checkServerJar } from '../../harness/servers/real/server-jar.js';
import { unpackServer } from '../../harness/servers/real/unpack.js';
import { javaFor } from '../../harness/servers/versions.js';
import { realServer, slow } from '../helpers.js';

const SERVERS = [
  ['1.8', realServer, 'WAKELINE_SERVER'],
  ['1.9 and later', process.env.WAKELINE_MODERN_SERVER, 'WAKELINE_MODERN_SERVER'],
];

/** Declares the tests for a real server of each era, on each clock. */
export function onEveryRealServer(tests, clocks = ['simulated', 'wall']) {
  for (const [era, server, variable] of SERVERS) {
    for (const clock of clocks) {
      const title = `on ${era}, ${clock}${server ? '' : ` (skipped: ${variable} names no jar)`}`;
      describe.skipIf(!server)(title, slow, () => tests({ server, clock, modern: era !== '1.8' }));
    }
  }
}

/** The same, in simulated time alone. */
export function onEachEra(tests) {
  onEveryRealServer(tests, ['simulated']);
}

export async function buildFor(server, name, sources) {
  const given = await checkServerJar(server);
  const jdk = await findJdk(undefined, javaFor(given.version));
  const jar = await buildJar(name, [sources], jdk, await unpackServer(given, jdk));
  return { jar, version: given.version };
}
