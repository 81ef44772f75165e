// A ride's figures: what was expected, and all that was measured.
import { lagKey, spreadOf } from '../../../analysis/compare/spread.js';
import { METRIC_NAMES, METRICS, type MetricName } from '../../../model/index.js';
import type { RideSummary } from '../../content/matrix.js';
import { figure, isNoLag, range, unitOf } from '../../content/words.js';
import { overview } from '../data.js';
import { type Child, h } from '../dom.js';
import { section } from '../parts.js';

export function expectations({ outcomes }: RideSummary): Child {
  const rows = outcomes.map(({ metric, bound, limit, value, met, control }) => [
    name(metric),
    `${bound === 'atMost' ? 'at most' : 'at least'} ${limit}`,
    value === null ? 'does not apply' : String(value),
    met ? (control ? '◆ fault reproduced' : '✓ met') : h('span', { class: 'outcome failed' }, '✗ not met'),
  ]);
  return rows.length > 0 && section('What was expected', table(['Figure', 'Expected', 'Measured', 'Result'], rows));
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
    return [
      [
        [name(metric), h('div', { class: 'muted' }, METRICS[metric].meaning)],
        h('b', {}, figure(metric, value) + unitOf(metric)),
        ...beside,
      ],
    ];
  });
  return (
    rows.length > 0 && section('All figures', table(['Figure', 'This ride', ...filled.map(([title]) => title)], rows))
  );
}

function name(metric: MetricName): Child {
  return [METRICS[metric]?.label, ' ', h('code', { class: 'muted' }, metric)];
}

function table(heads: string[], rows: Child[][]): Child {
  const line = ([first, ...rest]: Child[]): Child =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, first),
      rest.map((cell) => h('td', {}, cell)),
    );
  const head = h(
    'thead',
    {},
    h(
      'tr',
      {},
      heads.map((text) => h('th', { scope: 'col' }, text)),
    ),
  );
  return h('div', { class: 'scroll' }, h('table', { class: 'figures' }, head, h('tbody', {}, rows.map(line))));
}
