// Finds the expectations that no ride is held to, which would otherwise vanish from a green run.
import minecraftData from 'minecraft-data';
import { applies, type RideFacts } from '../../analysis/expectations.js';
import { formatDuration } from '../../input/duration.js';
import { type Expectation, LAG_KINDS, type Lag, type Scenario, type Unapplied } from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import { inRange } from '../../support/versions.js';

type When = Expectation['when'];
type Expecting = Pick<Scenario, 'name' | 'plugins' | 'expect'>;

export type CoveredRide = RideFacts & { scenario: Pick<Scenario, 'name' | 'hunt'> };

export interface Coverage {
  scenarios: Expecting[];
  rides: CoveredRide[];
  /** The game's. */
  version: string;
  /** The names of the known plugins that the run did not ride with. */
  leftOutPlugins: string[];
}

/** Those for a known plugin or version that the run left out are meant for another run, and are not listed. */
export function findUnapplied(
  { scenarios, rides, version, leftOutPlugins }: Coverage,
  appliesTo: (when: When, ride: CoveredRide) => boolean = applies,
): Unapplied[] {
  const ridesOf = groupBy(rides, ({ scenario }) => scenario.name);
  const isForOtherRun = ({ plugin, minecraft }: When): boolean =>
    (plugin?.every((name) => leftOutPlugins.includes(name)) ?? false) ||
    (minecraft?.every((range) => !inRange(version, range) && holdsARelease(range)) ?? false);
  return scenarios.flatMap(({ name, plugins, expect }) => {
    const own = ridesOf.get(name);
    // With no ride at all, it is the scenario's own choice of plugins that matched nothing.
    const whens = expect.map(({ when }) => (own || !plugins ? when : { plugin: plugins, ...when }));
    const idle = whens.filter((when) => !own?.some((ride) => appliesTo(when, ride)) && !isForOtherRun(when));
    return [...new Set(idle.map(whenText))].map((when) => ({ scenario: name, when }));
  });
}

function holdsARelease(range: string): boolean {
  const releases = minecraftData.versions.pc.map(({ minecraftVersion = '' }) => minecraftVersion);
  return releases.some((each) => /^[\d.]+$/.test(each) && inRange(each, range));
}

/** Much as it was typed: `{ plugin: BoatRace, tps: [10, 5] }`. */
function whenText(when: When): string {
  const parts = Object.entries<unknown[]>(when).map(([field, values]) => {
    const texts = values.map((value) => valueText(field, value));
    return `${field.replace(/Ms$/, '')}: ${texts.length > 1 ? `[${texts.join(', ')}]` : texts[0]}`;
  });
  return `{ ${parts.join(', ')} }`;
}

function valueText(field: string, value: unknown): string {
  if (typeof value !== 'object') return field.endsWith('Ms') ? formatDuration(Number(value)) : String(value);
  return LAG_KINDS[field as keyof Lag].words(value as never, { tps: 20, latencyMs: 0 }) || '[]';
}
