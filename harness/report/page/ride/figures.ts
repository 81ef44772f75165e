// A ride's figures: those of each rider, beside its repeats and the ride with no lag.

import { html } from 'htm/preact';
import { lagKey, spreadOf } from '../../../analysis/compare/spread.js';
import { asOtherRiders, METRIC_NAMES, METRICS } from '../../../model/index.js';
import type { RideSummary } from '../../content/matrix.js';
import { figure, isNoLag, range, unitOf } from '../../content/words.js';
import { firstRiderOf, overview } from '../data.js';
import { type Child, section, type TableRow, table } from '../parts.js';

export function figures(ride: RideSummary): Child {
  const alike = overview.rides.filter(({ scenario, plugin }) => scenario === ride.scenario && plugin === ride.plugin);
  const repeats = alike.filter(({ lag, heading }) => lagKey(lag) === lagKey(ride.lag) && heading === ride.heading);
  const columns: [string, RideSummary[]][] = [
    [`Over ${repeats.length} repeats`, repeats.length > 1 ? repeats : []],
    ['With no lag', isNoLag(ride.lag) ? [] : alike.filter(({ lag }) => isNoLag(lag))],
  ];
  const filled = columns.filter(([, rides]) => rides.length > 0);
  const riders = [ride, ...asOtherRiders(ride)];
  const rows = METRIC_NAMES.filter((metric) => riders.some(({ metrics }) => metrics[metric] !== null)).map(
    (metric): TableRow => {
      const { label, meaning } = METRICS[metric];
      const own = riders.map(({ metrics: { [metric]: value } }) =>
        value === null ? '–' : html`<b>${figure(metric, value)}${unitOf(metric)}</b>`,
      );
      const beside = filled
        .map(([, rides]) => spreadOf(rides, metric))
        .map((spread) => (spread ? range(metric, spread) : '–'));
      const head = html`${label} <code class="muted">${metric}</code><div class="muted">${meaning}</div>`;
      return [head, [...own, ...beside].map((cell) => html`<td>${cell}</td>`)];
    },
  );
  const first = ride.riders ? firstRiderOf(ride) : undefined;
  const besides = filled.map(([title]) => (first ? `${title} (${first})` : title));
  const heads = ['Figure', first ?? 'This ride', ...(ride.riders ?? []).map(({ name }) => name), ...besides];
  return rows.length > 0 && section('All figures', table({ class: 'figures' }, heads, rows));
}
