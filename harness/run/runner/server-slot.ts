import { eraBetween } from '../../eras/index.js';
import { seededRandom } from '../../lag/random.js';
import { scheduleTicks } from '../../lag/schedule.js';
import {
  type Launcher,
  type PlannedRide,
  type Recording,
  type Resumed,
  type Server,
  stepsOf,
} from '../../model/index.js';
import { loadLibraries } from '../../rider/libraries.js';
import type { Capabilities } from '../../servers/choice.js';
import { messageOf, PluginFailed, UsageError } from '../../support/errors.js';
import { leadMs } from './boarding.js';
import { faultRecording, headerOf } from './header.js';
import { Layout } from './layout.js';
import { LiveRide } from './live-ride.js';
import { filesOf } from './preparations.js';
import { RestartableServer } from './restartable.js';
import { longestMs } from './script.js';

/** Time for the schedule to reach the server before it begins. */
const NOTICE_MS = 500;
/** For what a plugin fetches in the background after its start. */
const BACKGROUND_TICKS = 100;

/** A place for one server at a time, from its start to its stop. */
export class ServerSlot {
  private server: Server | undefined;
  private rides: LiveRide[] = [];
  private unridden: Recording[] = [];

  constructor(
    private readonly launcher: Launcher,
    private readonly capabilities: Capabilities,
  ) {}

  /** All the heavy work: the server's start, the course and the logins. A benchmark may give `more` rides beside it. */
  async prepare(ride: PlannedRide, logFile: string, more: PlannedRide[] = []): Promise<void> {
    try {
      this.server = this.restartable(await this.start(ride, logFile), ride, logFile);
      if (ride.preparing && ride.scenario.ride.length === 0)
        return await this.prepareUnmanned(ride, ride.preparing.folder);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      const fault = error instanceof PluginFailed ? 'dead' : 'error';
      this.unridden = [faultRecording(ride, this.capabilities, messageOf(error), fault)];
      return;
    }
    const { server } = this;
    const layout = new Layout();
    const inPlace = (this.capabilities.info.real && more.length === 0) || undefined;
    this.rides = [ride, ...more].map((each) => new LiveRide(server, each, layout.place(each, inPlace)));
    await Promise.all(this.rides.map((each) => each.prepare()));
  }

  /** Rides what was prepared, and does nothing heavy meanwhile. */
  async ride(): Promise<void> {
    const { rides, server } = this;
    const first = rides[0]?.ride.identity;
    if (!server || !first) return;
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
    return [...this.unridden.splice(0), ...this.rides.map((ride) => ride.recording(this.capabilities.repeatable))];
  }

  async clear(): Promise<void> {
    const { server } = this;
    const rides = this.rides.splice(0);
    this.server = undefined;
    await server?.stop();
    await Promise.all(rides.map((ride) => ride.close()));
  }

  /** Ends the rides that are under way. */
  abandon(): void {
    for (const ride of this.rides) ride.fault('error', 'The run was interrupted.');
  }

  /** A preparation with no steps needs no player, whom the plugins would remember. */
  private async prepareUnmanned(ride: PlannedRide, folder: string): Promise<void> {
    const server = this.server as Server;
    await server.end?.(BACKGROUND_TICKS);
    await server.keepFiles?.(folder, ride.preparing?.worlds ?? false);
    this.unridden = [{ header: headerOf(ride, server.info, this.capabilities.repeatable), entries: [] }];
  }

  private restartable(server: Server, ride: PlannedRide, logFile: string): Server {
    const { scenario, identity, plugin } = ride;
    const mayGoDown = stepsOf(scenario).some(({ kind }) => ['restart', 'crash', 'code'].includes(kind));
    if (!server.goDown || !(mayGoDown || identity.lag.crashes?.length)) return server;
    return new RestartableServer(server, {
      seedOf: (count) => seedOf(ride, identity.repeat, 'outage', count),
      startAfresh: (folder, resumed) =>
        this.start(
          { ...ride, plugin: { ...plugin, isolate: true }, prepared: { folder, hasCourse: true } },
          logFile,
          resumed,
        ),
    });
  }

  private start(ride: PlannedRide, logFile: string, resumed?: Resumed): Promise<Server> {
    const { scenario, identity, preparing } = ride;
    const { viewDistance, world } = scenario.course;
    return this.launcher.start({
      ...filesOf(ride),
      viewDistance,
      seed: resumed?.seed ?? seedOf(ride, identity.repeat, 'server'),
      startSeed: seedOf(ride, 'start'),
      world,
      earlierMs: resumed ? (preparing?.earlierMs ?? 0) - resumed.laterMs : preparing?.earlierMs,
      resumed,
      logFile,
      meanwhile: () => loadLibraries(eraBetween(ride.version, ride.plugin.client).dataVersion),
    });
  }
}

function seedOf({ identity }: PlannedRide, ...labels: (string | number)[]): number {
  return Math.floor(seededRandom(identity.seed, ...labels)() * 2 ** 32);
}
