// What each search of a hunt found or covered, in words and as a plot of its rides.
import { html } from 'htm/preact';
import { h } from 'preact';
import { FAULT_KINDS, FAULTS, type HuntResults, type Search, type Tried } from '../../../model/index.js';
import { keptBy, worstSearchesFirst } from '../../content/hunt.js';
import { SEARCH_TONES } from '../../content/verdict.js';
import { counted, lagWords } from '../../content/words.js';
import { type Filters, linkTo } from '../address.js';
import { type Child, foldedList, pluginName, section, TONE_SIGNS } from '../parts.js';
import { type Dot, dotShape, Scatter } from './scatter.js';

const OPEN_SEARCHES = 3;
const OUTCOME_WORDS: Record<Tried['outcome'], string> = {
  held: 'held',
  unjudged: 'could not be judged',
  starved: 'failed, perhaps only for want of time',
  failed: 'failed',
};

export function huntSection(hunt: HuntResults, filters: Filters): Child {
  const view = (search: Search): Child => searchView(search, hunt, filters);
  return section('The hunt', foldedList(worstSearchesFirst(hunt), OPEN_SEARCHES, view));
}

function searchView(search: Search, hunt: HuntResults, filters: Filters): Child {
  const { scenario, plugin, verdict, words, tried, seconds } = search;
  const tone = SEARCH_TONES[verdict];
  const kept = keptBy(search, hunt).map(
    ({ label, file, ride }) => html`
    <p>${label}: <code>${file}</code> · <a href=${linkTo({ ...filters, ride })}>Replay it</a></p>`,
  );
  const window = hunt.found.find((find) => find.scenario === scenario && find.plugin === plugin)?.windowMs;
  const largest = tried.reduce((most, { value }) => Math.max(most, value ?? 0), 0);
  const dotOf = (ride: Tried, x: number, y: number, shape: Dot['shape']): Dot => {
    const value = typeof ride.value === 'number' ? `, ${Number(ride.value.toFixed(2))}` : '';
    const title = `${lagWords(ride.lag)}: ${OUTCOME_WORDS[ride.outcome]}${value}`;
    return { x, y, shape, title, outcome: ride.outcome, size: largest ? 0.6 + (ride.value ?? 0) / largest : 1 };
  };
  // The failing ones are drawn last, so that none is hidden.
  const outcomes = Object.keys(OUTCOME_WORDS) as Tried['outcome'][];
  const rides = outcomes.flatMap((outcome) => tried.filter((ride) => ride.outcome === outcome));
  const faults = rides.flatMap((ride) =>
    FAULT_KINDS.flatMap((kind) =>
      (ride.lag[kind] ?? []).map(({ atMs, forMs }) => dotOf(ride, atMs / 1000, forMs / 1000, kind)),
    ),
  );
  const steadies = rides
    .filter(({ lag }) => FAULT_KINDS.every((kind) => !lag[kind]?.length))
    .map((ride) => dotOf(ride, ride.lag.latencyMs, ride.lag.tps, 'steady'));
  const kinds = FAULT_KINDS.filter((kind) => faults.some(({ shape }) => shape === kind));
  const fault = kinds.length === 1 && kinds[0] ? FAULTS[kinds[0]].noun : 'fault';
  const key = [
    outcomes
      .filter((outcome) => tried.some((ride) => ride.outcome === outcome))
      .map((outcome) => keyEntry(outcome, faults[0]?.shape ?? 'steady', OUTCOME_WORDS[outcome])),
    kinds.length > 1 && kinds.map((kind) => keyEntry('held', kind, FAULTS[kind].noun)),
    window && html`<span><span class="swatch window" /> the starts at which the fault that was found fails it</span>`,
    largest > 0 && html`<span>The larger the mark, the larger the figure.</span>`,
  ];
  const band = window?.map((ms) => ms / 1000);
  const several = tried.some(({ lag }) => FAULT_KINDS.flatMap((kind) => lag[kind] ?? []).length > 1);
  return html`<article class="search">
    <div>
      <h3 class=${tone}>${TONE_SIGNS[tone]} ${scenario} with ${pluginName(plugin)}: ${verdict}</h3>
      ${words.map((sentence, index) => html`<p class="reason">${index === 0 ? html`<b>${sentence}</b>` : sentence}</p>`)}
      ${kept}
    </div>
    <div>
      <div class="plots">
        ${faults.length > 0 && h(Scatter, { dots: faults, across: `start of the ${fault}, in s`, up: 'its length, in s', reach: seconds, band })}
        ${steadies.length > 1 && h(Scatter, { dots: steadies, across: 'latency, ms', up: 'TPS, with no fault', reach: 100 })}
      </div>
      <p class="legend key"><b>${counted(tried.length, 'ride')}</b>${key}</p>
      ${several && html`<p class="muted small">A ride with several faults has a mark for each.</p>`}
    </div>
  </article>`;
}

function keyEntry(outcome: Tried['outcome'], shape: Dot['shape'], text: string): Child {
  const icon = html`<path class="dot ${outcome}" d=${dotShape(shape)} />`;
  return html`<span><svg viewBox="-11 -11 22 22" aria-hidden="true">${icon}</svg>${text}</span>`;
}
