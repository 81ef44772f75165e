import { html } from 'htm/preact';
import { isTrusted, spreadOf } from '../../../analysis/compare/spread.js';
import { METRICS, type MetricName } from '../../../model/index.js';
import { HARM_WORDS, harmOf } from '../../content/harm.js';
import { type Cell, type Matrix, matrixOf, type RideSummary } from '../../content/matrix.js';
import { counted, range, unitOf } from '../../content/words.js';
import { overview, rideLink, sketchOf } from '../data.js';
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

export function heatMap(rides: RideSummary[], metric: MetricName): Child {
  if (rides.length === 0) return html`<p role="status">No ride matches these filters.</p>`;
  const { plugins, scenarios } = matrixOf(rides);
  const { label, meaning } = METRICS[metric];
  const folded = scenarios.some(({ rows }) => rows.some(({ cells }) => cells.some((cell) => cell?.rides[1])));
  const unit = unitOf(metric).trim();
  return html`
    <div class="scores">${plugins.map((plugin) => score(plugin, rides))}</div>
    <p class="muted small">
      Each figure is the <b>${label}</b> (${meaning})${unit && `, in ${unit}`}.
      ${folded && ' A range spans headings and repeats.'} Choose a cell to replay its ride.
    </p>
    <div class="cards">${scenarios.map((scenario) => card(scenario, plugins, metric))}</div>`;
}

/** A plugin's rides as one bar, by harm. */
function score(plugin: string, all: RideSummary[]): Child {
  const levels = all.filter((ride) => ride.plugin === plugin && isTrusted(ride)).map((ride) => harmOf([ride]).level);
  const countOf = (level: number): number => levels.filter((each) => each === level).length;
  const bars = HARM_WORDS.map((word, level) => {
    const count = countOf(level);
    return count > 0 && html`<span class="harm-${level}" style="flex:${count}" title="${word}: ${count}" />`;
  });
  return html`<div>
    <b>${pluginName(plugin)}</b>
    <div class="bar" aria-hidden="true">${bars}</div>
    Severe harm in ${countOf(3)} of ${counted(levels.length, 'ride')}, bad in ${countOf(2)}
    <div class="muted">${PLUGIN_MEANINGS.get(plugin)}</div>
  </div>`;
}

function card({ name, rows }: Matrix<RideSummary>['scenarios'][number], plugins: string[], metric: MetricName): Child {
  const ridden = (_: unknown, column: number): boolean => rows.some(({ cells }) => cells[column]);
  const heads = ['Lag', ...plugins.filter(ridden).map(pluginName)];
  const lines = rows.map(
    ({ label, cells }): TableRow => [label, cells.filter(ridden).map((cell) => cellView(cell, metric))],
  );
  return html`<article class="card">
    <h3>${name}</h3>
    <p class="muted">${sketchOf(name).description}</p>
    ${table({ class: 'heat', 'aria-label': name, style: `min-width:${4 * heads.length}rem` }, heads, lines)}
  </article>`;
}

const regressed = new Set(overview.comparison?.contrasts.flatMap(({ worse }) => worse.map(({ trial }) => trial.id)));

function cellView(cell: Cell<RideSummary> | undefined, metric: MetricName): Child {
  if (!cell) return html`<td />`;
  const { rides, outcome, worst } = cell;
  const { level, tag } = harmOf(rides);
  const spread = spreadOf(rides, metric);
  const trusted = rides.some(isTrusted);
  return html`<td class="${trusted ? `harm-${level}` : 'untrusted'}${outcome === 'failed' ? ' has-failed' : ''}">
    <a href=${rideLink(worst.id)} title=${rides[1] ? `The worst of ${rides.length} rides: ${worst.id}` : worst.id}>
      <span><b>${spread ? range(metric, spread) : '–'}</b> ${trusted && harmMarks(level)}</span>
      ${tag && html`<span>${tag}</span>`}
      ${outcomeBadge(outcome)}
      ${rides.some(({ id }) => regressed.has(id)) && REGRESSION}
    </a>
  </td>`;
}
