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
type Menu = [name: keyof Filters, label: string, options: Option[]];

const MENUS = menusOf(overview.rides);

export function filterBar(chosen: Filters, choose: (filters: Filters) => void): Child {
  const lacking = MENUS.filter(([name, , options]) => chosen[name] && !options.some(([each]) => each === chosen[name]));
  const select = (menu: Menu): Child => {
    const [name, label, options] = menu;
    const value = chosen[name] ?? '';
    const all = lacking.includes(menu) ? [...options, [value, `${value} (not in this run)`]] : options;
    return html`<label>${label}<select name=${name} value=${value}>
      ${all.map(([each, text]) => html`<option value=${each}>${text}</option>`)}
    </select></label>`;
  };
  const warning = ([name, label]: Menu): Child => html`<p class="unsure" role="alert">
    The filter “${label}: ${chosen[name]}” names something that this run does not have.${' '}
    <button onClick=${() => choose({ ...chosen, [name]: '' })}>Remove it</button>
  </p>`;
  const change = ({ target: { name, value } }: Input): void => choose({ ...chosen, [name]: value });
  return html`<div class="filters" role="search" onInput=${change}>
    <label>Search<input type="search" name="q" placeholder="such as: failed 5 TPS" value=${chosen.q ?? ''} /></label>
    ${MENUS.map(select)}
    ${copyLink(chosen)}
  </div>
  ${lacking.map(warning)}`;
}

export function filteredRides({ q = '', scenario, plugin, lag, only, finding }: Filters): ListedRide[] {
  return search(q).filter(
    (ride) =>
      (!scenario || ride.scenario === scenario) &&
      (!plugin || ride.plugin === plugin) &&
      (!lag || lagWords(ride.lag) === lag) &&
      (!finding || ride.kinds.includes(finding)) &&
      (!only || (only === 'harm' ? harmOf([ride, ...asOtherRiders(ride)]).level >= 2 : outcomeOf(ride) === only)),
  );
}

function menusOf(rides: ListedRide[]): Menu[] {
  const anyOf = (values: string[], word = (value: string) => value): Option[] => [
    ['', 'all'],
    ...[...new Set(values)].map((value): Option => [value, word(value)]),
  ];
  const [scenarios, plugins] = [rides.map(({ scenario }) => scenario), rides.map(({ plugin }) => plugin)];
  const [lags, kinds] = [rides.map(({ lag }) => lagWords(lag)), rides.flatMap((ride) => ride.kinds)];
  const figures = METRIC_NAMES.filter(
    (name) => name === 'maxDivergence' || rides.some(({ metrics }) => metrics[name] !== null),
  ).map((name): Option => [name === 'maxDivergence' ? '' : name, METRICS[name].label]);
  return [
    ['scenario', 'Scenario', anyOf(scenarios)],
    ['plugin', 'Plugin', anyOf(plugins, pluginName)],
    ['lag', 'Lag', anyOf(lags)],
    ['only', 'Rides', [...anyOf(outcomesIn(rides)), ['harm', 'with bad or severe harm']]],
    ['finding', 'Finding', anyOf(kinds, kindWords)],
    ['metric', 'Figure', figures],
  ];
}
