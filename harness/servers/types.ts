// The one interface to every server. Coordinates here are the server's own, and times are on `Server.clock`.
import type { Duplex } from 'node:stream';
import type { Clock } from '../lag/clock.js';
import type { TickSchedule } from '../lag/types.js';
import type { BoatPose, Obstacle, RiderPose, TickTiming } from '../recording/types.js';
import type { BlockBox, CarelessWay, CourseEntity, HandOffOptions, RegionGrid } from '../scenario/types.js';
import type { Point, Spot } from '../support/geometry.js';

/** The open sea: bedrock at y = 0, stone, four layers of water, then air from `SEA_SURFACE`. It fits one chunk section. */
export const SEA_SURFACE = 8;
export const SEA_DEPTH = 4;

export type ServerKind = 'embedded' | 'jar' | 'docker';

export interface ServerInfo {
  kind: ServerKind;
  /** The game's version. */
  version: string;
  /** What the server calls itself, such as `git-Spigot-21fe707`. */
  brand: string;
  /** The Java that ran it, or its bridge. */
  java?: string;
  /** SHA-256 by file name: the server's jar, and every plugin's. */
  jars: Record<string, string>;
}

export type EvenKeelMode = 'classic' | 'resync' | 'catch-up';

/** A plugin with all that it needs. With neither `mode` nor `jar` it is no plugin. Paths are absolute. */
export interface PluginSetup {
  name: string;
  mode?: EvenKeelMode;
  /** EvenKeel's settings, by their names in its config.yml. */
  settings: Record<string, string | number | boolean>;
  jar?: string;
  /** Jars that it depends on. */
  with: string[];
  /** Path under the server's plugins/, to the file that is put there. */
  files: Record<string, string>;
  /** Path under the server's folder, to the file that is put there. */
  serverFiles: Record<string, string>;
  /** Console commands, run once the server has started. */
  setup: string[];
  /** A console command that moves a ridden boat, with `{rider}`, `{world}`, `{x}`, `{y}` and `{z}` filled in. */
  teleport?: string;
  isolate: boolean;
}

/** What is fixed when a server starts. */
export interface ServerPlan {
  plugin: PluginSetup;
  viewDistance: number;
  /** A map to copy, in place of the open sea. */
  world?: string;
  /** The scenario's, which win over the plugin's. */
  serverFiles: Record<string, string>;
  /** Where the server's log goes. */
  logFile: string;
}

/** Starts servers of one kind. Opening one does the slow, shared work: finding Java, downloads, builds. */
export interface Launcher {
  start(plan: ServerPlan): Promise<Server>;
  /** Stops whatever is still running. */
  close(): Promise<void>;
}

/** Every promise settles in bounded time, and rejects with a `RunError` that names the cause. */
export interface Server {
  readonly info: ServerInfo;
  readonly clock: Clock;
  /** A game connection, with no lag. */
  connect(): Promise<Duplex>;
  /** Builds the course and makes the chunks ready. Its players may then join. */
  openLane(plan: LanePlan): Promise<Lane>;
  /** Replaces the schedule. One with no holds lifts the throttle. */
  throttle(schedule: TickSchedule): Promise<void>;
  stop(): Promise<void>;
}

export interface LanePlan {
  /** Boats inside this area belong to the lane, as does any that its rider sits in. */
  bounds: { min: Spot; max: Spot };
  /** Where the ride is expected to go. A server may make the chunks in view of these spots beforehand. */
  route: Spot[];
  /** Where the boat will start. */
  start: Spot;
  /** The height that the scenario calls y = 0. If absent, the first air above the topmost water at `start`. */
  surface?: number;
  /** x and z are the server's; y counts from `surface`. Water never spreads. */
  blocks: BlockBox[];
  entities: CourseEntity[];
  /** They log in at their spot, in the top layer of water or the first free space above it. The first is the rider. */
  players: LanePlayer[];
  regions?: RegionGrid;
  handOffs: HandOffOptions;
  /** Whether a hand-off will lead to the second world. */
  otherWorld: boolean;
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
}

/** Orders are carried out in the scheduler phase, after the throttle's sleep and before other plugins' tasks. */
export interface Lane {
  readonly surface: number;
  /** Spawns a boat at `start`, on the surface, in the first tick released at or after `time`. Resolves when it is booked. */
  spawnBoat(time: number, yaw: number): Promise<void>;
  /** Starts a hand-off of the ridden boat, at the height that it has. Resolves when it has begun. */
  teleport(to: Spot, otherWorld: boolean): Promise<void>;
  /** Runs a console command, and gives the lines of its reply without colour codes. */
  console(command: string): Promise<string[]>;
  /** Replaces the permissions that the rider was given. */
  permit(permissions: string[]): Promise<void>;
  /** Removes the lane's boats, entities and players. Its place is not used again. */
  close(): Promise<void>;
}

/** Reports that are not about one lane go to every open lane. */
export type Report = { t: number } & (
  | TickReport
  | CrashReport
  | HandOffReport
  | { type: 'log'; line: string }
  /** Thrown by the plugin under test. */
  | { type: 'exception'; message: string }
  /** The server died or hangs. `byPlugin` if the plugin under test was holding the main thread. */
  | { type: 'down'; message: string; byPlugin: boolean }
);

/** The state at the end of a tick, which is when `t` is. */
export interface TickReport extends TickTiming {
  type: 'held';
  /** The rider's vehicle; else the boat last reported, while it lives; else the lane's newest. Never a course entity. */
  boat: BoatPose | null;
  rider: RiderPose | null;
  /** Live boats in the lane, less the course's own. */
  boats: number;
}

/** The lane's boat hit something hard enough to break, or fell too far. */
export interface CrashReport {
  type: 'crash';
  at: Point;
  /** A plugin kept it whole. */
  prevented: boolean;
  /** The blocks and entities that stopped the hull. */
  touching: Obstacle[];
}

export interface HandOffReport {
  type: 'handOff';
  cause: 'step' | 'border';
  by: 'plugin' | CarelessWay;
  from: Point;
  to: Point;
}
