// Which rides the search box means.
import { METRIC_NAMES, METRICS } from '../../../model/index.js';
import { checksOf } from '../../content/checks.js';
import { shownHarmOf } from '../../content/harm.js';
import type { ListedRide } from '../../content/page-data.js';
import { outcomeOf } from '../../content/verdict.js';
import { isNoLag, lagWords } from '../../content/words.js';
import { isRegressed, overview, sketchOf } from '../data.js';
import { pluginName } from '../parts.js';

const MOST_LABEL_WORDS = 12;

/** What the page says of a ride, folded. */
interface Said {
  /** What names it, or something that happened in it: "no plugin", "5 tps", "failed", "phantom break". */
  labels: Set<string>;
  /** All of it, with a space before each word. */
  text: string;
}

let index: Map<ListedRide, Said> | undefined;

/**
 * The ride whose id the text holds, or else the rides that match every part of it. A part that is a label of some ride
 * means that label alone, so "no plugin" does not find a description that mentions it.
 */
export function search(typed: string): ListedRide[] {
  const { rides } = overview;
  const query = fold(typed);
  if (!query) return rides;
  const named = rides.filter(({ id }) => typed.includes(id)).sort((a, b) => b.id.length - a.id.length);
  if (named[0]) return [named[0]];
  index ??= new Map(rides.map((ride) => [ride, saidOf(ride)]));
  const all = [...index];
  const having = (test: (said: Said) => boolean): ListedRide[] =>
    all.flatMap(([ride, said]) => (test(said) ? ride : []));
  const known = new Set(all.flatMap(([, { labels }]) => [...labels]));
  const { labels, others } = partsOf(query.split(' '), known);
  const quoted = others.length > 0 ? having(({ text }) => text.includes(` ${query}`)) : [];
  if (quoted.length > 0) return quoted;
  return having(
    (said) => labels.every((label) => said.labels.has(label)) && others.every((word) => said.text.includes(` ${word}`)),
  );
}

export function kindWords(kind: string): string {
  return kind.replaceAll('-', ' ');
}

/** From the left, the longest label at each word. */
function partsOf(words: string[], known: Set<string>): Record<'labels' | 'others', string[]> {
  const parts: Record<'labels' | 'others', string[]> = { labels: [], others: [] };
  for (let from = 0; from < words.length; ) {
    const labelOf = (count: number): string => singular(words.slice(from, from + count).join(' '));
    let count = Math.min(MOST_LABEL_WORDS, words.length - from);
    while (count > 0 && !known.has(labelOf(count))) count--;
    if (count > 0) parts.labels.push(labelOf(count));
    else {
      // A number goes with its unit: "7 tps" is not any 7 beside any TPS.
      count = /^\d/.test(words[from] ?? '') ? 2 : 1;
      parts.others.push(words.slice(from, from + count).join(' '));
    }
    from += count;
  }
  return parts;
}

function saidOf(ride: ListedRide): Said {
  const { id, scenario, plugin, lag, kinds, metrics, client, riders = [], reason = '' } = ride;
  // A finding and the metric that counts it are not always called the same.
  const counted = METRIC_NAMES.filter((name) => METRICS[name].unit === 'count' && metrics[name]);
  const labels = [
    ...[scenario, plugin, pluginName(plugin), outcomeOf(ride), isRegressed(ride) ? 'regression' : ''],
    ...[...lagWords(lag).split(', '), `${lag.tps} TPS`, isNoLag(lag) ? 'no lag' : ''],
    ...[...kinds, ...counted, ...counted.map((name) => METRICS[name].label)],
  ].map(fold);
  const besides = [
    ...[id, sketchOf(scenario).description, reason, shownHarmOf([ride]).tag ?? '', client ? `client ${client}` : ''],
    ...riders.map(({ name }) => name),
    ...checksOf(ride).map(({ text }) => text),
  ].map(fold);
  const text = [...labels, ...besides].map((each) => ` ${each}`).join('\n');
  return { labels: new Set(labels.filter(Boolean).map(singular)), text };
}

/** Lower case, with single spaces for punctuation. Scripts that put no spaces between words get one after each sign. */
function fold(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replace(/(\d)(?=\p{L})|([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/gu, '$1 $2 ')
    .replace(/(?:(?!(?<=\d)\.\d)[\s\p{P}])+/gu, ' ')
    .trim();
}

function singular(words: string): string {
  return words.replace(/(?<=\p{L}{3})s$/u, '');
}
