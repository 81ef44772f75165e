// npm run bench:warm -- --server FILE.jar --accept-eula --plugin FILE.jar [--with FILE.jar] [--only PART]
// What a warm server of 1.13 or later costs. The parts are speed, rebuild, hunt and memory. It stops all kept servers.
// --before DIR is a checkout of another release, whose one ride is timed beside the rebuilds. Ride once with it first.
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { execaNode } from 'execa';
import { unzipSync, zipSync } from 'fflate';
import { readResults, run } from '../dist/index.js';
import { peakMegabytes } from './memory.js';

const PARTS = { speed: measureSpeed, rebuild: timeRebuilds, hunt: timeHunt, memory: measureMemory };
const REBUILDS = 2;
/** Stands for the build, during which a kept server puts itself back. */
const BUILD_MS = 2000;
const text = { type: 'string' };
const list = { ...text, multiple: true, default: [] };
const { values } = parseArgs({
  options: {
    ...{ server: text, java: text, plugin: text, with: list, only: list, before: text },
    'accept-eula': { type: 'boolean' },
    'warm-up': { ...text, default: '600' },
    rides: { ...text, default: '200' },
  },
});
if (!values.server || !values.plugin || values.only.some((part) => !(part in PARTS))) {
  console.error(`Expected --server FILE.jar --accept-eula --plugin FILE.jar [--only ${Object.keys(PARTS).join('|')}]`);
  process.exit(2);
}
const root = fileURLToPath(new URL('..', import.meta.url));
const cwd = await mkdtemp(join(tmpdir(), 'wakeline-bench-'));
const jar = join(cwd, basename(values.plugin));
const water = { ride: [{ forward: '10s' }], lag: [{ tps: 20 }], expect: [{ atMost: { breaks: 0 } }] };
const FILES = {
  'wakeline.json': {
    server: resolve(values.server),
    java: values.java,
    acceptEula: values['accept-eula'],
    plugins: { tested: { jar, with: values.with.map((path) => resolve(path)) } },
  },
  'water.json': water,
  'ice.json': { ...water, course: { blocks: [{ block: 'blue_ice', from: [-6, -1, -6], to: [6, -1, 600] }] } },
};
const ONE_RIDE = ['run', 'water.json', '--plugin', 'tested', '--output', 'run'];

try {
  console.log(`${availableParallelism()} cores, Node ${process.versions.node}`);
  for (const [name, contents] of Object.entries(FILES)) await writeFile(join(cwd, name), JSON.stringify(contents));
  await copyFile(resolve(values.plugin), jar);
  for (const part of values.only.length > 0 ? values.only : Object.keys(PARTS)) {
    await wakeline(['stop']);
    await PARTS[part]();
  }
} finally {
  await wakeline(['stop']);
  await rm(cwd, { recursive: true });
}

/** Throws unless it exits with 0. */
function wakeline(args, checkout = root) {
  return execaNode(resolve(checkout, 'bin', 'wakeline.js'), args, { cwd });
}

function secondsOf({ durationMs }) {
  return (durationMs / 1000).toFixed(1);
}

function riddenSeconds(rides) {
  return rides.reduce((sum, { seconds }) => sum + seconds, 0);
}

async function measureSpeed() {
  const matrix = ['run', join(root, 'scenarios'), '--server', 'embedded', '--output', join(cwd, 'run')];
  const { durationMs } = await execaNode(join(root, 'bin', 'wakeline.js'), matrix);
  const embedded = (riddenSeconds((await readResults(join(cwd, 'run'))).rides) * 1000) / durationMs;
  console.log(`The shipped matrix on the embedded server: ${embedded.toFixed(0)} times real time.`);
  await warmSpeed('water', 'none', Number(values['warm-up']));
  for (const plugin of ['none', 'tested']) {
    for (const course of ['water', 'ice']) {
      const speed = await warmSpeed(course, plugin, Number(values.rides));
      const share = (speed / embedded).toFixed(2);
      console.log(`${course}, ${plugin}: ${speed.toFixed(0)} times real time, ${share} of the embedded server's.`);
    }
  }
}

