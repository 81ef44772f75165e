// A ride's figures: what was expected, and all that was measured.

import { html } from 'htm/preact';
import { lagKey, spreadOf } from '../../../analysis/compare/spread.js';
import { METRIC_NAMES, METRICS, type MetricName } from '../../../model/index.js';
import type { RideSummary } from '../../content/matrix.js';
import { figure, isNoLag, range, unitOf } from '../../content/words.js';
import { overview } from '../data.js';
import { type Child, section, type TableRow, table } from '../parts.js';

export function expectations({ outcomes }: RideSummary): Child {
  const rows = outcomes.map(({ metric, bound, limit, value, met, control }) => [
    name(metric),
    `${bound === 'atMost' ? 'at most' : 'at least'} ${limit}`,
    value === null ? 'does not apply' : String(value),
    met ? (control ? '◆ fault reproduced' : '✓ met') : html`<span class="outcome failed">✗ not met</span>`,
  ]);
  return tableSection('What was expected', ['Expected', 'Measured', 'Result'], rows);
}

export function figures(ride: RideSummary): Child {
  const alike = overview.rides.filter(({ scenario, plugin }) => scenario === ride.scenario && plugin === ride.plugin);
  const repeats = alike.filter(({ lag, heading }) => lagKey(lag) === lagKey(ride.lag) && heading === ride.heading);
  const columns: [string, RideSummary[]][] = [
    [`Over ${repeats.length} repeats`, repeats.length > 1 ? repeats : []],
    ['With no lag', isNoLag(ride.lag) ? [] : alike.filter(({ lag }) => isNoLag(lag))],
  ];
  const filled = columns.filter(([, rides]) => rides.length > 0);
  const rows = METRIC_NAMES.flatMap((metric) => {
    const value = ride.metrics[metric];
    if (value === null) return [];
    const beside = filled
      .map(([, rides]) => spreadOf(rides, metric))
      .map((spread) => (spread ? range(metric, spread) : '–'));
    const head = html`${name(metric)}<div class="muted">${METRICS[metric].meaning}</div>`;
    return [[head, html`<b>${figure(metric, value)}${unitOf(metric)}</b>`, ...beside]];
  });
  return tableSection('All figures', ['This ride', ...filled.map(([title]) => title)], rows);
}

function name(metric: MetricName): Child {
  return html`${METRICS[metric]?.label} <code class="muted">${metric}</code>`;
}

function tableSection(title: string, heads: string[], rows: Child[][]): Child {
  const lines = rows.map(([head, ...cells]): TableRow => [head, cells.map((cell) => html`<td>${cell}</td>`)]);
  return rows.length > 0 && section(title, table({ class: 'figures' }, ['Figure', ...heads], lines));
}
