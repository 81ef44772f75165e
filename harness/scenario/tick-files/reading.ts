import type { RecordedTicks } from '../../model/index.js';

/** What one kind of file was found to hold. */
export interface TickReading extends Omit<RecordedTicks, 'name'> {
  /** Follows "Read". */
  what: string;
  /** The rate that goes on after the ticks, where the file gives a rate. */
  tps?: number;
}

/** Notes a mistake in a line, which counts from 1. */
export type Complain = (line: number, message: string) => void;

export function timeWords(ms: number): string {
  return ms < 1000 ? `${Number(ms.toFixed(1))} ms` : `${Number((ms / 1000).toFixed(2))} s`;
}

export function longestOf(lengthsMs: number[]): number {
  return lengthsMs.reduce((most, each) => Math.max(most, each), 0);
}
