// Joins the shards of one matrix into one run.
import { existsSync } from 'node:fs';
import { readdir, readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { entriesOf, type Results, type RideResult } from '../model/index.js';
import { messageOf, UsageError } from '../support/errors.js';
import { writeAtomically } from '../support/files.js';
import { groupBy } from '../support/group.js';
import { openRunFolder, type RunFolder } from './folder.js';
import { LOG_SUFFIX, PENDING_FOLDER } from './names.js';
import { readRide } from './recover.js';
import { writeResults } from './results.js';
import { summed } from './slow-starts.js';

/** A server jar may not be handed on, and no two builds of it are alike. Its brand names its sources. */
const BUILT_BY_EACH_MACHINE = 'buildtools.jar';
const MOST_TOLD = 20;

export interface Shard {
  folder: string;
  results: Results;
}

/** Checks everything before it touches `output`, and only reads the shards. The folder is the caller's to unlock. */
export async function mergeShards(
  shards: Shard[],
  output: string,
  cwd: string,
): Promise<Shard & Pick<RunFolder, 'unlock'>> {
  const sorted = shards.toSorted((a, b) => numberOf(a).index - numberOf(b).index);
  const [first] = sorted;
  if (!first) throw new UsageError('Expected the folder of at least one shard.');
  const mistakes = [
    ...strangers(sorted),
    ...miscounted(first, sorted),
    ...lostRecordings(sorted),
    ...(await damagedRecordings(sorted)),
  ];
  const target = await realpath(output).catch(() => undefined);
  for (const { folder } of sorted) {
    if (target && [target, join(target, PENDING_FOLDER)].includes(await realpath(folder)))
      mistakes.push(`${folder} is a shard. Choose another --output.`);
  }
  if (mistakes.length > 0) throw new UsageError(`These can't be merged:\n${mistakes.map((m) => `- ${m}`).join('\n')}`);

  const results = joined(
    first.results,
    sorted.map((shard) => shard.results),
  );
  const { writeTo, finish, unlock } = await openRunFolder(output, cwd);
  try {
    await writeResults(writeTo, results);
    for (const shard of sorted) await copyFiles(shard, writeTo);
    return { folder: await finish(results), results, unlock };
  } catch (error) {
    await unlock();
    throw error;
  }
}

function numberOf({ results }: Shard): { index: number; count: number } {
  return results.shard ?? { index: 1, count: 1 };
}

function strangers(shards: Shard[]): string[] {
  const known = new Map<string, { value: string; folder: string }>();
  return shards.flatMap((shard) => {
    for (const [what, value] of identityOf(shard)) {
      const first = known.get(what) ?? { value, folder: shard.folder };
      known.set(what, first);
      if (first.value === value) continue;
      return `${shard.folder} is from a different run than ${first.folder}: its ${what} is ${value}, not ${first.value}.`;
    }
    return [];
  });
}

function identityOf(shard: Shard): Map<string, string> {
  const { server, clock, seed, commit, versions, against, matrix } = shard.results;
  const jars = Object.entries(server.jars);
  return new Map([
    ['number of shards', String(numberOf(shard).count)],
    ['seed', String(seed)],
    ['server', `${server.kind} ${server.version}`],
    ['clock', clock],
    ['commit', commit ?? 'unknown'],
    ['version of Wakeline', versions.wakeline],
    ['--against', against ?? 'not set'],
    ['matrix (scenarios, plugins and lags)', matrix],
    // A shard that started no server knows neither its brand nor its jars.
    ...(jars.length > 0 ? [["server's brand", server.brand] as const] : []),
    ...jars.filter(([name]) => name !== BUILT_BY_EACH_MACHINE),
  ]);
}

function miscounted(first: Shard, shards: Shard[]): string[] {
  const { count } = numberOf(first);
  const byIndex = groupBy(shards, (shard) => String(numberOf(shard).index));
  const doubled = [...byIndex]
    .filter(([, same]) => same.length > 1)
    .map(([index, same]) => `Shard ${index}/${count} is doubled: ${same.map(({ folder }) => folder).join(' and ')}.`);
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < MOST_TOLD; index++) {
    if (!byIndex.has(String(index))) missing.push(`Shard ${index}/${count} is missing.`);
  }
  if (doubled.length > 0) return [...doubled, ...missing];
  const ids = shards.flatMap(({ results }) => [...results.rides.map(({ id }) => id), ...results.unfinished]);
  const twice = [...groupBy(ids, String).values()].find((same) => same.length > 1);
  return twice ? [`The ride ${twice[0]} is in more than one shard.`, ...missing] : missing;
}

