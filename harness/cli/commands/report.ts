import type { Command } from 'commander';
import { compare, refuseEmptyComparison } from '../../analysis/compare/compare.js';
import { judge } from '../../analysis/judge.js';
import { lockFolder } from '../../store/lock.js';
import { refuseForeignReports } from '../../store/own-files.js';
import { judgeAgain } from '../../store/recover.js';
import { readResults, runFolderOf } from '../../store/results.js';
import { present } from '../present.js';
import { todaysExpectations } from '../todays-expectations.js';

interface Options {
  scenarios?: true | string[];
  baseline?: string;
  against?: string;
}

export function addReportCommand(program: Command): void {
  program
    .command('report')
    .summary('judge and draw a stored run again')
    .description(
      'Judge a stored run again from its recordings, and write its reports. This also recovers a killed run.',
    )
    .argument('<dir>', 'the folder of a run')
    .option(
      '--scenarios [files...]',
      "judge by today's expectations: those in these files, else in the ones that were ridden",
    )
    .option('--baseline <dir>', 'an earlier run to compare with')
    .option('--against <plugin>', 'compare the other plugins of the run with this one')
    .addHelpText('after', '\nExample:\n  wakeline report reports/latest --scenarios')
    .action(report);
}

async function report(path: string, options: Options): Promise<void> {
  const folder = runFolderOf(path);
  // Only the folder of a run is written to, even for a lock.
  await readResults(folder);
  const unlock = await lockFolder(folder);
  await reportAgain(folder, options).finally(unlock);
}

async function reportAgain(folder: string, { scenarios, baseline, against }: Options): Promise<void> {
  const stored = await readResults(folder);
  const base = baseline === undefined ? undefined : await readResults(runFolderOf(baseline));
  await refuseForeignReports(folder);

  const context = { cwd: process.cwd(), pluginNames: [...new Set(stored.rides.map(({ plugin }) => plugin))] };
  const update = scenarios && todaysExpectations(scenarios === true ? [] : scenarios, context, folder);
  const results = await judgeAgain(folder, { ...stored, against: against ?? stored.against }, async (recording) =>
    judge(update ? await update(recording) : recording),
  );
  // A slip in an option must leave the stored run as it was.
  refuseEmptyComparison(results, compare(results, base));
  await present(folder, results, base);
}
