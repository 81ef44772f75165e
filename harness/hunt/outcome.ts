// Whether a ride that failed shows a bug, or perhaps only that the lag took away what the scenario relies on.
import { judge } from '../analysis/judge.js';
import {
  type Check,
  type Expectation,
  entriesOf,
  type Recording,
  type RideResult,
  type TrialOutcome,
} from '../model/index.js';
import { countMissesWithNoChance } from './missed-signals.js';
import { metricsOf, withBounds } from './targets.js';

export interface Judged {
  recording: Recording;
  result: RideResult;
  outcome: TrialOutcome;
}

const LOST_ITS_WAY = /^goto .* never arrived/;

/** `calm` is the same ride with no lag, unless this is that ride. */
export function judgeTrial(ridden: Recording, calm?: Judged): Judged {
  const first = judge(ridden);
  // Such as the gap after a freeze, in a ride with no freeze. The scenario's own lag gave it a value.
  const isIdle = ({ metric, rider }: Check): boolean =>
    [first, calm?.result ?? first].every((each) => metricsOf(each, rider)[metric] === null);
  const idles = first.outcomes.some(isIdle);
  const recording = idles ? withExpectations(ridden, (all) => withBounds(all, (check) => !isIdle(check))) : ridden;
  const result = idles ? judge(recording) : first;
  // All that could be checked has held in a ride that its own fault cut short.
  const held = result.findings.every(({ kind, severity }) => severity !== 'failure' || kind === 'cut-short');
  if (result.status !== 'failed') return { recording, result, outcome: held ? 'held' : 'unjudged' };
  return { recording, result, outcome: calm && isStarved(recording, result, calm.recording) ? 'starved' : 'failed' };
}

function withExpectations({ header, entries }: Recording, change: (all: Expectation[]) => Expectation[]): Recording {
  return { header: { ...header, scenario: { ...header.scenario, expect: change(header.scenario.expect) } }, entries };
}

function isStarved(recording: Recording, result: RideResult, calm: Recording): boolean {
  const failures = result.findings.filter(({ severity }) => severity === 'failure');
  const others = failures.filter(({ kind }) => kind !== 'expectation' && kind !== 'signal');
  if (others.some(({ message }) => !LOST_ITS_WAY.test(message))) return false;
  const unmetSignals = result.signalChecks?.filter(({ met }) => met === false).length ?? 0;
  if (unmetSignals > countMissesWithNoChance(recording, result, calm)) return false;
  const cutShort = others.length > 0 || entriesOf(recording, 'until').some(({ met }) => !met);
  return result.outcomes.every((check) => check.met || check.inDoubt || followsFromLag(check, cutShort));
}

/** The server's speed is the lag itself, and a boat that is slowed or stopped gets less far. */
function followsFromLag({ metric, bound, value }: Check, cutShort: boolean): boolean {
  return value === null || metric === 'achievedTps' || (bound === 'atLeast' && (cutShort || metric === 'handOffs'));
}
