import { resolve } from 'node:path';
import { choice, duration, flag, whole } from '../input/scalars.js';
import {
  codeOf,
  MAX_RIDES,
  METRIC_NAMES,
  type MetricName,
  type PlannedRide,
  type RideResult,
  type Tried,
} from '../model/index.js';
import { RUN_KEYS } from '../run/given-options.js';
import type { GivenOptions, RunOptions } from '../run/options.js';
import { type Plan, planRun } from '../run/plan/plan.js';
import { findUnapplied } from '../run/plan/unapplied.js';
import { loadProject } from '../scenario/project.js';
import { orMilliseconds } from '../scenario/schema/options.js';
import { capabilitiesOf, refuseLackedFaults } from '../servers/choice.js';
import { UsageError } from '../support/errors.js';
import { canFail, faultsAskedFor, mayApply, targetsOf } from './targets.js';

export const USUAL_RIDES = 300;
const MAX_HUNT_MS = 1000 * 3_600_000;

type SharedOption =
  'scenarios' | 'cwd' | 'server' | 'acceptEula' | 'java' | 'clock' | 'keep' | 'plugins' | 'seed' | 'workers' | 'output';

/** The options of `wakeline hunt`. What is left out comes from the environment, then wakeline.yaml, then the defaults. */
export interface HuntOptions extends Pick<RunOptions, SharedOption> {
  /** The most rides that the search takes, for each scenario and plugin. Shrinking takes more. Default: 300. */
  rides?: number;
  /** The most that the whole hunt takes, besides confirming what it found. */
  timeMs?: number;
  /** Looks for the largest value of this metric. */
  worst?: MetricName;
  /** Writes what the rides reached of the plugin to `lcov.info`. */
  coverage?: boolean;
  /** Ends the hunt early. The best so far is still reported. */
  signal?: AbortSignal;
  /** Called as each ride ends, in the same order with any number of workers. */
  onRide?: (ride: Tried & Pick<RideResult, 'scenario' | 'plugin' | 'clock' | 'escapes'>) => void;
}

/** What a program may pass: the flags' spellings too, and one value for a list. */
export interface GivenHuntOptions
  extends Omit<HuntOptions, 'scenarios' | 'plugins'>,
    Pick<GivenOptions, 'scenarios' | 'plugins' | 'plugin'> {
  /** A duration, such as `10m`. */
  time?: string;
}

const { tps, latency, repeatEach, shard, ride, baseline, against, debug, ...shared } = RUN_KEYS;
export const HUNT_KEYS = {
  ...shared,
  // The first has no lag.
  rides: whole(2, MAX_RIDES),
  time: orMilliseconds(duration(1, MAX_HUNT_MS)),
  worst: choice('metric', METRIC_NAMES),
  coverage: flag,
};

export interface HuntPlan extends Plan {
  options: HuntOptions & { rides: number };
  /** Each scenario with each plugin. */
  targets: PlannedRide[];
  /** Those with a plugin for which the scenario expects nothing, though it does for another. */
  unchecked: PlannedRide[];
}

/** Reads and checks all of a hunt's input. It starts no server and writes nothing. */
export async function planHunt(given: HuntOptions): Promise<HuntPlan> {
  const plugins = given.plugins ?? (await ownPlugins(given.cwd));
  const options = { ...given, plugins, rides: given.rides ?? USUAL_RIDES };
  const plan = await planRun(runOptionsOf(options, { tps: [20], latencyMs: [0] }));
  const all = targetsOf(plan.rides);
  const inline = all.find(({ scenario }) => codeOf(scenario).some(({ source }) => !source));
  if (inline) {
    throw new UsageError(
      `The scenario ${inline.scenario.name} has a function that is in no file, so a hunt could not write its regression test. Move it to a *.scenario.ts file.`,
    );
  }
  const { info, keepsRealTime } = capabilitiesOf(plan.settings.choice);
  refuseLackedFaults(
    plan.settings.choice,
    all.map(({ scenario }) => [scenario.name, faultsAskedFor(scenario)]),
  );
  if (options.coverage && (!info.real || keepsRealTime)) {
    throw new UsageError('--coverage needs a real server in simulated time: --server docker, paper or FILE.jar.');
  }
  const targets = all.filter((target) => options.worst || canFail(target, info));
  const unchecked = all.filter((target) => !targets.includes(target));
  const names = new Set(unchecked.map(({ scenario }) => scenario.name));
  for (const { scenario } of targets) names.delete(scenario.name);
  if (names.size > 0) {
    throw new UsageError(
      `Nothing but an exception could fail ${[...names].join(', ')}: no expectation applies to these plugins under a hunt's lags, and controls are left out. Add an expect or an until, or look for a metric's largest value with --worst.`,
    );
  }
  return { ...plan, unapplied: findUnapplied(plan.coverage, mayApply), options, targets, unchecked };
}

/** The options of a run with the hunt's server, plugins and seed. */
export function runOptionsOf(options: HuntOptions, more: RunOptions): RunOptions {
  const { scenarios, cwd, server, acceptEula, java, clock, keep, plugins, seed, workers, output } = options;
  return {
    scenarios,
    cwd,
    server,
    acceptEula,
    java,
    clock,
    keep,
    plugins,
    seed,
    workers,
    output,
    repeatEach: 1,
    against: '',
    ...more,
  };
}

/** A run sets `none` beside them as a control. A hunt would find there whatever they are meant to cure. */
async function ownPlugins(cwd = '.'): Promise<string[] | undefined> {
  const { plugin, plugins } = await loadProject(resolve(cwd));
  return plugin || plugins.length === 0 ? undefined : plugins.map(({ name }) => name);
}
