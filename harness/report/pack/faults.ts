// The faults of a ride, each at the time when it took effect.
import { freezesIn } from '../../analysis/pauses.js';
import {
  deedOf,
  entriesOf,
  FAULT_KINDS,
  FAULTS,
  type FaultKind,
  otherRecordingsOf,
  type Pause,
  type Recording,
  type WorkReport,
} from '../../model/index.js';

/** These do not happen once every rider's steps are over. */
const OUTAGES: FaultKind[] = ['drops', 'crashes'];

export interface ToldFault extends Pause {
  text: string;
}

/** A delay is told with the work that it met, and so is not here unless it met none. */
export function faultsIn(recording: Recording): ToldFault[] {
  const { lag } = recording.header;
  const stops = FAULT_KINDS.flatMap((kind) => (FAULTS[kind].stopsServer && lag[kind]) || []);
  // Spikes, a file of ticks and a slow plugin stop the server at times that only the recording knows.
  const unplanned = freezesIn(recording).filter(
    ({ atMs, forMs }) => !stops.some((stop) => stop.atMs < atMs + forMs && atMs < stop.atMs + stop.forMs),
  );
  const ofOthers = otherRecordingsOf(recording).flatMap(({ name, recording: { header } }) => {
    const own = FAULT_KINDS.filter((kind) => header.lag[kind] !== lag[kind]);
    return own.flatMap((kind) => told(FAULTS[kind].noun, header.lag[kind], ` (${name})`));
  });
  const end = endOf(recording);
  return [
    ...(lag.order ? [{ atMs: 0, forMs: 0, text: `threads take turns by order ${lag.order}` }] : []),
    ...FAULT_KINDS.flatMap((kind) => planned(kind, recording)),
    ...told('slow tick', unplanned),
    ...ofOthers,
  ].filter(({ atMs }) => atMs <= end);
}

/** When the server went down, by a step or a fault, and when the first rider's connection was lost. */
export function outagesIn(recording: Recording): (Pause & { name: string })[] {
  const steps = ridersOf(recording).flatMap((each) => entriesOf(each, 'step'));
  return [
    ...steps.flatMap(({ t, text }) =>
      text === 'restart' || text === 'crash' ? { name: text, atMs: t, forMs: 0 } : [],
    ),
    ...OUTAGES.flatMap((kind) => pausesOf(kind, recording).map((pause) => ({ ...pause, name: FAULTS[kind].noun }))),
  ];
}

/** Such as "this save takes 1.1 s". */
export function delayWords({ kind, what, heldMs = 0 }: WorkReport): string {
  return kind === 'task' ? `this task starts ${seconds(heldMs)} late` : `this ${deedOf(what)} takes ${seconds(heldMs)}`;
}

/** The log goes on after it, as the server is put away. */
export function endOf({ entries }: Recording): number {
  return entries.findLast(({ type }) => type !== 'log')?.t ?? 0;
}

function planned(kind: FaultKind, recording: Recording): ToldFault[] {
  const { noun, delays } = FAULTS[kind];
  const all = pausesOf(kind, recording);
  if (!delays) return told(noun, all);
  // The faults of a kind meet work in their own order.
  const met = entriesOf(recording, 'work').filter((work) => work.kind === delays && work.heldMs !== undefined);
  return told(noun, all.toSorted((a, b) => a.atMs - b.atMs).slice(met.length), ', which found nothing to delay');
}

function pausesOf(kind: FaultKind, recording: Recording): Pause[] {
  const all = recording.header.lag[kind] ?? [];
  if (all.length === 0 || !OUTAGES.includes(kind)) return all;
  const stopOf = (each: Recording): number =>
    entriesOf(each, 'mark').find(({ mark }) => mark === 'stop')?.t ?? endOf(each);
  const over = Math.max(...ridersOf(recording).map(stopOf));
  return all.filter(({ atMs }) => atMs < over);
}

function ridersOf(whole: Recording): Recording[] {
  return [whole, ...otherRecordingsOf(whole).map(({ recording }) => recording)];
}

function told(noun: string, all: Pause[] = [], remark = ''): ToldFault[] {
  return all.map(({ atMs, forMs }) => ({
    atMs,
    forMs,
    text: `${noun}${forMs ? ` of ${seconds(forMs)}` : ''}${remark}`,
  }));
}

function seconds(ms: number): string {
  return `${Math.round(ms) / 1000} s`;
}
