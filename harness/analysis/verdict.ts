// Weighs what went wrong in a ride against how well it was measured.
import type { Check, Finding, Status } from '../model/index.js';
import { tellUnmet } from './expectations.js';
import { AT_THE_END, type Failure } from './failure.js';
import { beyondLatenessTest, isNearMiss, tellNearMisses } from './lateness.js';
import type { Measurement } from './measure.js';

export interface Evidence {
  /** The first rider's comes first. */
  riders: [Measurement, ...(Measurement & { name: string })[]];
  /** Why the ride could not run. */
  errors: Finding[];
  /** The plugin threw, or hung the server. */
  pluginFaults: Finding[];
  /** Of the steps and the signals. */
  failures: Failure[];
  outcomes: Check[];
  /** Checks that the recording can't decide. */
  undecided: Finding[];
}

export interface Verdict {
  status: Status;
  /** The findings that gave the status. */
  decisive: Finding[];
  /** What else a reader of a failed ride must know. */
  besides: Finding[];
  /** It failed, and its instruments were too far off for its figures to count. */
  mistimed: boolean;
  /** Whether this check of a failed ride could have gone the other way on a quiet machine. */
  isInDoubt(check: object): boolean;
}

export function verdictOf({ riders, errors, pluginFaults, failures, outcomes, undecided }: Evidence): Verdict {
  const [first, ...others] = riders;
  const { doubts } = (riders.find(({ instruments }) => instruments.doubts.length > 0) ?? first).instruments;
  const trustedUntilMs = Math.min(...riders.map(({ instruments }) => instruments.trustedUntilMs));
  const unmodelled = riders.flatMap((rider) => rider.unmodelled.doubts);
  const modelledUntilMs = Math.min(...riders.map((rider) => rider.unmodelled.sinceMs));
  const unmet = outcomes.filter(({ met }) => !met);
  const firm = new Set(
    riders.flatMap((rider, index) => {
      if (unmodelled.length > 0) return [];
      const own = unmet.filter((check) => check.rider === others[index - 1]?.name);
      return own.filter(
        doubts.length > 0 ? beyondLatenessTest(rider, trustedUntilMs) : (check) => !isNearMiss(check, rider),
      );
    }),
  );
  const events = riders.flatMap(({ findings }) => findings);
  const standing: Failure[] = [
    ...failures.filter(({ settledMs }) => settledMs < Math.min(trustedUntilMs, modelledUntilMs)),
    ...unmet
      .filter((check) => firm.has(check))
      .map((check) => ({ finding: tellUnmet(check, events), settledMs: AT_THE_END, check })),
  ];
  const explained = unmet.filter((check) => !firm.has(check));
  const allDoubts = [...unmodelled, ...doubts];
  const unsure = allDoubts.length > 0 ? allDoubts : tellNearMisses(explained, first);
  const found = standing.map(({ finding }) => finding);

  if (pluginFaults.length === 0 && errors.length > 0) return withoutFailure('error', errors);
  if (pluginFaults.length + found.length === 0) {
    const reasons = [...unsure, ...undecided];
    return withoutFailure(reasons.length > 0 ? 'inconclusive' : 'passed', reasons);
  }
  return {
    status: 'failed',
    decisive: pluginFaults.length > 0 ? pluginFaults : found,
    besides: [
      ...(pluginFaults.length > 0 ? found : []),
      ...unsure.map((doubt): Finding => ({ ...doubt, severity: 'note' })),
    ],
    mistimed: doubts.length > 0,
    isInDoubt: (check) =>
      allDoubts.length > 0 ? !standing.some((each) => each.check === check) : explained.includes(check as Check),
  };
}

function withoutFailure(status: Status, decisive: Finding[]): Verdict {
  return { status, decisive, besides: [], mistimed: false, isInDoubt: () => false };
}
