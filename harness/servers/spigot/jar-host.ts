// Runs a server's jar on this machine's Java.
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { basename } from 'node:path';
import { buildAgent, buildPlugin } from '../../java/build.js';
import type { Jdk } from '../../java/jdk.js';
import { sha256OfServer } from '../../support/files.js';
import { debugOptions, simulatedOptions } from '../simulated/jvm-options.js';
import { type Host, LOOPBACK } from './host.js';
import type { ServerJar } from './server-jar.js';
import { unpackServer } from './unpack.js';

/** docker/entrypoint.sh has the same. */
const WALL_CLOCK_OPTIONS = [
  '-Xms512M',
  '-XX:+UseG1GC',
  '-XX:MaxGCPauseMillis=20',
  // Or the lanes' chunks would be copied again at each of the next fifteen collections, in the middle of the rides.
  '-XX:MaxTenuringThreshold=1',
  // A server lives for minutes, and the optimising compiler would spend them competing with the rides for a core.
  '-XX:TieredStopAtLevel=1',
];
const JVM_OPTIONS = [
  '-Xmx2G',
  '-XX:+ExitOnOutOfMemoryError',
  // A killed JVM leaves this file behind.
  '-XX:-UsePerfData',
  '-Dfile.encoding=UTF-8',
  '-Djava.awt.headless=true',
  '-Djava.net.preferIPv4Stack=true',
  // Skips the wait with which old builds ask to be updated.
  '-DIReallyKnowWhatIAmDoingISwear',
  // Released Paper exits on a Java that is newer than it knows, or has a suffix such as -ea or -internal. A plugin for
  // 1.16 may well be built for Java 17, and some distributions ship such suffixes. findJdk has judged the Java already.
  '-DPaper.IgnoreJavaVersion=true',
  '-Ddisable.watchdog=true',
  // Even in offline mode, servers ask Mojang for keys and profiles. Nothing can listen on port 0.
  ...['auth', 'account', 'session', 'services', 'profiles'].map(
    (api) => `-Dminecraft.api.${api}.host=http://${LOOPBACK}:0`,
  ),
];

/** In simulated time no real port is bound. */
const PORT_IN_MEMORY = 25565;

export async function openJarHost(given: ServerJar, jdk: Jdk, signal?: AbortSignal, debugPort?: number): Promise<Host> {
  const jar = await unpackServer(given, jdk, signal);
  const probe = await buildPlugin('probe', jdk, jar);
  const hashes = { [basename(given.path)]: await sha256OfServer(given.path) };
  let evenKeel: Promise<string> | undefined;

  return {
    kind: 'jar',
    version: given.version,
    bind: LOOPBACK,
    hashes: () => hashes,
    async pluginJars(withEvenKeel) {
      if (!withEvenKeel) return [probe];
      evenKeel ??= buildPlugin('bukkit', jdk, jar);
      return [probe, await evenKeel];
    },
    async launch(place, folder, env) {
      const game = env.WAKELINE_SEED ? PORT_IN_MEMORY : await freePort();
      const forClock = env.WAKELINE_SEED
        ? simulatedOptions(await buildAgent(jdk), given.version, debugPort)
        : WALL_CLOCK_OPTIONS;
      const jvm = [...JVM_OPTIONS, ...forClock, ...debugOptions(debugPort), `-Djava.io.tmpdir=${place.folder}`];
      const server = ['--nojline', '--noconsole', '--host', LOOPBACK, '--port', `${game}`];
      return {
        program: {
          command: jdk.java,
          args: [...jvm, '-jar', jar, ...server],
          cwd: folder,
          env: { ...env, WAKELINE_CHANNEL: '' },
        },
        ports: async (probe) => ({ game, probe }),
      };
    },
    close: async () => {},
  };
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, LOOPBACK);
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}
