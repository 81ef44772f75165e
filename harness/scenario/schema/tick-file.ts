import type { z } from 'zod';
import { existing } from '../../input/paths.js';
import { refine } from '../../input/reader.js';
import type { Lag, RecordedTicks } from '../../model/index.js';
import { messageOf } from '../../support/errors.js';
import { readTickFile, type TickFile } from '../tick-files/read.js';

const MOST_COMPLAINTS = 5;

/** Kept apart from the ticks, which are stored and compared. */
const sources = new WeakMap<RecordedTicks, TickFile[]>();

export function tickFile(folder: string): z.ZodType<RecordedTicks, string> {
  return refine(existing('file', folder), (file, { refuse }) => {
    let complaints = 0;
    try {
      const readings = readTickFile(file, (line, message) => {
        if (++complaints <= MOST_COMPLAINTS) refuse(`${file}:${line}: ${message}`);
      });
      for (const { ticks } of readings) sources.set(ticks, readings);
      return readings[0].ticks;
    } catch (error) {
      return refuse(`${file}: ${messageOf(error)}`);
    }
  });
}

/** What else the file of a lag's ticks said. */
export function tickFileOf({ ticks }: Pick<Lag, 'ticks'>): TickFile | undefined {
  return ticks && readingsOf(ticks).find((each) => each.ticks === ticks);
}

/** Every way to read the file that these ticks are from. */
export function readingsOf(ticks: RecordedTicks): TickFile[] {
  return sources.get(ticks) ?? [];
}
