import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import type { Comparison } from '../analysis/compare/types.js';
import { RESULTS_FORMAT, type Results, type RideResult } from '../analysis/types.js';
import { exitStatus } from '../report/exit-status.js';
import { writeReports } from '../report/write.js';
import { openLauncher, refuseUnsupported, traitsOf } from '../servers/choice.js';
import type { ServerInfo } from '../servers/types.js';
import { openRunFolder, readResults, runFolderOf, writeResults } from '../store/index.js';
import { wakelineVersion } from '../support/paths.js';
import type { Job } from './job.js';
import type { RunOptions } from './options.js';
import { type Plan, planRun } from './plan/plan.js';
import { rideInWaves } from './waves.js';
import { rideInWorkers } from './workers/pool.js';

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
export async function run(options: RunOptions = {}): Promise<Run> {
  return carryOut(await planRun(options), options);
}

export async function carryOut(
  plan: Plan,
  { signal = new AbortController().signal, onRide, shard }: RunOptions,
): Promise<Run> {
  const started = new Date();
  const { rides, settings, cwd } = plan;
  const { choice, workers } = settings;
  const plugins = [...new Set(rides.map((ride) => ride.plugin))];
  refuseUnsupported(choice, [...new Set(rides.map((ride) => ride.scenario))], plugins);
  // Read first: it may be reports/latest, or the very folder that this run is about to use.
  const baseline = settings.baseline === undefined ? undefined : await readResults(runFolderOf(settings.baseline));
  const [launcher, commit] = await Promise.all([openLauncher(choice, plugins, signal), commitOf(cwd)]);

  const traits = traitsOf(choice);
  const finished = new Map<string, RideResult>();
  let server = traits.info;
  const resultsSoFar = (): Results => ({
    format: RESULTS_FORMAT,
    server,
    seed: settings.seed,
    startedAt: started.toISOString(),
    wallSeconds: (Date.now() - started.getTime()) / 1000,
    versions: { wakeline: wakelineVersion, node: process.versions.node, java: server.java },
    commit,
    command: plan.command,
    matrix: plan.matrix,
    shard,
    against: settings.against,
    unfinished: rides.map(({ identity }) => identity.id).filter((id) => !finished.has(id)),
    rides: rides.flatMap(({ identity }) => finished.get(identity.id) ?? []),
  });
  const onFinished: Job['onFinished'] = ({ result, server: ran }) => {
    finished.set(result.id, result);
    if (result.status !== 'error' || Object.keys(ran.jars).length > 0) server = combine(server, ran);
    onRide?.(result);
  };

  const stopServers = (): void => void launcher.close();
  let folder: string;
  try {
    folder = await openRunFolder(settings.output, cwd);
    await mkdir(join(folder, 'logs'), { recursive: true });
    // From here on, `wakeline report` can recover a run that is killed.
    await writeResults(folder, resultsSoFar());
    signal.addEventListener('abort', stopServers);
    const job: Job = { rides, choice, launcher, folder, workers, signal, onFinished };
    if (!traits.simulated) await rideInWaves(job);
    else if (workers > 1 && rides.length > 1) await rideInWorkers(job);
    else await rideInWaves({ ...job, workers: 1 });
  } finally {
    signal.removeEventListener('abort', stopServers);
    await launcher.close();
  }
  const results = resultsSoFar();
  const comparison = await writeReports(folder, results, { baseline });
  return { folder, results, comparison, exitStatus: exitStatus(results, comparison) };
}

function combine(known: ServerInfo, ran: ServerInfo): ServerInfo {
  return { ...ran, java: ran.java ?? known.java, jars: { ...known.jars, ...ran.jars } };
}

async function commitOf(cwd: string): Promise<string | undefined> {
  const { failed, stdout } = await execa('git', ['rev-parse', 'HEAD'], { cwd, reject: false, stdin: 'ignore' });
  return failed ? undefined : stdout;
}
