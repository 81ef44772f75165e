// npm run bench:hunt -- --server FILE.jar --accept-eula [--parts hunt,random,twin,whole] [--bugs A,B] [--seeds 1,2]
// Hunts plugins whose bugs show only under a fault. Each result is saved at once, and a later call goes on from there,
// so a bug whose scenario needs another server can be hunted by another call.
//   hunt    how many rides the search takes to the first failure
//   random  the same for plain random search
//   twin    whether the mended plugin raises an alarm in `--twin-rides` rides, with the first seed
//   whole   how long the whole command takes: start-up, search, shrinking and confirming
import { appendFile, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { execaNode } from 'execa';
import { candidates } from '../dist/hunt/candidates.js';
import { carryOutHunt } from '../dist/hunt/hunt.js';
import { planHunt } from '../dist/hunt/options.js';
import { readHunt } from '../dist/index.js';
import { openRunner } from '../dist/run/runner/index.js';
import { BUGS, buildPlugins, scenarioOf } from './hunt/plugins.js';
import { randomSearch } from './hunt/random-search.js';

/** Random search is stopped here, to save time. */
const RANDOM_RIDES = 60;
const text = (value) => ({ type: 'string', default: value });
const { values: flags } = parseArgs({
  options: {
    server: text(process.env.WAKELINE_SERVER),
    'accept-eula': { type: 'boolean' },
    java: text(),
    /** The jar to compile against, if the server's own is only a launcher. */
    api: text(),
    workers: text(),
    parts: text('hunt,random,twin,whole'),
    bugs: text(BUGS.join()),
    seeds: text('1,2,3,4,5,6,7,8,9,10'),
    'twin-rides': text('1000'),
    output: text('reports/bench-hunt'),
  },
});
if (!flags.server) throw new Error('Name a real server: --server FILE.jar --accept-eula.');

const folder = resolve(flags.output);
const savedFile = join(folder, 'results.ndjson');
await buildPlugins(folder, flags.api ?? flags.server, flags.java);
const saved = (await readFile(savedFile, 'utf8').catch(() => '')).split('\n').filter(Boolean).map(JSON.parse);
let runner;
try {
  // A JVM serves one plugin, so all of a plugin's hunts follow one another.
  for (const bug of flags.bugs.split(',')) {
    for (const part of flags.parts.split(',').filter(Boolean)) {
      const seeds = flags.seeds.split(',').map(Number);
      for (const seed of part === 'twin' ? seeds.slice(0, 1) : seeds) await measure(part, bug, seed);
    }
    await runner?.close();
    runner = undefined;
  }
} finally {
  await runner?.close();
}
const summaries = Object.fromEntries(BUGS.map((bug) => [bug, summaryOf(bug)]));
console.table(summaries);
const ratios = Object.values(summaries).flatMap(({ ratio }) => ratio ?? []);
const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
if (ratios.length > 0)
  console.log(
    `Rides against random search, over ${ratios.length} bugs: ${mean.toFixed(2)} in the geometric mean, ${Math.max(...ratios)} at worst.`,
  );

async function measure(part, bug, seed) {
  if (saved.some((row) => row.part === part && row.bug === bug && row.seed === seed)) return;
  const plugin = join(folder, `${bug}${part === 'twin' ? 'Mended' : ''}.jar`);
  const output = join(folder, `${part}-${bug}`);
  const started = performance.now();
  const { searches, found, rides } = await (part === 'whole' ? huntWhole : search)(bug, plugin, seed, output, part);
  const [{ verdict, words }] = searches;
  const seconds = Math.round((performance.now() - started) / 100) / 10;
  const row = { part, bug, seed, verdict, afterRides: found[0]?.afterRides, rides, seconds, said: words[0] };
  saved.push(row);
  await appendFile(savedFile, `${JSON.stringify(row)}\n`);
  console.log(JSON.stringify(row));
}

/** On servers that stay warm from one hunt to the next, and with no shrinking. */
async function search(bug, plugin, seed, output, part) {
  const plan = await planHunt({
    ...{ server: flags.server, acceptEula: flags['accept-eula'], java: flags.java, clock: 'simulated' },
    ...{
      scenarios: [scenarioOf(bug)],
      plugins: [plugin],
      seed,
      output,
      rides: { twin: Number(flags['twin-rides']), random: RANDOM_RIDES }[part],
      workers: flags.workers && Number(flags.workers),
    },
  });
  runner ??= await openRunner(plan.settings.choice, [plan.targets[0].plugin], plan.settings.workers);
  return carryOutHunt(plan, runner, { candidates: part === 'random' ? randomSearch : candidates, shrinks: false });
}

async function huntWhole(bug, plugin, seed, output) {
  await runner?.close();
  runner = undefined;
  const given = ['server', 'java', 'workers'].flatMap((name) => (flags[name] ? [`--${name}`, flags[name]] : []));
  const args = ['hunt', scenarioOf(bug), '--plugin', plugin, '--seed', `${seed}`, '--output', output, ...given];
  const command = fileURLToPath(new URL('../bin/wakeline.js', import.meta.url));
  const { exitCode, stderr } = await execaNode(command, [...args, ...(flags['accept-eula'] ? ['--accept-eula'] : [])], {
    reject: false,
  });
  if (exitCode > 1) throw new Error(`The hunt of ${bug} exited with ${exitCode}. ${stderr}`);
  return readHunt(output);
}

function summaryOf(bug) {
  const rows = (part) => saved.filter((row) => row.bug === bug && row.part === part);
  const share = (part, test) => `${rows(part).filter(test).length}/${rows(part).length}`;
  const isFound = ({ verdict }) => verdict === 'found';
  // A search that found nothing counts with the rides that it took, which is in its favour.
  const rides = (part) => rows(part).map((row) => row.afterRides ?? row.rides);
  const [own, random] = ['hunt', 'random'].map((part) => median(rides(part)));
  return {
    found: share('hunt', isFound),
    'median rides': own,
    'most rides': Math.max(0, ...rides('hunt')),
    'random: found': share('random', isFound),
    'random: median rides': random,
    ratio: own && random && Number((own / random).toFixed(3)),
    'twin: rides': rows('twin').reduce((sum, row) => sum + row.rides, 0),
    'twin: alarms': share('twin', ({ verdict }) => verdict !== 'nothing found'),
    'whole: seconds': median(rows('whole').map(({ seconds }) => seconds)),
  };
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return values.length > 0 ? (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2 : null;
}
