import { basename, extname } from 'node:path';
import type { z } from 'zod';
import { existing } from '../../input/paths.js';
import { refine } from '../../input/reader.js';
import { toNumber } from '../../input/scalars.js';
import { readTextFile } from '../../input/text-file.js';
import { grouped, show } from '../../input/words.js';
import { type Lag, MAX_PAUSE_MS } from '../../model/index.js';
import { messageOf } from '../../support/errors.js';

const MOST_COMPLAINTS = 5;

/** One tick length in milliseconds a line. `#` starts a comment. */
export function tickFile(folder: string): z.ZodType<NonNullable<Lag['ticks']>, string> {
  return refine(existing('file', folder), (file, { refuse }) => {
    let lines: string[];
    try {
      lines = readTextFile(file).split('\n');
    } catch (error) {
      return refuse(`${file}: ${messageOf(error)}`);
    }

    const lengthsMs: number[] = [];
    let complaints = 0;
    lines.forEach((line, index) => {
      const typed = line.replace(/#.*/, '').trim();
      if (typed === '') return;
      const ms = toNumber(typed.replace(/ ?ms$/i, ''));
      if (ms !== undefined && ms >= 0 && ms <= MAX_PAUSE_MS) lengthsMs.push(ms);
      else if (++complaints <= MOST_COMPLAINTS) {
        const expected = `one tick length a line, from 0 to ${grouped(MAX_PAUSE_MS)} ms, such as 50 or 62.5`;
        refuse(`${file}:${index + 1}: Expected ${expected}, but got ${show(typed)}.`);
      }
    });
    if (lengthsMs.length + complaints === 0)
      refuse(`${file} holds no ticks. Write one length a line, in milliseconds.`);
    return { name: basename(file, extname(file)), lengthsMs };
  });
}
