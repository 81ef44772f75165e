// What did happen, for a failure to show beside what was expected.
import { distance } from 'fastest-levenshtein';
import { LOG_PREFIX, type SignalQuery, type TimedSignal } from '../model/index.js';
import { matcherOf, SIGNALS, withRidersName } from './kinds.js';
import { isRegex } from './pattern.js';

const MOST_SHOWN = 3;
const COMPARED_CHARACTERS = 200;

/**
 * The signals most like the query, in time order: first those that only a narrowing key or their kind kept from
 * matching, then those of its kind with the most similar text. Of equals, the latest.
 */
export function nearestTo(query: SignalQuery, signals: TimedSignal[], firstRider: string): TimedSignal[] {
  const { kind, pattern, at } = query;
  if (kind === 'file') return nearestInFiles(withRidersName(query, firstRider), signals, firstRider);
  const hasText = matcherOf({ kind, pattern, at, count: [0, null] }, firstRider);
  const words = (isRegex(pattern) ? pattern.replace(/\\.|\/\w*$|[^\p{L}\p{N} ]/gu, '') : pattern).toLowerCase();
  const remoteness = (signal: TimedSignal): number | undefined => {
    if (at && [signal.at?.x, signal.at?.y, signal.at?.z].join() !== at.join()) return undefined;
    if (SIGNALS[kind].isText === SIGNALS[signal.kind]?.isText && hasText({ ...signal, kind, rider: undefined }))
      return -1;
    if (signal.kind !== kind) return undefined;
    const text = signal.text.replace(LOG_PREFIX, '').slice(0, COMPARED_CHARACTERS).toLowerCase();
    // What a line has besides the words costs nothing, since a part of it may match.
    return distance(words, text) - Math.max(0, text.length - words.length) + (text.includes(words) ? 0 : 1);
  };
  // An event whose fields were wrong is best explained by its own.
  const among = query.with && signals.some(hasText) ? signals.filter(hasText) : signals;
  const latest = new Map(among.map((signal) => [JSON.stringify({ ...signal, t: 0 }), signal]));
  return [...latest.values()]
    .map((signal) => ({ signal, remoteness: remoteness(signal) }))
    .filter((each): each is { signal: TimedSignal; remoteness: number } => each.remoteness !== undefined)
    .sort((a, b) => a.remoteness - b.remoteness || b.signal.t - a.signal.t)
    .slice(0, MOST_SHOWN)
    .map(({ signal }) => signal)
    .sort((a, b) => a.t - b.t);
}

/** The file's most similar lines, or if it has none the most similar paths. Both are compared as lines of a log are. */
function nearestInFiles({ pattern, text }: SignalQuery, signals: TimedSignal[], firstRider: string): TimedSignal[] {
  const lines = text === undefined ? [] : signals.filter(({ file }) => file === pattern);
  const among = lines.length > 0 ? lines : signals.filter(({ kind, file }) => kind === 'file' && !file);
  const asLog = among.map((signal): TimedSignal => ({ ...signal, kind: 'log' }));
  const nearest = nearestTo({ kind: 'log', pattern: (lines.length > 0 && text) || pattern }, asLog, firstRider);
  return nearest.map((signal) => ({ ...signal, kind: 'file' }));
}
