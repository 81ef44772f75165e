// A ride's log in the terminal: all of it, or the few lines around its failure.
import { join } from 'node:path';
import colors from 'picocolors';
import { type Recording, type RideResult, WORK_KINDS } from '../model/index.js';
import { readRecording } from '../store/recording.js';
import { outcomeOf } from './content/verdict.js';
import { lagWords } from './content/words.js';
import { FAILURE_LABELS, type LogLine, rideLog } from './ride-log.js';
import { plain } from './terminal-text.js';

const LINES_BEFORE = 5;
const LINES_AFTER = 2;
const EXCERPT_WIDTH = 100;
const TIME_WIDTH = 10;
const LABEL_WIDTH = 11;

const PAINTS: Record<string, ((text: string) => string) | undefined> = {
  [FAILURE_LABELS.failed]: colors.red,
  [FAILURE_LABELS.error]: colors.yellow,
  [FAILURE_LABELS.inconclusive]: colors.yellow,
  harm: colors.yellow,
  lag: colors.magenta,
  step: colors.bold,
  log: colors.dim,
};

export function renderRide(recording: Recording, ride: RideResult): string {
  const { brand, version } = recording.header.server;
  return [
    `${colors.bold(plain(ride.id))}: ${outcomeOf(ride)}`,
    plain(`${brand}, Minecraft ${version}, ${lagWords(ride.lag)}. Times count from the first step.`),
    '',
    ...withoutRepeats(rideLog(recording, ride)).map(renderLine),
  ].join('\n');
}

/** Nothing if the recording can't be read: the failure itself must still be told. */
export async function readLinesAround(folder: string, ride: RideResult): Promise<string[]> {
  const recording = await readRecording(join(folder, ride.recording)).catch(() => undefined);
  return recording ? linesAround(recording, ride) : [];
}

/** Around the first failure, with the last fault of the lag before it, however long ago that began. */
function linesAround(recording: Recording, ride: RideResult): string[] {
  // A repeating task would leave no room for anything else.
  const all = rideLog(recording, ride).filter(({ label }) => !WORK_KINDS.some((kind) => kind === label));
  const failure = all.find(({ label }) => label === FAILURE_LABELS.failed);
  if (!failure) return [];
  const at = all.indexOf(failure);
  const before = withoutRepeats(all.slice(0, at));
  const near = before.slice(-LINES_BEFORE);
  const fault = before.findLast(({ label }) => label === 'lag');
  const after = all.slice(at + 1).filter(({ label }) => label !== FAILURE_LABELS.failed);
  return (fault && !near.includes(fault) ? [fault] : [])
    .concat(near, failure, withoutRepeats(after).slice(0, LINES_AFTER))
    .map((line) => renderLine({ ...line, text: shortened(line.text) }));
}

function withoutRepeats(lines: LogLine[]): LogLine[] {
  const runs: { first: LogLine; last: LogLine; times: number }[] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.last.label === line.label && run.last.text === line.text)
      Object.assign(run, { last: line, times: run.times + 1 });
    else runs.push({ first: line, last: line, times: 1 });
  }
  return runs.map(({ first, last, times }) => {
    const until = timeOf(last) === timeOf(first) ? '' : `, until ${timeOf(last)}`;
    return times > 1 ? { ...first, text: `${first.text} (${times} times${until})` } : first;
  });
}

function renderLine(line: LogLine): string {
  const paint = (Object.hasOwn(PAINTS, line.label) && PAINTS[line.label]) || String;
  const text = line.text
    .split('\n')
    .map(plain)
    .join(`\n${' '.repeat(TIME_WIDTH + 2 + LABEL_WIDTH)}`);
  return `${timeOf(line).padStart(TIME_WIDTH)}  ${paint(plain(line.label).padEnd(LABEL_WIDTH) + text)}`;
}

function timeOf({ t }: LogLine): string {
  return `${(Math.round(t) / 1000 + 0).toFixed(3)} s`;
}

function shortened(text: string): string {
  const [first = ''] = text.split('\n', 1);
  return first.length > EXCERPT_WIDTH || first !== text ? `${first.slice(0, EXCERPT_WIDTH)}…` : text;
}
