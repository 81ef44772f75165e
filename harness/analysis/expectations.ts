import { isDeepStrictEqual } from 'node:util';
import {
  type Check,
  type Expectation,
  entriesOf,
  type Finding,
  LAG_KINDS,
  type Lag,
  METRICS,
  type MetricName,
  type Metrics,
  type PluginSetup,
  type Recording,
  type RecordingHeader,
} from '../model/index.js';
import { inRange } from '../support/versions.js';

type Named = Pick<PluginSetup, 'name' | 'declaredName'>;

/** All that a `when` asks about. */
export type RideFacts = Pick<RecordingHeader, 'plugin' | 'declaredName' | 'server' | 'heading' | 'lag'>;

const NO_BOAT = 'the rider was never shown a boat that the server had too';

export function expectationsOf(recording: Recording, metrics: Metrics): Expectation[] {
  const { header } = recording;
  const own = header.scenario.expect.filter(({ when }) => applies(when, header));
  // What a careless hand-off does to a boat is not the plugin's doing.
  const careless = entriesOf(recording, 'handOff').some(({ by }) => by !== 'plugin');
  if (!header.scenario.builtin || careless) return own;
  const owed = {
    when: {},
    atMost: { forcedDismounts: 0, boatsLeft: 1 },
    atLeast: metrics.breaks ? {} : { boatsLeft: 1 },
  };
  return [...own, owed];
}

export function checksOf(expectation: Pick<Expectation, 'atMost' | 'atLeast'>, metrics: Metrics): Check[] {
  return (['atMost', 'atLeast'] as const).flatMap((bound) =>
    (Object.entries(expectation[bound]) as [MetricName, number][]).map(([metric, limit]) => {
      const value = metrics[metric];
      const met = value !== null && (bound === 'atMost' ? value <= limit : value >= limit);
      return {
        metric,
        bound,
        limit,
        value,
        met,
        control: bound === 'atLeast' && limit > 0 && !METRICS[metric].harmless,
      };
    }),
  );
}

/** The finding for a check that was not met. It takes its moment from the findings of the ride. */
export function tellUnmet({ rider, metric, bound, limit, value, control }: Check, findings: Finding[]): Finding {
  const wanted = `${bound === 'atMost' ? 'at most' : 'at least'} ${limit}`;
  const { findings: kinds, nullIf = NO_BOAT, unit: counted } = METRICS[metric];
  const cause = findings.find((each) => each.rider === rider && kinds?.includes(each.kind));
  const hadNoBoat = findings.some((each) => each.rider === rider && each.kind === 'no-boat');
  const name = rider ? `${rider}'s ${metric}` : metric;
  const unit = ['count', 'share'].includes(counted) ? '' : ` ${counted}`;
  const message =
    value === null
      ? `${name} should be ${wanted}, but does not apply: ${hadNoBoat ? 'the rider never boarded a boat' : nullIf}.`
      : `${name} was ${value}${unit}, and should be ${wanted}.${control ? ' This control did not show its fault.' : ''}`;
  return { ...cause, kind: 'expectation', severity: 'failure', message };
}

export function namesOf({ name, declaredName }: Named): string[] {
  return declaredName === undefined ? [name] : [name, declaredName];
}

/** Whether the plugin is one of these, by its set-up's name or by that in its `plugin.yml`. No list is any plugin. */
export function goesBy(plugin: Named, names: string[] | undefined): boolean {
  return names === undefined || namesOf(plugin).some((name) => names.includes(name));
}

export function applies(
  { plugin, server, heading, minecraft, ticks, ...lag }: Expectation['when'],
  header: RideFacts,
): boolean {
  const lists = <Value>(values: Value[] | undefined, value: Value): boolean =>
    values?.some((each) => isDeepStrictEqual(each, value)) ?? true;
  return (
    goesBy({ name: header.plugin, declaredName: header.declaredName }, plugin) &&
    lists(ticks?.map(unnamed), unnamed(header.lag.ticks)) &&
    lists(server, header.server.kind) &&
    lists(heading, header.heading) &&
    (minecraft?.some((range) => inRange(header.server.version, range)) ?? true) &&
    (Object.keys(lag) as (keyof typeof lag)[]).every((field) =>
      lists<unknown>(lag[field], header.lag[field] ?? LAG_KINDS[field]?.unset),
    )
  );
}

/** A `when` names a file, and no reading of it. */
function unnamed(ticks: Lag['ticks']): Lag['ticks'] {
  return ticks && { ...ticks, reading: undefined };
}
