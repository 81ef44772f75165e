// npm run bench:plugins -- FOLDER --server FILE.jar --accept-eula [--java PATH] [--with FOLDER] [--reach HOST:PORT]
// Rides each plugin jar in FOLDER alone, and then all together, with their default configs. Each gets two runs.
// --with has more jars that they may depend on, and --reach is let through while a plugin that needs it is prepared.
// --files has a folder for each plugin that needs files from the start, under its name, as in a server's plugins/.
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { unzipSync } from 'fflate';
import { glob } from 'tinyglobby';
import { parse } from 'yaml';
import { readRecording, run } from '../dist/index.js';
import { firstDifference } from '../dist/setup/repeatable.js';

const text = { type: 'string' };
const list = { ...text, multiple: true, default: [] };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    server: text,
    java: text,
    with: list,
    reach: list,
    only: list,
    rides: text,
    files: text,
    'accept-eula': { type: 'boolean' },
  },
});
if (!values.server || positionals.length !== 1) {
  console.error('Name a folder of plugins and a server: FOLDER --server FILE.jar --accept-eula');
  process.exit(2);
}
const RIDES = Number(values.rides ?? 8);
const scenario = {
  name: 'ride',
  course: { viewDistance: 4 },
  rider: { op: true },
  ride: [{ forward: '6s' }, { say: 'ahoy' }, 'dismount', { coast: '1s' }, 'reconnect', { coast: '2s' }],
  lag: [{ tps: 10 }],
};

const tested = await pluginsIn(positionals[0]);
const known = [...tested, ...(await Promise.all(values.with.map(pluginsIn))).flat()];
const rows = [...tested.map((plugin) => [plugin.name, [plugin]]), ['all', tested]];
console.log(
  '| Plugin | Verdict | Stayed in | Repeated | Kept its JVM | Stayed loaded | Seconds a ride | Refused |\n|---|---|---|---|---|---|---|---|',
);
for (const [name, plugins] of rows) {
  if (values.only.length > 0 && !values.only.includes(name)) continue;
  const cwd = await mkdtemp(join(tmpdir(), 'wakeline-bench-'));
  console.log(
    `| ${[name, ...(await measure(cwd, plugins).finally(() => rm(cwd, { recursive: true })))].join(' | ')} |`,
  );
}

async function pluginsIn(folder) {
  const jars = (await glob('*.jar', { cwd: resolve(folder), absolute: true })).sort();
  return Promise.all(
    jars.map(async (jar) => {
      const files = unzipSync(await readFile(jar), { filter: ({ name }) => /^(paper-)?plugin\.yml$/.test(name) });
      const {
        name,
        depend = [],
        dependencies,
      } = parse(Buffer.from(Object.values(files)[0]).toString(), { uniqueKeys: false });
      const required = Object.entries(dependencies?.server ?? {}).filter(([, each]) => each.required !== false);
      return { jar, name, needs: [...depend, ...required.map(([other]) => other)] };
    }),
  );
}

function withNeeds(plugins) {
  const all = new Set(plugins);
  for (const { needs } of all) for (const other of known.filter(({ name }) => needs.includes(name))) all.add(other);
  return [...all].map(({ jar }) => jar);
}

function filesOf(plugins) {
  const folders = values.files ? plugins.map(({ name }) => [name, resolve(values.files, name)]) : [];
  return Object.fromEntries(folders.filter(([, folder]) => existsSync(folder)));
}

async function measure(cwd, plugins) {
  const [jar, ...others] = withNeeds(plugins);
  const ride = async (setup, options) => {
    await writeFile(join(cwd, 'wakeline.json'), JSON.stringify({ plugins: { tested: setup } }));
    const endedAt = [];
    const { folder, results } = await run({
      ...{ cwd, server: resolve(values.server), java: values.java, acceptEula: values['accept-eula'], ...options },
      ...{
        scenarios: [scenario],
        plugins: ['tested'],
        workers: 1,
        keep: false,
        onRide: () => endedAt.push(performance.now()),
      },
    });
    return { folder, rides: results.rides, slowStarts: results.slowStarts ?? [], endedAt };
  };

  // The first ride of a fresh JVM is the last of a warm one's.
  const one = { ride: `ride/tested/10tps/repeat${RIDES}` };
  let setup = { jar, with: others, files: filesOf(plugins) };
  let alone = await ride(setup, one);
  if (alone.rides[0].reason?.includes('prepare: { reach') && values.reach.length > 0) {
    setup = { ...setup, prepare: { reach: values.reach } };
    alone = await ride(setup, one);
  }
  const [{ status, reason = '' }] = alone.rides;
  if (status === 'error' || reason.includes(' failed to start: ')) return [reason.split('\n')[0]];
  const { folder, rides, slowStarts, endedAt } = await ride(setup, { repeatEach: RIDES });
  const last = rides.at(-1);
  const recordings = [join(folder, last.recording), join(alone.folder, last.recording)];
  const difference = firstDifference(...(await Promise.all(recordings.map((path) => readRecording(path)))));
  const notes = rides.flatMap(({ findings }) =>
    findings.filter(({ kind }) => kind === 'severe' || kind === 'slow-plugin'),
  );
  const warmed = endedAt.slice(-4);
  return [
    [...new Set([...rides.map(({ status, reason }) => reason ?? status), ...notes.map(({ kind }) => kind)])].join(', '),
    rides.find(({ escapes }) => escapes.length > 0)?.escapes[0] ?? 'yes',
    difference?.replaceAll('\n', ' ') ?? 'yes',
    ...['server', 'plugins'].map((need) => slowStarts.find(({ needs }) => needs === need)?.cause ?? 'yes'),
    ((warmed.at(-1) - warmed[0]) / (warmed.length - 1) / 1000).toFixed(1),
    new Set(rides.flatMap(({ refusedConnections = [] }) => refusedConnections)).size,
  ];
}
