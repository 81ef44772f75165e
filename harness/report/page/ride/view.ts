import { html } from 'htm/preact';
import { h } from 'preact';
import { isTrusted, lagKey, spreadOf } from '../../../analysis/compare/spread.js';
import type { Finding } from '../../../model/index.js';
import { changeWords } from '../../content/changes.js';
import { HARM_WORDS, harmOf } from '../../content/harm.js';
import type { RideSummary } from '../../content/matrix.js';
import { outcomeOf } from '../../content/verdict.js';
import { figure, isNoLag, lagWords, range, rerunCommand, serverWords } from '../../content/words.js';
import { detailOf, overview, readAddress, rideLink, sketchOf } from '../data.js';
import {
  type Child,
  harmMarks,
  type Input,
  OUTCOME_MEANINGS,
  outcomeBadge,
  pluginName,
  REGRESSION,
  section,
} from '../parts.js';
import { expectations, figures } from './figures.js';
import { Story } from './stage.js';

/** What sets a ride apart within its scenario: how to tell two apart, and what to call one. */
const FACETS: Record<string, [key: (ride: RideSummary) => unknown, label: (ride: RideSummary) => string]> = {
  Plugin: [({ plugin }) => plugin, ({ plugin }) => pluginName(plugin)],
  Lag: [({ lag }) => lagKey(lag), ({ lag }) => lagWords(lag)],
  Heading: [({ heading }) => heading, ({ heading }) => `${heading}°`],
  Repeat: [({ repeat }) => repeat, ({ repeat }) => String(repeat)],
};

export function rideView(ride: RideSummary): Child {
  const detail = detailOf(ride);
  const others = differingOnlyIn('Plugin', ride).filter((other) => other !== ride);
  const asked = Number.parseFloat(readAddress().get('t') ?? '');
  const opening = Number.isFinite(asked) ? asked : tellingMoment(detail.findings);
  return [heading(ride), h(Story, { ride, detail, others, opening }), rerun(ride), expectations(ride), figures(ride)];
}

function heading(ride: RideSummary): Child {
  const outcome = outcomeOf(ride);
  const { level, tag } = harmOf([ride]);
  const gap = ride.metrics.maxDivergence;
  const unlagged = differingOnlyIn('Lag', ride).filter((other) => other !== ride && isNoLag(other.lag));
  const calm = gap !== null && spreadOf(unlagged, 'maxDivergence');
  const repeats = new Set(differingOnlyIn('Repeat', ride).map(({ id }) => id));
  const regressions = (overview.comparison?.contrasts ?? []).map(({ against = 'the baseline', worse }) => {
    const changes = worse.filter(({ trial }) => repeats.has(trial.id)).map(changeWords);
    return changes.length > 0 && html`<p>${REGRESSION} Compared with ${against}: ${changes.join('; ')}.</p>`;
  });
  const harm = html`<span>
    <span class="swatch harm-${level}">${harmMarks(level)}harm: ${HARM_WORDS[level]}${tag && ` (${tag})`}</span>
    ${gap !== null && ` Largest gap ${figure('maxDivergence', gap)} blocks (metres)`}
    ${calm && `, against ${range('maxDivergence', calm)} with no lag`}
  </span>`;
  return html`<header>
    <h1>${ride.scenario} · ${pluginName(ride.plugin)} · ${lagWords(ride.lag)}</h1>
    <p class="muted">${sketchOf(ride.scenario).description}${speedWords(ride)}</p>
    <p class="legend standing">
      <span class="reason">${outcomeBadge(outcome)} – ${ride.reason ?? OUTCOME_MEANINGS[outcome]}</span>
      ${isTrusted(ride) && harm}
    </p>
    ${regressions}
    <nav class="legend" aria-label="Related rides">${Object.keys(FACETS).map((facet) => switcher(facet, ride))}</nav>
  </header>`;
}

function speedWords({ lag: { tps, ramp } }: RideSummary): string {
  if (tps >= 20 || ramp) return '';
  return ` At ${tps} TPS (ticks a second) the server runs at ${Math.round(tps * 5)}% of full speed.`;
}

function switcher(facet: string, ride: RideSummary): Child {
  const rides = differingOnlyIn(facet, ride);
  const link = (other: RideSummary): Child => html`
    <a href=${rideLink(other.id)} aria-current=${other === ride ? 'page' : null}>
      ${other.status === 'failed' && '✗ '}${FACETS[facet]?.[1](other)}
    </a>`;
  return rides.length > 1 && html`<span class="switcher"><b>${facet}</b>${rides.map(link)}</span>`;
}

function differingOnlyIn(facet: string, ride: RideSummary): RideSummary[] {
  const keys = Object.entries(FACETS).flatMap(([name, [key]]) => (name === facet ? [] : key));
  return overview.rides.filter(
    (other) => other.scenario === ride.scenario && keys.every((key) => key(other) === key(ride)),
  );
}

/** Where the replay opens: at the first thing that went wrong, or else at the first of note. */
function tellingMoment(findings: Finding[]): number {
  const timed = findings.filter(({ seconds }) => seconds !== undefined);
  const first = (wanted: string): Finding | undefined => timed.find(({ severity }) => severity === wanted);
  return (first('failure') ?? first('harm') ?? timed[0])?.seconds ?? 0;
}

function rerun({ id }: RideSummary): Child {
  const command = rerunCommand(overview.run.command, id);
  const copy = async ({ target }: Input): Promise<void> => {
    getSelection()?.selectAllChildren(target.previousSibling as Node);
    // Where the browser refuses, the command is at least selected.
    await navigator.clipboard?.writeText(command).catch(() => {});
  };
  return section(
    'Ride it again',
    html`<p class="rerun"><code class="command">${command}</code><button onClick=${copy}>Copy</button></p>`,
    html`<p class="muted">It was ridden on ${serverWords(overview.run.server)}.</p>`,
  );
}
