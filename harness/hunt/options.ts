import { resolve } from 'node:path';
import { findWord, show, suggest } from '../input/words.js';
import {
  MAX_RIDES,
  METRIC_NAMES,
  type MetricName,
  type PlannedRide,
  type RideResult,
  stepsOf,
  type Tried,
} from '../model/index.js';
import { milliseconds, number, type OptionTable, RUN_OPTIONS, text } from '../run/given-options.js';
import type { GivenOptions, RunOptions } from '../run/options.js';
import { type Plan, planRun } from '../run/plan/plan.js';
import { loadProject } from '../scenario/project.js';
import { capabilitiesOf } from '../servers/choice.js';
import { UsageError } from '../support/errors.js';
import { canFail, targetsOf } from './targets.js';

export const USUAL_RIDES = 300;

type SharedOption =
  'scenarios' | 'cwd' | 'server' | 'acceptEula' | 'java' | 'clock' | 'plugins' | 'seed' | 'workers' | 'output';

/** The options of `wakeline hunt`. What is left out comes from the environment, then wakeline.yaml, then the defaults. */
export interface HuntOptions extends Pick<RunOptions, SharedOption> {
  /** The most rides that the search takes, for each scenario and plugin. Shrinking takes more. Default: 300. */
  rides?: number;
  /** The most that the whole hunt takes, besides confirming what it found. */
  timeMs?: number;
  /** Looks for the largest value of this metric. */
  worst?: MetricName;
  /** Ends the hunt early. The best so far is still reported. */
  signal?: AbortSignal;
  /** Called as each ride ends, in the same order with any number of workers. */
  onRide?: (ride: Tried & Pick<RideResult, 'scenario' | 'plugin' | 'escapes'>) => void;
}

/** What a program may pass: the flags' spellings too, and one value for a list. */
export interface GivenHuntOptions
  extends Omit<HuntOptions, 'scenarios' | 'plugins'>,
    Pick<GivenOptions, 'scenarios' | 'plugins' | 'plugin'> {
  /** A duration, such as `10m`. */
  time?: string;
}

const { tps, latencyMs, repeatEach, shard, ride, baseline, against, debugPort, ...shared } = RUN_OPTIONS;
export const HUNT_OPTIONS: OptionTable<HuntOptions> = {
  ...shared,
  rides: number,
  timeMs: { ...milliseconds, also: ['time'] },
  worst: text,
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
  const options = { ...given, plugins, rides: given.rides ?? USUAL_RIDES, worst: metricNamed(given.worst) };
  const { rides, timeMs } = options;
  if (!Number.isInteger(rides) || rides < 2 || rides > MAX_RIDES) {
    throw new UsageError(`--rides takes a whole number from 2 to ${MAX_RIDES}, not ${rides}. The first has no lag.`);
  }
  if (timeMs !== undefined && !(timeMs > 0)) throw new UsageError('--time takes a duration over 0, such as 10m.');
  const plan = await planRun(runOptionsOf(options, { tps: [20], latencyMs: [0] }));
  const all = targetsOf(plan.rides);
  const inline = all.find(({ scenario }) => stepsOf(scenario).some((step) => step.kind === 'code' && !step.source));
  if (inline) {
    throw new UsageError(
      `The scenario ${inline.scenario.name} has a function that is in no file, so a hunt could not write its regression test. Move it to a *.scenario.ts file.`,
    );
  }
  const { kind } = capabilitiesOf(plan.settings.choice).info;
  const targets = all.filter((target) => options.worst || canFail(target, kind));
  const unchecked = all.filter((target) => !targets.includes(target));
  const names = new Set(unchecked.map(({ scenario }) => scenario.name));
  for (const { scenario } of targets) names.delete(scenario.name);
  if (names.size > 0) {
    throw new UsageError(
      `Nothing but an exception could fail ${[...names].join(', ')}: no expectation applies to these plugins under a hunt's lags, and controls are left out. Add an expect or an until, or look for a metric's largest value with --worst.`,
    );
  }
  return { ...plan, options, targets, unchecked };
}

/** The options of a run with the hunt's server, plugins and seed. */
export function runOptionsOf(options: HuntOptions, more: RunOptions): RunOptions {
  const { scenarios, cwd, server, acceptEula, java, clock, plugins, seed, workers, output } = options;
  return {
    scenarios,
    cwd,
    server,
    acceptEula,
    java,
    clock,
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

function metricNamed(typed: string | undefined): MetricName | undefined {
  const metric = typed === undefined ? undefined : findWord(typed, METRIC_NAMES);
  if (typed === undefined || metric) return metric;
  throw new UsageError(`--worst takes a metric, and ${show(typed)} is none. ${suggest(typed, METRIC_NAMES)}`);
}
