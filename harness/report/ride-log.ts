// What happened in a ride, as lines in order of time.
import { freezesIn } from '../analysis/pauses.js';
import {
  type Entry,
  FAULT_KINDS,
  FAULTS,
  type Finding,
  LOG_PREFIX,
  otherRecordingsOf,
  type Pause,
  type Recording,
  type RideResult,
  signalText,
} from '../model/index.js';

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
  const end = recording.entries.findLast(({ type }) => type !== 'log')?.t ?? 0;
  const lines = [
    ...lagLines(recording).filter(({ t }) => t <= end),
    ...recording.entries.flatMap(entryLines),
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

function lagLines(recording: Recording): LogLine[] {
  const { lag } = recording.header;
  const stops = FAULT_KINDS.flatMap((kind) => (FAULTS[kind].stopsServer && lag[kind]) || []);
  // Spikes, a file of ticks and a slow plugin stop the server at times that only the recording knows.
  const unplanned = freezesIn(recording).filter(
    ({ atMs, forMs }) => !stops.some((stop) => stop.atMs < atMs + forMs && atMs < stop.atMs + stop.forMs),
  );
  const ofOthers = otherRecordingsOf(recording).flatMap(({ name, recording: { header } }) => {
    const own = FAULT_KINDS.filter((kind) => header.lag[kind] !== lag[kind]);
    const lines = own.flatMap((kind) => faultLines(FAULTS[kind].noun, header.lag[kind]));
    return lines.map((line) => ({ ...line, text: `${line.text} (${name})` }));
  });
  return [
    ...FAULT_KINDS.flatMap((kind) => faultLines(FAULTS[kind].noun, lag[kind])),
    ...faultLines('slow tick', unplanned),
    ...ofOthers,
  ];
}

function faultLines(noun: string, all: Pause[] = []): LogLine[] {
  return all.map(({ atMs, forMs }) => ({
    t: atMs,
    label: 'lag',
    text: forMs ? `${noun} of ${Math.round(forMs) / 1000} s` : noun,
  }));
}
