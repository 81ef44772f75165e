import { describeComparison } from '../../content/changes.js';
import { troubleIn, verdictOf } from '../../content/verdict.js';
import { serverWords } from '../../content/words.js';
import { overview, rideLink } from '../data.js';
import { type Child, foldedList, h } from '../dom.js';
import { section } from '../parts.js';
import { filterBar } from './filters.js';
import { heatMap } from './heat-map.js';
import { introduction, legend } from './legend.js';

const TONE_SIGNS = { bad: '✗', unsure: '!', good: '✓', neutral: '–' };

export function overviewView(): Child {
  const { run, rides, comparison } = overview;
  const { tone, headline, tally } = verdictOf(rides, run.unfinished.length, comparison);
  const map = h('div');
  return [
    h(
      'header',
      { class: `verdict ${tone}` },
      h('p', { class: 'muted' }, 'Wakeline · under lag, is the boat where the rider sees it?'),
      h('h1', {}, h('span', { 'aria-hidden': 'true' }, `${TONE_SIGNS[tone]} `), headline),
      h('p', {}, `${tally}. Ridden on ${serverWords(run.server)}.`),
    ),
    h('div', { class: 'news' }, troubleSections(), comparisonSections()),
    rides.length > 0 &&
      section(
        'What each plugin does at each lag',
        h('div', { class: 'guide' }, introduction(), h('div', {}, legend())),
        filterBar((chosen, metric) => map.replaceChildren(heatMap(chosen, metric))),
        map,
      ),
    run.unfinished.length > 0 && section('Rides that never finished', foldedList(run.unfinished, 3, String)),
    making(),
  ];
}

function troubleSections(): Child {
  const link = (id: string): Child => h('a', { href: rideLink(id) }, id);
  return troubleIn(overview.rides, overview.comparison).map(({ title, causes }) =>
    section(
      title,
      foldedList(causes, 2, ({ id, reason, others }) => [
        link(id),
        h('div', { class: 'reason' }, reason),
        others.length > 0 &&
          h('details', {}, h('summary', {}, `${others.length} more for the same reason`), foldedList(others, 20, link)),
      ]),
    ),
  );
}

function comparisonSections(): Child {
  return describeComparison(overview.comparison).map(({ title, summary, lists }) =>
    section(
      title,
      h('p', {}, summary),
      lists.map(({ title, items }, index) =>
        h(
          'details',
          { open: index === 0 || title.startsWith('What differs') },
          h('summary', {}, `${title} (${items.length})`),
          foldedList(items, 2, ({ text, rideId, detail }) => [
            rideId === undefined ? text : h('a', { href: rideLink(rideId) }, text),
            detail && `: ${detail}`,
          ]),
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
  ];
  return section(
    'What made this run',
    h(
      'dl',
      { class: 'facts' },
      facts.map(([name, value]) => value && [h('dt', {}, name), h('dd', {}, value)]),
    ),
  );
}
