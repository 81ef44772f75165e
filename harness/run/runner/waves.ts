import { setImmediate } from 'node:timers/promises';
import { entriesOf, errorIn, type Launcher, type PlannedRide, type Recording } from '../../model/index.js';
import type { Capabilities } from '../../servers/choice.js';
import { type Batch, planBatches } from './batches.js';
import type { RideOrder, RideRunner, Waiting } from './runner.js';
import { ServerSlot } from './server-slot.js';

/** A server is used again for a batch at least this share as long as the longest that waits. */
const WORTH_REUSING = 0.7;

/**
 * Rides on the wall clock, in waves. Starting a server or logging in makes the clocks of running rides late, so every
 * slot is made ready before any rides, and all have finished before any recording is handed out.
 */
export class WaveRunner implements RideRunner {
  private readonly slots: ServerSlot[];
  private readonly waiting = new Map<PlannedRide, Waiting>();
  private working: Promise<void> | undefined;
  private closed = false;

  constructor(
    private readonly launcher: Launcher,
    private readonly capabilities: Capabilities,
    workers: number,
  ) {
    this.slots = Array.from({ length: workers }, () => new ServerSlot(launcher, capabilities));
  }

  ride(order: RideOrder): Promise<Recording | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting.set(order.ride, { ...order, resolve, reject });
      this.working ??= this.work();
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const slot of this.slots) slot.abandon();
    await Promise.all([this.launcher.close(), this.working]);
  }

  private async work(): Promise<void> {
    // Rides that are ordered together share servers.
    await setImmediate();
    try {
      while (this.waiting.size > 0 && !this.closed) await this.rideAll([...this.waiting.values()]);
      for (const order of this.waiting.values()) order.resolve(undefined);
    } catch (error) {
      for (const order of this.waiting.values()) order.reject(error);
    }
    this.waiting.clear();
    this.working = undefined;
  }

  private async rideAll(orders: Waiting[]): Promise<void> {
    const share = orders.some(({ quietly }) => quietly) ? 0.5 : 1;
    const slots = this.slots.slice(0, Math.ceil(this.slots.length * share));
    const batches = planBatches(
      orders.map(({ ride }) => ride),
      this.capabilities.lanes,
    ).flatMap(({ rides }) => planBatches(rides, Math.ceil(rides.length * share)));
    // A machine's load changes over a run, and must not seem to be a difference between the plugins.
    const paired = orders.some((order) => order.paired);
    if (paired) batches.sort((a, b) => b.ms - a.ms || trialOf(a).localeCompare(trialOf(b)));
    while (batches.length > 0 && !this.closed) {
      await this.rideWave(deal(paired ? batches.splice(0, slots.length) : batches, slots));
    }
  }

  private async rideWave(wave: Map<ServerSlot, Batch>): Promise<void> {
    const orderOf = (ride: PlannedRide): Waiting => this.waiting.get(ride) as Waiting;
    await Promise.all(
      this.slots.map((slot) => {
        const batch = wave.get(slot);
        return batch ? slot.prepare(batch, orderOf(batch.rides[0]).logFile) : slot.vacate();
      }),
    );
    if (this.closed) for (const slot of this.slots) slot.abandon();
    await Promise.all(this.slots.map((slot) => slot.ride()));
    for (const [slot, { rides, serverKey }] of wave) {
      for (const [index, recording] of slot.recordings().entries()) {
        const ride = rides[index] as PlannedRide;
        const cutShort = this.closed && errorIn(recording) !== undefined;
        const fault = serverKey !== null && !this.closed && pluginFaultIn(recording);
        if (fault) this.rideAlone(orderOf(ride), fault);
        else orderOf(ride).resolve(cutShort ? undefined : recording);
        this.waiting.delete(ride);
      }
    }
    await Promise.all(this.slots.map((slot) => slot.clear()));
  }

  /** Nothing tells which of a server's rides made the plugin throw or hang, so each is ridden again on its own. */
  private rideAlone({ ride, resolve, reject, ...order }: Waiting, fault: string): void {
    const alone = { ...ride, plugin: { ...ride.plugin, isolate: true } };
    this.ride({ ...order, ride: alone }).then((recording) => {
      if (recording) recording.header.retried = `On a server that rides shared, the plugin failed: ${fault}`;
      resolve(recording);
    }, reject);
  }
}

/** The same for the batches that differ only in their plugin. */
function trialOf({ rides: [{ identity, scenario }] }: Batch): string {
  return scenario.name + identity.id.slice(`${scenario.name}/${identity.plugin}`.length);
}

function pluginFaultIn(recording: Recording): string | undefined {
  return entriesOf(recording, 'fault').find(({ fault }) => fault === 'exception' || fault === 'blocked')?.message;
}

/** Takes a batch off `waiting` for each slot: one that its server can take if there is a fitting one, or else the next. */
function deal(waiting: Batch[], slots: ServerSlot[]): Map<ServerSlot, Batch> {
  const wave = new Map<ServerSlot, Batch>();
  const longest = waiting[0]?.ms ?? 0;
  for (const slot of slots) {
    const fits = ({ serverKey, ms }: Batch): boolean =>
      serverKey !== null && serverKey === slot.serverKey && ms >= longest * WORTH_REUSING;
    const index = waiting.findIndex(fits);
    if (index >= 0) wave.set(slot, waiting.splice(index, 1)[0] as Batch);
  }
  for (const slot of slots) {
    const next = wave.has(slot) ? undefined : waiting.shift();
    if (next) wave.set(slot, next);
  }
  return wave;
}
