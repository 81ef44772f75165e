import type { Command } from 'commander';
import { compare, refuseEmptyComparison } from '../../analysis/compare/compare.js';
import { namesOf } from '../../analysis/expectations.js';
import { judge } from '../../analysis/judge.js';
import type { Results, Scenario } from '../../model/index.js';
import { findUnapplied } from '../../run/plan/unapplied.js';
import { BUILT_IN_PLUGINS } from '../../scenario/plugin-names.js';
import { readHunt } from '../../store/hunt.js';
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

  const context = { cwd: process.cwd(), pluginNames: [...new Set([...riddenIn(stored), ...leftOutOf(stored)])] };
  const update = scenarios && todaysExpectations(scenarios === true ? [] : scenarios, context, folder);
  const expecting = new Map<string, Scenario>();
  const results = await judgeAgain(folder, { ...stored, against: against ?? stored.against }, async (old) => {
    const recording = update ? await update(old) : old;
    expecting.set(recording.header.scenario.name, recording.header.scenario);
    return judge(recording);
  });
  // A part of a matrix can't tell what applies to no ride of the whole.
  const isWhole = !results.shard && results.unfinished.length === 0 && !(await readHunt(folder));
  if (isWhole) results.unapplied = unappliedIn(results, expecting);
  // A slip in an option must leave the stored run as it was.
  refuseEmptyComparison(results, compare(results, base));
  await present(folder, results, base);
}

/** `scenarios` are those that had rides, by name. What the run listed of any other still holds. */
function unappliedIn(results: Results, scenarios: Map<string, Scenario>): Results['unapplied'] {
  const { server, unapplied = [] } = results;
  const rides = results.rides.map((ride) => ({ ...ride, server, scenario: { name: ride.scenario } }));
  const leftOutPlugins = leftOutOf(results);
  const all = [
    ...unapplied.filter(({ scenario }) => !scenarios.has(scenario)),
    ...findUnapplied({ scenarios: [...scenarios.values()], rides, version: server.version, leftOutPlugins }),
  ];
  return all.length > 0 ? all : undefined;
}

function riddenIn({ rides }: Results): string[] {
  return rides.flatMap(({ plugin, declaredName }) => namesOf({ name: plugin, declaredName }));
}

function leftOutOf(results: Results): string[] {
  return results.leftOutPlugins ?? BUILT_IN_PLUGINS.filter((name) => !riddenIn(results).includes(name));
}
