// Which rides the search box means.
import { METRIC_NAMES, METRICS } from '../../../model/index.js';
import { checksOf } from '../../content/checks.js';
import type { ListedRide } from '../../content/page-data.js';
import { lagWords } from '../../content/words.js';
import { sketchOf } from '../data.js';

/**
 * The first of these that there is: the ride whose id the text holds, the scenario of that name, the rides with that
 * kind of finding, and the rides of which the page says those words.
 */
export function search(rides: ListedRide[], typed: string): ListedRide[] {
  const words = fold(typed);
  if (!words) return rides;
  const named = rides.filter(({ id }) => typed.includes(id)).sort((a, b) => b.id.length - a.id.length);
  if (named[0]) return [named[0]];
  const ways: ((ride: ListedRide) => boolean)[] = [
    ({ scenario }) => fold(scenario) === words,
    (ride) => findingWords(ride).some((each) => singular(each) === singular(words)),
    (ride) => fold(allWords(ride).join('\n')).includes(words),
  ];
  const way = ways.find((each) => rides.some(each));
  return way ? rides.filter(way) : [];
}

export function kindWords(kind: string): string {
  return kind.replaceAll('-', ' ');
}

/** Its findings' kinds, and the names of what it counted, since the two are not always called the same. */
function findingWords({ kinds, metrics }: ListedRide): string[] {
  const counted = METRIC_NAMES.filter((name) => METRICS[name].unit === 'count' && metrics[name]);
  return [...kinds, ...counted, ...counted.map((name) => METRICS[name].label)].map(fold);
}

function allWords(ride: ListedRide): string[] {
  const { id, scenario, lag, reason = '' } = ride;
  const checks = checksOf(ride).map(({ text }) => text);
  return [id, sketchOf(scenario).description, lagWords(lag), reason, ...findingWords(ride), ...checks];
}

function fold(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();
}

function singular(words: string): string {
  return words.replace(/s$/, '');
}
