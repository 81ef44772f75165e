import { html } from 'htm/preact';
import { describeComparison, type ListItem } from '../../content/changes.js';
import { troubleIn, verdictOf } from '../../content/verdict.js';
import { serverWords } from '../../content/words.js';
import { overview, rideLink } from '../data.js';
import { type Child, details, foldedList, section } from '../parts.js';
import { FilteredHeatMap } from './filters.js';
import { guide } from './legend.js';

const TONE_SIGNS = { bad: '✗', unsure: '!', good: '✓', neutral: '–' };

export function overviewView(): Child {
  const { run, rides, comparison } = overview;
  const { tone, headline, tally } = verdictOf(rides, run.unfinished.length, comparison);
  return html`
    <header class="verdict" style="--tone:var(--${tone}, var(--muted))">
      <p class="muted">Wakeline · under lag, is the boat where the rider sees it?</p>
      <h1><span aria-hidden="true">${TONE_SIGNS[tone]} </span>${headline}</h1>
      <p>${tally}. Ridden on ${serverWords(run.server)}.</p>
    </header>
    <div class="news">${troubleSections()}${comparisonSections()}</div>
    ${rides.length > 0 && section('What each plugin does at each lag', guide(), html`<${FilteredHeatMap} />`)}
    ${run.unfinished.length > 0 && section('Rides that never finished', foldedList(run.unfinished, 3, String))}
    ${making()}`;
}

function link(id: string, text = id): Child {
  return html`<a href=${rideLink(id)}>${text}</a>`;
}

function troubleSections(): Child {
  return troubleIn(overview.rides, overview.comparison).map(({ title, causes }) =>
    section(
      title,
      foldedList(causes, 2, ({ id, reason, others }) => [
        link(id),
        html`<div class="reason">${reason}</div>`,
        others.length > 0 && details(`${others.length} more for the same reason`, false, foldedList(others, 20, link)),
      ]),
    ),
  );
}

function comparisonSections(): Child {
  const item = ({ text, rideId, detail }: ListItem): Child => [
    rideId ? link(rideId, text) : text,
    detail && `: ${detail}`,
  ];
  return describeComparison(overview.comparison).map(({ title, summary, lists }) =>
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
  const { server, startedAt, wallSeconds, seed, commit, versions, shard } = overview.run;
  const facts = [
    ['Server', serverWords(server)],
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
