// What the commands that ride have in common: their flags, progress, and an orderly end on a signal.
import { join, relative } from 'node:path';
import type { Command } from 'commander';
import { counted, tellLeftOut } from '../report/content/words.js';
import type { RunOptions } from '../run/options.js';
import type { Plan } from '../run/plan/plan.js';
import { carryOut, type Run } from '../run/run.js';
import type { RideRunner } from '../run/runner/runner.js';
import { capabilitiesOf } from '../servers/choice.js';
import { REPORT_FILES } from '../store/names.js';
import { addToList } from './flags.js';
import { whileGettingReady } from './getting-ready.js';
import { Progress } from './progress.js';

export function withRidingFlags(command: Command): Command {
  return withServerFlags(command)
    .option('--tps <list>', "ticks a second; with --latency, replaces each scenario's lag", addToList)
    .option('--latency <list>', 'round trips, such as 0,200ms,1s', addToList)
    .option('--ride <id>', 'that ride alone');
}

export function withServerChoice(command: Command): Command {
  return command
    .option('--server <kind>', 'embedded, paper[@VERSION], docker[@VERSION] or FILE.jar (also WAKELINE_SERVER)')
    .option('--accept-eula', 'you accept the Minecraft EULA, https://aka.ms/MinecraftEULA (also EULA=true)')
    .option('--java <path>', 'the Java that runs the server (default: JAVA_HOME, else PATH)');
}

export function withServerFlags(command: Command): Command {
  return withServerChoice(command)
    .option('--clock <kind>', 'the clock of a real server: simulated (the default) or wall')
    .option('--keep', 'leave warm servers running for the next command (the default at a terminal)')
    .option('--no-keep', 'start servers of its own, and stop them')
    .option('--plugin <list>', 'none, classic, resync, catch-up, plugin jars, names from wakeline.yaml', addToList)
    .option('--seed <n>', 'the seed of all chance (default: 1)')
    .option('--workers <n>', 'how many servers ride at once')
    .option('--output <dir>', 'where the results go (default: reports/<time>/)');
}

/** Aborts on Ctrl-C and its like, which then no longer end the process by themselves. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  controller.signal.onabort = () =>
    console.error('\nInterrupted. Stopping the servers, and reporting the finished rides.');
  // npm passes a Ctrl-C on as well, so a second signal is no sign of impatience.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  return controller.signal;
}

/** Rides the plan, prints what `render` makes of it, and sets the exit status. */
export async function rideAndPrint(
  plan: Plan,
  options: RunOptions,
  render: (run: Run) => string | Promise<string>,
  warm?: RideRunner,
): Promise<void> {
  const signal = options.signal ?? interruption();
  let progress: Progress | undefined;
  const run = await whileGettingReady(
    (hooks) => carryOut(plan, { ...options, ...hooks, signal, onRide: (ride) => progress?.add(ride) }, warm),
    () => {
      announce(plan);
      progress = new Progress(plan.rides);
    },
  ).finally(() => progress?.stop());
  const report = join(run.folder, REPORT_FILES.html);
  const near = relative('.', report);
  console.log(`\n${(await render(run)).trimEnd()}\n\nReport: ${near.startsWith('..') ? report : near}`);
  process.exitCode = run.exitStatus;
}

function announce(plan: Plan): void {
  const { choice } = plan.settings;
  console.log(`Server: ${capabilitiesOf(choice).title}. ${counted(plan.rides.length, 'ride')}.`);
  if (plan.leftOut.length > 0) console.log(tellLeftOut(plan.leftOut, plan.settings.version));
  for (const note of plan.notes) console.log(note);
  const { against, repeatEach } = plan.settings;
  if (against && !capabilitiesOf(choice).repeatable) {
    const times = repeatEach === 1 ? 'once' : `${repeatEach} times`;
    console.log(
      `Rides on the wall clock differ by chance, so --against rides each ${times}, in pairs with ${against}. --repeat-each sets how often.`,
    );
  }
  if (choice.debugPort !== undefined)
    console.log(`The server waits for a Java debugger on 127.0.0.1:${choice.debugPort}.`);
}
