// What happened in a ride, as lines in order of time.
import { type Entry, type Finding, LOG_PREFIX, type Recording, type RideResult, signalText } from '../model/index.js';
import { delayWords, endOf, faultsIn } from './pack/faults.js';

export interface LogLine {
  /** In milliseconds from the first step. */
  t: number;
  /** Such as `step`, `chat`, `log`, `lag` or `FAILED`. */
  label: string;
  text: string;
}

export const FAILURE_LABELS = { failed: 'FAILED', error: 'ERROR', inconclusive: 'UNSURE', passed: 'note' };

const MARKS: Record<string, string | undefined> = {
  stop: 'the steps are over',
  offline: 'the rider is offline',
  online: 'the rider is back',
};
/** A warning or an error keeps its level. */
const LEVEL = /\b(WARN|ERROR|FATAL|SEVERE)\]/;

export function rideLog(recording: Recording, ride: RideResult): LogLine[] {
  const end = endOf(recording);
  const lines = [
    ...faultsIn(recording).map(({ atMs, text }) => ({ t: atMs, label: 'lag', text })),
    ...recording.entries.filter(({ type }) => type !== 'work').flatMap(entryLines),
    // Work is recorded before the step or the command of the same instant that brought it about.
    ...recording.entries.filter(({ type }) => type === 'work').flatMap(entryLines),
    ...ride.findings.map((finding) => findingLine(finding, ride, end)),
  ];
  // A finding's time is rounded, and it must come after its cause.
  return lines.sort((a, b) => Math.round(a.t) - Math.round(b.t));
}

function entryLines(entry: Entry): LogLine[] {
  const line = (label: string, text: string | undefined): LogLine[] => (text ? [{ t: entry.t, label, text }] : []);
  switch (entry.type) {
    case 'step':
      return line('step', entry.text);
    case 'mark':
      return line('step', MARKS[entry.mark]);
    case 'signal':
      return line(entry.kind, signalText(entry));
    case 'log':
      return line(
        'log',
        entry.line.replace(LOG_PREFIX, (prefix) => LEVEL.exec(prefix)?.[1]?.concat(' ') ?? ''),
      );
    case 'work': {
      const text = `${entry.what} at ${entry.site}, on the thread "${entry.thread}"`;
      if (entry.heldMs !== undefined) return line('lag', `${delayWords(entry)}: ${text}`);
      return entry.isOthers ? [] : line(entry.kind, text);
    }
    case 'reply':
      return line('reply', entry.lines.length > 0 ? `${entry.command}: ${entry.lines.join('\n')}` : undefined);
    case 'other':
      return entryLines(entry.entry).map((each) => ({ ...each, text: `${each.text} (${entry.name})` }));
    default:
      return [];
  }
}

/** A finding with no moment of its own is about the whole ride, so it comes at the end. */
function findingLine({ severity, message, seconds }: Finding, { status }: RideResult, end: number): LogLine {
  const label = severity === 'failure' ? FAILURE_LABELS[status] : severity;
  return { t: seconds === undefined ? end : seconds * 1000, label, text: message };
}
