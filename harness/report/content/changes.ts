// A comparison in words.

import { type Change, type Comparison, type Contrast, METRICS, type RideResult } from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import { counted, lagWords, range, unitOf } from './words.js';

export interface ListItem {
  text: string;
  /** The ride of this run that it is about. */
  rideId?: string;
  detail?: string;
}

export interface ComparisonSection {
  title: string;
  summary: string;
  lists: { title: string; items: ListItem[] }[];
}

type Judged = Pick<RideResult, 'plugin' | 'status'>;

export function describeComparison(comparison: Comparison | undefined, rides: Judged[]): ComparisonSection[] {
  return (comparison?.contrasts ?? []).map((contrast) => {
    const { against, added, gone, differences } = contrast;
    const [worse, better] = [changeItems(contrast.worse), changeItems(contrast.better)];
    const fixed = against === undefined ? (comparison?.failures?.fixed ?? []) : [];
    const news = failureNews(contrast, comparison, rides);
    const lists = [
      { title: 'Worse', items: worse },
      { title: 'Better', items: better },
      { title: 'No longer failing', items: fixed.map((id) => ({ text: id, rideId: id })) },
      {
        title: 'What differs between the runs',
        items: differences.map(({ what, before, after }) => ({ text: what, detail: `${before} → ${after}` })),
      },
      { title: 'New rides', items: added.map((id) => ({ text: id, rideId: id })) },
      { title: 'Rides that are gone', items: gone.map((id) => ({ text: id })) },
    ];
    return {
      title: `Compared with ${against ?? 'the baseline'}`,
      summary: [...news, summarise(contrast, worse.length, better.length, news.length > 0)].join(' '),
      lists: lists.filter(({ items }) => items.length > 0),
    };
  });
}

/** The figures may all be the same, and a check still have turned. That is the news, so it comes first. */
function failureNews({ against }: Contrast, comparison: Comparison | undefined, rides: Judged[]): string[] {
  const failed = rides.filter(({ status }) => status === 'failed');
  const ofReference = failed.filter(({ plugin }) => plugin === against).length;
  const { new: fresh = [], fixed = [] } = comparison?.failures ?? {};
  const news =
    against === undefined
      ? [
          fresh.length > 0 && counted(fresh.length, 'new failure'),
          fixed.length > 0 && `${counted(fixed.length, 'ride')} no longer failing`,
        ]
      : [
          failed.length > 0 &&
            `${counted(ofReference, 'ride')} failed with it, and ${failed.length - ofReference} with the others`,
        ];
  return news.flatMap((each) => (each ? `${each}.` : []));
}

function summarise({ compared, unmeasured }: Contrast, worse: number, better: number, hasNews: boolean): string {
  const left = unmeasured > 0 ? ` ${unmeasured} had no trusted figures on one side.` : '';
  if (compared === 0) return `Nothing could be compared.${left}`;
  const same = hasNews ? 'their figures differ only by noise' : 'no change beyond the noise';
  const found = worse + better === 0 ? same : `${worse} worse, ${better} better`;
  return `${counted(compared, 'ride')} compared, with repeats counted as one: ${found}.${left}`;
}

function changeItems(changes: Change[]): ListItem[] {
  return [...groupBy(changes, ({ trial }) => trial.id).values()].map((ofTrial) => {
    const { id, scenario, plugin, lag, heading } = ofTrial[0].trial;
    return {
      text: [scenario, plugin, lagWords(lag), ...(heading === 0 ? [] : [`heading ${heading}`])].join(' · '),
      rideId: id,
      detail: ofTrial.map(changeWords).join('; '),
    };
  });
}

export function changeWords({ rider, metric, before, after }: Change): string {
  return `${rider ? `${rider}'s ` : ''}${METRICS[metric].label} ${range(metric, before)} → ${range(metric, after)}${unitOf(metric)}`;
}
