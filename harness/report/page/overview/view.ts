import { html } from 'htm/preact';
import { useMemo, useState } from 'preact/hooks';
import { describeComparison, type ListItem } from '../../content/changes.js';
import { checksOfRun, type RunCheck } from '../../content/checks.js';
import { clockNames, serverWords } from '../../content/clocks.js';
import { troubleIn, verdictOf } from '../../content/verdict.js';
import { counted } from '../../content/words.js';
import { type Address, type Filters, filtersOf, linkTo, writeAddress } from '../address.js';
import { overview } from '../data.js';
import {
  type Child,
  caveatList,
  checkList,
  checkSign,
  details,
  foldedList,
  OPEN_TROUBLE,
  section,
  TONE_SIGNS,
} from '../parts.js';
import { filterBar, filteredRides } from './filters.js';
import { heatMap } from './heat-map.js';
import { guide } from './legend.js';
import { scores } from './scores.js';
import { huntSection } from './searches.js';

const OPEN_CHECKS = 5;

export function OverviewView({ address }: { address: Address }): Child {
  const { run, rides, comparison, hunt } = overview;
  const [filters, setFilters] = useState(filtersOf(address));
  const choose = (chosen: Filters): void => {
    writeAddress(chosen);
    setFilters(chosen);
  };
  const { tone, headline, tally, caveats } = useMemo(() => verdictOf({ ...run, rides }, comparison, hunt), []);
  const checks = useMemo(checkSection, []);
  const link: Link = (ride, text = ride) => html`<a href=${linkTo({ ...filters, ride })}>${text}</a>`;
  const matrix = [useMemo(guide, []), filterBar(filters, choose), heatMap(filteredRides(filters), filters)];
  return html`
    ${address.ride !== undefined && html`<p role="alert">This run has no ride “${address.ride}”.</p>`}
    <header class="verdict" style="--tone:var(--${tone}, var(--muted))">
      <p class="muted">Wakeline · boats and their plugins under lag</p>
      <h1><span aria-hidden="true">${TONE_SIGNS[tone]} </span>${headline}</h1>
      <p>${tally}. Ridden on ${serverWords({ ...run, rides }, hunt)}.</p>
      ${caveatList(caveats)}
    </header>
    ${useMemo(scores, [])}
    ${hunt && huntSection(hunt, filters)}
    <div class="news">${troubleSections(link)}${comparisonSections(link)}${checks}${noticeSections()}</div>
    ${rides.length > 0 && section(hunt ? 'The rides that were kept' : 'What each plugin does at each lag', matrix)}
    ${run.unfinished.length > 0 && section('Rides that never finished', foldedList(run.unfinished, 3, String))}
    ${making()}`;
}

type Link = (ride: string, text?: string) => Child;

function checkSection(): Child {
  const checks = checksOfRun(overview.rides);
  const item = ({ state, scenario, text, tally }: RunCheck): Child => html`
    ${checkSign(state)} ${scenario}: <b>${text}</b> <span class="muted">(${tally})</span>`;
  return checks.length > 0 && section('What was checked', checkList(checks, OPEN_CHECKS, item));
}

function noticeSections(): Child {
  return overview.notices.map(({ title, items, advice }) =>
    section(title, foldedList(items, OPEN_CHECKS, String), html`<p class="muted">${advice}</p>`),
  );
}

function troubleSections(link: Link): Child {
  return troubleIn(overview.rides, overview.comparison).map(({ title, causes }) =>
    section(
      title,
      foldedList(causes, OPEN_TROUBLE, ({ id, reason, others }) => [
        link(id),
        html`<div class="reason">${reason}</div>`,
        others.length > 0 && details(`${others.length} more for the same reason`, false, foldedList(others, 20, link)),
      ]),
    ),
  );
}

function comparisonSections(link: Link): Child {
  const item = ({ text, rideId, detail }: ListItem): Child => [
    rideId ? link(rideId, text) : text,
    detail && `: ${detail}`,
  ];
  return describeComparison(overview.comparison, overview.rides).map(({ title, summary, lists }) =>
    section(
      title,
      html`<p>${summary}</p>`,
      lists.map(({ title, items }, index) =>
        details(
          `${title} (${items.length})`,
          index === 0 || title.startsWith('What differs'),
          foldedList(items, 2, item),
        ),
      ),
    ),
  );
}

function making(): Child {
  const { run, rides, hunt } = overview;
  const { server, startedAt, wallSeconds, seed, commit, versions, shard } = run;
  const facts = [
    ['Server', serverWords({ ...run, rides }, hunt)],
    [
      'Client',
      [...new Set(rides.flatMap(({ plugin, client }) => (client ? `${client} with ${plugin}` : [])))].join(', '),
    ],
    ['Clock', clockNames({ ...run, rides }, hunt)],
    ['Repeatable', `${rides.filter(({ repeatable }) => repeatable).length} of ${counted(rides.length, 'ride')}`],
    ['Started', `${new Date(startedAt).toUTCString()}, and took ${Math.round(wallSeconds)} s`],
    ['Seed', String(seed)],
    ['Shard', shard && `${shard.index} of ${shard.count}`],
    ['Commit', commit],
    ['Wakeline', versions.wakeline],
    ['Node', versions.node],
    ['Java', versions.java ?? server.java],
    ...Object.entries(server.jars).map(([name, hash]) => [name, `SHA-256 ${hash}`]),
  ].map(([name, value]) => value && html`<dt>${name}</dt><dd>${value}</dd>`);
  return section('What made this run', html`<dl class="facts">${facts}</dl>`);
}
