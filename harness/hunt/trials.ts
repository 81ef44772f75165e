// Rides a hunt's attempts. Several may be under way, but they are looked at, and counted, in the order that they were
// asked for. So the number of workers changes nothing.
import { isTrusted } from '../analysis/compare/spread.js';
import {
  type Attempt,
  type Coverage,
  type EntryOf,
  entriesOf,
  type MetricName,
  type PlannedRide,
  type Recording,
  type RideResult,
  type Tried,
} from '../model/index.js';
import { rideId } from '../run/plan/ride-id.js';
import { CoverageSum } from './coverage.js';
import { isCalm, keyOf } from './lags.js';
import { type Moment, momentsInCode, momentsOf } from './moments.js';
import { Novelty } from './novelty.js';
import { type Judged, judgeTrial } from './outcome.js';

export interface Trial extends Tried {
  result: RideResult;
  moments: Moment[];
  /** If it reached anything that no ride before it did: when. */
  novel?: Moment[];
  work: EntryOf<'work'>[];
  /** A plugin's code ran beside the main thread. */
  usesThreads: boolean;
  /** From the first step to the end of the recording. */
  lengthMs: number;
  /** Kept only if a report may want it: with no lag, when it did not hold, or at the largest value. */
  recording?: Recording;
}

export interface TrialOptions {
  /** Gives nothing once the hunt has been interrupted. */
  ride(ride: PlannedRide): Promise<Recording | undefined>;
  workers: number;
  metric?: MetricName;
  onTrial?(trial: Trial, coverage?: Coverage): void;
}

/** No more can be ridden. */
export class Stopped extends Error {
  constructor(readonly by: 'interrupted' | 'time') {
    super(by);
  }
}

export class Trials {
  /** In order. */
  readonly seen: Trial[] = [];
  /** The first of those with the largest value. */
  worst: Trial | undefined;
  /** On `performance.now()`. After it no new attempt is begun. */
  deadline = Number.POSITIVE_INFINITY;
  readonly coverage = new CoverageSum();
  private readonly novelty = new Novelty();
  private readonly known = new Map<string, Trial>();
  private readonly underWay = new Map<string, Promise<Recording | undefined>>();
  /** By heading. */
  private readonly calm = new Map<number, Judged>();

  /** Attempts replace the lag and the heading of `base`. */
  constructor(
    private readonly base: PlannedRide,
    private readonly options: TrialOptions,
  ) {}

  /** An attempt that was ridden before is not ridden again. */
  async *each(attempts: Attempt[], phase: Trial['phase']): AsyncGenerator<Trial> {
    const { workers } = this.options;
    // Most of a search's rides hold, so a worker that is quicker than the others is not made to wait for them.
    const ahead = phase === 'search' ? 2 * workers - 1 : workers;
    for (const [index, attempt] of attempts.entries()) {
      const key = keyOf(attempt);
      if (!this.known.has(key)) {
        if (performance.now() >= this.deadline) throw new Stopped('time');
        for (const next of attempts.slice(index, index + ahead)) this.order(next);
        const recording = await this.underWay.get(key);
        this.underWay.delete(key);
        this.known.set(key, this.note(recording, phase));
      }
      yield this.known.get(key) as Trial;
    }
  }

  async first(attempts: Attempt[], phase: Trial['phase'], test: (trial: Trial) => boolean): Promise<Trial | undefined> {
    for await (const trial of this.each(attempts, phase)) if (test(trial)) return trial;
    return undefined;
  }

  async again(attempt: Attempt, phase: Trial['phase']): Promise<Trial> {
    return this.note(await this.ride(attempt), phase);
  }

  find(attempt: Attempt): Trial | undefined {
    return this.known.get(keyOf(attempt));
  }

  of(phase: Trial['phase']): Trial[] {
    return this.seen.filter((trial) => trial.phase === phase);
  }

  /** Judges and counts a ride, wherever it was ridden. */
  note(ridden: Recording | undefined, phase: Trial['phase']): Trial {
    if (!ridden) throw new Stopped('interrupted');
    const { metric, onTrial } = this.options;
    const { lag, heading } = ridden.header;
    const { coverage, ...stored } = ridden;
    const judged = judgeTrial(stored, isCalm(lag) ? undefined : this.calm.get(heading));
    const { recording, result, outcome } = judged;
    const value = metric && (isTrusted(result) ? result.metrics[metric] : null);
    const lengthMs = Math.max(0, recording.entries.at(-1)?.t ?? 0);
    const moments = momentsOf(recording);
    const work = entriesOf(recording, 'work');
    const trial: Trial = {
      ...{ lag, heading, phase, outcome, value, result, lengthMs, work },
      moments: [...momentsInCode(coverage?.reached ?? []), ...moments],
      novel: this.novelty.take(ridden, moments),
      usesThreads: Boolean(coverage?.usesThreads),
    };
    if (coverage) this.coverage.add(coverage);
    const largest = this.worst?.value ?? Number.NEGATIVE_INFINITY;
    if (typeof value === 'number' && value > largest && phase !== 'confirm') this.worst = trial;
    const isLargest = typeof value === 'number' && value >= largest && (phase !== 'search' || trial === this.worst);
    if (isCalm(lag) || outcome !== 'held' || isLargest) trial.recording = recording;
    if (isCalm(lag)) this.calm.set(heading, judged);
    this.seen.push(trial);
    onTrial?.(trial, coverage);
    return trial;
  }

  private order(attempt: Attempt): void {
    const key = keyOf(attempt);
    if (this.known.has(key) || this.underWay.has(key)) return;
    const riding = this.ride(attempt);
    // It may never be looked at.
    riding.catch(() => {});
    this.underWay.set(key, riding);
  }

  private ride({ lag, heading }: Attempt): Promise<Recording | undefined> {
    const apart = { ...this.base.identity, lag, heading };
    const identity = { ...apart, id: rideId(this.base.scenario.name, apart) };
    const countsItems = this.options.metric === 'extraItems';
    return this.options.ride({ ...this.base, identity, countsItems, covers: { withMap: isCalm(lag) } });
  }
}

export function failed({ outcome }: Trial): boolean {
  return outcome === 'failed' || outcome === 'starved';
}

/** The test of a ride that fails as this one does. A bug must not be shrunk into a ride that is merely starved. */
export function failsLike({ outcome }: Trial): (trial: Trial) => boolean {
  return outcome === 'starved' ? failed : (trial) => trial.outcome === 'failed';
}
