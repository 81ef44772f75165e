import { setImmediate } from 'node:timers/promises';
import { errorIn, type Launcher, type PlannedRide, type Recording } from '../../model/index.js';
import type { Capabilities } from '../../servers/choice.js';
import type { RideOrder, RideRunner, Waiting } from './runner.js';
import { ServerSlot } from './server-slot.js';

/**
 * Rides on the wall clock, each on its own server. Starting a server or logging in makes the clocks of running rides late, so every
 * slot is made ready before any rides, and all have finished before any recording is handed out.
 */
export class WaveRunner implements RideRunner {
  private readonly slots: ServerSlot[];
  private readonly waiting: Waiting[] = [];
  private working: Promise<void> | undefined;
  private closed = false;

  constructor(
    private readonly launcher: Launcher,
    capabilities: Capabilities,
    workers: number,
  ) {
    this.slots = Array.from({ length: workers }, () => new ServerSlot(launcher, capabilities));
  }

  ride(order: RideOrder): Promise<Recording | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ ...order, resolve, reject });
      this.working ??= this.work();
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const slot of this.slots) slot.abandon();
    await Promise.all([this.launcher.close(), this.working]);
  }

  private async work(): Promise<void> {
    // Rides that are ordered together go side by side.
    await setImmediate();
    const { waiting } = this;
    while (waiting.length > 0 && !this.closed) {
      // A machine's load changes over a run, and must not seem to be a difference between the plugins.
      if (waiting.some(({ paired }) => paired)) waiting.sort((a, b) => trialOf(a.ride).localeCompare(trialOf(b.ride)));
      const wave = waiting.splice(0, waveSize(waiting, this.slots.length));
      await this.rideWave(wave).catch((error) => {
        for (const order of [...wave, ...waiting.splice(0)]) order.reject(error);
      });
    }
    for (const order of waiting.splice(0)) order.resolve(undefined);
    this.working = undefined;
  }

  private async rideWave(wave: Waiting[]): Promise<void> {
    const { slots } = this;
    await Promise.all(wave.map(({ ride, logFile }, index) => slots[index]?.prepare(ride, logFile)));
    if (this.closed) for (const slot of slots) slot.abandon();
    await Promise.all(slots.map((slot) => slot.ride()));
    for (const [index, { resolve }] of wave.entries()) {
      const [recording] = slots[index]?.recordings() ?? [];
      resolve(recording && this.closed && errorIn(recording) !== undefined ? undefined : recording);
    }
    await Promise.all(slots.map((slot) => slot.clear()));
  }
}

/** A wave with a quiet ride in it is half full. One that comes after that many waits for the next. */
function waveSize(waiting: Waiting[], slots: number): number {
  const firstQuiet = waiting.findIndex(({ quietly }) => quietly);
  return firstQuiet === -1 ? slots : Math.min(slots, Math.max(firstQuiet, Math.ceil(slots / 2)));
}

/** The same for the rides that differ only in their plugin. */
function trialOf({ identity, scenario }: PlannedRide): string {
  return scenario.name + identity.id.slice(`${scenario.name}/${identity.plugin}`.length);
}
