// npm run bench:warm -- --server FILE.jar --accept-eula --plugin FILE.jar
// What a warm server costs: its memory after 100 rides and after 1,000, and the wait for a verdict under --watch.
import { on } from 'node:events';
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { execaNode } from 'execa';
import { unzipSync, zipSync } from 'fflate';
import { readResults } from '../dist/index.js';
import { peakMegabytes } from './memory.js';

const REBUILDS = 5;
const text = { type: 'string' };
const { values } = parseArgs({
  options: { server: text, java: text, plugin: text, only: text, 'accept-eula': { type: 'boolean' } },
});
if (!values.server || !values.plugin) {
  console.error('Name a server and a plugin: --server FILE.jar --accept-eula --plugin FILE.jar');
  process.exit(2);
}
const scratch = await mkdtemp(join(tmpdir(), 'wakeline-bench-'));
const [scenario, jar, output] = ['short.yaml', 'Plugin.jar', 'run'].map((name) => join(scratch, name));

try {
  await writeFile(scenario, 'ride: [{ forward: 8s }, dismount]\nlag: [{ tps: 10 }]\n');
  await copyFile(resolve(values.plugin), jar);
  if (values.only !== 'memory') await timeRebuilds();
  if (values.only !== 'watch') for (const rides of [100, 1000]) await measureMemory(rides);
} finally {
  await rm(scratch, { recursive: true });
}

function wakeline(...more) {
  const server = ['--server', values.server, ...(values['accept-eula'] ? ['--accept-eula'] : [])];
  const java = values.java ? ['--java', values.java] : [];
  const args = ['run', scenario, ...server, ...java, '--plugin', jar, '--workers', '1', '--output', output, ...more];
  return execaNode(fileURLToPath(new URL('../bin/wakeline.js', import.meta.url)), args, {
    reject: false,
    stderr: 'inherit',
  });
}

async function timeRebuilds() {
  const watching = wakeline('--watch');
  const entries = unzipSync(await readFile(jar));
  const seconds = [];
  let builtAt;
  for await (const [line] of on(createInterface({ input: watching.stdout }), 'line', { close: ['close'] })) {
    if (!line.startsWith('Watching')) continue;
    if (builtAt) seconds.push(((performance.now() - builtAt) / 1000).toFixed(2));
    if (seconds.length === REBUILDS) break;
    await writeFile(jar, zipSync({ ...entries, 'build.txt': Buffer.from(`${seconds.length}`) }));
    builtAt = performance.now();
  }
  watching.kill('SIGINT');
  await watching;
  const [{ status }] = (await readResults(output)).rides;
  console.log(`From a rebuilt jar to its verdict (${status}) on a ride of 8 s: ${seconds.join(', ')} s.`);
}

async function measureMemory(count) {
  const running = wakeline('--repeat-each', `${count}`);
  const { all, java, jvms } = await peakMegabytes(running);
  const { rides, wallSeconds } = await readResults(output);
  const passed = rides.filter(({ status, repeatable }) => status === 'passed' && repeatable).length;
  console.log(
    `${passed} of ${count} rides passed in ${wallSeconds.toFixed(0)} s, on ${jvms} JVM. ` +
      `At the peak: ${java.toFixed(0)} MB in Java, ${all.toFixed(0)} MB in all.`,
  );
}
