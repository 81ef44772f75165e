// The rides that differ from one in a single way, and the links that switch to them.
import { html } from 'htm/preact';
import { lagKey } from '../../../analysis/compare/spread.js';
import { labelsOf, type RideSummary } from '../../content/matrix.js';
import { type Address, filtersOf, linkTo } from '../address.js';
import { overview } from '../data.js';
import { type Child, pluginName } from '../parts.js';
import { styleOfPlugin } from './styles.js';

/** What sets a ride apart within its scenario: how to tell two apart, and what to call each. */
const FACETS = {
  Plugin: { key: ({ plugin }) => plugin, labels: (rides) => rides.map(({ plugin }) => pluginName(plugin)) },
  Lag: { key: ({ lag }) => lagKey(lag), labels: (rides) => labelsOf(rides.map(({ lag }) => lag)) },
  Heading: { key: ({ heading }) => heading, labels: (rides) => rides.map(({ heading }) => `${heading}°`) },
  Repeat: { key: ({ repeat }) => repeat, labels: (rides) => rides.map(({ repeat }) => String(repeat)) },
} satisfies Record<string, { key(ride: RideSummary): unknown; labels(rides: RideSummary[]): string[] }>;

type Facet = keyof typeof FACETS;
const FACET_NAMES = Object.keys(FACETS) as Facet[];

/** Each list holds the ride itself too. */
export type Related = Record<Facet, RideSummary[]>;

export function relatedTo(ride: RideSummary): Related {
  const alike = overview.rides.filter(({ scenario }) => scenario === ride.scenario);
  const differingOnlyIn = (facet: Facet): RideSummary[] =>
    alike.filter((other) =>
      FACET_NAMES.every((name) => name === facet || FACETS[name].key(other) === FACETS[name].key(ride)),
    );
  return Object.fromEntries(FACET_NAMES.map((facet) => [facet, differingOnlyIn(facet)])) as Related;
}

/** Another plugin's ride opens at the same moment. One that was laid over this ride trades places with it. */
export function switchers(ride: RideSummary, related: Related, address: Address): Child {
  const switcher = (facet: Facet): Child => {
    const labels = FACETS[facet].labels(related[facet]);
    const links = related[facet].map((other, index) => {
      const over = address.over?.map((plugin) => (plugin === other.plugin ? ride.plugin : plugin));
      const to = { ...filtersOf(address), ride: other.id, over, rider: address.rider };
      const href = linkTo(facet === 'Plugin' || other === ride ? { ...to, t: address.t } : to);
      const dot = facet === 'Plugin' && html`<i class="overlay-${styleOfPlugin(other.plugin)}" />`;
      return html`<a href=${href} aria-current=${other === ride ? 'page' : null}>
        ${dot}${other.status === 'failed' && '✗ '}${labels[index]}
      </a>`;
    });
    return links.length > 1 && html`<span class="switcher"><b>${facet}</b>${links}</span>`;
  };
  return html`<nav class="legend" aria-label="Related rides">${FACET_NAMES.map(switcher)}</nav>`;
}
