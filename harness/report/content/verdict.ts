// What a reader is told first, of a ride and of a run.

import { hasVerdict } from '../../analysis/compare/spread.js';
import type { Comparison, HuntResults, Results, RideResult, Search } from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import { counted, tellLeftOut } from './words.js';

/** Worst first. A ride that passed reads as one of the last three, by what was expected of it. */
const OUTCOMES = ['failed', 'error', 'inconclusive', 'fault reproduced', 'passed', 'measured'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const MOST_CAUSES = 3;

type Judged = Pick<RideResult, 'id' | 'status' | 'checks' | 'outcomes'>;

export function outcomeOf({ status, checks, outcomes }: Judged): Outcome {
  if (status !== 'passed') return status;
  if (checks === 0) return 'measured';
  return outcomes.some(({ control }) => control) ? 'fault reproduced' : 'passed';
}

/** Worst first. */
export function outcomesIn(rides: Judged[]): Outcome[] {
  return OUTCOMES.filter((outcome) => rides.some((ride) => outcomeOf(ride) === outcome));
}

export type Tone = 'bad' | 'unsure' | 'good' | 'neutral';

export interface RunVerdict {
  tone: Tone;
  headline: string;
  /** Such as "12 rides: 1 failed, 11 passed". */
  tally: string;
  /** What a reader must know in order to trust it, in sentences. */
  caveats: string[];
}

export const SEARCH_TONES: Record<Search['verdict'], Tone> = {
  found: 'bad',
  'fails with no lag': 'bad',
  'did not repeat': 'unsure',
  unsure: 'unsure',
  'nothing found': 'good',
};

type Run = Omit<Results, 'rides'> & { rides: (Judged & Pick<RideResult, 'clock' | 'repeatable' | 'escapes'>)[] };

export function verdictOf(run: Run, comparison?: Comparison, hunt?: HuntResults): RunVerdict {
  const [tone, headline] = (hunt && headlineOfHunt(hunt, run)) ?? headlineOf(run, comparison);
  const tally = tallyOf(run.rides, run.unfinished.length);
  const tried = hunt ? `${counted(hunt.rides, 'ride')} tried. The report keeps ${tally}` : tally;
  return { tone, headline, tally: tried, caveats: caveatsOf(run) };
}

export function tallyOf(rides: Judged[], unfinished = 0): string {
  const parts = outcomesIn(rides).map((outcome) => `${countOf(rides, outcome)} ${outcome}`);
  if (unfinished > 0) parts.push(`${unfinished} unfinished`);
  return [counted(rides.length + unfinished, 'ride'), parts.join(', ')].filter(Boolean).join(': ');
}

function countOf(rides: Judged[], outcome: Outcome): number {
  return rides.filter((ride) => outcomeOf(ride) === outcome).length;
}

function headlineOf({ rides: all, unfinished }: Run, comparison?: Comparison): [Tone, string] {
  const excused = new Set(comparison?.excused);
  const rides = all.filter(({ id }) => !excused.has(id));
  const failed = countOf(rides, 'failed');
  const news = comparison?.failures ? ` (${comparison.failures.new.filter((id) => !excused.has(id)).length} new)` : '';
  const bad = [
    failed > 0 && `${counted(failed, 'ride')} failed${news}`,
    comparison?.regressions && counted(comparison.regressions, 'regression'),
  ].filter(Boolean);
  const untrusted = rides.filter((ride) => !hasVerdict(ride)).length;
  if (bad.length > 0) return ['bad', bad.join(', ')];
  if (unfinished.length > 0) return ['unsure', 'The run was cut short'];
  if (untrusted > 0) return ['unsure', `${counted(untrusted, 'ride')} could not be judged`];
  const compared = comparison?.contrasts.some((contrast) => contrast.compared > 0) ? ', and no regression' : '';
  const whose = excused.size > 0 ? ' by all but the reference' : '';
  if (countOf(rides, 'measured') < rides.length) return ['good', `All expectations met${whose}${compared}`];
  return ['neutral', `Measured only: no expectation applied${compared}`];
}

/** Gives nothing where the kept rides, judged again since, say more than the hunt did. */
function headlineOfHunt({ searches, rides, worst, unfinished }: HuntResults, run: Run): [Tone, string] | undefined {
  const count = (tone: Tone): number => searches.filter(({ verdict }) => SEARCH_TONES[verdict] === tone).length;
  const among = (tone: Tone): string =>
    searches.length > 1 ? ` in ${count(tone)} of its ${searches.length} searches` : '';
  if (count('bad') > 0) return ['bad', `The hunt found a failure${among('bad')}`];
  if (unfinished) return ['unsure', 'The hunt was cut short'];
  if (count('unsure') > 0 || searches.length === 0) return ['unsure', `The hunt could not tell${among('unsure')}`];
  if (run.rides.some(({ status }) => status === 'failed')) return undefined;
  if (worst[0]) return ['neutral', `The hunt found the largest ${worst[0].metric} of ${counted(rides, 'ride')}`];
  return ['good', `The hunt found no failure in ${counted(rides, 'ride')}`];
}

export function caveatsOf({ server, rides, leftOut }: Pick<Run, 'server' | 'rides' | 'leftOut'>): string[] {
  const escaped = rides.filter(({ escapes }) => escapes.length > 0);
  const causes = [...new Set(escaped.flatMap(({ escapes }) => escapes))];
  const reaching = rides.filter(
    ({ clock, repeatable, escapes }) => clock === 'simulated' && !repeatable && !escapes[0],
  );
  return [
    server.unverified && `Wakeline has not been verified on Minecraft ${server.version}, so its figures may be off.`,
    escaped.length > 0 &&
      `${counted(escaped.length, 'ride')} left the simulation, and may not repeat. ${causes.slice(0, MOST_CAUSES).join(' ')}`,
    reaching.length > 0 &&
      `${counted(reaching.length, 'ride')} had connections let through by reach, and may not repeat.`,
    leftOut?.length && tellLeftOut(leftOut, server.version),
  ].filter((each) => typeof each === 'string');
}

type Explained = Partial<Pick<RideResult, 'reason' | 'findings'>>;

/** With a line for each thing that went wrong. */
export function reasonOf({ reason, findings = [] }: Explained): string | undefined {
  const failures = findings.filter(({ severity }) => severity === 'failure').map(({ message }) => message);
  return failures.join(' ') === reason ? failures.join('\n') : reason;
}

export interface Trouble {
  title: string;
  /** One for each reason, so that a cause that struck a hundred rides does not hide the others. */
  causes: { id: string; reason: string; others: string[] }[];
}

/** The rides that did not pass, in the lists that every report shows. */
export function troubleIn(rides: (Judged & Explained)[], comparison?: Comparison): Trouble[] {
  const excused = new Set(comparison?.excused);
  const failed = rides.filter(({ id, status }) => status === 'failed' && !excused.has(id));
  const ongoing = new Set(comparison?.failures?.ongoing);
  const lists = {
    [comparison?.failures ? 'New failures' : 'Failures']: failed.filter(({ id }) => !ongoing.has(id)),
    'Ongoing failures': failed.filter(({ id }) => ongoing.has(id)),
    'Failures of the reference, which do not count': rides.filter(
      ({ id, status }) => status === 'failed' && excused.has(id),
    ),
    'Infrastructure: could not be judged': rides.filter((ride) => !hasVerdict(ride)),
  };
  return Object.entries(lists)
    .filter(([, list]) => list.length > 0)
    .map(([title, list]) => ({
      title: `${title} (${list.length})`,
      causes: [...groupBy(list, (ride) => reasonOf(ride) ?? ride.status)].map(([reason, [{ id }, ...rest]]) => ({
        id,
        reason,
        others: rest.map((other) => other.id),
      })),
    }));
}

export function alsoWords(others: string[]): string {
  const [only] = others;
  if (only === undefined) return '';
  return others.length === 1 ? ` and ${only}` : ` and ${others.length} more, for the same reason`;
}
