import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Failure, HuntRanges, HuntResults, PlannedRide, Recording, Results, Tried } from '../model/index.js';
import { huntStatus } from '../report/exit-status.js';
import { readOptions } from '../run/given-options.js';
import { planRun } from '../run/plan/plan.js';
import { type GettingReady, refuseUnrideable } from '../run/run.js';
import { openRunner } from '../run/runner/index.js';
import type { RideOrder, RideRunner } from '../run/runner/runner.js';
import { capabilitiesOf } from '../servers/choice.js';
import { portableRecording } from '../store/portable.js';
import { noteSlowStart } from '../store/slow-starts.js';
import { candidates } from './candidates.js';
import { HuntFolder, type Shelf } from './folder.js';
import {
  type GivenHuntOptions,
  HUNT_KEYS,
  type HuntOptions,
  type HuntPlan,
  planHunt,
  runOptionsOf,
} from './options.js';
import { type Method, type Pursuit, pursue, untilStopped } from './pursuit.js';
import { SECOND_CHANCES } from './search.js';
import { rangesOf } from './targets.js';
import { failed, type Trial, Trials } from './trials.js';
import { type Confirmation, tellFind, verdictOf } from './verdict.js';
import { lagInWords, tellCause } from './words.js';

export interface Hunt extends HuntResults {
  /** Holds hunt.json and found/, and all that a run's folder does. */
  folder: string;
  /** Of the rides that matter: those with no lag, and those that `found`, `unrepeated` and `worst` name. */
  results: Results;
  /** What the command line would exit with. */
  exitStatus: 0 | 1 | 3;
}

/** With `--time`, the search of a scenario leaves this share of its time for shrinking. */
const SHRINKING_SHARE = 0.2;

/** Does what `wakeline hunt` does. Bad input is a `UsageError`. */
export async function hunt(options: GivenHuntOptions = {}): Promise<Hunt> {
  return carryOutHunt(await planHunt(readOptions<HuntOptions>(options, HUNT_KEYS)));
}

/** `warm` is a runner that outlives this hunt. */
export async function carryOutHunt(
  plan: HuntPlan & GettingReady,
  warm?: RideRunner,
  method: Method = { candidates, shrinks: true },
): Promise<Hunt> {
  const { targets, settings, options } = plan;
  const { signal = new AbortController().signal, timeMs = Number.POSITIVE_INFINITY } = options;
  const end = performance.now() + timeMs;
  refuseUnrideable(settings.choice, targets);
  const plugins = [...new Set(targets.map(({ plugin }) => plugin))];
  const runner = warm ?? (await openRunner(settings.choice, plugins, settings.workers, signal, plan.onProgress));
  let folder: HuntFolder | undefined;
  try {
    folder = await HuntFolder.open(plan);
    plan.onReady?.();
    for (const [index, target] of targets.entries()) {
      const shareMs = (end - performance.now()) / (targets.length - index);
      const searchEnd = performance.now() + shareMs * (1 - SHRINKING_SHARE);
      const hunter = new Hunter(plan, target, folder, runner, signal);
      const hunting = hunter.hunt(method, searchEnd, end);
      warmSpareWorkers(plan, target, folder, runner);
      await hunting;
      await folder.save();
    }
  } catch (error) {
    await folder?.unlock();
    throw error;
  } finally {
    if (!warm) await runner.close();
  }
  const path = await folder.close().finally(folder.unlock);
  return { ...folder.hunt, folder: path, results: folder.results, exitStatus: huntStatus(folder.hunt) };
}

/** The search waits for the rides with no lag. The other workers would start their servers only then, and hold it up again. */
function warmSpareWorkers({ settings }: HuntPlan, ride: PlannedRide, folder: HuntFolder, runner: RideRunner): void {
  const { info, repeatable } = capabilitiesOf(settings.choice);
  if (!info.real || !repeatable) return;
  for (let worker = ride.scenario.start.headings.length; worker < settings.workers; worker++) {
    // What goes wrong here goes wrong in the hunt's own ride too.
    runner.ride({ ride, logFile: folder.logFileOf(`${ride.identity.id}/spare${worker}`) }).catch(() => {});
  }
}

/** Hunts one scenario with one plugin, and files what comes of it. */
class Hunter {
  private readonly trials: Trials;
  private readonly ranges: HuntRanges;

  constructor(
    private readonly plan: HuntPlan,
    private readonly target: PlannedRide,
    private readonly folder: HuntFolder,
    runner: RideRunner,
    private readonly signal: AbortSignal,
  ) {
    const { onRide, worst } = plan.options;
    this.ranges = rangesOf(target.scenario, capabilitiesOf(plan.settings.choice).lacks);
    this.trials = new Trials(target, {
      ride: (ride) => this.rideOn(runner, { ride, logFile: folder.logFileOf(ride.identity.id) }),
      workers: plan.settings.workers,
      metric: worst,
      onTrial: (trial, coverage) => {
        if (coverage && plan.options.coverage) folder.cover(target.plugin.name, coverage);
        onRide?.({
          ...triedOf(trial),
          scenario: target.scenario.name,
          plugin: target.plugin.name,
          clock: trial.result.clock,
          escapes: trial.result.escapes,
        });
      },
    });
  }

