// A JVM with the agent and a stand-in for a server, which runs a plugin's methods as rides.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa } from 'execa';
import { buildAgent, buildJar } from '../../../harness/java/build.js';
import { findJdk } from '../../../harness/java/jdk.js';
import { jvmOptions } from '../../../harness/servers/jvm-options.js';
import { AgentLine } from '../../../harness/servers/simulated/agent-line.js';
import { Lockstep } from '../../../harness/servers/simulated/lockstep.js';
import { scratchFolder } from '../../helpers.js';

export const usualJdk = await findJdk();
const server = await buildJar(
  'Server.jar',
  [join(import.meta.dirname, 'server')],
  usualJdk,
  await buildAgent(usualJdk),
);
const plugin = await buildJar('Plugin.jar', [join(import.meta.dirname, 'plugin')], usualJdk);

/** Each is `[title, release, jdk]`. One that is not installed has no jdk, and its title says so. */
export const javas = await Promise.all(
  [8, 21, 25].map(async (release) => {
    const jdk = await findJdk(undefined, { least: release, most: release, by: 'the test' }).catch(() => undefined);
    return [`on Java ${release}${jdk ? '' : ` (skipped: JAVA_HOME_${release}_X64 names none)`}`, release, jdk];
  }),
);

/** `plugins` are loaded anew for each ride, and `libraries` are the server's. */
async function launch(
  { jdk = usualJdk, options = [], plugins = [], libraries = [], env = {}, whenDone = undefined },
  methods = [],
) {
  const jars = [plugin, ...plugins].map((jar) => [`plugins/${basename(jar)}`, readFileSync(jar)]);
  const cwd = scratchFolder(Object.fromEntries(jars), whenDone);
  const isSimulated = methods.length === 0;
  const args = [
    ...jvmOptions({ agent: await buildAgent(jdk), version: '1.8.8', isSimulated }),
    ...[
      ...options,
      `-Djava.io.tmpdir=${cwd}`,
      '-cp',
      [server, ...libraries].join(delimiter),
      'server.Main',
      ...methods,
    ],
  ];
  const variables = { WAKELINE_SECRET: 'secret', WAKELINE_SEED: isSimulated ? '0' : '', LC_ALL: 'C.UTF-8', ...env };
  return { child: execa(jdk.java, args, { cwd, env: variables, reject: false }) };
}

export async function startJvm(settings = {}) {
  const { child } = await launch(settings);
  const [first] = await once(createInterface({ input: child.stdout }), 'line');
  const lines = [];
  const told = [];
  const listener = { message() {}, escape() {}, pulse() {}, line: (line) => lines.push(line), error: console.error };
  const line = new AgentLine(Number(/\d+$/.exec(first)[0]), 'secret', listener);
  const lockstep = new Lockstep(line, listener);
  return {
    line,
    lockstep,
    listener,
    lines,
    /** What the agent said during the last ride. */
    told,
    exited: child,
    /** Gives the method's result, or the cause of its escape. */
    ride(method, seed = 1, faults = undefined) {
      const { storage = [], tasks = [], order = 0 } = faults ?? {};
      lockstep.send(`${method} ${seed}${faults ? ` ,${storage} ,${tasks} ${order}` : ''}`);
      told.length = 0;
      const ended = new Promise((resolve) => {
        const message = (text) => (text.startsWith('{"') ? told.push(JSON.parse(text)) : resolve(text));
        Object.assign(listener, { message, escape: resolve });
      });
      const died = line.closed
        .then(() => child)
        .then(({ stdout, stderr, exitCode }) => [...lines, stdout, stderr, exitCode].join('\n'));
      return lockstep.runUntil(Promise.race([ended, died]));
    },
    async [Symbol.asyncDispose]() {
      line.close();
      await child;
    },
  };
}

/** Runs the methods one after another, on either clock. Gives each one's result, and what was refused meanwhile. */
export async function runEach(clock, settings, methods) {
  let lines = [];
  if (clock === 'wall') lines = (await (await launch(settings, methods)).child).stdout.split('\n');
  else {
    await using jvm = await startJvm(settings);
    for (const method of methods) {
      const result = await jvm.ride(method);
      lines.push(...jvm.lines.splice(0), `Result: ${result}`);
    }
  }
  const outcomes = [];
  let refused = new Set();
  for (const line of lines) {
    for (const [, what] of line.matchAll(/Refused <(.*?)>/g)) refused.add(what);
    if (!line.startsWith('Result: ')) continue;
    outcomes.push([methods[outcomes.length].replace(/.*\./, ''), { result: line.slice(8), refused: [...refused] }]);
    refused = new Set();
  }
  return Object.fromEntries(outcomes);
}
