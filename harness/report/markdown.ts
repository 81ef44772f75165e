// summary.md, for a job summary or a pull-request comment.
import { spreadOf } from '../analysis/compare/spread.js';
import type { Comparison, HuntResults, Results, RideResult } from '../model/index.js';
import { keptRidesOf } from '../store/hunt.js';
import { SIGNATURE } from '../store/names.js';
import { describeComparison } from './content/changes.js';
import { type CheckState, checksOfRun, tellUnlisted } from './content/checks.js';
import { serverWords } from './content/clocks.js';
import { shownHarmOf } from './content/harm.js';
import { keptBy, worstSearchesFirst } from './content/hunt.js';
import { type Cell, matrixOf, shareWords } from './content/matrix.js';
import { noticesOf } from './content/notices.js';
import { alsoWords, type Outcome, SEARCH_TONES, troubleIn, verdictOf } from './content/verdict.js';
import { counted, range, rerunCommand } from './content/words.js';

/** GitHub takes 65,536 characters in a comment. */
const MAX_LENGTH = 60_000;
const MAX_LISTED = 15;
const MAX_TEXT = 400;
const OPEN_ROWS = 30;

const TONE_MARKS = { bad: '❌', unsure: '⚠️', good: '✅', neutral: '📏' };
const CHECK_MARKS: Record<CheckState, string> = { 'not met': '❌', 'not judged': '⚠️', met: '✅' };
const OUTCOME_WORDS: Record<Outcome, string> = {
  failed: '❌ **failed**',
  error: '⚠️ **error**',
  inconclusive: '⚠️ **inconclusive**',
  'fault reproduced': 'fault reproduced',
  passed: '✅ passed',
  measured: 'measured',
};
const HARM_MARKS = ['', '🟨 ', '🟧 ', '🟥 '];

export function renderMarkdown(results: Results, comparison?: Comparison, hunt?: HuntResults): string {
  const { rides, seed, commit } = results;
  const { tone, headline, tally, caveats } = verdictOf(results, comparison, hunt);
  const top = [
    SIGNATURE,
    `## ${TONE_MARKS[tone]} Wakeline: ${headline}`,
    `${tally}. Ridden on ${text(serverWords(results, hunt))}, with seed ${seed}${commit ? `, at commit ${text(commit)}` : ''}.`,
    ...caveats.map((each) => `> ${text(each)}`),
    ...noticesOf(results, hunt).flatMap(({ title, items, advice }) => [`### ${title}`, listed(items, text), advice]),
    ...(hunt ? searches(hunt) : []),
    ...checks(rides),
    ...troubleIn(rides, comparison).flatMap(({ title, causes }) => [
      `### ${title}`,
      listed(
        causes,
        ({ id, reason, others }) =>
          `**${text(id)}** ${text(alsoWords(others))}<br>${text(reason)}<br>${code(rerunCommand(results, id))}`,
      ),
    ]),
    ...describeComparison(comparison, rides).flatMap(({ title, summary, lists }) => [
      `### ${text(title)}`,
      summary,
      ...lists.flatMap(({ title, items }) => [
        `**${title}**`,
        listed(items, (item) => text(item.text) + (item.detail ? `: ${text(item.detail)}` : '')),
      ]),
    ]),
  ].join('\n\n');
  return `${top}\n\n${rides.length > 0 ? table(rides, MAX_LENGTH - top.length) : ''}`;
}

function searches(hunt: HuntResults): string[] {
  const list = listed(worstSearchesFirst(hunt), (search) => {
    const { scenario, plugin, verdict, words } = search;
    const title = `${TONE_MARKS[SEARCH_TONES[verdict]]} **${text(scenario)} with ${text(plugin)}: ${verdict}**`;
    const files = keptBy(search, hunt).map(({ label, file }) => `${label}: ${code(file)}`);
    return [title, words.map(text).join(' '), ...files].join('<br>');
  });
  const where =
    'These files are in the hunt’s folder. From a downloaded copy, give `wakeline run` the path of the file there.';
  return ['### The hunt', list, ...(keptRidesOf(hunt).length > 0 ? [where] : [])];
}

