// Reads a file of a server's lag, in any of the forms that owners have.
import { basename, extname } from 'node:path';
import { readTextFile } from '../../input/text-file.js';
import { grouped, show } from '../../input/words.js';
import { MAX_TICK_FILE_BYTES, type RecordedTicks, TICK_MS } from '../../model/index.js';
import { UsageError } from '../../support/errors.js';
import { type Complain, longestOf, type TickReading, timeWords } from './reading.js';
import { looksLikeLog, readServerLog } from './server-log.js';
import { expectedLength, readTable } from './table.js';

/** EvenKeel measures from one tick to the next, so its short ticks are the server's own catching up. */
const RECORDED_BY_EVENKEEL = '# The length of each server tick, in milliseconds.';
/** Spigot makes up no more lost time than this. */
const MOST_REPAID_MS = 1000;
/** Ticks of a server with no lag come this much late. */
const USUAL_LATE_MS = 5;

const QUIET_LOG: TickReading = {
  lengthsMs: [],
  atMs: [],
  what: `a log with no "Can't keep up!", watchdog or tick monitor line, and no reply to /tps, /mspt or /tick query`,
};

export interface TickFile {
  file: string;
  ticks: RecordedTicks;
  /** The rate that goes on after the ticks, where the file gives a rate. */
  tps?: number;
  /** One line that says what was read. */
  note: string;
}

/** Each way to read it. A mistake of the whole file is thrown, without the file's name. */
export function readTickFile(file: string, complain: Complain): [TickFile, ...TickFile[]] {
  const text = readTextFile(file, { maxBytes: MAX_TICK_FILE_BYTES, gzipped: /\.gz$/i.test(file) });
  const [first = looksLikeLog(text) ? QUIET_LOG : readTickTimes(text, complain), ...others] = readServerLog(
    text,
    complain,
  );
  return [named(file, first), ...others.map((each) => named(file, each))];
}

function named(file: string, { what, tps, ...ticks }: TickReading): TickFile {
  const plain = file.replace(/\.gz$/i, '');
  const lags = tps !== undefined || longestOf(ticks.lengthsMs) > TICK_MS + USUAL_LATE_MS || isSlow(ticks);
  return {
    file,
    ticks: { name: basename(plain, extname(plain)), ...ticks },
    tps,
    note: lags ? `${basename(file)}: read ${what}.` : `Warning: ${basename(file)} gives no lag. It has ${what}.`,
  };
}

function readTickTimes(text: string, complain: Complain): TickReading {
  const table = readTable(text, complain);
  if (!table) {
    const lines = text.split('\n').map((line) => line.replace(/#.*/, '').trim());
    const first = lines.findIndex(Boolean);
    if (first < 0) throw new UsageError('It holds no ticks. Write one length a line, in milliseconds.');
    complain(first + 1, `${expectedLength(lines[first] ?? '')} A server's log or a CSV of tick times will do too.`);
    return { lengthsMs: [], what: '' };
  }
  const { lengthsMs, column } = table;
  const longest = longestOf(lengthsMs);
  if (lengthsMs.length > 0 && longest < 1) {
    throw new UsageError(`Its times are all under 1, so they are in seconds. Write milliseconds: 50, not 0.05.`);
  }
  const source = `${grouped(lengthsMs.length)} tick time${lengthsMs.length === 1 ? '' : 's'}`;
  const what = `${source}${column ? ` in the column ${show(column)}` : ''}, the longest ${timeWords(longest)}`;
  const { slow, bankedMs } = withoutBanking(lengthsMs);
  const playable = text.startsWith(RECORDED_BY_EVENKEEL) || bankedMs <= TICK_MS;
  return { ...(playable ? { lengthsMs } : slow), what };
}

/**
 * The slow ticks, each at the time that a server would come to it: one that is done early waits out its 50 ms, unless
 * it has lost time to make up. `bankedMs` is how far ahead the lengths would run, played as they are.
 */
function withoutBanking(lengthsMs: number[]): { slow: Omit<RecordedTicks, 'name'>; bankedMs: number } {
  const slow = { lengthsMs: [] as number[], atMs: [] as number[] };
  let [time, owedMs, bankedMs] = [0, 0, 0];
  for (const ms of lengthsMs) {
    if (ms > TICK_MS) {
      slow.lengthsMs.push(ms);
      slow.atMs.push(time);
    }
    const takenMs = Math.max(ms, TICK_MS - owedMs);
    owedMs = Math.min(MOST_REPAID_MS, owedMs + takenMs - TICK_MS);
    bankedMs += takenMs - ms;
    time += takenMs;
  }
  return { slow, bankedMs };
}

function isSlow({ lengthsMs, atMs }: Omit<RecordedTicks, 'name'>): boolean {
  return !atMs && lengthsMs.reduce((sum, each) => sum + each, 0) > lengthsMs.length * (TICK_MS + 1);
}
