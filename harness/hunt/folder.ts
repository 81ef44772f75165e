// A hunt's folder: a run's folder with the rides that matter, their scenarios, and hunt.json.
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import {
  type Coverage,
  combine,
  HUNT_FORMAT,
  type HuntResults,
  type KeptRide,
  type PlannedRide,
  type Results,
} from '../model/index.js';
import { writeReports } from '../report/write.js';
import { emptyResults } from '../run/run.js';
import { commandOf } from '../run/settings.js';
import { openRunFolder, type RunFolder } from '../store/folder.js';
import { keptRidesOf, writeHunt } from '../store/hunt.js';
import type { Unlock } from '../store/lock.js';
import { LOG_SUFFIX, logPath } from '../store/names.js';
import { writeRecording } from '../store/recording.js';
import { writeResults } from '../store/results.js';
import { writeAtomically } from '../support/files.js';
import { CoverageSum } from './coverage.js';
import { lcovOf } from './lcov.js';
import { type HuntPlan, runOptionsOf } from './options.js';
import { scenarioFileOf } from './scenario-file.js';
import type { Trial } from './trials.js';

export type Shelf = 'found' | 'unrepeated' | 'worst';

/** Names of devices on Windows. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
const MOST_NAME_CHARACTERS = 60;

export class HuntFolder {
  readonly hunt: HuntResults;
  /** Where the hunt is written until it is closed. */
  readonly path: string;
  readonly unlock: Unlock;
  /** By the plugins' names. */
  private readonly covered = new Map<string, CoverageSum>();

  private constructor(
    private readonly opened: RunFolder,
    readonly results: Results,
    private readonly plan: HuntPlan,
  ) {
    this.path = opened.writeTo;
    this.unlock = opened.unlock;
    this.hunt = {
      format: HUNT_FORMAT,
      seed: plan.settings.seed,
      rides: 0,
      clocks: { simulated: 0, wall: 0 },
      found: [],
      unrepeated: [],
      worst: [],
      searches: [],
    };
  }

  static async open(plan: HuntPlan): Promise<HuntFolder> {
    const results = { ...(await emptyResults(plan)), against: undefined };
    const folder = new HuntFolder(await openRunFolder(plan.settings.output, plan.cwd, plan.inputs), results, plan);
    await mkdir(join(folder.path, 'logs'), { recursive: true });
    await folder.save();
    return folder;
  }

  logFileOf(rideId: string): string {
    return join(this.path, logPath(rideId));
  }

  /** Takes in what the hunt tells of all its rides, kept or not. */
  count(trials: Trial[]): void {
    const { hunt, results } = this;
    hunt.rides += trials.length;
    for (const { result } of trials) if (hunt.clocks) hunt.clocks[result.clock ?? results.clock]++;
    const refused = [hunt, ...trials.map(({ result }) => result)].flatMap((each) => each.refusedConnections ?? []);
    if (refused.length > 0) hunt.refusedConnections = [...new Set(refused)];
  }

  cover(plugin: string, coverage: Coverage): void {
    const sum = this.covered.get(plugin) ?? new CoverageSum();
    this.covered.set(plugin, sum);
    sum.add(coverage);
  }

  async keep({ result, recording }: Trial): Promise<void> {
    if (!recording || this.results.rides.some(({ id }) => id === result.id)) return;
    await writeRecording(join(this.path, result.recording), recording);
    this.results.rides.push(result);
    if (result.status !== 'error') this.results.server = combine(this.results.server, recording.header.server);
  }

  /** Keeps the ride, and writes the scenario that rides it again. */
  async shelve(shelf: Shelf, target: PlannedRide, trial: Trial, comment: string[]): Promise<KeptRide> {
    const { scenario, plugin, identity } = target;
    const { options, settings, cwd } = this.plan;
    const { lag, heading, result } = trial;
    const file = this.freeName(shelf, target);
    await writeAtomically(join(this.path, file), scenarioFileOf(scenario, identity.seed, result, comment, cwd));
    await this.keep(trial);
    const again = runOptionsOf(options, { scenarios: [relative(cwd, join(this.opened.path, file))] });
    const command = commandOf(again, { ...settings, tps: undefined, latencyMs: undefined, seed: 1 }, cwd);
    this.results.commands = { ...this.results.commands, [result.id]: command };
    return { scenario: scenario.name, plugin: plugin.name, file, lag, heading, ride: result.id };
  }

  async save(): Promise<void> {
    this.results.wallSeconds = (Date.now() - Date.parse(this.results.startedAt)) / 1000;
    this.results.versions.java = this.results.server.java;
    const unfinished = this.plan.targets.length - this.hunt.searches.length;
    if (unfinished > 0) this.hunt.unfinished = unfinished;
    else delete this.hunt.unfinished;
    await writeHunt(this.path, this.hunt);
    await writeResults(this.path, this.results);
  }

  /** Writes the reports, and gives the folder that they end up in. Of the logs it leaves those of the kept rides. */
  async close(): Promise<string> {
    const kept = [...this.results.rides.map(({ id }) => id), ...keptRidesOf(this.hunt).map(({ file }) => file)].map(
      logPath,
    );
    for (const name of await readdir(join(this.path, 'logs'))) {
      if (name.endsWith(LOG_SUFFIX) && !kept.includes(`logs/${name}`)) await rm(join(this.path, 'logs', name));
    }
    if (this.covered.size > 0) await this.writeCoverage();
    await this.save();
    await writeReports(this.path, this.results);
    return this.opened.finish(this.results);
  }

  private async writeCoverage(): Promise<void> {
    let file = 'lcov.info';
    for (let count = 2; this.opened.isTaken(file); count++) file = `lcov-${count}.info`;
    await writeAtomically(join(this.path, file), await lcovOf(this.covered, this.plan.cwd));
    this.hunt.coverage = file;
  }

  /** The scenario's name if that is free, else with the plugin's, else with a number too. */
  private freeName(shelf: Shelf, { scenario, plugin }: PlannedRide): string {
    const [own, plugins] = [scenario.name, plugin.name].map((name) =>
      [...name.replace(/[^\p{L}\p{N}_.+-]+/gu, '-').replace(/^[.-]+|[.-]+$/g, '')]
        .slice(0, MOST_NAME_CHARACTERS)
        .join(''),
    );
    for (let count = own && !RESERVED.test(own) ? 0 : 1; ; count++) {
      const file = `${shelf}/${[own, count > 0 && plugins, count > 1 && count].filter(Boolean).join('-')}.yaml`;
      if (!this.opened.isTaken(file)) return file;
    }
  }
}