  async hunt(method: Method, searchEnd: number, end: number): Promise<void> {
    const { plan, target, trials, folder } = this;
    const { scenario, plugin } = target;
    const { rides, worst: metric } = plan.options;
    const terms = {
      ...method,
      ranges: this.ranges,
      seed: plan.settings.seed,
      expect: scenario.expect,
      headings: scenario.start.headings,
      rides,
      exhaustive: metric !== undefined,
    };
    const pursuit = await pursue(trials, terms, { search: searchEnd, shrinking: end });
    for (const calm of pursuit.calms) await folder.keep(calm);
    const confirmation = await this.fileFind(pursuit, method);
    const { unrepeated, worst } = pursuit;
    if (unrepeated && !confirmation) folder.hunt.unrepeated.push(await this.fileUnrepeated(unrepeated, unrepeated));
    if (metric && typeof worst?.value === 'number') {
      const comment = `The largest ${metric} that a hunt found: ${worst.value}, with ${lagInWords(worst.lag)}.`;
      folder.hunt.worst.push({
        ...(await folder.shelve('worst', target, worst, [comment])),
        metric,
        value: worst.value,
      });
    }
    folder.count(trials.seen);
    folder.hunt.searches.push({
      scenario: scenario.name,
      plugin: plugin.name,
      ...verdictOf({ pursuit, confirmation, trials, ranges: terms.ranges, metric }),
      ranges: terms.ranges,
      seconds: Math.round(pursuit.calms[0]?.lengthMs ?? 0) / 1000,
      reach: trials.coverage.reach(),
      tried: trials.seen.map(triedOf),
    });
  }

  private async fileFind(pursuit: Pursuit, { shrinks }: Method): Promise<Confirmation | undefined> {
    const { failure, window } = pursuit;
    const trial = window?.middle ?? pursuit.smallest;
    if (!failure || !trial) return undefined;
    const comment = [tellFind(pursuit, this.trials, this.ranges), tellCause(trial)];
    const find = await this.file('found', trial, failure, comment);
    const confirmation = shrinks ? await this.confirm(find.file) : {};
    if (confirmation.fresh && !failed(confirmation.fresh)) {
      await rm(join(this.folder.path, find.file));
      this.folder.hunt.unrepeated.push(await this.fileUnrepeated(trial, failure));
    } else this.folder.hunt.found.push({ ...find, windowMs: window?.startsMs, confirmed: Boolean(confirmation.fresh) });
    return confirmation;
  }

  private fileUnrepeated(trial: Trial, first: Trial): Promise<Failure> {
    return this.file('unrepeated', trial, first, ['This failed in a hunt, and did not fail again.', tellCause(trial)]);
  }

  /** `first` is the ride of the search that `trial` was shrunk from. */
  private async file(shelf: Shelf, trial: Trial, first: Trial, comment: string[]): Promise<Failure> {
    const kept = await this.folder.shelve(shelf, this.target, trial, comment);
    return { ...kept, afterRides: this.trials.of('search').indexOf(first) + 1, reason: trial.result.reason ?? '' };
  }

  /** Rides the file as `wakeline run` would, on a server that has ridden nothing. */
  private async confirm(file: string): Promise<Confirmation> {
    const { plan, target, folder, signal } = this;
    const confirmation: Confirmation = {};
    if (signal.aborted) return confirmation;
    const { rides } = await planRun(runOptionsOf(plan.options, { scenarios: [join(folder.path, file)] }));
    const ride = rides.find(({ plugin }) => plugin.name === target.plugin.name) as PlannedRide;
    const runner = await openRunner({ ...plan.settings.choice, keep: false }, [ride.plugin], 1);
    await untilStopped(async () => {
      for (let chance = 0; chance < SECOND_CHANCES; chance++) {
        const fresh = this.trials.note(await this.rideOn(runner, { ride, logFile: folder.logFileOf(file) }), 'confirm');
        confirmation.fresh = fresh;
        if (failed(fresh) || fresh.result.repeatable) return;
      }
    }).finally(() => runner.close());
    return confirmation;
  }

  private async rideOn(runner: RideRunner, order: RideOrder): Promise<Recording | undefined> {
    if (this.signal.aborted) return undefined;
    const stop = (): void => void runner.close();
    this.signal.addEventListener('abort', stop);
    const recording = await runner.ride(order).finally(() => this.signal.removeEventListener('abort', stop));
    if (recording) noteSlowStart(this.folder.results, recording);
    return recording && { ...portableRecording(recording, this.plan.cwd), coverage: recording.coverage };
  }
}

function triedOf({ lag, heading, phase, outcome, value }: Trial): Tried {
  return { lag, heading, phase, outcome, value };
}
