// What a ride's view says first.
import { html } from 'htm/preact';
import { isTrusted, spreadOf } from '../../../analysis/compare/spread.js';
import { asOtherRiders } from '../../../model/index.js';
import { changeWords } from '../../content/changes.js';
import { checksThePlugin } from '../../content/checks.js';
import { HARM_WORDS, harmOf } from '../../content/harm.js';
import type { RideSummary } from '../../content/matrix.js';
import type { ListedRide } from '../../content/page-data.js';
import { caveatsOf, outcomeOf } from '../../content/verdict.js';
import { figure, isNoLag, lagWords, range } from '../../content/words.js';
import { overview, sketchOf } from '../data.js';
import { type Child, caveatList, harmMarks, OUTCOME_MEANINGS, outcomeBadge, pluginName, REGRESSION } from '../parts.js';
import type { Related } from './related.js';

/** It gives the first line of the reason. The others are among the findings. */
export function heading(ride: ListedRide): Child {
  const outcome = outcomeOf(ride);
  return html`
    <h1>${ride.scenario} · ${pluginName(ride.plugin)} · ${lagWords(ride.lag)}${ride.client && ` · ${ride.client} client`}</h1>
    <p class="muted">${sketchOf(ride.scenario).description}${speedWords(ride)}</p>
    <p class="reason">${outcomeBadge(outcome)} – ${ride.reason?.split('\n')[0] ?? OUTCOME_MEANINGS[outcome]}</p>
    ${caveatList(caveatsOf({ server: overview.run.server, rides: [ride] }))}`;
}

/** How it stands besides its verdict: against other runs, and by the harm to each rider. */
export function standing(ride: RideSummary, related: Related): Child {
  const repeats = new Set(related.Repeat.map(({ id }) => id));
  const regressions = (overview.comparison?.contrasts ?? []).map(({ against = 'the baseline', worse }) => {
    const changes = worse.filter(({ trial }) => repeats.has(trial.id)).map(changeWords);
    return changes.length > 0 && html`<p>${REGRESSION} Compared with ${against}: ${changes.join('; ')}.</p>`;
  });
  const unlagged = related.Lag.filter((other) => other !== ride && isNoLag(other.lag));
  const others = asOtherRiders(ride).map((other) => harmLine(other, [], other.rider));
  return [regressions, isTrusted(ride) && html`<p class="legend">${harmLine(ride, unlagged)}${others}</p>`];
}

function harmLine(ride: RideSummary, unlagged: RideSummary[], rider?: string): Child {
  const { level, tag } = harmOf([ride]);
  const gap = ride.metrics.maxDivergence;
  const calm = gap !== null && spreadOf(unlagged, 'maxDivergence');
  const words = `harm${rider ? ` to ${rider}` : ''}: ${HARM_WORDS[level]}${tag ? ` (${tag})` : ''}`;
  const isAside = checksThePlugin(ride);
  // Of a rider with no boat, or one of a whole heat, only harm is news.
  if (level === 0 && (gap === null || rider)) return undefined;
  return html`<span class=${isAside && 'muted'}>
    ${isAside ? `Besides the checks, ${words}.` : html`<span class="swatch harm-${level}">${harmMarks(level)}${words}</span>`}
    ${gap !== null && ` Largest gap ${figure('maxDivergence', gap)} blocks (metres)`}
    ${calm && `, against ${range('maxDivergence', calm)} with no lag`}
  </span>`;
}

function speedWords({ lag: { tps, ramp } }: RideSummary): string {
  if (tps >= 20 || ramp) return '';
  return ` At ${tps} TPS (ticks a second) the server runs at ${Math.round(tps * 5)}% of full speed.`;
}