function lostRecordings(shards: Shard[]): string[] {
  return shards.flatMap(({ folder, results }) => {
    const lost = results.rides.find(({ recording }) => !existsSync(join(folder, recording)));
    return lost ? `${folder} lacks ${lost.recording}.` : [];
  });
}

async function damagedRecordings(shards: Shard[]): Promise<string[]> {
  const mistakes: string[] = [];
  for (const { folder, results } of shards) {
    for (const ride of results.rides) {
      if (mistakes.length === MOST_TOLD || !existsSync(join(folder, ride.recording))) continue;
      await refuseDamaged(folder, ride).catch((error: unknown) => mistakes.push(messageOf(error)));
    }
  }
  return mistakes;
}

async function refuseDamaged(folder: string, { id, recording, status, seconds }: RideResult): Promise<void> {
  const read = await readRide(folder, id, recording);
  // A tool that packs a file again makes a whole gzip file of half a recording.
  const lastMs = read.entries.at(-1)?.t ?? Number.NEGATIVE_INFINITY;
  const ended = entriesOf(read, 'mark').some(({ mark }) => mark === 'stop') || entriesOf(read, 'fault').length > 0;
  if (status === 'error' || ended || lastMs >= seconds * 1000 - read.header.tickMs) return;
  throw new UsageError(`The recording ${join(folder, recording)} is damaged: it ends before its ride of ${seconds} s.`);
}

function joined({ shard: _shard, ...first }: Results, all: Results[]): Results {
  const slowStarts = summed(all.flatMap((each) => each.slowStarts ?? []));
  const started = all.find(({ server }) => Object.keys(server.jars).length > 0);
  const starts = all.map(({ startedAt }) => Date.parse(startedAt));
  return {
    ...first,
    // A shard starts only the plugins that its own rides need.
    server: { ...(started ?? first).server, jars: Object.assign({}, ...all.map(({ server }) => server.jars)) },
    versions: { ...first.versions, java: all.find(({ versions }) => versions.java)?.versions.java },
    startedAt: new Date(Math.min(...starts)).toISOString(),
    wallSeconds: Math.max(...all.map(({ wallSeconds }) => wallSeconds)),
    unfinished: all.flatMap(({ unfinished }) => unfinished),
    slowStarts: slowStarts.length > 0 ? slowStarts : undefined,
    rides: all.flatMap(({ rides }) => rides).sort(inReadingOrder),
  };
}

/** The same however the rides were dealt out, with no plugin and the least lag first. */
function inReadingOrder(a: RideResult, b: RideResult): number {
  const alphabetical = (x: string, y: string): number => x.localeCompare(y, 'en', { numeric: true });
  return (
    alphabetical(a.scenario, b.scenario) ||
    Number(b.plugin === 'none') - Number(a.plugin === 'none') ||
    alphabetical(a.plugin, b.plugin) ||
    b.lag.tps - a.lag.tps ||
    alphabetical(a.id, b.id)
  );
}

async function copyFiles(shard: Shard, target: string): Promise<void> {
  const copy = async (from: string, to: string): Promise<void> =>
    writeAtomically(join(target, to), await readFile(join(shard.folder, from)));
  for (const { recording } of shard.results.rides) await copy(recording, recording);
  const logs = await readdir(join(shard.folder, 'logs')).catch(() => []);
  for (const name of logs.filter((each) => each.endsWith(LOG_SUFFIX))) {
    await copy(join('logs', name), join('logs', `shard-${numberOf(shard).index}-${name}`));
  }
}
