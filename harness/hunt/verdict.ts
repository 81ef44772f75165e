// What the hunt of one scenario comes to, and all that there is to say of it.
import type { HuntRanges, MetricName, Search } from '../model/index.js';
import { counted, unitOf } from '../report/content/words.js';
import { tellReach } from './coverage.js';
import type { Pursuit } from './pursuit.js';
import { failed, type Trial, type Trials } from './trials.js';
import { heldMilderOf, lagInWords, tellCause, tellCoverage, tellEdges, tellFailure } from './words.js';

/** With more than this share of its rides unjudged, a search that found nothing proves little. */
const MOST_UNJUDGED_SHARE = 0.1;
const ENDS: Partial<Record<Required<Pursuit>['end'], string>> = {
  interrupted: ', before the hunt was interrupted',
  time: ', before the time ran out',
  exhausted: ', after which the ranges gave no new lag',
};
const STARVED =
  'This lag may only leave the server too little time. If the ride is not meant to bear it, wait with until and a longer within, or narrow the ranges under hunt.';

export interface Confirmation {
  /** The ride of the found file on a fresh server, unless the hunt was interrupted first. */
  fresh?: Trial;
}

interface Evidence {
  pursuit: Pursuit;
  /** Absent if nothing was found. */
  confirmation?: Confirmation;
  trials: Trials;
  ranges: HuntRanges;
  metric?: MetricName;
}

type Sentence = string | false | undefined;
type Told = [Search['verdict'], ...Sentence[]];

export function verdictOf(evidence: Evidence): Pick<Search, 'verdict' | 'words'> {
  const [verdict, ...sentences] = tellCalm(evidence) ?? tellFound(evidence) ?? tellNotFound(evidence);
  const worst = tellWorst(evidence);
  const escaped = evidence.trials.seen.find(({ result }) => result.escapes.length > 0)?.result.escapes[0];
  const words = [
    ...(verdict === 'nothing found' ? [worst, ...sentences] : [...sentences, worst]),
    escaped && `Some rides left the simulation, so the same seed may give another hunt. ${escaped}`,
  ];
  return { verdict, words: words.filter((each) => typeof each === 'string') };
}

export function tellFind({ smallest, window, calms }: Pursuit, trials: Trials, ranges: HuntRanges): string {
  return tellFailure(smallest as Trial, window, calms.length > 1, heldMilderOf(smallest as Trial, trials, ranges));
}

function tellCalm({ pursuit: { calms, end } }: Evidence): Told | undefined {
  const failing = calms.find(failed);
  if (failing) return ['fails with no lag', 'It already fails with no lag.', tellCause(failing)];
  const unjudged = calms.find(({ outcome }) => outcome === 'unjudged');
  if (unjudged) return ['unsure', 'The ride with no lag could not be judged.', unjudged.result.reason];
  return calms.length === 0 && end === 'interrupted'
    ? ['unsure', 'The hunt was interrupted before this one.']
    : undefined;
}

function tellFound({ pursuit, confirmation, trials, ranges }: Evidence): Told | undefined {
  const { smallest, failure, window, stopped } = pursuit;
  if (!confirmation || !smallest || !failure) return undefined;
  const { fresh } = confirmation;
  const shown = window?.middle ?? smallest;
  if (fresh && !failed(fresh)) {
    const then = fresh.outcome === 'held' ? 'it held' : `it could not be judged: ${fresh.result.reason}`;
    const cause = 'The plugin may keep something from one ride to the next.';
    const first = `It failed with ${lagInWords(shown.lag)}, but that did not repeat. On a fresh server ${then}`;
    return ['did not repeat', first.replace(/\.?$/, '.'), tellCause(shown), fresh.outcome === 'held' && cause];
  }
  const rides = counted(trials.of('search').indexOf(failure) + 1, 'ride');
  return [
    'found',
    tellFind(pursuit, trials, ranges),
    tellCause(shown),
    smallest.outcome === 'starved' && STARVED,
    ...tellEdges(smallest, window, trials, ranges),
    stopped &&
      `${stopped === 'time' ? 'The time ran out' : 'The hunt was interrupted'}, so a milder lag may fail it too.`,
    `Found after ${rides}, and ${fresh ? 'confirmed' : 'not confirmed'} on a fresh server.`,
  ];
}

function tellNotFound({ pursuit: { end, unrepeated, calms }, trials, ranges, metric }: Evidence): Told {
  const searched = trials.of('search');
  const judged = searched.filter(({ outcome }) => outcome !== 'unjudged');
  const unjudged = searched.filter(({ outcome }) => outcome === 'unjudged');
  const rides = `${counted(judged.length, 'ride')}${(end && ENDS[end]) ?? ''}`;
  const reach = trials.coverage.reach();
  const cutShort = judged.filter(({ result }) => result.findings.some(({ kind }) => kind === 'cut-short')).length;
  const coverage = [
    cutShort > 0 && `In ${cutShort} of them a fault cut the steps short, so that not all could be checked.`,
    tellCoverage(judged, ranges),
    ...(reach ? tellReach(reach) : []),
    unjudged[0] && `${unjudged.length} more could not be judged. The first: ${unjudged[0].result.reason}`,
  ];
  if (unrepeated) {
    const first = `It failed with ${lagInWords(unrepeated.lag)}, but that did not repeat.`;
    return ['did not repeat', first, tellCause(unrepeated), `Nothing failed twice in ${rides}.`, ...coverage];
  }
  const checked = judged.some(({ result }) => result.checks > 0 || result.signalChecks);
  const isSure =
    end !== 'interrupted' &&
    end !== 'unjudged' &&
    judged.length - cutShort > calms.length &&
    unjudged.length <= searched.length * MOST_UNJUDGED_SHARE &&
    (metric ? trials.worst !== undefined : checked);
  const first = checked ? `Nothing failed in ${rides}.` : `Nothing was checked but exceptions, in ${rides}.`;
  return [isSure ? 'nothing found' : 'unsure', first, ...coverage];
}

function tellWorst({ pursuit: { worst, calms }, metric }: Evidence): Sentence {
  if (!metric || calms.length === 0) return undefined;
  if (!worst) return `${metric} had no value in any ride.`;
  const where = calms.length > 1 ? ` at heading ${worst.heading}` : '';
  return `The largest ${metric} was ${worst.value}${unitOf(metric)}, with ${lagInWords(worst.lag)}${where}.`;
}
