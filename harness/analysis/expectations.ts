import { isDeepStrictEqual } from 'node:util';
import type { Lag } from '../lag/types.js';
import { entriesOf, type Recording, type RecordingHeader } from '../recording/types.js';
import { UNSET } from '../scenario/cross-checks.js';
import type { Expectation } from '../scenario/types.js';
import { type Check, type Finding, METRIC_UNITS, type MetricName, type Metrics } from './types.js';

/** More of these is no harm, so `atLeast` on them is no control. */
const HARMLESS: MetricName[] = [
  'breaks',
  'preventedBreaks',
  'distance',
  'boatsLeft',
  'achievedTps',
  'rewoundHits',
  'handOffs',
];

const NO_BOAT = 'the rider was never shown a boat that the server had too';
const NO_SHOT = 'no onlooker fired a well-aimed shot';
const WHY_NULL: Partial<Record<MetricName, string>> = {
  ejectError: 'the rider never left the boat',
  breakDelay: 'the two boats did not both crash on the same thing',
  interference: 'the ride had a hand-off',
  recoveryDivergence: 'no freeze ended a second or more before the ride did',
  observerError: 'no onlooker saw the boat',
  lostHits: NO_SHOT,
  rewoundHits: NO_SHOT,
  achievedTps: 'the steps took no time',
};

/** The kinds of finding that hold the moment behind a metric. */
const MOMENT_OF: Partial<Record<MetricName, string[]>> = {
  meanDivergence: ['divergence'],
  p95Divergence: ['divergence'],
  maxDivergence: ['divergence'],
  finalDivergence: ['divergence'],
  recoveryDivergence: ['recovery'],
  ejectError: ['eject'],
  jumps: ['jump'],
  maxJump: ['jump'],
  breaks: ['phantom-break', 'break'],
  breakDelay: ['break'],
  phantomBreaks: ['phantom-break'],
  missedBreaks: ['missed-break'],
  preventedBreaks: ['prevented-break'],
  interference: ['interference'],
  forcedDismounts: ['forced-dismount'],
  halfUnsits: ['half-unsit', 'double-crossing'],
  unseatedSeconds: ['half-unsit', 'double-crossing'],
  viewKick: ['view-kick'],
  maxSink: ['sink'],
  lostHits: ['lost-hit'],
};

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
        control: bound === 'atLeast' && limit > 0 && !HARMLESS.includes(metric),
      };
    }),
  );
}

/** The finding for a check that was not met. It takes its moment from the findings of the ride. */
export function tellUnmet({ metric, bound, limit, value, control }: Check, findings: Finding[]): Finding {
  const wanted = `${bound === 'atMost' ? 'at most' : 'at least'} ${limit}`;
  const cause = findings.find(({ kind }) => MOMENT_OF[metric]?.includes(kind));
  const unit = ['count', 'share'].includes(METRIC_UNITS[metric]) ? '' : ` ${METRIC_UNITS[metric]}`;
  const message =
    value === null
      ? `${metric} should be ${wanted}, but does not apply: ${WHY_NULL[metric] ?? NO_BOAT}.`
      : `${metric} was ${value}${unit}, and should be ${wanted}.${control ? ' This control did not show its fault.' : ''}`;
  return { ...cause, kind: 'expectation', severity: 'failure', message };
}

function applies({ plugin, server, heading, ...lag }: Expectation['when'], header: RecordingHeader): boolean {
  const lists = <Value>(values: Value[] | undefined, value: Value): boolean =>
    values?.some((each) => isDeepStrictEqual(each, value)) ?? true;
  return (
    lists(plugin, header.plugin) &&
    lists(server, header.server.kind) &&
    lists(heading, header.heading) &&
    (Object.keys(lag) as (keyof Lag)[]).every((field) => lists<unknown>(lag[field], header.lag[field] ?? UNSET[field]))
  );
}
