import { isTrusted, spreadOf } from '../../../analysis/compare/spread.js';
import { METRICS, type MetricName } from '../../../model/index.js';
import { HARM_WORDS, harmOf } from '../../content/harm.js';
import { type Cell, type Matrix, matrixOf, type RideSummary } from '../../content/matrix.js';
import { counted, range, unitOf } from '../../content/words.js';
import { overview, rideLink, sketchOf } from '../data.js';
import { type Child, h } from '../dom.js';
import { harmMarks, outcomeBadge, pluginMeaning, pluginName } from '../parts.js';

export function heatMap(rides: RideSummary[], metric: MetricName): HTMLElement {
  if (rides.length === 0) return h('p', { role: 'status' }, 'No ride matches these filters.');
  const { plugins, scenarios } = matrixOf(rides);
  const { label, meaning } = METRICS[metric];
  const folded = scenarios.some(({ rows }) => rows.some(({ cells }) => cells.some((cell) => cell?.rides[1])));
  const unit = unitOf(metric).trim();
  return h(
    'div',
    {},
    h(
      'div',
      { class: 'scores' },
      plugins.map((plugin) => score(plugin, rides)),
    ),
    h(
      'p',
      { class: 'muted small' },
      'Each figure is the ',
      h('b', {}, label),
      ` (${meaning})${unit && `, in ${unit}`}. ${folded ? 'A range spans headings and repeats. ' : ''}Choose a cell to replay its ride.`,
    ),
    h(
      'div',
      { class: 'cards' },
      scenarios.map((scenario) => card(scenario, plugins, metric)),
    ),
  );
}

/** A plugin's rides as one bar, by harm. */
function score(plugin: string, all: RideSummary[]): Child {
  const levels = all.filter((ride) => ride.plugin === plugin && isTrusted(ride)).map((ride) => harmOf([ride]).level);
  const countOf = (level: number): number => levels.filter((each) => each === level).length;
  const bars = HARM_WORDS.map((word, level) => {
    const count = countOf(level);
    return count > 0 && h('span', { class: `harm-${level}`, style: `flex:${count}`, title: `${word}: ${count}` });
  });
  return h(
    'div',
    {},
    h('b', {}, pluginName(plugin)),
    h('div', { class: 'bar', 'aria-hidden': 'true' }, bars),
    `Severe harm in ${countOf(3)} of ${counted(levels.length, 'ride')}, bad in ${countOf(2)}`,
    h('div', { class: 'muted' }, pluginMeaning(plugin)),
  );
}

function card({ name, rows }: Matrix<RideSummary>['scenarios'][number], plugins: string[], metric: MetricName): Child {
  const ridden = (_: unknown, column: number): boolean => rows.some(({ cells }) => cells[column]);
  const heads = plugins.filter(ridden).map((plugin) => h('th', { scope: 'col' }, pluginName(plugin)));
  const lines = rows.map(({ label, cells }) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, label),
      cells.filter(ridden).map((cell) => cellView(cell, metric)),
    ),
  );
  const table = h(
    'table',
    { class: 'heat', 'aria-label': name, style: `min-width:${4 * (heads.length + 1)}rem` },
    h('thead', {}, h('tr', {}, h('th', { scope: 'col' }, 'Lag'), heads)),
    h('tbody', {}, lines),
  );
  return h(
    'article',
    { class: 'card' },
    h('h3', {}, name),
    h('p', { class: 'muted' }, sketchOf(name).description),
    h('div', { class: 'scroll' }, table),
  );
}

const regressed = new Set(overview.comparison?.contrasts.flatMap(({ worse }) => worse.map(({ trial }) => trial.id)));

function cellView(cell: Cell<RideSummary> | undefined, metric: MetricName): Child {
  if (!cell) return h('td');
  const { rides, outcome, worst } = cell;
  const { level, tag } = harmOf(rides);
  const spread = spreadOf(rides, metric);
  const trusted = rides.some(isTrusted);
  return h(
    'td',
    { class: `${trusted ? `harm-${level}` : 'untrusted'}${outcome === 'failed' ? ' has-failed' : ''}` },
    h(
      'a',
      {
        href: rideLink(worst.id),
        title: rides.length > 1 ? `The worst of ${rides.length} rides: ${worst.id}` : worst.id,
      },
      h('span', {}, h('b', {}, spread ? range(metric, spread) : '–'), ' ', trusted && harmMarks(level)),
      tag && h('span', {}, tag),
      outcomeBadge(outcome),
      rides.some(({ id }) => regressed.has(id)) && h('span', { class: 'outcome failed' }, '↓ regression'),
    ),
  );
}
