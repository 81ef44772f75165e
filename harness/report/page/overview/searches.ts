// What each search of a hunt found or covered, in words and as a plot of its rides.
import { html } from 'htm/preact';
import { h } from 'preact';
import { useMemo } from 'preact/hooks';
import { FAULT_KINDS, FAULTS, type Find, type HuntResults, type Search, type Tried } from '../../../model/index.js';
import { groupBy } from '../../../support/group.js';
import { type Edge, edgesOf, type Notch, pairAt, valueWords } from '../../content/edges.js';
import { keptBy, worstSearchesFirst } from '../../content/hunt.js';
import { SEARCH_TONES } from '../../content/verdict.js';
import { counted, lagWords } from '../../content/words.js';
import { type Filters, linkTo } from '../address.js';
import { type Child, folded, pluginName, section, type TableRow, TONE_SIGNS, table, troubleFirst } from '../parts.js';
import { type Dot, dotShape, type EdgeMark, Scatter } from './scatter.js';

const OPEN_SEARCHES = 3;
/** In the order of drawing: the failing ones come last, so that none is hidden. */
const OUTCOME_WORDS: Record<Tried['outcome'], string> = {
  held: 'held',
  unjudged: 'could not be judged',
  starved: 'failed, perhaps only for want of time',
  failed: 'failed',
};
const OUTCOMES = Object.keys(OUTCOME_WORDS) as Tried['outcome'][];

export function huntSection(hunt: HuntResults, filters: Filters): Child {
  const view = (search: Search): Child => h(SearchView, { search, hunt, filters });
  const isTrouble = ({ verdict }: Search): boolean => SEARCH_TONES[verdict] !== 'good';
  const words = { trouble: 'that failed or could not tell', rest: 'in which nothing failed' };
  return section('The hunt', troubleFirst(worstSearchesFirst(hunt), isTrouble, OPEN_SEARCHES, view, words));
}

