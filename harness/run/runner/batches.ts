// Shares rides out over servers: which can ride side by side, and in what order.
import { type PlannedRide, partsOf } from '../../model/index.js';
import { queriesOf } from '../../signals/coverage.js';
import { needsOf } from '../../steps/index.js';
import { expectedMs } from '../../steps/route.js';
import { groupBy } from '../../support/group.js';

/** Rides that start together on one server, under one throttle. */
export interface Batch {
  rides: [PlannedRide, ...PlannedRide[]];
  /** Batches with equal keys can use the same server, one after another. `null`: its server is its own. */
  serverKey: string | null;
  /** Roughly how long its steps take. */
  ms: number;
}

/** Whether the ride may leave the server changed, or depends on where it is or on who else is there. It then has one to itself, and no offset. */
export function isIsolated({ scenario, plugin }: PlannedRide): boolean {
  const { course, start } = scenario;
  const runsCommands = start.board.by === 'command' || needsOf(scenario).commands.length > 0;
  // A user's plugin may know places, and a signal may come from any ride on the server.
  const isOwn =
    plugin.jar !== undefined ||
    plugin.with.length > 0 ||
    queriesOf(scenario).length > 0 ||
    scenario.rider.name !== undefined ||
    scenario.riders !== undefined ||
    scenario.ride.some(({ kind }) => kind === 'code');
  return plugin.isolate || runsCommands || isOwn || course.world !== undefined || course.regions !== undefined;
}

/** The longest first, so that no worker is left with a long one at the end. */
export function planBatches(rides: PlannedRide[], lanes: number): Batch[] {
  const groups = groupBy(
    rides.map((ride) => ({ ride, ms: expectedMs(ride) })),
    ({ ride }) => (isIsolated(ride) ? ride.identity.id : JSON.stringify([serverKeyOf(ride), throttleKeyOf(ride)])),
  );
  const batches: Batch[] = [];
  for (const group of groups.values()) {
    group.sort((a, b) => b.ms - a.ms);
    const size = Math.ceil(group.length / Math.ceil(group.length / lanes));
    for (let from = 0; from < group.length; from += size) {
      const [first, ...others] = group.slice(from, from + size);
      if (!first) continue;
      batches.push({
        rides: [first.ride, ...others.map(({ ride }) => ride)],
        serverKey: isIsolated(first.ride) ? null : serverKeyOf(first.ride),
        ms: first.ms,
      });
    }
  }
  return batches.sort((a, b) => b.ms - a.ms);
}

export function serverKeyOf({ scenario, plugin }: PlannedRide): string {
  return JSON.stringify([plugin.name, scenario.course.viewDistance, scenario.serverFiles]);
}

function throttleKeyOf({ identity: { lag, repeat } }: PlannedRide): unknown {
  const serverParts = partsOf(lag).filter(({ kind }) => kind.side === 'server');
  // Each repeat has spikes of its own.
  return [serverParts.map(({ kind, value }) => kind.id(value, JSON.stringify)), lag.spikes && repeat];
}
