import { stripVTControlCharacters } from 'node:util';
import colors from 'picocolors';
import { spreadOf } from '../analysis/compare/spread.js';
import type { Comparison, HuntResults, Results, RideResult, Search } from '../model/index.js';
import { describeComparison } from './content/changes.js';
import { CHECK_SIGNS, checksOfRun, tellUnlisted } from './content/checks.js';
import { serverWords } from './content/clocks.js';
import { shownHarmOf } from './content/harm.js';
import { type Cell, matrixOf } from './content/matrix.js';
import { noticesOf } from './content/notices.js';
import { alsoWords, caveatsOf, type Outcome, SEARCH_TONES, troubleIn, verdictOf } from './content/verdict.js';
import { range, rerunCommand } from './content/words.js';
import { readLinesAround } from './terminal-ride.js';
import { plain } from './terminal-text.js';

const MAX_LISTED = 20;
/** Of more failures than this, the later ones come without the lines around them. */
const MAX_EXCERPTS = 5;
const MAX_CHECKS = 12;
/** The end of a log is shown whole, since the cause may be anywhere in it. */
const MAX_REASON_LINES = 6;
const MAX_LABEL_WIDTH = 30;
/** After more lines than this, the verdict may have scrolled out of sight. */
const SCREEN_LINES = 20;

const TONES = { bad: colors.red, unsure: colors.yellow, good: colors.green, neutral: String };
const CHECK_COLORS = { 'not met': colors.red, 'not judged': colors.yellow, met: colors.green };
const HARM_COLORS = [String, String, colors.yellow, colors.red];
const OUTCOME_WORDS: Record<Outcome, string> = {
  failed: colors.bold(colors.red('FAILED')),
  error: colors.bold(colors.yellow('ERROR')),
  inconclusive: colors.yellow('inconclusive'),
  'fault reproduced': colors.magenta('fault reproduced'),
  passed: colors.green('passed'),
  measured: colors.dim('measured'),
};

/** The lines around each failure, by the id of its ride. */
export type Excerpts = Map<string, string[]>;

export async function readExcerpts(folder: string, { rides }: Results, comparison?: Comparison): Promise<Excerpts> {
  const told = troubleIn(rides, comparison).flatMap(({ causes }) => causes.slice(0, MAX_EXCERPTS));
  const excerpts: Excerpts = new Map();
  for (const ride of told.flatMap(({ id }) => rides.find((each) => each.id === id && each.status === 'failed') ?? []))
    excerpts.set(ride.id, await readLinesAround(folder, ride));
  return excerpts;
}

export function renderTerminal(
  results: Results,
  comparison?: Comparison,
  hunt?: HuntResults,
  excerpts?: Excerpts,
): string {
  const { tone, headline, tally } = verdictOf(results, comparison, hunt);
  const verdict = `${colors.bold(TONES[tone](`${headline}.`))} ${tally}.`;
  const text = [
    `${verdict}\n${renderCircumstances(results, hunt)}`,
    ...(hunt?.searches ?? []).map(renderSearch),
    checks(results.rides),
    table(results.rides),
    renderComparison(results, comparison, excerpts),
  ]
    .filter(Boolean)
    .join('\n\n');
  return text.split('\n').length > SCREEN_LINES ? `${text}\n\n${verdict}` : text;
}

/** Where and how the rides were ridden, and what a reader must know besides their verdicts. */
export function renderCircumstances(results: Results, hunt?: HuntResults): string {
  const caveats = caveatsOf(results).map((each) => colors.yellow(plain(each)));
  const notices = noticesOf(results, hunt).map(({ title, items, advice }) =>
    [colors.bold(colors.yellow(title)), ...listed(items, (item) => `  ${plain(item)}`), advice].join('\n'),
  );
  return [[`Ridden on ${plain(serverWords(results, hunt))}.`, ...caveats].join('\n'), ...notices].join('\n\n');
}

export function renderSearch({ scenario, plugin, verdict, words }: Search): string {
  const title = `${colors.bold(plain(`${scenario} with ${plugin}`))}: ${TONES[SEARCH_TONES[verdict]](verdict)}`;
  return [title, ...words.map((line) => `  ${plain(line)}`)].join('\n');
}

