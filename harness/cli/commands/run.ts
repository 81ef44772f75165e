import { join, relative } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../../report/model/words.js';
import { renderTerminal } from '../../report/terminal.js';
import type { RunOptions } from '../../run/options.js';
import { planRun } from '../../run/plan/plan.js';
import { carryOut } from '../../run/run.js';
import { traitsOf } from '../../servers/choice.js';
import { REPORT_FILES } from '../../store/names.js';
import { latency, listOf, number, shard } from '../flags.js';
import { Progress } from '../progress.js';

type Flags = Omit<RunOptions, 'plugins' | 'latencyMs'> & { plugin?: string[]; latency?: number[]; list?: boolean };

const EXAMPLES = `
Examples:
  wakeline run                                  every scenario in scenarios/
  wakeline run hidden-wall --tps 10,5           one scenario, at two tick rates
  wakeline run builtin --server spigot-1.8.8.jar --accept-eula --plugin none,MyBoats.jar

Exit status: 0 all passed; 1 a ride failed or regressed; 2 bad usage or input; 3 a ride was inconclusive or could not run.`;

export function addRunCommand(program: Command): void {
  program
    .command('run')
    .description('ride scenarios under lag, and compare what the rider is shown with what the server holds')
    .argument('[scenarios...]', 'files, folders, name filters or "builtin" (default: scenarios/)')
    .option('--server <kind>', 'embedded, docker, paper or FILE.jar (also WAKELINE_SERVER)')
    .option('--accept-eula', 'you accept the Minecraft EULA, https://aka.ms/MinecraftEULA (also EULA=true)')
    .option('--java <path>', 'the Java that runs the server (default: JAVA_HOME, else PATH)')
    .option('--plugin <list>', 'none, classic, resync, catch-up, plugin jars, names from wakeline.yaml', listOf(String))
    .option('--tps <list>', "ticks a second; with --latency, replaces each scenario's lag", listOf(number))
    .option('--latency <list>', 'round trips, such as 0,200ms,1s', listOf(latency))
    .option('--seed <n>', 'the seed of all chance (default: 1)', number)
    .option('--repeat-each <n>', 'ride everything so many times', number)
    .option('--workers <n>', 'processes on the embedded server; servers at once on a real one', number)
    .option('--shard <i/n>', 'ride one part of the matrix, for `merge` to join', shard)
    .option('--list', 'print the ids of the rides, and ride none')
    .option('--ride <id>', 'that ride alone')
    .option('--output <dir>', 'where the results go (default: reports/<time>/)')
    .option('--baseline <dir>', 'an earlier run to compare with')
    .option('--against <plugin>', "compare this run's other plugins with that one")
    .addHelpText('after', EXAMPLES)
    .action(runCommand);
}

async function runCommand(scenarios: string[], { plugin, latency: latencyMs, list, ...flags }: Flags): Promise<void> {
  const options: RunOptions = { ...flags, scenarios, plugins: plugin, latencyMs };
  const plan = await planRun(options);
  if (list) {
    for (const { identity } of plan.rides) console.log(identity.id);
    return;
  }
  console.log(`Server: ${traitsOf(plan.settings.choice).title}. ${counted(plan.rides.length, 'ride')}.`);

  const interruption = new AbortController();
  const interrupt = (): void => {
    if (!interruption.signal.aborted)
      console.error('\nInterrupted. Stopping the servers, and reporting the finished rides.');
    interruption.abort();
  };
  // npm passes a Ctrl-C on as well, so a second signal is no sign of impatience.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);
  const progress = new Progress(plan.rides);
  const { folder, results, comparison, exitStatus } = await carryOut(plan, {
    ...options,
    signal: interruption.signal,
    onRide: (ride) => progress.add(ride),
  }).finally(() => progress.stop());

  const report = relative('.', join(folder, REPORT_FILES.html));
  console.log(
    `\n${renderTerminal(results, comparison).trimEnd()}\n\nReport: ${report.startsWith('..') ? join(folder, REPORT_FILES.html) : report}`,
  );
  process.exitCode = exitStatus;
}
