// The plugins side by side, over the whole run.
import { html } from 'htm/preact';
import { isTrusted } from '../../../analysis/compare/spread.js';
import type { Change, Search } from '../../../model/index.js';
import { groupBy } from '../../../support/group.js';
import { checksThePlugin } from '../../content/checks.js';
import { HARM_WORDS, harmOf } from '../../content/harm.js';
import type { ListedRide } from '../../content/page-data.js';
import { outcomeOf, outcomesIn, SEARCH_TONES } from '../../content/verdict.js';
import { counted } from '../../content/words.js';
import { overview } from '../data.js';
import { type Child, outcomeBadge, PLUGIN_MEANINGS, pluginName } from '../parts.js';

export function scores(): Child {
  const plugins = [...groupBy(overview.rides, ({ plugin }) => plugin)];
  const searchesOf = (plugin: string) => overview.hunt?.searches.filter((search) => search.plugin === plugin);
  const columns = plugins.map(([plugin, rides]) => {
    const searches = searchesOf(plugin);
    const client = rides.find((ride) => ride.client)?.client;
    return html`<div>
      <b>${pluginName(plugin)}</b>${client && html` <span class="muted">with a ${client} client</span>`}
      ${searches ? searchTally(searches) : [harmBar(rides), rideTally(rides), changes(plugin)]}
      <div class="muted meaning">${PLUGIN_MEANINGS.get(plugin)}</div>
    </div>`;
  });
  const isTelling = plugins.length > 1 || (!overview.hunt && !overview.rides.every(checksThePlugin));
  return isTelling && html`<section class="scores" aria-label="The plugins, side by side">${columns}</section>`;
}

function rideTally(rides: ListedRide[]): Child {
  const counts = outcomesIn(rides).map((outcome) => {
    const count = rides.filter((ride) => outcomeOf(ride) === outcome).length;
    return html`<span>${count} ${outcomeBadge(outcome)}</span>`;
  });
  return html`<div class="tally">${counts}</div>`;
}

function searchTally(searches: Search[]): Child {
  const counts = [...groupBy(searches, ({ verdict }) => verdict).values()].map(
    (same) =>
      html`<span class=${SEARCH_TONES[same[0].verdict]}>${same[0].verdict}: ${counted(same.length, 'scenario')}</span>`,
  );
  return html`<div class="tally">${counts}</div>`;
}

function harmBar(rides: ListedRide[]): Child {
  const levels = rides.filter((ride) => isTrusted(ride) && !checksThePlugin(ride)).map((ride) => harmOf([ride]).level);
  const countOf = (level: number): number => levels.filter((each) => each === level).length;
  const bars = HARM_WORDS.map((word, level) => {
    const count = countOf(level);
    return count > 0 && html`<span class="harm-${level}" style="flex:${count}" title="${word}: ${count}" />`;
  });
  return (
    levels.length > 0 &&
    html`<div class="bar" aria-hidden="true">${bars}</div>
    <div>Severe harm in ${countOf(3)} of ${counted(levels.length, 'ride')}, bad in ${countOf(2)}</div>`
  );
}

function changes(plugin: string): Child {
  const countIn = (all: Change[]): number =>
    new Set(all.flatMap(({ trial }) => (trial.plugin === plugin ? trial.id : []))).size;
  return overview.comparison?.contrasts.map(({ against, worse, better }) => {
    if (against === plugin) return html`<div>The others are compared with it</div>`;
    const [down, up] = [countIn(worse), countIn(better)];
    const words = `Against ${against === undefined ? 'the baseline' : pluginName(against)}: ${down} worse, ${up} better`;
    return down + up > 0 && html`<div class=${down > 0 ? 'bad' : 'good'}>${words}</div>`;
  });
}
