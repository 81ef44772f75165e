// The one interface to every server. Coordinates here are the server's own, and times are on `Server.clock`.
import type { Duplex } from 'node:stream';
import type { Coverage } from './coverage.js';
import type { Spot } from './geometry.js';
import type { TickSchedule } from './lag.js';
import type { BoatReport, CrashReport, HandOffReport, TickReport, WorkReport } from './recording.js';
import type { BlockBox, CourseEntity, HandOffOptions, ItemStack, Outage, PluginSetup, RegionGrid } from './scenario.js';
import type { ServerInfo, SlowStart } from './server-info.js';
import type { FieldType, Signal, SignalKind, Watched } from './signals.js';

/** The open sea: bedrock at y = 0, stone, four layers of water, then air from `SEA_SURFACE`. It fits one chunk section. */
export const SEA_SURFACE = 8;
export const SEA_DEPTH = 4;

export type Cancel = () => void;

/** Milliseconds, from an arbitrary zero. Everything in a ride reads the time here. */
export interface Clock {
  now(): number;
  /** Calls `action` at `time`, or as soon after as it can. A simulated clock stands still until its promise settles. */
  at(time: number, action: () => void | Promise<void>): Cancel;
}

/** What is fixed when a server starts. */
export interface ServerPlan {
  plugin: PluginSetup;
  viewDistance: number;
  /** Of all chance on a server in simulated time. */
  seed: number;
  /** A warm server's, until the first login. It is the same for all repeats, which can then share the plugins' start. */
  startSeed: number;
  /** A map to copy, in place of the open sea. */
  world?: string;
  /** The scenario's, which win over the plugin's. */
  serverFiles: Record<string, string>;
  /** A preparation's clock starts so long before a ride's. */
  earlierMs?: number;
  /** It takes up a ride that another server has begun. No set-up command is run again. */
  resumed?: Resumed;
  /** Called once the server has work to do for a while, in which the harness may do its own. */
  meanwhile?(): void;
  /** Where the server's log goes. */
  logFile: string;
}

export interface Resumed {
  how: Outage;
  seed: number;
  /** Its date starts so long after that of the ride's first server. */
  laterMs: number;
}

/** What a server leaves that goes down in the middle of a ride. */
export interface Remains {
  /** When that was. */
  at: number;
  /** Its saved worlds have the course. */
  hasCourse: boolean;
  /** Each open lane's `memory`. */
  lanes: unknown[];
  coverage?: Coverage;
  /** Starts it again in the same JVM. Absent: its process has ended, and its files are in the folder that was named. */
  resume?(resumed: Resumed): Promise<Server>;
}

/** Starts servers of one kind. Opening one does the slow, shared work: finding Java, downloads, builds. */
export interface Launcher {
  /** For a real server: the SHA-256 of its jars, by their names. */
  readonly build?: Record<string, string>;
  start(plan: ServerPlan): Promise<Server>;
  /** Stops whatever is still running. */
  close(): Promise<void>;
}

/** Every promise settles in bounded time, and rejects with a `RunError` that names the cause. */
export interface Server {
  readonly info: ServerInfo;
  readonly clock: Clock;
  /** For a server that lets players in before its own clock runs: the one on which a login's waits are timed. */
  readonly loginClock?: Clock;
  slowStart?: SlowStart;
  /** A game connection, with no lag. */
  connect(): Promise<Duplex>;
  /** Builds the course and makes the chunks ready. Its players may then join. */
  openLane(plan: LanePlan): Promise<Lane>;
  /** Once all lanes are open and watched. A warm server may save its state here, for rides that begin alike. */
  beforeLogins?(): Promise<void>;
  /** Replaces the schedule. One with no holds lifts the throttle. */
  throttle(schedule: TickSchedule): Promise<void>;
  /** For a real server, once the players have hung up. They leave, and `ticks` later the plugins are stopped. */
  end?(ticks: number): Promise<void>;
  /** After `end`. Gives nothing on the wall clock, or with no plugin. */
  coverage?(withMap: boolean): Promise<Coverage | undefined>;
  /** After `end`: copies the plugins' folders into `folder`, and the worlds if asked. */
  keepFiles?(folder: string, worlds: boolean): Promise<void>;
  /** For a real server. With `mayCrash` a restart writes the worlds, even where it could keep them in memory. */
  goDown?(how: Outage, folder: string, mayCrash: boolean): Promise<Remains>;
  /** For one that goes on across outages. Gives, for each lane, whether its rider is a newcomer again. */
  restart?(how: Outage, mayCrash: boolean): Promise<boolean[]>;
  stop(): Promise<void>;
}

