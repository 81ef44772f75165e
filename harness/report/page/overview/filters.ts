import { html } from 'htm/preact';
import { asOtherRiders, METRIC_NAMES, METRICS } from '../../../model/index.js';
import { harmOf } from '../../content/harm.js';
import type { ListedRide } from '../../content/page-data.js';
import { outcomeOf, outcomesIn } from '../../content/verdict.js';
import { lagWords } from '../../content/words.js';
import type { Filters } from '../address.js';
import { copyLink } from '../copy.js';
import { overview } from '../data.js';
import { type Child, type Input, pluginName } from '../parts.js';
import { kindWords, search } from './search-box.js';

type Option = [value: string, label: string];

export function filterBar(chosen: Filters, choose: (filters: Filters) => void): Child {
  const { rides } = overview;
  const select = (label: string, name: keyof Filters, options: Option[]): Child => html`
    <label>${label}<select name=${name}>
      ${options.map(([value, text]) => html`<option value=${value} selected=${value === chosen[name]}>${text}</option>`)}
    </select></label>`;
  const anyOf = (valuesOf: (ride: ListedRide) => string | string[], word = (value: string) => value): Option[] => [
    ['', 'all'],
    ...[...new Set(rides.flatMap(valuesOf))].map((value): Option => [value, word(value)]),
  ];
  const measured = METRIC_NAMES.filter(
    (name) => name === 'maxDivergence' || rides.some(({ metrics }) => metrics[name] !== null),
  );
  const metrics = measured.map((name): Option => [name === 'maxDivergence' ? '' : name, METRICS[name].label]);
  const outcomes = outcomesIn(rides).map((outcome): Option => [outcome, outcome]);
  const change = ({ target: { name, value } }: Input): void => choose({ ...chosen, [name]: value });
  return html`<div class="filters" role="search" onInput=${change}>
    <label>Search<input type="search" name="q" placeholder="name, ride id or finding" value=${chosen.q ?? ''} /></label>
    ${select(
      'Scenario',
      'scenario',
      anyOf(({ scenario }) => scenario),
    )}
    ${select(
      'Plugin',
      'plugin',
      anyOf(({ plugin }) => plugin, pluginName),
    )}
    ${select(
      'Lag',
      'lag',
      anyOf(({ lag }) => lagWords(lag)),
    )}
    ${select('Rides', 'only', [['', 'all'], ...outcomes, ['harm', 'with bad or severe harm']])}
    ${select(
      'Finding',
      'finding',
      anyOf(({ kinds }) => kinds, kindWords),
    )}
    ${select('Figure', 'metric', metrics)}
    ${copyLink(chosen)}
  </div>`;
}

export function filteredRides({ q = '', scenario, plugin, lag, only, finding }: Filters): ListedRide[] {
  return search(overview.rides, q).filter(
    (ride) =>
      (!scenario || ride.scenario === scenario) &&
      (!plugin || ride.plugin === plugin) &&
      (!lag || lagWords(ride.lag) === lag) &&
      (!finding || ride.kinds.includes(finding)) &&
      (!only || (only === 'harm' ? harmOf([ride, ...asOtherRiders(ride)]).level >= 2 : outcomeOf(ride) === only)),
  );
}
