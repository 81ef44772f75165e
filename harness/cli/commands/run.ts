import type { Command } from 'commander';
import { renderTerminal } from '../../report/terminal.js';
import { planRun } from '../../run/plan/plan.js';
import { number, shard } from '../flags.js';
import { optionsOf, type RidingFlags, rideAndPrint, withRidingFlags } from '../riding.js';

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
    .option('--repeat-each <n>', 'ride everything so many times', number)
    .option('--shard <i/n>', 'ride one part of the matrix, for `merge` to join', shard)
    .option('--list', 'print the ids of the rides, and ride none')
    .option('--baseline <dir>', 'an earlier run to compare with')
    .option('--against <plugin>', "compare this run's other plugins with that one")
    .addHelpText('after', EXAMPLES)
    .action(runCommand);
}

async function runCommand(scenarios: string[], { list, ...flags }: RidingFlags & { list?: boolean }): Promise<void> {
  const options = { ...optionsOf(flags), scenarios };
  const plan = await planRun(options);
  if (list) for (const { identity } of plan.rides) console.log(identity.id);
  else await rideAndPrint(plan, options, ({ results, comparison }) => renderTerminal(results, comparison));
}
