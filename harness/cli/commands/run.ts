import { type Command, Option } from 'commander';
import { tellLeftOut } from '../../report/content/words.js';
import { readExcerpts, renderTerminal } from '../../report/terminal.js';
import { RUN_KEYS } from '../../run/given-options.js';
import type { RunOptions } from '../../run/options.js';
import { type Plan, planRun } from '../../run/plan/plan.js';
import type { Run } from '../../run/run.js';
import { readFlags } from '../flags.js';
import { junitCopyAt } from '../junit-copy.js';
import { interruption, rideAndPrint, withRidingFlags } from '../riding.js';
import { rideOnEveryChange } from '../watch.js';

const EXAMPLES = `
Examples:
  wakeline run                                  every scenario in scenarios/
  wakeline run hidden-wall --tps 10,5           one scenario, at two tick rates
  wakeline run builtin --server spigot-1.8.8.jar --accept-eula --plugin none,MyBoats.jar

Exit status: 0 all passed; 1 a ride failed or regressed; 2 bad usage or input; 3 a ride was inconclusive or could not run.`;

export function addRunCommand(program: Command): void {
  withRidingFlags(program.command('run'))
    .description('ride scenarios under lag, and compare what the rider is shown with what the server holds')
    .argument('[scenarios...]', 'files, folders, name filters or "builtin" (default: scenarios/)')
    .option('--repeat-each <n>', 'ride everything so many times')
    .option('--shard <i/n>', 'ride one part of the matrix, for `merge` to join')
    .option('--list', 'print the ids of the rides, and ride none')
    .option('--baseline <dir>', 'an earlier run to compare with')
    .option('--against <plugin>', "compare this run's other plugins with that one")
    .option('--junit <file>', "also write the run's junit.xml there, for a build tool")
    .option('--watch', "ride again whenever a plugin's jar or a scenario changes")
    .addOption(new Option('--debug [port]', 'the server waits for a Java debugger on loopback').preset('5005'))
    .addHelpText('after', EXAMPLES)
    .action(runCommand);
}

type Flags = { list?: boolean; watch?: boolean; junit?: string };

async function runCommand(scenarios: string[], { list, watch, junit, ...flags }: Flags): Promise<void> {
  const copyJunit = junit === undefined || list ? undefined : await junitCopyAt(junit);
  const options = readFlags<RunOptions>({ ...flags, scenarios }, RUN_KEYS);
  const render = async ({ folder, results, comparison }: Run): Promise<string> => {
    await copyJunit?.(folder);
    return renderTerminal(results, comparison, undefined, await readExcerpts(folder, results, comparison));
  };
  if (list) listRides(await planRun(options));
  else if (watch) await rideOnEveryChange({ ...options, signal: interruption() }, render);
  else await rideAndPrint(await planRun(options), options, render);
}

function listRides({ rides, leftOut, notes, settings }: Plan): void {
  if (leftOut.length > 0) console.error(tellLeftOut(leftOut, settings.version));
  for (const note of notes) console.error(note);
  for (const { identity } of rides) console.log(identity.id);
}
