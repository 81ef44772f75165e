import { join } from 'node:path';
import type { Command } from 'commander';
import colors from 'picocolors';
import { carryOutHunt, type Hunt } from '../../hunt/hunt.js';
import { HUNT_KEYS, type HuntPlan, planHunt, USUAL_RIDES } from '../../hunt/options.js';
import { shortPath } from '../../input/mistakes.js';
import type { Search } from '../../model/index.js';
import { counted, tellLeftOut } from '../../report/content/words.js';
import { renderCircumstances } from '../../report/terminal.js';
import { readLinesAround } from '../../report/terminal-ride.js';
import { plain } from '../../report/terminal-text.js';
import { capabilitiesOf } from '../../servers/choice.js';
import { keptRidesOf } from '../../store/hunt.js';
import { REPORT_FILES } from '../../store/names.js';
import { readFlags } from '../flags.js';
import { whileGettingReady } from '../getting-ready.js';
import { HuntProgress } from '../hunt-progress.js';
import { interruption, withServerFlags } from '../riding.js';

const EXAMPLES = `
Examples:
  wakeline hunt gate --plugin MyRace.jar        the smallest lag that fails scenarios/gate.yaml
  wakeline hunt --seed 7 --time 20m             every scenario in scenarios/, with other luck
  wakeline hunt turns --worst maxJump           the lag that gives the largest jump

Exit status: 0 nothing failed; 1 a lag fails a scenario; 2 bad usage or input, or nothing to fail; 3 can't tell.`;

const PAINTS: Record<Search['verdict'], (text: string) => string> = {
  found: colors.red,
  'fails with no lag': colors.red,
  'did not repeat': colors.yellow,
  unsure: colors.yellow,
  'nothing found': colors.green,
};

export function addHuntCommand(program: Command): void {
  withServerFlags(program.command('hunt'))
    .description('find the lag that fails a scenario, shrink it, and write a regression test')
    .argument('[scenarios...]', 'files, folders, name filters or "builtin" (default: scenarios/)')
    .option('--rides <n>', `the most rides to search with, for each scenario (default: ${USUAL_RIDES})`)
    .option('--time <duration>', 'the most time for the whole hunt, such as 10m')
    .option('--worst <metric>', "look for this metric's largest value")
    .option('--coverage', 'write what the rides reached of the plugin to lcov.info')
    .addHelpText('after', EXAMPLES)
    .action(huntCommand);
}

async function huntCommand(scenarios: string[], flags: object): Promise<void> {
  const plan = await planHunt(readFlags({ ...flags, scenarios }, HUNT_KEYS));
  let progress: HuntProgress | undefined;
  plan.options.signal = interruption();
  plan.options.onRide = (ride) => progress?.add(ride);
  const hunt = await whileGettingReady(
    (hooks) => carryOutHunt({ ...plan, ...hooks }),
    () => {
      announce(plan);
      progress = new HuntProgress(plan.options.rides);
    },
  ).finally(() => progress?.stop());
  console.log(`\n${renderCircumstances(hunt.results, hunt)}`);
  for (const search of hunt.searches) console.log(`\n${await render(search, hunt)}`);
  console.log(`\n${counted(hunt.rides, 'ride')} in ${hunt.results.wallSeconds.toFixed(0)} s.`);
  console.log(`Report: ${shortPath(join(hunt.folder, REPORT_FILES.html), process.cwd())}`);
  if (plan.options.coverage)
    console.log(
      `Coverage: ${hunt.coverage ? shortPath(join(hunt.folder, hunt.coverage), process.cwd()) : 'none, since no plugin rode in simulated time.'}`,
    );
  process.exitCode = hunt.exitStatus;
}

function announce(plan: HuntPlan): void {
  const { settings, targets, options } = plan;
  const budget = `${counted(targets.length, 'hunt')} of up to ${options.rides} rides, with seed ${settings.seed}`;
  console.log(`Server: ${capabilitiesOf(settings.choice).title}. ${budget}.`);
  if (plan.leftOut.length > 0) console.log(tellLeftOut(plan.leftOut, settings.version));
  const unchecked = plan.unchecked.map((each) => `${each.scenario.name} with ${each.plugin.name}`);
  if (unchecked.length > 0) console.log(`Left out, as nothing is expected of them: ${unchecked.join(', ')}.`);
}

async function render({ scenario, plugin, verdict, words }: Search, hunt: Hunt): Promise<string> {
  const files = keptRidesOf(hunt)
    .filter((each) => each.scenario === scenario && each.plugin === plugin)
    .map(({ file }) => {
      const label = file.startsWith('found/') ? 'Regression test' : 'Scenario';
      return `${label}: ${shortPath(join(hunt.folder, file), process.cwd())}`;
    });
  const title = `${colors.bold(plain(`${scenario} with ${plugin}`))}: ${PAINTS[verdict](verdict)}`;
  const find = hunt.found.find((each) => each.scenario === scenario && each.plugin === plugin);
  const failures = hunt.results.rides.filter(
    (ride) => ride.scenario === scenario && ride.plugin === plugin && ride.status === 'failed',
  );
  const failed = failures.find(({ id }) => id === find?.ride) ?? failures[0];
  const around = failed ? await readLinesAround(hunt.folder, failed) : [];
  return [title, ...[...words.map(plain), ...around, ...files.map(plain)].map((line) => `  ${line}`)].join('\n');
}
