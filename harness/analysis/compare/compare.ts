import {
  asOtherRiders,
  type Comparison,
  type Contrast,
  type FailureSort,
  type Results,
  type RideResult,
} from '../../model/index.js';
import { UsageError } from '../../support/errors.js';
import { type Group, groupBy } from '../../support/group.js';
import { differencesBetween } from './differences.js';
import { changesBetween } from './noise.js';
import { hasVerdict, isTrusted, lagKey } from './spread.js';

type Repeats = Group<RideResult>;

/** Compares with the baseline, if there is one, and by `results.against`, if it is set. */
export function compare(results: Results, baseline?: Results): Comparison | undefined {
  const contrasts = [
    ...(baseline ? [betweenRuns(baseline, results)] : []),
    ...(results.against === undefined ? [] : [betweenPlugins(results, results.against)]),
  ];
  if (contrasts.length === 0) return undefined;
  const regressions = new Set(contrasts.flatMap(({ worse }) => worse.map(({ trial }) => trial.id))).size;
  // An old build fails the test of the very bug that the new one mends.
  const excused = idsOf(results.rides.filter((ride) => ride.plugin === results.against && hasFailed(ride)));
  const failures = baseline && sortFailures(baseline, results);
  return { contrasts, regressions, failures, ...(excused.length > 0 && { excused }) };
}

/** A comparison of nothing must not pass for one that found nothing. */
export function refuseEmptyComparison(results: Results, comparison: Comparison | undefined): void {
  // A part of a run may hold no pair, through no fault of the user's.
  if (results.unfinished.length > 0 || results.shard) return;
  const empty = comparison?.contrasts.find(({ compared, unmeasured }) => compared + unmeasured === 0);
  if (!empty) return;
  if (empty.against !== undefined) {
    const plugins = [...new Set(results.rides.map(({ plugin }) => plugin))].join(', ');
    throw new UsageError(`--against expects "${empty.against}" and another plugin in the run, which has: ${plugins}.`);
  }
  throw new UsageError(
    `No rides match: the baseline has ${sample(empty.gone)}, and the new run has ${sample(empty.added)}. ` +
      'Rides match by scenario, plugin name, lag and heading. A name in wakeline.yaml stays when a jar is renamed.',
  );
}

function betweenRuns(base: Results, next: Results): Contrast {
  const before = groupBy(base.rides, trialKey);
  const after = groupBy(next.rides, trialKey);
  const pairs = [...after].map(([key, repeats]) => [before.get(key), repeats] as const);
  const unfinished = new Set(next.unfinished);
  return {
    ...contrastOf(pairs, base.seed === next.seed),
    added: idsOf(next.rides.filter((ride) => !before.has(trialKey(ride)))),
    gone: idsOf(base.rides.filter((ride) => !after.has(trialKey(ride)) && !unfinished.has(ride.id))),
    differences: differencesBetween(base, next),
  };
}

function betweenPlugins({ rides }: Results, against: string): Contrast {
  const trials = groupBy(rides, trialKey);
  const others = [...trials.values()].filter(([{ plugin }]) => plugin !== against);
  // No plugin is there for scale. That it does worse than a plugin is no regression, unless nothing else was asked.
  const rivals = others.filter(([{ plugin }]) => plugin !== 'none');
  const pairs = (rivals.length > 0 ? rivals : others).map(
    (repeats) => [trials.get(trialKey({ ...repeats[0], plugin: against })), repeats] as const,
  );
  return { against, ...contrastOf(pairs, true), added: [], gone: [], differences: [] };
}

function contrastOf(
  pairs: (readonly [Repeats | undefined, Repeats])[],
  sameSeed: boolean,
): Pick<Contrast, 'compared' | 'unmeasured' | 'worse' | 'better'> {
  const matched = pairs.filter((pair): pair is [Repeats, Repeats] => pair[0] !== undefined);
  const measured = matched.filter((pair) => pair.every((repeats) => repeats.some(isTrusted)));
  const changes = measured.flatMap(([before, after]) => {
    const { id, scenario, plugin, lag, heading } = after[0];
    const trial = { id, scenario, plugin, lag, heading };
    const earlier = groupBy(before.flatMap(asOtherRiders), ({ rider }) => rider);
    const ofOthers = [...groupBy(after.flatMap(asOtherRiders), ({ rider }) => rider)].flatMap(([rider, rides]) =>
      changesBetween(earlier.get(rider) ?? [], rides, sameSeed).map((change) => ({ rider, ...change })),
    );
    return [...changesBetween(before, after, sameSeed), ...ofOthers].map((change) => ({ trial, ...change }));
  });
  return {
    compared: measured.length,
    unmeasured: matched.length - measured.length,
    worse: changes.filter(({ before, after }) => after.mean > before.mean),
    better: changes.filter(({ before, after }) => after.mean < before.mean),
  };
}

function sortFailures(base: Results, next: Results): FailureSort {
  const failedBefore = new Set(base.rides.filter(hasFailed).map(trialKey));
  const failed = next.rides.filter(hasFailed);
  const failedNow = new Set(failed.map(trialKey));
  const mended = (key: string): boolean => failedBefore.has(key) && !failedNow.has(key);
  return {
    new: idsOf(failed.filter((ride) => !failedBefore.has(trialKey(ride)))),
    ongoing: idsOf(failed.filter((ride) => failedBefore.has(trialKey(ride)))),
    infrastructure: idsOf(next.rides.filter((ride) => !hasVerdict(ride))),
    fixed: idsOf(next.rides.filter((ride) => ride.status === 'passed' && mended(trialKey(ride)))),
  };
}

function trialKey({ scenario, plugin, lag, heading }: RideResult): string {
  return JSON.stringify([scenario, plugin, heading]) + lagKey(lag);
}

function hasFailed({ status }: RideResult): boolean {
  return status === 'failed';
}

function idsOf(rides: RideResult[]): string[] {
  return rides.map(({ id }) => id);
}

function sample([first, ...rest]: string[]): string {
  if (first === undefined) return 'no rides';
  return rest.length > 0 ? `${first} and ${rest.length} more` : first;
}
