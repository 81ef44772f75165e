import { resolve } from 'node:path';
import type { Command } from 'commander';
import { judge } from '../../analysis/judge.js';
import { mergeShards, type Shard } from '../../store/merge.js';
import { recover } from '../../store/recover.js';
import { readResults, runFolderOf } from '../../store/results.js';
import { present } from '../present.js';

export function addMergeCommand(program: Command): void {
  program
    .command('merge')
    .summary('join the shards of a run')
    .description('Join the shards of one run. Shards that are missing, doubled or from different runs are refused.')
    .argument('<dirs...>', 'the folder of each shard')
    .requiredOption('--output <dir>', 'where the whole run goes')
    .option('--baseline <dir>', 'an earlier run to compare with')
    .addHelpText('after', '\nExample:\n  wakeline merge shards/1 shards/2 --output reports/nightly')
    .action(merge);
}

async function merge(paths: string[], { output, baseline }: { output: string; baseline?: string }): Promise<void> {
  const base = baseline === undefined ? undefined : await readResults(runFolderOf(baseline));
  const shards: Shard[] = [];
  for (const folder of paths.map(runFolderOf)) {
    shards.push({ folder, results: await recover(folder, await readResults(folder), judge) });
  }
  const { folder, results, unlock } = await mergeShards(shards, resolve(output), process.cwd());
  await present(folder, results, base).finally(unlock);
}
