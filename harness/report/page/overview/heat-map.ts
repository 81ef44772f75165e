import { html } from 'htm/preact';
import { isTrusted, spreadOf } from '../../../analysis/compare/spread.js';
import { METRIC_NAMES, METRICS, type MetricName } from '../../../model/index.js';
import { shownHarmOf } from '../../content/harm.js';
import { type Cell, type Matrix, matrixOf, type RideSummary, shareWords, worstIn } from '../../content/matrix.js';
import { range, unitOf } from '../../content/words.js';
import { type Filters, linkTo } from '../address.js';
import { isRegressed, sketchOf } from '../data.js';
import { type Child, harmMarks, outcomeBadge, pluginName, REGRESSION, type TableRow, table } from '../parts.js';

export function heatMap(rides: RideSummary[], filters: Filters): Child {
  if (rides.length === 0) return html`<p role="status">No ride matches these filters.</p>`;
  const { plugins, scenarios } = matrixOf(rides);
  const metric = chosenMetric(filters) ?? 'maxDivergence';
  const { label, meaning } = METRICS[metric];
  const folded = scenarios.some(({ rows }) => rows.some(({ cells }) => cells.some((cell) => cell?.rides[1])));
  const unit = unitOf(metric).trim();
  return html`
    <p class="muted small">
      ${rides.some(({ metrics }) => metrics[metric] !== null) && html`Each figure is the <b>${label}</b> (${meaning})${unit && `, in ${unit}`}.`}
      ${folded && ' A range spans headings and repeats.'} Choose a cell to replay its ride.
    </p>
    <div class="cards">${scenarios.toSorted((a, b) => troubleOf(b) - troubleOf(a)).map((scenario) => card(scenario, plugins, filters))}</div>`;
}

/** 2 with a ride that failed or got worse, 1 with one that has no verdict. */
function troubleOf({ rows }: Matrix<RideSummary>['scenarios'][number]): number {
  const rides = rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.rides ?? []));
  if (rides.some((ride) => ride.status === 'failed' || isRegressed(ride))) return 2;
  return Number(rides.some(({ status }) => status !== 'passed'));
}

function chosenMetric({ metric }: Filters): MetricName | undefined {
  return METRIC_NAMES.find((name) => name === metric);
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
  const isAfoot = trusted && !spreadOf(rides, 'maxDivergence') && !spreadOf(rides, 'distance');
  return html`<td class="${trusted ? `harm-${level}` : 'untrusted'}${outcome === 'failed' && !rider ? ' has-failed' : ''}">
    <a href=${linkTo({ ...filters, ride: id, rider })} title=${rides[1] ? `The worst of ${rides.length} rides: ${id}` : id}>
      ${!rider && html`<span>${outcomeBadge(outcome)} ${shareWords(cell)}</span>`}
      ${!rider && rides.some(isRegressed) && REGRESSION}
      <span>${spread ? html`<b>${range(metric, spread)}</b>` : isAfoot ? 'no boat' : html`<b>–</b>`} ${level > 0 && harmMarks(level)}</span>
      ${tag && html`<span>${tag}</span>`}
    </a>
  </td>`;
}
