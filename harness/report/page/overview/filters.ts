import { METRICS, type MetricName } from '../../../model/index.js';
import { harmOf } from '../../content/harm.js';
import type { RideSummary } from '../../content/matrix.js';
import { OUTCOMES, outcomeOf } from '../../content/verdict.js';
import { lagWords } from '../../content/words.js';
import { overview, readAddress, sketchOf } from '../data.js';
import { h } from '../dom.js';
import { pluginName } from '../parts.js';

type Option = [value: string, label: string];

/** Calls `show` at once and on every change. The choices are kept in the address, so that a link carries them. */
export function filterBar(show: (rides: RideSummary[], metric: MetricName) => void): HTMLElement {
  const { rides } = overview;
  const address = readAddress();
  const distinct = (values: string[]): string[] => [...new Set(values)];
  const outcomes = OUTCOMES.filter((outcome) => rides.some((ride) => outcomeOf(ride) === outcome));
  const select = (label: string, name: string, options: Option[]): HTMLElement =>
    h(
      'label',
      {},
      label,
      h(
        'select',
        { name },
        options.map(([value, text]) => h('option', { value, selected: value === address.get(name) }, text)),
      ),
    );
  const all = (values: string[], word = (value: string) => value): Option[] => [
    ['', 'all'],
    ...distinct(values).map((value): Option => [value, word(value)]),
  ];
  const form = h(
    'form',
    { class: 'filters', role: 'search', input: apply, submit: (event) => event.preventDefault() },
    h(
      'label',
      {},
      'Scenario',
      h('input', { type: 'search', name: 'q', placeholder: 'search', value: address.get('q') ?? '' }),
    ),
    select(
      'Plugin',
      'plugin',
      all(
        rides.map(({ plugin }) => plugin),
        pluginName,
      ),
    ),
    select('Lag', 'lag', all(rides.map(({ lag }) => lagWords(lag)))),
    select('Rides', 'only', [...all(outcomes), ['harm', 'with bad or severe harm']]),
    select(
      'Figure',
      'metric',
      Object.entries(METRICS).map(([name, { label }]) => [name === 'maxDivergence' ? '' : name, label]),
    ),
  );
  apply();
  return form;

  function apply(event?: Event): void {
    const chosen = [...new FormData(form)].flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
    if (event) history.replaceState(null, '', `#${new URLSearchParams(chosen)}`);
    const { q = '', plugin, lag, only, metric = 'maxDivergence' } = Object.fromEntries(chosen);
    const matches = (ride: RideSummary): boolean =>
      `${ride.scenario} ${sketchOf(ride.scenario).description}`.toLowerCase().includes(q.trim().toLowerCase()) &&
      (!plugin || ride.plugin === plugin) &&
      (!lag || lagWords(ride.lag) === lag) &&
      (!only || (only === 'harm' ? harmOf([ride]).level >= 2 : outcomeOf(ride) === only));
    show(rides.filter(matches), metric);
  }
}
