// Shares rides out over servers: which can ride side by side, and in what order.
import type { ServerLag } from '../../lag/types.js';
import type { PlannedRide, Shard } from './matrix.js';
import { legsOf } from './route.js';

/** Rides that start together on one server, under one throttle. */
export interface Batch {
  rides: [PlannedRide, ...PlannedRide[]];
  /** Batches with equal keys can use the same server, one after another. `null`: its server is its own. */
  serverKey: string | null;
  /** Roughly how long its steps take. */
  ms: number;
}

/** Whether the ride may leave the server changed, or depends on where it is. It then has one to itself, and no offset. */
export function isIsolated({ scenario, plugin }: PlannedRide): boolean {
  const { course, setup, start, ride } = scenario;
  const runsCommands = setup.length > 0 || start.board.by === 'command' || ride.some(({ kind }) => kind === 'command');
  return plugin.isolate || runsCommands || course.world !== undefined || course.regions !== undefined;
}

export function expectedMs({ scenario, identity }: PlannedRide): number {
  return legsOf(scenario, identity.heading).reduce((sum, { ms }) => sum + ms, 0);
}

/** The longest first, so that no worker is left with a long one at the end. */
export function planBatches(rides: PlannedRide[], lanes: number): Batch[] {
  const groups = new Map<string, { ride: PlannedRide; ms: number }[]>();
  for (const ride of rides) {
    const key = isIsolated(ride) ? ride.identity.id : JSON.stringify([serverKeyOf(ride), throttleKeyOf(ride)]);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push({ ride, ms: expectedMs(ride) });
  }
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

/** Whole batches are dealt out in turn, so that each shard fills its servers and takes about as long. */
export function takeShard(rides: PlannedRide[], lanes: number, { index, count }: Shard): PlannedRide[] {
  const dealt = planBatches(rides, lanes).filter((_, place) => place % count === index - 1);
  const own = new Set(dealt.flatMap((batch) => batch.rides));
  return rides.filter((ride) => own.has(ride));
}

function serverKeyOf({ scenario, plugin }: PlannedRide): string {
  return JSON.stringify([plugin.name, scenario.course.viewDistance, scenario.serverFiles]);
}

function throttleKeyOf({ identity }: PlannedRide): unknown {
  const { latencyMs: _latency, jitterMs: _jitter, stalls: _stalls, ...serverLag } = identity.lag;
  // Each repeat has spikes of its own.
  return [serverLag satisfies ServerLag, serverLag.spikes && identity.repeat];
}
