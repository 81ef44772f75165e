import { join } from 'node:path';
import { seededRandom } from '../lag/random.js';
import { scheduleTicks } from '../lag/schedule.js';
import type { Recording } from '../recording/types.js';
import type { Launcher, Server, ServerInfo } from '../servers/types.js';
import { logPath } from '../store/names.js';
import { messageOf, UsageError } from '../support/errors.js';
import type { Batch } from './plan/batches.js';
import { Layout } from './plan/layout.js';
import { errorRecording } from './ride/header.js';
import { LiveRide } from './ride/live-ride.js';
import { leadMs, longestMs } from './ride/script.js';

/** Time for the schedule to reach the server before it begins. */
const NOTICE_MS = 500;

export interface BerthOptions {
  launcher: Launcher;
  folder: string;
  /** For the recordings of rides whose server never started. */
  info: ServerInfo;
  /** Whether a server is kept for the next batch. */
  reuses: boolean;
}

/** A place for one server at a time, and the batch that is on it. */
export class Berth {
  /** Which batches the running server can take. */
  serverKey: string | null = null;
  private running: { server: Server; layout: Layout } | null = null;
  private rides: LiveRide[] = [];
  private failed: Recording[] = [];

  constructor(private readonly options: BerthOptions) {}

  /** All the heavy work: the server's start, the lanes and the logins. */
  async prepare(batch: Batch): Promise<void> {
    if (batch.serverKey === null || batch.serverKey !== this.serverKey) await this.vacate();
    try {
      this.running ??= { server: await this.start(batch), layout: new Layout() };
    } catch (error) {
      if (error instanceof UsageError) throw error;
      this.failed = batch.rides.map((ride) => errorRecording(ride, this.options.info, messageOf(error)));
      return;
    }
    const { server, layout } = this.running;
    this.serverKey = batch.serverKey;
    this.rides = batch.rides.map((ride) => new LiveRide(server, ride, layout.place(ride)));
    await Promise.all(this.rides.map((ride) => ride.prepare()));
  }

  /** Rides what was prepared, and does nothing heavy meanwhile. */
  async ride(): Promise<void> {
    const { rides, running } = this;
    const first = rides[0]?.ride.identity;
    if (!running || !first) return;
    const { server } = running;
    const lead = Math.max(...rides.map(({ ride }) => leadMs(ride.identity.lag)));
    const untilMs = Math.max(...rides.map(({ ride }) => longestMs(ride)));
    const origin = server.clock.now() + NOTICE_MS + lead;
    const luck = seededRandom(first.seed, first.repeat, 'spikes');
    await server.throttle(scheduleTicks(first.lag, { origin, fromMs: -lead, untilMs }, luck)).catch((error) => {
      for (const ride of rides) ride.fault('error', messageOf(error));
    });
    await Promise.all(rides.map((ride) => ride.run(origin)));
  }

  recordings(): Recording[] {
    return [...this.failed.splice(0), ...this.rides.map((ride) => ride.recording())];
  }

  /** Readies the server for the next batch, or stops it. */
  async clear(): Promise<void> {
    const rides = this.rides.splice(0);
    let keep = this.options.reuses && this.serverKey !== null && rides.every((ride) => ride.serverIsUp);
    if (keep) {
      await this.running?.server.throttle({ holds: [], entitiesEvery: 1 }).catch(() => {
        keep = false;
      });
    }
    if (!keep) await this.vacate();
    await Promise.all(rides.map((ride) => ride.close()));
    if (!rides.every((ride) => ride.serverIsUp)) await this.vacate();
  }

  /** Ends the rides that are under way. */
  abandon(): void {
    for (const ride of this.rides) ride.fault('error', 'The run was interrupted.');
  }

  async vacate(): Promise<void> {
    const server = this.running?.server;
    this.running = null;
    this.serverKey = null;
    await server?.stop();
  }

  private start({ rides: [{ plugin, scenario, identity }] }: Batch): Promise<Server> {
    const { viewDistance, world } = scenario.course;
    const logFile = join(this.options.folder, logPath(identity.id));
    return this.options.launcher.start({ plugin, viewDistance, world, serverFiles: scenario.serverFiles, logFile });
  }
}
