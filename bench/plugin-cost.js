// What EvenKeel costs a server in each tick, with 50 ridden boats at 5 TPS. docs/figures.md gives the method.
//   EULA=true npm run bench:plugin -- SERVER.jar [none|catch-up|classic|resync...]
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { judge } from '../dist/analysis/judge.js';
import { planRun } from '../dist/run/plan/plan.js';
import { ServerSlot } from '../dist/run/runner/server-slot.js';
import { capabilitiesOf, openLauncher } from '../dist/servers/choice.js';

const BOATS = 50;
/** The boats reach full speed and the JVM compiles what they run. */
const WARM_UP_MS = 30_000;
const RIDE_MS = 50_000;
const SCENARIO = {
  name: 'plugin-cost',
  course: { viewDistance: 3 },
  ride: [{ forward: `${RIDE_MS}ms` }],
  lag: [{ tps: 5 }],
};

// Wakeline's servers run without Java's optimising compiler, and an owner's runs with it. This outranks the command line.
process.env._JAVA_OPTIONS = '-XX:TieredStopAtLevel=4';

const [server, ...named] = process.argv.slice(2);
if (!server) throw new Error("Expected a server's jar, and then any of EvenKeel's modes.");
const plugins = named.length > 0 ? named : ['none', 'catch-up'];
const { rides, settings } = await planRun({ scenarios: [SCENARIO], server, clock: 'wall', plugins, repeatEach: BOATS });
for (const { plugin } of rides) plugin.env = ['_JAVA_OPTIONS'];
const batches = [...new Set(rides.map(({ plugin }) => plugin))].map((plugin) =>
  rides.filter((ride) => ride.plugin === plugin),
);
if (rides.some(({ plugin }) => plugin.jar)) {
  throw new Error(`A plugin's own jar has a server for each ride, so it can't be measured with ${BOATS} boats.`);
}
const launcher = await openLauncher(settings.choice, [...new Set(rides.map(({ plugin }) => plugin))]);
const folder = await mkdtemp(join(tmpdir(), 'wakeline-bench-'));
try {
  console.log(`${BOATS} ridden boats at 5 TPS, ${cpus().length} x ${cpus()[0]?.model}`);
  const rows = {};
  for (const batch of batches) rows[batch[0].plugin.name] = summarise(await rideAll(batch));
  for (const row of Object.values(rows)) {
    if (rows.none) {
      for (const name of ['p10', 'median'])
        row[`${name} over none`] = round(row[`${name} ms`] - rows.none[`${name} ms`]);
    }
  }
  console.table(rows);
} finally {
  await launcher.close();
  await rm(folder, { recursive: true, force: true });
}

async function rideAll([first, ...more]) {
  const slot = new ServerSlot(launcher, capabilitiesOf(settings.choice));
  try {
    await slot.prepare(first, join(folder, 'server.log'), more);
    await slot.ride();
    return slot.recordings();
  } finally {
    await slot.clear();
  }
}

function summarise(recordings) {
  const fault = recordings.flatMap(({ entries }) => entries).find(({ type }) => type === 'fault');
  if (fault) throw new Error(fault.message);
  // Every lane is told of the same ticks.
  const busy = recordings[0].entries
    .filter(({ type, t }) => type === 'held' && t >= WARM_UP_MS && t < RIDE_MS)
    .map(({ busyMs }) => busyMs)
    .sort((a, b) => a - b);
  return {
    'p10 ms': round(busy[Math.floor(busy.length * 0.1)]),
    'median ms': round(busy[Math.floor(busy.length / 2)]),
    'mean ms': round(mean(busy)),
    'p95 ms': round(busy[Math.floor(busy.length * 0.95)]),
    'mean divergence': round(mean(recordings.map((recording) => judge(recording).metrics.meanDivergence))),
  };
}

function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function round(value) {
  return Math.round(value * 100) / 100;
}
