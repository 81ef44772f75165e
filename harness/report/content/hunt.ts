// A hunt, as the reports list it.
import type { HuntResults, KeptRide, Search } from '../../model/index.js';
import { SEARCH_TONES } from './verdict.js';

export function worstSearchesFirst({ searches }: HuntResults): Search[] {
  return ['bad', 'unsure', 'good'].flatMap((tone) => searches.filter(({ verdict }) => SEARCH_TONES[verdict] === tone));
}

/** The rides that a search kept, each with what its scenario file is. */
export function keptBy({ scenario, plugin }: Search, hunt: HuntResults): (KeptRide & { label: string })[] {
  const shelves = { 'Regression test': hunt.found, 'What failed once': hunt.unrepeated, 'The worst ride': hunt.worst };
  return Object.entries(shelves)
    .flatMap(([label, rides]) => rides.map((ride) => ({ ...ride, label })))
    .filter((ride) => ride.scenario === scenario && ride.plugin === plugin);
}
