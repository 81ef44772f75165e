// What there is to hunt in a plan's rides: each scenario with each plugin, without its controls.
import { isDeepStrictEqual } from 'node:util';
import { applies, checksOf } from '../analysis/expectations.js';
import {
  type Check,
  type Expectation,
  FAULT_KINDS,
  type HuntRanges,
  LAG_KINDS,
  type Lag,
  type Metrics,
  type PlannedRide,
  type Range,
  type RideResult,
  type Scenario,
  type ServerInfo,
  stepsOf,
  USUAL_RANGES,
} from '../model/index.js';
import type { CoveredRide } from '../run/plan/unapplied.js';
import { groupBy } from '../support/group.js';

/** What an earlier hunt found is a copy of another scenario, so it is hunted only if there is nothing else. */
export function targetsOf(rides: PlannedRide[]): PlannedRide[] {
  const unpinned = rides.filter(({ scenario }) => !scenario.pin);
  const pairs = groupBy(unpinned.length > 0 ? unpinned : rides, ({ scenario, plugin }) =>
    JSON.stringify([scenario.name, plugin.name]),
  );
  return [...pairs.values()].map(([ride]) => ({
    ...ride,
    scenario: { ...ride.scenario, expect: withBounds(ride.scenario.expect, ({ control }) => !control) },
  }));
}

/** What the server `lacks` is left out. */
export function rangesOf({ hunt = USUAL_RANGES }: Pick<Scenario, 'hunt'>, lacks: (keyof Lag)[] = []): HuntRanges {
  const off = FAULT_KINDS.filter((kind) => lacks.includes(kind)).map((kind) => [kind, { ...hunt[kind], most: 0 }]);
  return { ...hunt, ...Object.fromEntries(off), ...(lacks.includes('order') && { order: [0, 0] }) };
}

/** The faults that a scenario asks a hunt for, beyond those that it tries anyway. */
export function faultsAskedFor({ hunt = USUAL_RANGES }: Scenario): string[] {
  const on = [...FAULT_KINDS.filter((kind) => hunt[kind].most > 0), ...(hunt.order[1] > 0 ? ['order' as const] : [])];
  return on.filter((key) => !isDeepStrictEqual(hunt[key], USUAL_RANGES[key]));
}

/** With only the bounds that `keeps` lets through, and without the expectations that are then empty. */
export function withBounds(expectations: Expectation[], keeps: (check: Check) => boolean): Expectation[] {
  const trimmed = expectations.map((expectation) => {
    const kept = checksOf(expectation, {} as Metrics).filter((check) => keeps({ ...check, rider: expectation.rider }));
    const limits = (side: Check['bound']): Expectation['atMost'] =>
      Object.fromEntries(kept.filter(({ bound }) => bound === side).map(({ metric, limit }) => [metric, limit]));
    return { ...expectation, atMost: limits('atMost'), atLeast: limits('atLeast') };
  });
  return trimmed.filter(
    ({ atMost, atLeast, sees = [], never = [] }) =>
      Object.keys({ ...atMost, ...atLeast }).length + sees.length + never.length > 0,
  );
}

/** The first rider's, unless another is named. */
export function metricsOf({ metrics, riders }: RideResult, rider: string | undefined): Metrics {
  return riders?.find(({ name }) => name === rider)?.metrics ?? metrics;
}

/** Whether anything but an exception could fail some ride of the hunt, on this kind of server. */
export function canFail({ scenario, plugin, identity }: PlannedRide, server: ServerInfo): boolean {
  const ride = { ...identity, scenario, server, declaredName: plugin.declaredName };
  const checksItself = stepsOf(scenario).some(
    (step) => ['until', 'code'].includes(step.kind) || ('reply' in step && step.reply),
  );
  return Boolean(scenario.builtin) || checksItself || scenario.expect.some(({ when }) => mayApply(when, ride));
}

/** Whether `when` chooses some lag that a hunt may give this ride, at some heading. */
export function mayApply({ plugin, server, minecraft, ...lag }: Expectation['when'], ride: CoveredRide): boolean {
  const ranges = rangesOf(ride.scenario);
  const meets = (values: number[] | undefined, [least, most]: Range): boolean =>
    values?.some((each) => each >= least && each <= most) ?? true;
  return (
    applies({ plugin, server, minecraft }, ride) &&
    meets(lag.tps, ranges.tps) &&
    meets(lag.latencyMs, ranges.latencyMs) &&
    suitsBeyondFlags(lag, {})
  );
}

/** Whether the lag is one that `when` chooses, whatever its rate and latency. */
export function suitsBeyondFlags(when: Expectation['when'], lag: Partial<Lag>): boolean {
  const fields = (Object.keys(LAG_KINDS) as (keyof Lag)[]).filter((field) => field !== 'tps' && field !== 'latencyMs');
  return fields.every(
    (field) => when[field]?.some((value) => isDeepStrictEqual(value, lag[field] ?? LAG_KINDS[field].unset)) ?? true,
  );
}
