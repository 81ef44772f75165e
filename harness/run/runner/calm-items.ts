// `extraItems` compares a ride with the same ride with no fault. That one is ridden once, for all that need it.
import { isDeepStrictEqual } from 'node:util';
import { applies } from '../../analysis/expectations.js';
import {
  entriesOf,
  errorIn,
  type Lag,
  MAX_TPS,
  type PlannedRide,
  type Recording,
  type ServerInfo,
} from '../../model/index.js';
import { LOG_SUFFIX } from '../../store/names.js';
import type { RideOrder, RideRunner } from './runner.js';

const NO_FAULT: Lag = { tps: MAX_TPS, latencyMs: 0 };

interface Count {
  items?: Record<string, number>;
  error?: string;
}

export class CalmItemsRunner implements RideRunner {
  /** By the objects of one plan, so that a rebuilt plugin is counted again. */
  private readonly counts = new WeakMap<object, WeakMap<object, Map<string, Promise<Count>>>>();

  constructor(
    private readonly inner: RideRunner,
    private readonly server: ServerInfo,
  ) {}

  async ride(order: RideOrder): Promise<Recording | undefined> {
    if (!this.needsCount(order.ride)) return this.inner.ride(order);
    const ride = { ...order.ride, countsItems: true };
    const { lag, heading, repeat, seed } = ride.identity;
    const [known, key] = [this.countsFor(ride), `${heading} ${repeat} ${seed}`];
    const isCalm = isDeepStrictEqual(JSON.parse(JSON.stringify(lag)), NO_FAULT);
    const riding = this.inner.ride({ ...order, ride });
    if (!known.has(key)) known.set(key, (isCalm ? riding : this.rideCalmly(ride, order.logFile)).then(countIn));
    const [recording, calm] = await Promise.all([riding, known.get(key) as Promise<Count>]);
    if (!recording) return undefined;
    const { items, error } = isCalm ? countIn(recording) : calm;
    recording.header.calmItems = items;
    if (error && !isCalm) {
      const message = `extraItems needs the ride with no fault, which could not run. ${error}`;
      recording.entries.push({ type: 'fault', t: recording.entries.at(-1)?.t ?? 0, fault: 'error', message });
    }
    return recording;
  }

  close(): Promise<void> {
    return this.inner.close();
  }

  private needsCount({ identity, scenario, plugin, countsItems }: PlannedRide): boolean {
    const facts = { ...identity, server: this.server, declaredName: plugin.declaredName };
    const bounding = scenario.expect.filter(({ atMost, atLeast }) => 'extraItems' in { ...atMost, ...atLeast });
    return this.server.real && (countsItems || bounding.some(({ when }) => applies(when, facts)));
  }

  private countsFor({ plugin, scenario }: PlannedRide): Map<string, Promise<Count>> {
    const byScenario = this.counts.get(plugin) ?? new WeakMap();
    this.counts.set(plugin, byScenario);
    if (!byScenario.has(scenario)) byScenario.set(scenario, new Map());
    return byScenario.get(scenario) as Map<string, Promise<Count>>;
  }

  private rideCalmly(ride: PlannedRide, logFile: string): Promise<Recording | undefined> {
    return this.inner.ride({
      ride: { ...ride, identity: { ...ride.identity, lag: NO_FAULT }, covers: undefined },
      logFile: `${logFile.replace(LOG_SUFFIX, '')}-no-fault${LOG_SUFFIX}`,
    });
  }
}

function countIn(recording: Recording | undefined): Count {
  if (!recording) return { error: 'The run was interrupted.' };
  return { items: entriesOf(recording, 'items')[0]?.counts, error: errorIn(recording) };
}