/** Times real time, over the second half of the rides. The first half adds the checkpoints. */
async function warmSpeed(course, plugin, repeatEach) {
  const ended = [];
  const onRide = ({ seconds }) => ended.push({ seconds, at: performance.now() });
  const options = { scenarios: [`${course}.json`], plugins: [plugin], output: 'run', keep: true };
  const { results } = await run({ cwd, ...options, repeatEach, onRide });
  expectWarm(results);
  const [first, ...rest] = ended.slice(ended.length / 2);
  return (riddenSeconds(rest) * 1000) / (rest.at(-1).at - first.at);
}

function expectWarm({ rides, slowStarts = [] }) {
  const odd = rides.find(({ status, repeatable }) => status !== 'passed' || !repeatable);
  if (odd) throw new Error(`${odd.id} did not pass in simulated time. ${odd.reason ?? odd.escapes[0]}`);
  for (const { rides: count, needs, cause } of slowStarts) console.log(`${count} rides started the ${needs}: ${cause}`);
}

/** Each way in is a new process, and is timed from its start to its exit. */
async function timeRebuilds() {
  const dist = (path) => JSON.stringify(new URL(`../dist/${path}`, import.meta.url));
  const options = "{ plugins: ['tested'], keep: true, output: 'run' }";
  const scripts = {
    'api.mjs': `import { run } from ${dist('index.js')};
      process.exitCode = (await run({ scenarios: ['water.json'], ...${options} })).exitStatus;`,
    'one.test.mjs': `import { expect, test } from ${dist('vitest/index.js')};
      test('rides', async ({ ride }) => expect((await ride('water.json', ${options})).status).toBe('passed'));`,
    // As for an installed package.
    'vitest.config.mjs': 'export default { test: { testTimeout: 0, server: { deps: { external: [/dist/] } } } };',
  };
  for (const [name, script] of Object.entries(scripts)) await writeFile(join(cwd, name), script);
  const ways = {
    'the command line': () => wakeline([...ONE_RIDE, '--keep']),
    'the API': () => execaNode('api.mjs', { cwd }),
    Vitest: () => execaNode(join(root, 'node_modules', 'vitest', 'vitest.mjs'), ['run'], { cwd }),
  };

  if (values.before) {
    const earlier = await wakeline(ONE_RIDE.with(3, 'none'), values.before);
    console.log(`One ride with no plugin in ${values.before}: ${secondsOf(earlier)} s.`);
  }
  console.log(`One ride that starts a server and keeps it: ${secondsOf(await ways['the command line']())} s.`);
  const entries = unzipSync(await readFile(jar));
  for (let build = 0; build < REBUILDS; build++) {
    for (const [name, ride] of Object.entries(ways)) {
      await delay(BUILD_MS);
      await writeFile(jar, zipSync({ ...entries, 'build.txt': Buffer.from(`${name} ${build}`) }));
      console.log(`From a rebuilt jar to its verdict, by ${name}: ${secondsOf(await ride())} s.`);
      expectWarm(await readResults(join(cwd, 'run')));
    }
  }
}

async function timeHunt() {
  const hunted = await wakeline(['hunt', ...ONE_RIDE.slice(1), '--no-keep']);
  console.log(`A default hunt that finds nothing, with the servers' start: ${secondsOf(hunted)} s.`);
}

async function measureMemory() {
  for (const count of [Number(values.rides), 10 * Number(values.rides)]) {
    const running = wakeline([...ONE_RIDE, '--keep', '--workers', '1', '--repeat-each', `${count}`]);
    const [{ all, java, jvms }] = await Promise.all([peakMegabytes(running), running]);
    expectWarm(await readResults(join(cwd, 'run')));
    console.log(`${count} rides on ${jvms} JVM peak at ${java.toFixed(0)} MB in Java, ${all.toFixed(0)} MB in all.`);
    await wakeline(['stop']);
  }
}
