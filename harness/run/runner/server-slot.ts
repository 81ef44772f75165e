import { seededRandom } from '../../lag/random.js';
import { scheduleTicks } from '../../lag/schedule.js';
import type { Launcher, PlannedRide, Recording, Server } from '../../model/index.js';
import type { Capabilities } from '../../servers/choice.js';
import { messageOf, UsageError } from '../../support/errors.js';
import { type Batch, isIsolated } from './batches.js';
import { errorRecording } from './header.js';
import { Layout } from './layout.js';
import { LiveRide } from './live-ride.js';
import { leadMs, longestMs } from './script.js';

/** Time for the schedule to reach the server before it begins. */
const NOTICE_MS = 500;

/** A place for one server at a time, and the batch that is on it. */
export class ServerSlot {
  /** Which batches the running server can take. */
  serverKey: string | null = null;
  private running: { server: Server; layout: Layout } | null = null;
  private rides: LiveRide[] = [];
  private failed: Recording[] = [];

  constructor(
    private readonly launcher: Launcher,
    private readonly capabilities: Capabilities,
  ) {}

  /** All the heavy work: the server's start, the lanes and the logins. */
  async prepare(batch: Batch, logFile: string): Promise<void> {
    if (batch.serverKey === null || batch.serverKey !== this.serverKey) await this.vacate();
    try {
      this.running ??= { server: await this.start(batch.rides[0], logFile), layout: new Layout() };
    } catch (error) {
      if (error instanceof UsageError) throw error;
      this.failed = batch.rides.map((ride) => errorRecording(ride, this.capabilities, messageOf(error)));
      return;
    }
    const { server, layout } = this.running;
    this.serverKey = batch.serverKey;
    const { info, lanes } = this.capabilities;
    const alone = info.real && lanes === 1;
    this.rides = batch.rides.map((ride) => new LiveRide(server, ride, layout.place(ride, alone || isIsolated(ride))));
    await Promise.all(this.rides.map((ride) => ride.prepare()));
  }

  /** Rides what was prepared, and does nothing heavy meanwhile. */
  async ride(): Promise<void> {
    const { rides, running } = this;
    const first = rides[0]?.ride.identity;
    if (!running || !first) return;
    const { server } = running;
    const lead = Math.max(...rides.map(({ ride }) => leadMs(ride)));
    const untilMs = Math.max(...rides.map(({ ride }) => longestMs(ride)));
    const origin = server.clock.now() + NOTICE_MS + lead;
    const luck = seededRandom(first.seed, first.repeat, 'spikes');
    const schedule = scheduleTicks(first.lag, { origin, fromMs: -lead, untilMs }, luck);
    await server.throttle(schedule).catch((error) => {
      for (const ride of rides) ride.fault('error', messageOf(error));
    });
    await Promise.all(rides.map((ride) => ride.run(origin, schedule)));
  }

  recordings(): Recording[] {
    return [...this.failed.splice(0), ...this.rides.map((ride) => ride.recording(this.capabilities.repeatable))];
  }

  /** Readies the server for the next batch, or stops it. */
  async clear(): Promise<void> {
    const rides = this.rides.splice(0);
    let keep = this.capabilities.lanes > 1 && this.serverKey !== null && rides.every((ride) => ride.serverIsUp);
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

  private start({ plugin, scenario, identity }: PlannedRide, logFile: string): Promise<Server> {
    const { viewDistance, world } = scenario.course;
    const seed = Math.floor(seededRandom(identity.seed, identity.repeat, 'server')() * 2 ** 32);
    return this.launcher.start({ plugin, viewDistance, seed, world, serverFiles: scenario.serverFiles, logFile });
  }
}
