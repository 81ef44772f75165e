// Joins the shards of one matrix into one run.
import { existsSync } from 'node:fs';
import { readdir, readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { groupBy } from '../analysis/compare/spread.js';
import type { Results, RideResult } from '../analysis/types.js';
import { UsageError } from '../support/errors.js';
import { writeAtomically } from '../support/files.js';
import { openRunFolder } from './folder.js';
import { LOG_SUFFIX } from './names.js';
import { writeResults } from './results.js';

export interface Shard {
  folder: string;
  results: Results;
}

/** Checks everything before it touches `output`, and only reads the shards. */
export async function mergeShards(shards: Shard[], output: string, cwd: string): Promise<Shard> {
  const sorted = shards.toSorted((a, b) => numberOf(a).index - numberOf(b).index);
  const [first] = sorted;
  if (!first) throw new UsageError('Expected the folder of at least one shard.');
  const mistakes = [...strangers(first, sorted), ...miscounted(first, sorted), ...lostRecordings(sorted)];
  const target = await realpath(output).catch(() => undefined);
  for (const { folder } of sorted) {
    if ((await realpath(folder)) === target) mistakes.push(`${folder} is a shard. Choose another --output.`);
  }
  if (mistakes.length > 0) throw new UsageError(`These can't be merged:\n${mistakes.map((m) => `- ${m}`).join('\n')}`);

  const results = joined(
    first.results,
    sorted.map((shard) => shard.results),
  );
  const folder = await openRunFolder(output, cwd);
  await writeResults(folder, results);
  for (const shard of sorted) await copyFiles(shard, folder);
  return { folder, results };
}

function numberOf({ results }: Shard): { index: number; count: number } {
  return results.shard ?? { index: 1, count: 1 };
}

function strangers(first: Shard, shards: Shard[]): string[] {
  const expected = identityOf(first);
  return shards.flatMap((shard) => {
    const differing = [...identityOf(shard)].find(([what, value]) => (expected.get(what) ?? value) !== value);
    if (!differing) return [];
    const [what, value] = differing;
    return `${shard.folder} is from a different run than ${first.folder}: its ${what} is ${value}, not ${expected.get(what)}.`;
  });
}

function identityOf(shard: Shard): Map<string, string> {
  const { server, seed, commit, versions, against, matrix } = shard.results;
  return new Map([
    ['number of shards', String(numberOf(shard).count)],
    ['seed', String(seed)],
    ['server', `${server.kind} ${server.version}`],
    ['commit', commit ?? 'unknown'],
    ['version of Wakeline', versions.wakeline],
    ['--against', against ?? 'not set'],
    ['matrix (scenarios, plugins and lags)', matrix],
    ...Object.entries(server.jars),
  ]);
}

function miscounted(first: Shard, shards: Shard[]): string[] {
  const { count } = numberOf(first);
  const byIndex = groupBy(shards, (shard) => String(numberOf(shard).index));
  const doubled = [...byIndex]
    .filter(([, same]) => same.length > 1)
    .map(([index, same]) => `Shard ${index}/${count} is doubled: ${same.map(({ folder }) => folder).join(' and ')}.`);
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < 20; index++) {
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

function joined({ shard: _shard, ...first }: Results, all: Results[]): Results {
  const starts = all.map(({ startedAt }) => Date.parse(startedAt));
  return {
    ...first,
    // A shard starts only the plugins that its own rides need.
    server: { ...first.server, jars: Object.assign({}, ...all.map(({ server }) => server.jars)) },
    versions: { ...first.versions, java: all.find(({ versions }) => versions.java)?.versions.java },
    startedAt: new Date(Math.min(...starts)).toISOString(),
    wallSeconds: Math.max(...all.map(({ wallSeconds }) => wallSeconds)),
    unfinished: all.flatMap(({ unfinished }) => unfinished),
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
