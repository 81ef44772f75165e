import { html } from 'htm/preact';
import { useState } from 'preact/hooks';
import { METRIC_NAMES, METRICS } from '../../../model/index.js';
import { harmOf } from '../../content/harm.js';
import type { RideSummary } from '../../content/matrix.js';
import { outcomeOf, outcomesIn } from '../../content/verdict.js';
import { lagWords } from '../../content/words.js';
import { overview, readAddress, sketchOf } from '../data.js';
import { type Child, type Input, pluginName } from '../parts.js';
import { heatMap } from './heat-map.js';

type Option = [value: string, label: string];

/** The choices are kept in the address, so that a link carries them. */
export function FilteredHeatMap(): Child {
  const { rides } = overview;
  const [chosen, setChosen] = useState(Object.fromEntries(readAddress()));
  const choose = ({ target: { name, value } }: Input): void => {
    const filled = Object.entries({ ...chosen, [name]: value }).filter(([, value]) => value);
    history.replaceState(null, '', `#${new URLSearchParams(filled)}`);
    setChosen(Object.fromEntries(filled));
  };
  const { q = '', plugin, lag, only } = chosen;
  const metric = METRIC_NAMES.find((name) => name === chosen.metric) ?? 'maxDivergence';
  const matches = (ride: RideSummary): boolean =>
    `${ride.scenario} ${sketchOf(ride.scenario).description}`.toLowerCase().includes(q.trim().toLowerCase()) &&
    (!plugin || ride.plugin === plugin) &&
    (!lag || lagWords(ride.lag) === lag) &&
    (!only || (only === 'harm' ? harmOf([ride]).level >= 2 : outcomeOf(ride) === only));
  const select = (label: string, name: string, options: Option[]): Child => html`
    <label>${label}<select name=${name}>
      ${options.map(([value, text]) => html`<option value=${value} selected=${value === chosen[name]}>${text}</option>`)}
    </select></label>`;
  const metrics = METRIC_NAMES.map((name): Option => [name === 'maxDivergence' ? '' : name, METRICS[name].label]);
  return html`
    <div class="filters" role="search" onInput=${choose}>
      <label>Scenario<input type="search" name="q" placeholder="search" value=${q} /></label>
      ${select(
        'Plugin',
        'plugin',
        anyOf(
          rides.map((ride) => ride.plugin),
          pluginName,
        ),
      )}
      ${select('Lag', 'lag', anyOf(rides.map((ride) => lagWords(ride.lag))))}
      ${select('Rides', 'only', [...anyOf(outcomesIn(rides)), ['harm', 'with bad or severe harm']])}
      ${select('Figure', 'metric', metrics)}
    </div>
    ${heatMap(rides.filter(matches), metric)}`;
}

function anyOf(values: string[], word = (value: string) => value): Option[] {
  return [['', 'all'], ...[...new Set(values)].map((value): Option => [value, word(value)])];
}