export interface LanePlan {
  /** Boats inside this area belong to the lane, as does any that its rider sits in. */
  bounds: { min: Spot; max: Spot };
  /** Where the ride is expected to go. A server may make the chunks in view of these spots beforehand. */
  route: Spot[];
  /** Where the boat will start. */
  start: Spot;
  /** The item that places the kind of boat to ride, as the version names it. */
  boat?: string;
  /** The height that the scenario calls y = 0. If absent, the first air above the topmost water at `start`. */
  surface?: number;
  /** The blocks are in the world already, and are only kept loaded. */
  isBuilt?: boolean;
  /** x and z are the server's; y counts from `surface`. `id` is for versions that number their blocks. */
  blocks: (BlockBox & { id?: number })[];
  entities: CourseEntity[];
  /** They log in at their spot, in the top layer of water or the first free space above it. The first is the rider. */
  players: LanePlayer[];
  regions?: RegionGrid;
  handOffs: HandOffOptions;
  /** Whether a hand-off will lead to the second world. */
  otherWorld: boolean;
  /** Other rides may use the server too, so it gets only the signals that its players are shown. */
  shared?: boolean;
  /** `countItems` will be called. */
  countsItems?: boolean;
  /** What the lane knew as the server before this one went down. */
  memory?: unknown;
  /** Receives everything about the lane, from now until it is closed. */
  report(report: Report): void;
}

export interface LanePlayer {
  name: string;
  at: Spot;
  yaw: number;
  op: boolean;
  permissions: string[];
  /** Starts with a boat item in the hand. */
  holdsBoat: boolean;
  items?: ItemStack[];
}

/** Orders are carried out in the scheduler phase, after the throttle's sleep and before other plugins' tasks. */
export interface Lane {
  readonly surface: number;
  /** The server has no saved data of the rider, who will log in at the start. */
  readonly isNewcomer?: boolean;
  /** Spawns a boat at `start`, on the surface, in the first tick released at or after `time`. Resolves when it is booked. */
  spawnBoat(time: number, yaw: number): Promise<void>;
  /** Starts a hand-off of the ridden boat, at the height that it has. Resolves when it has begun. */
  teleport(to: Spot, otherWorld: boolean): Promise<void>;
  /** Runs a console command, and gives the lines of its reply without colour codes. */
  console(command: string): Promise<string[]>;
  /** Replaces the permissions that the rider was given. */
  permit(permissions: string[]): Promise<void>;
  /** Adds to the signals that the lane reports. Until the first call, those are only the log's lines. */
  watch(watched: Watched): Promise<WatchAnswer>;
  /** For a real server. `path` is under plugins/. Where there is no such file, `others` are those that there are. */
  readFile?(path: string): Promise<{ text: string | null; others: string[] }>;
  /** For a real server: all the items that it has, by their names. Before 1.13 those are numbers. */
  countItems?(): Promise<Record<string, number>>;
  /** Removes the lane's boats, entities and players. Its place is not used again. */
  close(): Promise<void>;
}

export interface WatchAnswer {
  /** The signals that a ride in this lane can rely on. */
  kinds: SignalKind[];
  /** All that are now watched, with the tested plugin's own. */
  events: string[];
  /** Events that have no class, and those whose class has no handlers. */
  unknown?: string[];
  silent?: string[];
  /** The names of the events that there are, if any was unknown. */
  known?: string[];
  /** The getters of each event in `readsFields`. */
  fields?: Record<string, Record<string, FieldType>>;
}

/** A block's place is as it was asked for. Before 1.13, an item's or a block's `text` is its number. */
export interface SignalReport {
  type: 'signal';
  signal: Signal;
}

/** The plugin under test threw, stopped working, got into a deadlock, or logged something as SEVERE. */
export interface PluginReport {
  type: 'exception' | 'dead' | 'blocked' | 'severe';
  message: string;
}

/** Reports that are not about one lane go to every open lane. */
export type Report = { t: number } & (
  | TickReport
  | BoatReport
  | CrashReport
  | HandOffReport
  | SignalReport
  | WorkReport
  | { type: 'log'; line: string }
  | PluginReport
  /** Something has left the simulation, so the ride may not repeat. */
  | { type: 'escape'; cause: string }
  /** The server died or hangs. `byPlugin` if the plugin under test was holding the main thread. */
  | { type: 'down'; message: string; byPlugin: boolean }
);
