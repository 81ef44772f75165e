import { type Command, Option } from 'commander';
import type { CarelessWay, RideResult } from '../../model/index.js';
import { type CornerCase, cornerName, cornerScenario } from '../../run/corner-sweep.js';
import { planRun } from '../../run/plan/plan.js';
import { UsageError } from '../../support/errors.js';
import { latency, listOf, number } from '../flags.js';
import { optionsOf, type RidingFlags, rideAndPrint, withRidingFlags } from '../riding.js';

const GAPS = [0.5, 4, 16];
const RUN_UPS = [1, 20];
const LATENCIES_MS = [0, 500, 1000, 2000, 3000];
const COLUMN = 14;

interface Flags extends RidingFlags {
  gap?: number[];
  runUp?: number[];
  freeze: number;
  careless: CarelessWay;
}

export function addSweepCommand(program: Command): void {
  withRidingFlags(program.command('sweep'))
    .description(
      'ride past the corner of four regions, nearer and faster and on a slower link, to see where hand-offs fail',
    )
    .option('--gap <list>', `blocks between the two crossings (default: ${GAPS})`, listOf(number))
    .option(
      '--run-up <list>',
      `blocks to the first crossing: 1 is half speed, 8 is full (default: ${RUN_UPS})`,
      listOf(number),
    )
    .option('--freeze <time>', 'how long the server freezes at each crossing', latency, 1000)
    .addOption(
      new Option('--careless <way>', 'the hand-off of a plugin that offers none')
        .choices(['together', 'staggered', 'new-boat'])
        .default('new-boat'),
    )
    .addHelpText('after', '\nExample:\n  wakeline sweep --plugin none,catch-up --gap 0.5,2,8 --latency 0,1s,2s')
    .action(sweep);
}

async function sweep({ gap = GAPS, runUp = RUN_UPS, freeze, careless, ...flags }: Flags): Promise<void> {
  if (![...gap, ...runUp].every((blocks) => blocks > 0 && blocks <= 500)) {
    throw new UsageError(`--gap and --run-up take blocks over 0 and up to 500, not ${gap} and ${runUp}.`);
  }
  const cases = runUp.flatMap((each) => gap.map((blocks) => ({ gap: blocks, runUp: each })));
  const scenarios = cases.map((each) => cornerScenario(each, { freezeMs: freeze, careless }));
  const options = { ...optionsOf({ latency: LATENCIES_MS, ...flags }), scenarios };
  const plan = await planRun(options);
  const own = ['--gap', `${gap}`, '--run-up', `${runUp}`, '--freeze', `${freeze}ms`, '--careless', careless];
  plan.command = ['npx', 'wakeline', 'sweep', ...own, ...plan.command.slice(plan.command.indexOf('--server'))];
  await rideAndPrint(plan, options, ({ results }) => render(cases, results.rides));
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