/** The comparison and the rides that did not pass. */
export function renderComparison(results: Results, comparison?: Comparison, excerpts?: Excerpts): string {
  const compared = describeComparison(comparison, results.rides).map(({ title, summary, lists }) =>
    [
      `${colors.bold(plain(title))}: ${summary}`,
      ...lists.flatMap(({ title, items }) => [
        `  ${title}:`,
        ...listed(items, ({ text, detail }) => `    ${plain(detail ? `${text}: ${detail}` : text)}`),
      ]),
    ].join('\n'),
  );
  const trouble = troubleIn(results.rides, comparison).map(({ title, causes }) =>
    [
      colors.bold(title),
      ...listed(causes, ({ id, reason, others }) =>
        [
          `  ${colors.red(plain(id))}${plain(alsoWords(others))}`,
          ...reason
            .split('\n', reason.includes('The end of its log:') ? undefined : MAX_REASON_LINES)
            .map((line) => `    ${plain(line)}`),
          ...(excerpts?.get(id) ?? []).map((line) => `    ${line}`),
          `    ${colors.dim(plain(rerunCommand(results, id)))}`,
        ].join('\n'),
      ),
    ].join('\n'),
  );
  const hint = excerpts?.size ? ['`npx wakeline show --ride ID` prints the whole of a ride.'] : [];
  return [...compared, ...trouble, ...hint].join('\n\n');
}

function checks(rides: RideResult[]): string {
  const all = checksOfRun(rides);
  const lines = all.slice(0, MAX_CHECKS).map(({ state, scenario, text, tally }) => {
    return `  ${CHECK_COLORS[state](CHECK_SIGNS[state])} ${plain(`${scenario}: ${text}`)} ${colors.dim(plain(`(${tally})`))}`;
  });
  if (all.length > MAX_CHECKS) lines.push(`  ${tellUnlisted(all.slice(MAX_CHECKS))}`);
  return all.length > 0 ? [colors.bold('What was checked'), ...lines].join('\n') : '';
}

function table(rides: RideResult[]): string {
  if (rides.length === 0) return '';
  const { plugins, scenarios } = matrixOf(rides);
  const cells = scenarios.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  const gapWidth = widest(cells.map(gapOf));
  const wordWidths = plugins.map((_, column) =>
    widest(scenarios.flatMap(({ rows }) => rows.map((row) => row.cells[column]?.outcome ?? ''))),
  );
  const lines = [['', ...plugins.map((plugin) => colors.bold(plain(plugin)))]];
  for (const { name, rows } of scenarios) {
    lines.push([colors.bold(plain(name))]);
    for (const { label, rider, cells: ofRow } of rows) {
      const texts = ofRow.map((cell, column) => cellLines(cell, rider, wordWidths[column] ?? 0, gapWidth));
      const fits = label.length <= MAX_LABEL_WIDTH;
      if (!fits) lines.push([`  ${plain(label)}`]);
      lines.push([fits ? `  ${plain(label)}` : '', ...texts.map(([first]) => first)]);
      if (texts.some(([, second]) => second)) lines.push(['', ...texts.map(([, second]) => second)]);
    }
  }
  const full = lines.filter((line) => line.length > 1);
  const widths = ['', ...plugins].map((_, column) => widest(full.map((line) => line[column] ?? '')) + 3);
  return [
    'Each verdict, and the largest gap between the boat that the rider sees and the boat on the server, in blocks.',
    ...(cells.some((cell) => cell?.rides[1]) ? ['A range spans the headings and repeats.'] : []),
    '',
    ...lines.map((line) =>
      line
        .map((text, column) => padded(text, widths[column] ?? 0))
        .join('')
        .trimEnd(),
    ),
  ].join('\n');
}

/** The verdict is the whole ride's, so the row of another rider has none. */
function cellLines(
  cell: Cell<RideResult> | undefined,
  rider: string | undefined,
  wordWidth: number,
  gapWidth: number,
): [string, string] {
  if (!cell) return ['', ''];
  const { level, tag } = shownHarmOf(cell.rides);
  const paint = HARM_COLORS[level] ?? String;
  const word = rider ? '' : OUTCOME_WORDS[cell.outcome];
  return [`${padded(word, wordWidth)} ${paint(gapOf(cell).padStart(gapWidth))}`, tag ? paint(tag) : ''];
}

function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widest([text])));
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
