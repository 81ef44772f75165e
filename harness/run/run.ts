import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { judge } from '../analysis/judge.js';
import {
  type Comparison,
  combine,
  type PlannedRide,
  type PluginSetup,
  RESULTS_FORMAT,
  type Results,
  type RideResult,
} from '../model/index.js';
import { exitStatus } from '../report/exit-status.js';
import { writeReports } from '../report/write.js';
import { capabilitiesOf, refuseLackedFaults, refuseUnsupported, type ServerChoice } from '../servers/choice.js';
import { needsOf } from '../steps/index.js';
import { expectedMs } from '../steps/route.js';
import { openRunFolder, type RunFolder } from '../store/folder.js';
import { logPath } from '../store/names.js';
import { portableRecording } from '../store/portable.js';
import { writeRecording } from '../store/recording.js';
import { readResults, runFolderOf, writeResults } from '../store/results.js';
import { noteSlowStart } from '../store/slow-starts.js';
import { wakelineVersion } from '../support/paths.js';
import { RUN_KEYS, readOptions } from './given-options.js';
import type { GivenOptions, RunOptions } from './options.js';
import { type Plan, planRun } from './plan/plan.js';
import { refuseOversized } from './plan/recording-size.js';
import { openRunner } from './runner/index.js';
import type { RideRunner } from './runner/runner.js';

export interface Run {
  /** Holds results.json, the reports, the recordings and the logs. */
  folder: string;
  results: Results;
  /** With `baseline` or `against`. */
  comparison?: Comparison;
  /** What the command line would exit with. */
  exitStatus: 0 | 1 | 3;
}

/** Does what `wakeline run` does. Bad input is a `UsageError`; a ride that fails or can't run is in the results. */
export async function run(given: GivenOptions = {}): Promise<Run> {
  const options = readOptions<RunOptions>(given, RUN_KEYS);
  return carryOut(await planRun(options), options);
}

/** How the command line follows what comes before the first ride. */
export interface GettingReady {
  /** Is told of downloads and builds, a line at a time. */
  onProgress?: (line: string) => void;
  /** Nothing is refused after this. */
  onReady?: () => void;
}

/** `warm` is a runner that outlives this run. */
export async function carryOut(
  plan: Plan,
  { signal = new AbortController().signal, onRide, onProgress, onReady, shard }: RunOptions & GettingReady,
  warm?: RideRunner,
): Promise<Run> {
  const { rides, settings, cwd } = plan;
  refuseUnrideable(settings.choice, rides);
  // Read first: it may be reports/latest, or the very folder that this run is about to use.
  const baseline = settings.baseline === undefined ? undefined : await readResults(runFolderOf(settings.baseline));
  const empty = await emptyResults(plan);
  const runner = warm ?? (await runnerFor(plan, signal, onProgress));

  const finished = new Map<string, RideResult>();
  let { server } = empty;
  const resultsSoFar = (): Results => ({
    ...empty,
    server,
    wallSeconds: (Date.now() - Date.parse(empty.startedAt)) / 1000,
    versions: { ...empty.versions, java: server.java },
    shard,
    unfinished: rides.map(({ identity }) => identity.id).filter((id) => !finished.has(id)),
    rides: rides.flatMap(({ identity }) => finished.get(identity.id) ?? []),
  });
  const rideAndKeep = async (ride: PlannedRide, retried?: string): Promise<void> => {
    const logFile = join(folder, logPath(ride.identity.id));
    const ridden = await runner.ride({ ride, logFile, quietly: retried !== undefined, paired: !!settings.against });
    if (!ridden) return;
    noteSlowStart(empty, ridden);
    const recording = portableRecording(ridden, cwd);
    recording.header.retried ??= retried;
    // The plan's lag, since each recording has a copy of its own of a tick file.
    const result = { ...judge(recording), lag: ride.identity.lag };
    await writeRecording(join(folder, result.recording), recording);
    finished.set(result.id, result);
    const ran = recording.header.server;
    if (result.status !== 'error' || Object.keys(ran.jars).length > 0) server = combine(server, ran);
    onRide?.(result);
  };

  const stopServers = (): void => void runner.close();
  const kept: Promise<void>[] = [];
  let folder: string;
  let opened: RunFolder | undefined;
  try {
    opened = await openRunFolder(settings.output, cwd, plan.inputs);
    folder = opened.writeTo;
    await mkdir(join(folder, 'logs'), { recursive: true });
    // From here on, `wakeline report` can recover a run that is killed.
    await writeResults(folder, resultsSoFar());
    onReady?.();
    signal.addEventListener('abort', stopServers);
    // The longest first, so that no worker is left with a long one at the end.
    const lengths = new Map(rides.map((ride) => [ride, expectedMs(ride)]));
    for (const [ride] of [...lengths].sort(([, a], [, b]) => b - a)) if (!signal.aborted) kept.push(rideAndKeep(ride));
    await Promise.all(kept);
    for (const ride of rides) {
      const { status, findings, reason = '' } = finished.get(ride.identity.id) ?? {};
      if (status === 'inconclusive' && findings?.[0]?.kind !== 'cut-short') kept.push(rideAndKeep(ride, reason));
    }
    await Promise.all(kept);
  } catch (error) {
    await opened?.unlock();
    throw error;
  } finally {
    signal.removeEventListener('abort', stopServers);
    if (!warm) await runner.close();
    await Promise.allSettled(kept);
  }
  const results = resultsSoFar();
  try {
    const comparison = await writeReports(folder, results, { baseline });
    return { folder: await opened.finish(results), results, comparison, exitStatus: exitStatus(results, comparison) };
  } finally {
    await opened.unlock();
  }
}

