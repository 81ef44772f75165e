import { createHash } from 'node:crypto';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TestContext } from 'vitest';
import type { RideResult } from '../model/index.js';
import { plainLines } from '../report/terminal-text.js';
import { RUN_KEYS, readOptions } from '../run/given-options.js';
import type { GivenOptions, RunOptions } from '../run/options.js';
import { planRun } from '../run/plan/plan.js';
import { carryOut } from '../run/run.js';
import type { ScenarioInput } from '../scenario/load.js';
import { REPORT_FILES } from '../store/names.js';
import { RunError, UsageError } from '../support/errors.js';
import type { WarmRunners } from './warm-runners.js';

export interface Ride extends RideResult {
  /** The run's folder. `recording` is relative to it. */
  folder: string;
  /** The URL of this ride's page in the report. */
  report: string;
}

/** A file, folder or name, as on the command line, or a scenario written in code. */
export type ScenarioChoice = string | ScenarioInput;

export interface RideOptions extends Omit<GivenOptions, 'scenarios' | 'signal'> {}

/** The scenarios are an argument of their own, and the test's signal ends its rides. */
const { scenarios: _scenarios, signal: _signal, ...RIDE_KEYS } = RUN_KEYS;

export interface RideFixtures {
  /** Rides one ride. The scenario and the options must leave no more than that. */
  ride(scenario: ScenarioChoice, options?: RideOptions): Promise<Ride>;
  /** Rides a whole matrix, side by side where the server allows. */
  rides(scenarios: ScenarioChoice | ScenarioChoice[], options?: RideOptions): Promise<Ride[]>;
}

/** A ride that could not run is an error. One that is inconclusive skips the test: it shows neither right nor wrong. */
export function ridesFor(
  { task, signal, skip }: Pick<TestContext, 'task' | 'signal' | 'skip'>,
  label: string,
  runners?: WarmRunners,
): RideFixtures {
  let calls = 0;
  const rideAll = async (scenarios: ScenarioChoice[], typed: RideOptions, single: boolean): Promise<Ride[]> => {
    const given = readOptions<Omit<RunOptions, 'scenarios' | 'signal'>>(typed, RIDE_KEYS);
    const name = createHash('sha256').update(`${task.id} ${label} ${++calls}`).digest('hex').slice(0, 12);
    const output = resolve(given.cwd ?? '.', 'reports', 'vitest', name);
    const options: RunOptions = { output, ...given, scenarios, signal };
    const plan = await planRun(options, commandFor(task));
    if (single && plan.rides.length !== 1) {
      const ids = plan.rides.slice(0, 8).map(({ identity }) => identity.id);
      throw new UsageError(
        `That is ${plan.rides.length} rides, such as ${ids.join(', ')}. Choose a plugin and a tps, or use rides().`,
      );
    }
    // The project file's comparisons are for whole runs, and a test has its own expectations.
    Object.assign(plan.settings, {
      baseline: given.baseline && plan.settings.baseline,
      against: given.against && plan.settings.against,
    });
    const { folder, results } = await carryOut(plan, options, await runners?.for(plan, signal));
    signal.throwIfAborted();
    const page = pathToFileURL(join(folder, REPORT_FILES.html)).href;
    const rides = results.rides.map((ride) => ({
      ...ride,
      folder,
      report: `${page}#${new URLSearchParams({ ride: ride.id })}`,
    }));
    const tell = ({ id, reason, report }: Ride): string => plainLines(`${id}: ${reason} Report: ${report}`);
    const broken = rides.find(({ status }) => status === 'error');
    if (broken) throw new RunError(tell(broken));
    const doubtful = rides.find(({ status }) => status === 'inconclusive');
    if (doubtful && !rides.some(({ status }) => status === 'failed')) skip(`Inconclusive. ${tell(doubtful)}`);
    return rides;
  };
  return {
    ride: async (scenario, options = {}) => (await rideAll([scenario], options, true))[0] as Ride,
    rides: (scenarios, options = {}) => rideAll([scenarios].flat(), options, false),
  };
}

/** The command that runs this test alone. Its -t takes a pattern. */
function commandFor({ file, name }: TestContext['task']): string[] {
  return ['npx', 'vitest', 'run', relative('.', file.filepath), '-t', name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')];
}
