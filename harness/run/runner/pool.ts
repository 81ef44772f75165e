import { setImmediate } from 'node:timers/promises';
import type { Launcher, PlannedRide, Recording } from '../../model/index.js';
import { capabilitiesOf, type ServerChoice } from '../../servers/choice.js';
import { shareOutCores } from '../../support/cores.js';
import type { RideOrder, RideRunner, Waiting } from './runner.js';
import { ForkedWorker, LocalWorker, type RideWorker } from './worker.js';

/** Shares rides out over workers that each take one at a time. If one dies, its ride is an error. */
export class PoolRunner implements RideRunner {
  /** By the server that they need. */
  private readonly waiting = new Map<string, Waiting[]>();
  private readonly idle: RideWorker[] = [];
  private readonly busy = new Map<RideWorker, Promise<void>>();
  private closed = false;

  constructor(
    private readonly launcher: Launcher,
    private readonly choice: ServerChoice,
    private readonly workers: number,
  ) {}

  ride(order: RideOrder): Promise<Recording | undefined> {
    return new Promise((resolve, reject) => {
      const key = serverKeyOf(order.ride);
      this.waiting
        .set(key, this.waiting.get(key) ?? [])
        .get(key)
        ?.push({ ...order, resolve, reject });
      if (this.busy.size >= this.workers) return;
      const worker = this.idle.pop() ?? this.newWorker();
      this.busy.set(worker, this.work(worker));
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    const workers = [...this.idle, ...this.busy.keys()];
    // The launcher too, or a ride whose server is still starting would be waited for.
    await Promise.all([...workers.map((worker) => worker.stop()), this.launcher.close(), ...this.busy.values()]);
  }

  private newWorker(): RideWorker {
    if (this.workers === 1) return new LocalWorker(this.launcher, this.choice);
    const hasJvmsBeside = capabilitiesOf(this.choice).info.kind === 'jar';
    if (hasJvmsBeside && this.busy.size === this.workers - 1)
      void setImmediate().then(() => shareOutCores([...this.busy.keys()].flatMap(({ pid }) => pid ?? [])));
    return new ForkedWorker(this.choice);
  }

  private async work(worker: RideWorker): Promise<void> {
    await Promise.resolve();
    for (let order = this.next(); order; order = this.next(order)) {
      const { ride, logFile, resolve, reject } = order;
      if (this.closed || order.isNeedless?.()) resolve(undefined);
      else
        await worker.ride({ ride, logFile }).then((recording) => resolve(this.closed ? undefined : recording), reject);
      // What this ride has shown may make the next one needless.
      await setImmediate();
    }
    this.busy.delete(worker);
    this.idle.push(worker);
  }

  /** One that needs the same server as the last, while there is one. Else one of those that most are waiting for. */
  private next(last?: Waiting): Waiting | undefined {
    const same = last && this.waiting.get(serverKeyOf(last.ride))?.shift();
    return same ?? [...this.waiting.values()].reduce((most, each) => (each.length > most.length ? each : most)).shift();
  }
}

function serverKeyOf({ scenario, plugin, prepared }: PlannedRide): string {
  return JSON.stringify([plugin.name, scenario.course.viewDistance, scenario.serverFiles, prepared?.folder]);
}