export function runnerFor(
  plan: Plan,
  signal?: AbortSignal,
  onProgress?: GettingReady['onProgress'],
): Promise<RideRunner> {
  const { choice, workers } = plan.settings;
  return openRunner(
    choice,
    pluginsOf(plan.rides),
    Math.max(1, Math.min(workers, plan.rides.length)),
    signal,
    onProgress,
  );
}

/** Throws a `UsageError` if this kind of server can't do what the rides ask, or they could not be stored. */
export function refuseUnrideable(choice: ServerChoice, rides: PlannedRide[]): void {
  for (const ride of rides) refuseOversized(ride);
  const scenarios = [...new Set(rides.map((ride) => ride.scenario))];
  refuseUnsupported(choice, new Map(scenarios.map((scenario) => [scenario, needsOf(scenario)])), pluginsOf(rides));
  refuseLackedFaults(
    choice,
    rides.map(({ scenario, identity }) => [scenario.name, Object.keys(identity.lag)]),
  );
}

/** The results of a plan that starts now, before any ride. */
export async function emptyResults(plan: Plan): Promise<Results> {
  const { settings, cwd, command, commands, matrix, leftOut, coverage, unapplied } = plan;
  return {
    format: RESULTS_FORMAT,
    server: capabilitiesOf(settings.choice).info,
    clock: settings.choice.clock,
    seed: settings.seed,
    startedAt: new Date().toISOString(),
    wallSeconds: 0,
    versions: { wakeline: wakelineVersion, node: process.versions.node },
    commit: await commitOf(cwd),
    command,
    commands,
    matrix,
    against: settings.against,
    ...(leftOut.length > 0 && { leftOut }),
    leftOutPlugins: coverage.leftOutPlugins,
    ...(unapplied.length > 0 && { unapplied }),
    unfinished: [],
    rides: [],
  };
}

function pluginsOf(rides: PlannedRide[]): PluginSetup[] {
  return [...new Set(rides.map(({ plugin }) => plugin))];
}

async function commitOf(cwd: string): Promise<string | undefined> {
  const { failed, stdout } = await execa('git', ['rev-parse', 'HEAD'], { cwd, reject: false, stdin: 'ignore' });
  return failed ? undefined : stdout;
}
