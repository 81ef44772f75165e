// A ride as each of its other riders has it. They are then ridden and measured just as the first is.
import { LAG_KINDS, type Lag } from './lag.js';
import type { Entry, PlannedRide, Recording, RideIdentity } from './recording.js';
import type { RideResult } from './results.js';
import type { OtherRider, PluginSetup, Scenario, Step } from './scenario.js';

type CodeStep = Extract<Step, { kind: 'code' }>;

/** Those of all the riders. */
export function stepsOf({ ride, riders = [] }: Pick<Scenario, 'ride' | 'riders'>): Step[] {
  return [...ride, ...riders.flatMap((other) => other.ride)];
}

/** The code of all the riders, and that which prepares for them. */
export function codeOf(scenario: Scenario, plugin?: PluginSetup): CodeStep[] {
  const steps = [...stepsOf(scenario), ...[scenario, plugin].flatMap((each) => each?.prepare?.ride ?? [])];
  return steps.filter((step) => step.kind === 'code');
}

/** In the scenario's order. */
export function otherRidesOf(ride: PlannedRide): PlannedRide[] {
  const { identity, scenario } = ride;
  return (scenario.riders ?? []).map((other) => ({ ...ride, ...partOf(identity, scenario, other) }));
}

/** In the scenario's order. */
export function otherRecordingsOf({ header, entries }: Recording): { name: string; recording: Recording }[] {
  return (header.scenario.riders ?? []).map((other) => {
    const { name } = other.rider;
    const { identity, scenario } = partOf(header, header.scenario, other);
    const own = entries.flatMap((each): Entry[] => (each.type === 'other' && each.name === name ? [each.entry] : []));
    return { name, recording: { header: { ...identity, scenario }, entries: own } };
  });
}

/** A ride's result once for each rider besides the first, with their figures. */
export function asOtherRiders<Ride extends Pick<RideResult, 'metrics' | 'riders'>>(
  ride: Ride,
): (Ride & { rider: string })[] {
  return (ride.riders ?? []).map(({ name, metrics }) => ({ ...ride, metrics, rider: name }));
}

export function startsOnFoot({ board }: Scenario['start']): boolean {
  return board.by === 'none';
}

/** The start of the earlier rider whose boat this one gets into, if there is one. */
export function driversStart(
  { start, riders = [] }: Pick<Scenario, 'start' | 'riders'>,
  other: OtherRider,
): Scenario['start'] | undefined {
  if (startsOnFoot(other.start)) return undefined;
  const earlier = [start, ...riders.slice(0, riders.indexOf(other)).map((each) => each.start)];
  return earlier.find((each) => !startsOnFoot(each) && each.at.join() === other.start.at.join());
}

function partOf<Identity extends RideIdentity>(
  identity: Identity,
  scenario: Scenario,
  other: OtherRider,
): { identity: Identity; scenario: Scenario } {
  const { rider, ride, link } = other;
  const drivers = driversStart(scenario, other);
  const start = drivers ? { ...drivers, board: { by: 'joining' as const } } : other.start;
  const heading = drivers === scenario.start ? identity.heading : (start.headings[0] ?? 0);
  const ofServer = Object.entries(identity.lag).filter(([field]) => LAG_KINDS[field as keyof Lag]?.side === 'server');
  const { riders: _, ...shared } = scenario;
  return {
    identity: { ...identity, heading, lag: { ...Object.fromEntries(ofServer), ...link } as Lag },
    scenario: { ...shared, start, rider, ride, onlookers: [], setup: [], expect: [] },
  };
}
