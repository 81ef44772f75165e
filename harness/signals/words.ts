// Queries and waits, as steps and checks are worded.
import { formatDuration } from '../input/duration.js';
import type { CountRange, SignalQuery, UntilStep } from '../model/index.js';
import { SIGNALS } from './kinds.js';
import { isRegex } from './pattern.js';

export function queryText({ kind, pattern, cancelled, count, at, data, rider }: SignalQuery): string {
  return [
    `${kind} ${SIGNALS[kind].isText && !isRegex(pattern) ? `"${pattern}"` : pattern}`,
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

function rangeText([least, most]: CountRange): string {
  return least === most ? `${least}` : `${least} to ${most}`;
}
