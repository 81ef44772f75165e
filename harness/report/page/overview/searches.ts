// What each search of a hunt found or covered.
import { html } from 'htm/preact';
import { h } from 'preact';
import { useMemo } from 'preact/hooks';
import type { HuntResults, Search } from '../../../model/index.js';
import { keptBy, worstSearchesFirst } from '../../content/hunt.js';
import { SEARCH_TONES } from '../../content/verdict.js';
import { type Filters, linkTo } from '../address.js';
import { type Child, pluginName, section, TONE_SIGNS, troubleFirst } from '../parts.js';
import { reachView, tellsReach } from './reach.js';
import { triedView } from './tried.js';

const OPEN_SEARCHES = 3;

export function huntSection(hunt: HuntResults, filters: Filters): Child {
  const view = (search: Search): Child => h(SearchView, { search, hunt, filters });
  const isTrouble = ({ verdict }: Search): boolean => SEARCH_TONES[verdict] !== 'good';
  const words = { trouble: 'that failed or could not tell', rest: 'in which nothing failed' };
  return section('The hunt', troubleFirst(worstSearchesFirst(hunt), isTrouble, OPEN_SEARCHES, view, words));
}

function SearchView({ search, hunt, filters }: { search: Search; hunt: HuntResults; filters: Filters }): Child {
  const { scenario, plugin, verdict, reach } = search;
  const words = search.words.filter((sentence) => !reach || !tellsReach(sentence, reach));
  const tone = SEARCH_TONES[verdict];
  const kept = keptBy(search, hunt).map(
    ({ label, file, ride }) => html`
    <p>${label}: <code>${file}</code> · <a href=${linkTo({ ...filters, ride })}>Replay it</a></p>`,
  );
  const find = hunt.found.find((each) => each.scenario === scenario && each.plugin === plugin);
  return html`<article class="search">
    <div>
      <h3 class=${tone}>${TONE_SIGNS[tone]} ${scenario} with ${pluginName(plugin)}: ${verdict}</h3>
      ${words.map((sentence, index) => html`<p class="reason">${index === 0 ? html`<b>${sentence}</b>` : sentence}</p>`)}
      ${kept}
      ${reach && reachView(reach, hunt.coverage)}
    </div>
    ${useMemo(() => triedView(search, find), [])}
  </article>`;
}
