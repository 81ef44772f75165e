// A JVM with the agent and a stand-in for a server, which runs a plugin's methods as rides.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa } from 'execa';
import { buildAgent, buildJar } from '../../../harness/java/build.js';
import { findJdk } from '../../../harness/java/jdk.js';
import { simulatedOptions } from '../../../harness/servers/simulated/jvm-options.js';
import { Lockstep } from '../../../harness/servers/simulated/lockstep.js';
import { scratchFolder } from '../../helpers.js';

const jdk = await findJdk();
const agent = await buildAgent(jdk);
const server = await buildJar('Server.jar', [join(import.meta.dirname, 'server')], jdk, agent);
const plugin = await buildJar('Plugin.jar', [join(import.meta.dirname, 'plugin')], jdk);

export async function startJvm(options = []) {
  const cwd = scratchFolder({ 'plugins/Plugin.jar': readFileSync(plugin) });
  const args = [...simulatedOptions(agent), ...options, '-Dfile.encoding=UTF-8', '-cp', server, 'server.Main'];
  const child = execa(jdk.java, args, { cwd, env: { WAKELINE_SECRET: 'secret' }, reject: false });
  const [first] = await once(createInterface({ input: child.stdout }), 'line');
  const lines = [];
  const listener = { message() {}, escape() {}, pulse() {}, line: (line) => lines.push(line), error: console.error };
  const lockstep = new Lockstep(Number(/\d+$/.exec(first)[0]), 'secret', listener);
  return {
    lockstep,
    listener,
    lines,
    exited: child,
    /** Gives the method's result, or the cause of its escape. */
    ride(method, seed = 1) {
      lockstep.send(`${method.replace(/\.(\w+)$/, ' $1')} ${seed}`);
      const ended = new Promise((resolve) => Object.assign(listener, { message: resolve, escape: resolve }));
      const died = lockstep.closed.then(() => child).then(({ stderr }) => [...lines, stderr].join('\n'));
      return lockstep.runUntil(Promise.race([ended, died]));
    },
    async [Symbol.asyncDispose]() {
      lockstep.close();
      await child;
    },
  };
}
