// Queries and waits, as steps and checks are worded.
import { formatDuration } from '../input/duration.js';
import type { CountRange, SignalQuery, UntilStep } from '../model/index.js';
import { SIGNALS } from './kinds.js';
import { isRegex } from './pattern.js';

export function queryText(query: SignalQuery): string {
  const { kind, pattern, text, cancelled, count, at, data, rider } = query;
  const fields = Object.entries(query.with ?? {}).map(
    ([name, value]) => `${name} ${Array.isArray(value) ? rangeText(value) : value}`,
  );
  return [
    `${kind} ${SIGNALS[kind].isText ? quoted(pattern) : pattern}`,
    text && `with ${quoted(text)}`,
    fields.length > 0 && `with ${fields.join(', ')}`,
    cancelled !== undefined && (cancelled ? '(cancelled)' : '(not cancelled)'),
    count && `x${rangeText(count)}`,
    data !== undefined && `(data ${data})`,
    at && `at [${at.join(', ')}]`,
    rider && `for ${rider}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function timesText([least, most]: CountRange): string {
  if (most === null) return `at least ${timesText([least, least])}`;
  return least === 1 && most === 1 ? 'once' : `${rangeText([least, most])} times`;
}

export function goalText(step: UntilStep): string {
  if ('signal' in step) return queryText(step.signal);
  return 'near' in step ? `near [${step.near.join(', ')}]` : `${step.serverTicks} server ticks`;
}

export function untilText(step: UntilStep): string {
  return step.withinMs === undefined ? goalText(step) : `${goalText(step)} within ${formatDuration(step.withinMs)}`;
}

function quoted(pattern: string): string {
  return isRegex(pattern) ? pattern : `"${pattern}"`;
}

function rangeText([least, most]: CountRange): string {
  return least === most ? `${least}` : `${least} to ${most}`;
}
