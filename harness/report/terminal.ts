import { stripVTControlCharacters } from 'node:util';
import colors from 'picocolors';
import { spreadOf } from '../analysis/compare/spread.js';
import type { Comparison, Results, RideResult } from '../model/index.js';
import { describeComparison } from './content/changes.js';
import { harmOf } from './content/harm.js';
import { type Cell, matrixOf } from './content/matrix.js';
import { alsoWords, type Outcome, troubleIn, verdictOf } from './content/verdict.js';
import { range, rerunCommand, serverWords } from './content/words.js';

const MAX_LISTED = 20;
const MAX_LABEL_WIDTH = 26;

const TONES = { bad: colors.red, unsure: colors.yellow, good: colors.green, neutral: String };
const HARM_COLORS = [String, String, colors.yellow, colors.red];
const OUTCOME_WORDS: Record<Outcome, string> = {
  failed: colors.bold(colors.red('FAILED')),
  error: colors.bold(colors.yellow('ERROR')),
  inconclusive: colors.yellow('inconclusive'),
  'fault reproduced': colors.magenta('fault reproduced'),
  passed: colors.green('passed'),
  measured: colors.dim('measured'),
};

/** The verdict comes last, where the eye rests. */
export function renderTerminal(results: Results, comparison?: Comparison): string {
  const { tone, headline, tally } = verdictOf(results.rides, results.unfinished.length, comparison);
  const verdict = `${colors.bold(TONES[tone](`${headline}.`))} ${tally}.\nRidden on ${plain(serverWords(results.server))}.`;
  return [table(results.rides), renderComparison(results, comparison), verdict].filter(Boolean).join('\n\n');
}

/** The comparison and the rides that did not pass. */
export function renderComparison({ rides, command }: Results, comparison?: Comparison): string {
  const compared = describeComparison(comparison).map(({ title, summary, lists }) =>
    [
      `${colors.bold(plain(title))}: ${summary}`,
      ...lists.flatMap(({ title, items }) => [
        `  ${title}:`,
        ...listed(items, ({ text, detail }) => `    ${plain(detail ? `${text}: ${detail}` : text)}`),
      ]),
    ].join('\n'),
  );
  const trouble = troubleIn(rides, comparison).map(({ title, causes }) =>
    [
      colors.bold(title),
      ...listed(causes, ({ id, reason, others }) =>
        [
          `  ${colors.red(plain(id))}${plain(alsoWords(others))}`,
          ...reason.split('\n', 6).map((line) => `    ${plain(line)}`),
          `    ${colors.dim(plain(rerunCommand(command, id)))}`,
        ].join('\n'),
      ),
    ].join('\n'),
  );
  return [...compared, ...trouble].join('\n\n');
}

function table(rides: RideResult[]): string {
  if (rides.length === 0) return '';
  const { plugins, scenarios } = matrixOf(rides);
  const cells = scenarios.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  const gapWidth = widest(cells.map(gapOf));
  const lines = [['', ...plugins.map((plugin) => colors.bold(plain(plugin)))]];
  for (const { name, rows } of scenarios) {
    lines.push([colors.bold(plain(name))]);
    for (const { label, cells: ofRow } of rows) {
      const texts = ofRow.map((cell) => cellLines(cell, gapWidth));
      const fits = label.length <= MAX_LABEL_WIDTH;
      if (!fits) lines.push([`  ${plain(label)}`]);
      lines.push([fits ? `  ${plain(label)}` : '', ...texts.map(([first]) => first)]);
      if (texts.some(([, second]) => second)) lines.push(['', ...texts.map(([, second]) => second)]);
    }
  }
  const full = lines.filter((line) => line.length > 1);
  const widths = ['', ...plugins].map((_, column) => widest(full.map((line) => line[column] ?? '')) + 2);
  const pad = (text: string, column: number): string =>
    text + ' '.repeat(Math.max(0, (widths[column] ?? 0) - widest([text])));
  return [
    'Largest gap between the boat that the rider sees and the boat on the server, in blocks (metres).',
    ...(cells.some((cell) => cell?.rides[1]) ? ['A range spans the headings and repeats.'] : []),
    '',
    ...lines.map((line) => line.map(pad).join('').trimEnd()),
  ].join('\n');
}

function cellLines(cell: Cell<RideResult> | undefined, gapWidth: number): [string, string] {
  if (!cell) return ['', ''];
  const { level, tag } = harmOf(cell.rides);
  const paint = HARM_COLORS[level] ?? String;
  return [
    `${paint(gapOf(cell).padStart(gapWidth))} ${OUTCOME_WORDS[cell.outcome]}`,
    tag ? `${' '.repeat(gapWidth)} ${paint(tag)}` : '',
  ];
}

function gapOf(cell: Cell<RideResult> | undefined): string {
  const spread = cell && spreadOf(cell.rides, 'maxDivergence');
  return spread ? range('maxDivergence', spread) : '-';
}

function listed<Item>(items: Item[], render: (item: Item) => string): string[] {
  const lines = items.slice(0, MAX_LISTED).map(render);
  return items.length > MAX_LISTED ? [...lines, `    and ${items.length - MAX_LISTED} more`] : lines;
}

function widest(texts: string[]): number {
  return texts.reduce((width, text) => Math.max(width, stripVTControlCharacters(text).length), 0);
}

/** A name or a log line must not move the cursor. */
function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Control}/gu, ' ');
}