function SearchView({ search, hunt, filters }: { search: Search; hunt: HuntResults; filters: Filters }): Child {
  const { scenario, plugin, verdict, words } = search;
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
    </div>
    ${useMemo(() => triedView(search, find), [])}
  </article>`;
}

function triedView({ tried, seconds }: Search, find: Find | undefined): Child {
  const largest = tried.reduce((most, { value }) => Math.max(most, value ?? 0), 0);
  const dotOf = (ride: Tried, x: number, y: number, shape: Dot['shape']): Dot => {
    const size = largest ? 0.6 + (ride.value ?? 0) / largest : 1;
    return { x, y, shape, size, title: `${attemptWords(ride)}: ${outcomeWords(ride)}`, outcome: ride.outcome };
  };
  const distinct = [...groupBy(tried, ({ lag, heading, outcome }) => JSON.stringify([lag, heading, outcome])).values()];
  const rides = OUTCOMES.flatMap((outcome) => distinct.flatMap(([ride]) => (ride.outcome === outcome ? ride : [])));
  const faults = rides.flatMap((ride) =>
    FAULT_KINDS.flatMap((kind) =>
      (ride.lag[kind] ?? []).map(({ atMs, forMs }) => dotOf(ride, atMs / 1000, forMs / 1000, kind)),
    ),
  );
  const steadies = rides.filter(isSteady).map((ride) => dotOf(ride, ride.lag.latencyMs, ride.lag.tps, 'steady'));
  const edges = find ? edgesOf(find, tried) : [];
  const [faultEdges, steadyEdges] = [edges.flatMap(markAmongFaults), edges.flatMap(markAmongSteadies)];
  const kinds = FAULT_KINDS.filter((kind) => faults.some(({ shape }) => shape === kind));
  const fault = kinds.length === 1 && kinds[0] ? FAULTS[kinds[0]].noun : 'fault';
  const band = find?.windowMs?.map((ms) => ms / 1000);
  const key = [
    OUTCOMES.filter((outcome) => tried.some((ride) => ride.outcome === outcome)).map((outcome) =>
      keyEntry(`dot ${outcome}`, dotShape(faults[0]?.shape ?? 'steady'), OUTCOME_WORDS[outcome]),
    ),
    kinds.length > 1 && kinds.map((kind) => keyEntry('dot held', dotShape(kind), FAULTS[kind].noun)),
    faultEdges.length + steadyEdges.length > 0 && keyEntry('edge', 'M-10 0H10', 'the edge between held and failed'),
    band && html`<span><span class="swatch window" /> the starts at which the fault that was found fails it</span>`,
    largest > 0 && html`<span>The larger the mark, the larger the figure.</span>`,
  ];
  const several = tried.some(({ lag }) => FAULT_KINDS.flatMap((kind) => lag[kind] ?? []).length > 1);
  const row = (ride: Tried): TableRow => [
    attemptWords(ride),
    html`<td class=${ride.outcome}>${outcomeWords(ride)}</td>`,
  ];
  return html`<div>
    ${edges.length > 0 && html`<dl class="edges" aria-label="Where it turns">${edges.map(edgeView)}</dl>`}
    <div class="plots">
      ${faults.length > 0 && h(Scatter, { dots: faults, edges: faultEdges, across: `start of the ${fault}, in s`, up: 'its length, in s', reach: seconds, band })}
      ${steadies.length > 1 && h(Scatter, { dots: steadies, edges: steadyEdges, across: 'latency, ms', up: 'TPS, with no fault', reach: 100 })}
    </div>
    <p class="legend key"><b>${counted(tried.length, 'ride')}</b>${key}</p>
    ${several && html`<p class="muted small">A ride with several faults has a mark for each.</p>`}
    ${folded('Every lag that was tried, in order', () => table({ class: 'figures tried' }, ['Lag', 'Outcome'], tried.map(row)))}
  </div>`;
}

function edgeView(edge: Edge): Child {
  const side = (notches: Notch[]): Child => {
    const outcome = notches.some(({ ride }) => ride.outcome === 'held') ? 'held' : 'failed';
    return html`<span class="side ${outcome}"><b>${outcome}</b> ${notches.map(({ setting }) => valueWords(setting)).join(', ')}</span>`;
  };
  return html`<dt>${pairAt(edge)[0].setting.name}</dt><dd>${side(edge.below)}${side(edge.above)}</dd>`;
}

function markAmongFaults(edge: Edge): EdgeMark[] {
  const { field, fault } = pairAt(edge)[0].setting;
  const [a, b] = pairAt(edge).map(({ ride }) => fault && ride.lag[fault.kind]?.[fault.index]);
  if (!a || !b) return [];
  return [{ x: (a.atMs + b.atMs) / 2000, y: (a.forMs + b.forMs) / 2000, along: field === 'atMs' ? 'x' : 'y' }];
}

function markAmongSteadies(edge: Edge): EdgeMark[] {
  const [{ ride: a, setting }, { ride: b }] = pairAt(edge);
  if (!isSteady(a)) return [];
  const [x, y] = [(a.lag.latencyMs + b.lag.latencyMs) / 2, (a.lag.tps + b.lag.tps) / 2];
  return [{ x, y, along: setting.field === 'tps' ? 'y' : 'x' }];
}

function isSteady({ lag }: Tried): boolean {
  return FAULT_KINDS.every((kind) => !lag[kind]?.length);
}

function attemptWords({ lag, heading }: Tried): string {
  return `${lagWords(lag)}${heading ? `, heading ${heading}°` : ''}`;
}

function outcomeWords({ outcome, value }: Tried): string {
  return `${OUTCOME_WORDS[outcome]}${typeof value === 'number' ? `, ${Number(value.toFixed(2))}` : ''}`;
}

function keyEntry(className: string, shape: string, text: string): Child {
  return html`<span><svg viewBox="-11 -11 22 22" aria-hidden="true"><path class=${className} d=${shape} /></svg>${text}</span>`;
}