function checks(rides: RideResult[]): string[] {
  const all = checksOfRun(rides);
  const lines = all
    .slice(0, MAX_LISTED)
    .map((each) => `${CHECK_MARKS[each.state]} ${text(each.scenario)}: **${text(each.text)}** (${text(each.tally)})`);
  if (all.length > MAX_LISTED) lines.push(tellUnlisted(all.slice(MAX_LISTED)));
  return all.length > 0 ? ['### What was checked', lines.map((line) => `- ${line}`).join('\n')] : [];
}

function table(rides: RideResult[], room: number): string {
  const { plugins, scenarios } = matrixOf(rides);
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const rows = scenarios.flatMap(({ name, rows }) =>
    rows.map(({ label, rider, cells }, index) =>
      line([index === 0 ? text(name) : '', text(label), ...cells.map((cell) => cellText(cell, rider))]),
    ),
  );
  let length = 0;
  const kept = rows.filter((row) => {
    length += row.length + 1;
    return length <= room;
  });
  return `${[
    `<details${rows.length <= OPEN_ROWS ? ' open' : ''}><summary>What each plugin does at each lag</summary>`,
    'After each verdict comes the largest gap, in blocks (metres), between the boat that the rider sees and the boat on the server. ' +
      'A range spans headings and repeats. TPS is the server’s ticks a second, and 20 is full speed. ' +
      `Harm to the rider: ${HARM_MARKS[1]}slight, ${HARM_MARKS[2]}bad, ${HARM_MARKS[3]}severe.`,
    [line(['Scenario', 'Lag', ...plugins.map(text)]), line(Array(plugins.length + 2).fill('---')), ...kept].join('\n'),
    ...(kept.length < rows.length ? [`index.html has ${counted(rows.length - kept.length, 'more row')}.`] : []),
    '</details>',
  ].join('\n\n')}\n`;
}

/** The verdict is the whole ride's, so the row of another rider has none. */
function cellText(cell: Cell<RideResult> | undefined, rider?: string): string {
  if (!cell) return '';
  const { level, tag } = shownHarmOf(cell.rides);
  const gap = spreadOf(cell.rides, 'maxDivergence');
  const figures = [gap && range('maxDivergence', gap), tag].filter(Boolean).join(', ');
  const verdict = `${OUTCOME_WORDS[cell.outcome]} ${shareWords(cell)}`.trim();
  return [!rider && verdict, figures && HARM_MARKS[level] + figures].filter(Boolean).join(' · ');
}

function listed<Item>(items: Item[], render: (item: Item) => string): string {
  const lines = items.slice(0, MAX_LISTED).map(render);
  if (items.length > MAX_LISTED) lines.push(`and ${items.length - MAX_LISTED} more, in index.html`);
  return lines.map((line) => `- ${line}`).join('\n');
}

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

function text(value: string): string {
  return (
    oneLine(value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT)}…` : value)
      .replace(/[\\`*_[\]|~$#!]|^[-+]|(?<=^\d+)[.)]/g, '\\$&')
      .replace(/[<>&]/g, (character) => ENTITIES[character] ?? '')
      // GitHub makes links and mentions of these even when they are escaped. A word joiner, which has no width, stops it.
      .replace(/@|#(?=\d)|:(?=\/\/)|www(?=\.)/gi, '$&&#8288;')
  );
}

/** Spaces stay as they are, since a command is to be pasted. */
function code(value: string): string {
  const fence = '`'.repeat(Math.max(0, ...(value.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence} ${value.replace(/[\p{Control}\u2028\u2029]/gu, ' ')} ${fence}`;
}

function oneLine(value: string): string {
  return value.replace(/[\s\p{Control}]+/gu, ' ').trim();
}
