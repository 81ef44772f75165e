import type { Command } from 'commander';
import { compare, refuseEmptyComparison } from '../../analysis/compare/compare.js';
import { comparisonStatus } from '../../report/exit-status.js';
import { readExcerpts, renderComparison } from '../../report/terminal.js';
import { readResults, runFolderOf } from '../../store/results.js';

export function addCompareCommand(program: Command): void {
  program
    .command('compare')
    .summary('say what got better and worse between two runs')
    .description('Compare two stored runs, and change neither. Exits with 1 for a regression or a new failure.')
    .argument('<base>', 'the folder of the earlier run')
    .argument('<new>', 'the folder of the later run')
    .addHelpText('after', '\nExample:\n  wakeline compare reports/release reports/latest')
    .action(compareRuns);
}

async function compareRuns(basePath: string, newPath: string): Promise<void> {
  const base = await readResults(runFolderOf(basePath));
  const next = { ...(await readResults(runFolderOf(newPath))), against: undefined };
  const comparison = compare(next, base);
  refuseEmptyComparison({ ...next, shard: undefined, unfinished: [] }, comparison);
  console.log(renderComparison(next, comparison, await readExcerpts(runFolderOf(newPath), next, comparison)));
  process.exitCode = comparisonStatus(next, comparison);
}
