// What a reader is told first, of a ride and of a run.

import { isTrusted } from '../../analysis/compare/spread.js';
import type { Comparison, RideResult } from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import { counted } from './words.js';

/** Worst first. A ride that passed reads as one of the last three, by what was expected of it. */
export const OUTCOMES = ['failed', 'error', 'inconclusive', 'fault reproduced', 'passed', 'measured'] as const;
export type Outcome = (typeof OUTCOMES)[number];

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

export interface RunVerdict {
  tone: 'bad' | 'unsure' | 'good' | 'neutral';
  headline: string;
  /** Such as "12 rides: 1 failed, 11 passed". */
  tally: string;
}

export function verdictOf(rides: Judged[], unfinished: number, comparison?: Comparison): RunVerdict {
  const count = (outcome: Outcome): number => rides.filter((ride) => outcomeOf(ride) === outcome).length;
  const parts = outcomesIn(rides).map((outcome) => `${count(outcome)} ${outcome}`);
  if (unfinished > 0) parts.push(`${unfinished} unfinished`);
  const tally = [counted(rides.length + unfinished, 'ride'), parts.join(', ')].filter(Boolean).join(': ');

  const news = comparison?.failures ? ` (${comparison.failures.new.length} new)` : '';
  const bad = [
    count('failed') > 0 && `${counted(count('failed'), 'ride')} failed${news}`,
    comparison?.regressions && counted(comparison.regressions, 'regression'),
  ].filter(Boolean);
  const untrusted = count('error') + count('inconclusive');
  if (bad.length > 0) return { tone: 'bad', headline: bad.join(', '), tally };
  if (unfinished > 0) return { tone: 'unsure', headline: 'The run was cut short', tally };
  if (untrusted > 0) return { tone: 'unsure', headline: `${counted(untrusted, 'ride')} could not be judged`, tally };
  const compared = comparison?.contrasts.some((contrast) => contrast.compared > 0) ? ', and no regression' : '';
  if (count('measured') < rides.length) return { tone: 'good', headline: `All expectations met${compared}`, tally };
  return { tone: 'neutral', headline: `Measured only: no expectation applied${compared}`, tally };
}

export interface Trouble {
  title: string;
  /** One for each reason, so that a cause that struck a hundred rides does not hide the others. */
  causes: { id: string; reason: string; others: string[] }[];
}

/** The rides that did not pass, in the lists that every report shows. */
export function troubleIn(rides: (Judged & { reason?: string })[], comparison?: Comparison): Trouble[] {
  const failed = rides.filter(({ status }) => status === 'failed');
  const ongoing = new Set(comparison?.failures?.ongoing);
  const lists = {
    [comparison?.failures ? 'New failures' : 'Failures']: failed.filter(({ id }) => !ongoing.has(id)),
    'Ongoing failures': failed.filter(({ id }) => ongoing.has(id)),
    'Infrastructure: could not be judged': rides.filter((ride) => !isTrusted(ride)),
  };
  return Object.entries(lists)
    .filter(([, list]) => list.length > 0)
    .map(([title, list]) => ({
      title: `${title} (${list.length})`,
      causes: [...groupBy(list, ({ reason, status }) => reason ?? status)].map(([reason, [{ id }, ...rest]]) => ({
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
