import { html } from 'htm/preact';
import { isTrusted, spreadOf } from '../../../analysis/compare/spread.js';
import { METRIC_NAMES, METRICS, type MetricName } from '../../../model/index.js';
import { checksThePlugin } from '../../content/checks.js';
import { HARM_WORDS, harmOf, shownHarmOf } from '../../content/harm.js';
import { type Cell, type Matrix, matrixOf, type RideSummary, worstIn } from '../../content/matrix.js';
import { tallyOf } from '../../content/verdict.js';
import { counted, range, unitOf } from '../../content/words.js';
import { type Filters, linkTo } from '../address.js';
import { overview, sketchOf } from '../data.js';
import {
  type Child,
  harmMarks,
  outcomeBadge,
  PLUGIN_MEANINGS,
  pluginName,
  REGRESSION,
  type TableRow,
  table,
} from '../parts.js';

export function heatMap(rides: RideSummary[], filters: Filters): Child {
  if (rides.length === 0) return html`<p role="status">No ride matches these filters.</p>`;
  const { plugins, scenarios } = matrixOf(rides);
  const metric = chosenMetric(filters) ?? 'maxDivergence';
  const { label, meaning } = METRICS[metric];
  const folded = scenarios.some(({ rows }) => rows.some(({ cells }) => cells.some((cell) => cell?.rides[1])));
  const unit = unitOf(metric).trim();
  return html`
    <div class="scores">${plugins.map((plugin) => score(plugin, rides))}</div>
    <p class="muted small">
      Each figure is the <b>${label}</b> (${meaning})${unit && `, in ${unit}`}.
      ${folded && ' A range spans headings and repeats.'} Choose a cell to replay its ride.
    </p>
    <div class="cards">${scenarios.map((scenario) => card(scenario, plugins, filters))}</div>`;
}

function chosenMetric({ metric }: Filters): MetricName | undefined {
  return METRIC_NAMES.find((name) => name === metric);
}

/** A plugin's verdicts, and its rides as one bar, by harm. */
function score(plugin: string, all: RideSummary[]): Child {
  const own = all.filter((ride) => ride.plugin === plugin);
  const levels = own.filter((ride) => isTrusted(ride) && !checksThePlugin(ride)).map((ride) => harmOf([ride]).level);
  const countOf = (level: number): number => levels.filter((each) => each === level).length;
  const bars = HARM_WORDS.map((word, level) => {
    const count = countOf(level);
    return count > 0 && html`<span class="harm-${level}" style="flex:${count}" title="${word}: ${count}" />`;
  });
  const harm = html`
    <div class="bar" aria-hidden="true">${bars}</div>
    Severe harm in ${countOf(3)} of ${counted(levels.length, 'ride')}, bad in ${countOf(2)}`;
  return html`<div>
    <b>${pluginName(plugin)}</b>
    <div>${tallyOf(own)}</div>
    ${levels.length > 0 && harm}
    <div class="muted">${PLUGIN_MEANINGS.get(plugin)}</div>
  </div>`;
}

function card({ name, rows }: Matrix<RideSummary>['scenarios'][number], plugins: string[], filters: Filters): Child {
  const ridden = (_: unknown, column: number): boolean => rows.some(({ cells }) => cells[column]);
  const heads = ['Lag', ...plugins.filter(ridden).map(pluginName)];
  const lines = rows.map(
    ({ label, rider, cells }): TableRow => [label, cells.filter(ridden).map((cell) => cellView(cell, rider, filters))],
  );
  return html`<article class="card">
    <h3>${name}</h3>
    <p class="muted">${sketchOf(name).description}</p>
    ${table({ class: 'heat', 'aria-label': name, style: `min-width:${4 * heads.length}rem` }, heads, lines)}
  </article>`;
}

const regressed = new Set(overview.comparison?.contrasts.flatMap(({ worse }) => worse.map(({ trial }) => trial.id)));

/** The verdict is the whole ride's, so the row of another rider has none. */
function cellView(cell: Cell<RideSummary> | undefined, rider: string | undefined, filters: Filters): Child {
  if (!cell) return html`<td />`;
  const { rides, outcome } = cell;
  const chosen = chosenMetric(filters);
  const metric = chosen ?? 'maxDivergence';
  const { id } = worstIn(cell, chosen);
  const { level, tag } = shownHarmOf(rides);
  const spread = spreadOf(rides, metric);
  const trusted = rides.some(isTrusted);
  return html`<td class="${trusted ? `harm-${level}` : 'untrusted'}${outcome === 'failed' && !rider ? ' has-failed' : ''}">
    <a href=${linkTo({ ...filters, ride: id, rider })} title=${rides[1] ? `The worst of ${rides.length} rides: ${id}` : id}>
      ${!rider && outcomeBadge(outcome)}
      ${!rider && rides.some((ride) => regressed.has(ride.id)) && REGRESSION}
      <span><b>${spread ? range(metric, spread) : '–'}</b> ${level > 0 && harmMarks(level)}</span>
      ${tag && html`<span>${tag}</span>`}
    </a>
  </td>`;
}
