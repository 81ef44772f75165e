import type { Command } from 'commander';
import { z } from 'zod';
import { bounded, choice, duration } from '../../input/scalars.js';
import { type CarelessWay, MAX_PAUSE_MS, type RideResult } from '../../model/index.js';
import { renderCircumstances } from '../../report/terminal.js';
import { type CornerCase, cornerName, cornerScenario } from '../../run/corner-sweep.js';
import { RUN_KEYS } from '../../run/given-options.js';
import type { RunOptions } from '../../run/options.js';
import { planRun } from '../../run/plan/plan.js';
import { commaList, orMilliseconds } from '../../scenario/schema/options.js';
import { addToList, readFlags } from '../flags.js';
import { rideAndPrint, withRidingFlags } from '../riding.js';

const GAPS = [0.5, 4, 16];
const RUN_UPS = [1, 20];
const LATENCIES_MS = [0, 500, 1000, 2000, 3000];
const COLUMN = 14;

const distances = commaList(bounded(z.number().positive().max(500), 'blocks over 0 and up to 500'));
const SWEEP_KEYS = {
  ...RUN_KEYS,
  gap: distances,
  runUp: distances,
  freeze: orMilliseconds(duration(0, MAX_PAUSE_MS)),
  careless: choice('way', ['together', 'staggered', 'new-boat']),
};

type SweepOptions = RunOptions & { gap?: number[]; runUp?: number[]; freeze: number; careless: CarelessWay };

export function addSweepCommand(program: Command): void {
  withRidingFlags(program.command('sweep'))
    .description(
      'ride past the corner of four regions, nearer and faster and on a slower link, to see where hand-offs fail',
    )
    .option('--gap <list>', `blocks between the two crossings (default: ${GAPS})`, addToList)
    .option(
      '--run-up <list>',
      `blocks to the first crossing: 1 is half speed, 8 is full (default: ${RUN_UPS})`,
      addToList,
    )
    .option('--freeze <time>', 'how long the server freezes at each crossing', '1s')
    .option(
      '--careless <way>',
      'the hand-off of a plugin that offers none: together, staggered or new-boat',
      'new-boat',
    )
    .addHelpText('after', '\nExample:\n  wakeline sweep --plugin none,catch-up --gap 0.5,2,8 --latency 0,1s,2s')
    .action(sweep);
}

async function sweep(flags: object): Promise<void> {
  const { gap = GAPS, runUp = RUN_UPS, freeze, careless, ...given } = readFlags<SweepOptions>(flags, SWEEP_KEYS);
  const cases = runUp.flatMap((each) => gap.map((blocks) => ({ gap: blocks, runUp: each })));
  const scenarios = cases.map((each) => cornerScenario(each, { freezeMs: freeze, careless }));
  const options = { latencyMs: LATENCIES_MS, ...given, scenarios };
  const plan = await planRun(options);
  const own = ['--gap', `${gap}`, '--run-up', `${runUp}`, '--freeze', `${freeze}ms`, '--careless', careless];
  plan.command = ['npx', 'wakeline', 'sweep', ...own, ...plan.command.slice(plan.command.indexOf('--server'))];
  await rideAndPrint(
    plan,
    options,
    ({ results }) => `${renderCircumstances(results)}\n\n${render(cases, results.rides)}`,
  );
}

function render(cases: CornerCase[], rides: RideResult[]): string {
  const latencies = [...new Set(rides.map(({ lag }) => lag.latencyMs))];
  const setUpOf = ({ plugin, lag }: RideResult): string => `${plugin} at ${lag.tps} TPS`;
  const row = (cells: (string | number)[]): string =>
    cells
      .map((cell) => String(cell).padEnd(COLUMN))
      .join('')
      .trimEnd();
  const tables = [...new Set(rides.map(setUpOf))].map((setUp) => {
    const own = rides.filter((ride) => setUpOf(ride) === setUp);
    const lines = cases.map((each) => {
      const at = (ms: number): RideResult | undefined =>
        own.find(({ scenario, lag }) => scenario === cornerName(each) && lag.latencyMs === ms);
      return row([each.runUp, each.gap, ...latencies.map((ms) => cellOf(at(ms)))]);
    });
    return [setUp, row(['run-up', 'gap', ...latencies.map((ms) => `${ms} ms`)]), ...lines].join('\n');
  });
  const legend =
    'Seconds for which client and server disagreed on the seat / the largest jump, in blocks. ! is a half-unsit.';
  return [legend, ...tables].join('\n\n');
}

function cellOf(ride: RideResult | undefined): string {
  if (ride?.status !== 'passed') return ride?.status ?? '-';
  const { unseatedSeconds, maxJump, halfUnsits } = ride.metrics;
  return `${unseatedSeconds?.toFixed(1)} / ${maxJump?.toFixed(1)}${halfUnsits ? ' !' : ''}`;
}
