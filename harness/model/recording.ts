// A recording is a header and then entries in time order. Coordinates are the scenario's, with y = 0 at the water's
// surface, and `t` is in milliseconds from the first step, so boarding has negative times.

import type { Coverage } from './coverage.js';
import type { WorkKind } from './faults.js';
import type { Point, Spot, XYZ } from './geometry.js';
import type { Lag } from './lag.js';
import type { CarelessWay, PluginSetup, Prepared, Preparing, Scenario } from './scenario.js';
import type { ClockName, GameFacts, ServerInfo, SlowStart } from './server-info.js';
import type { SignalEntry, TimedSignal } from './signals.js';

export const RECORDING_FORMAT = 1;
/** Unpacked. */
export const MAX_RECORDING_BYTES = 256 * 2 ** 20;

export interface Recording {
  header: RecordingHeader;
  entries: Entry[];
  /** It differs from run to run, and is not stored. */
  slowStart?: SlowStart;
  /** If it was asked for, and the server can count it. It is not stored. */
  coverage?: Coverage;
}

/** What sets a ride apart from every other. */
export interface RideIdentity {
  id: string;
  plugin: string;
  lag: Lag;
  heading: number;
  /** From 1. */
  repeat: number;
  /** The run's seed. */
  seed: number;
}

export interface PlannedRide {
  identity: RideIdentity;
  scenario: Scenario;
  plugin: PluginSetup;
  /** The game's. */
  version: string;
  /** The rest of the run's. A command of theirs that this ride's server lacks is no mistake. */
  otherPlugins?: PluginSetup[];
  prepared?: Prepared;
  preparing?: Preparing;
  /** Asks for the ride's coverage. */
  covers?: { withMap: boolean };
  /** It measures `extraItems`, even if it does not bound that. */
  countsItems?: boolean;
}

export interface RecordingHeader extends RideIdentity {
  format: number;
  scenario: Scenario;
  server: ServerInfo;
  /** The version of the game that the rider spoke, if its set-up names one. */
  client?: string;
  /** A ride with no boat needs none. */
  hull?: Hull;
  /** The length of a client tick, and of a server tick with no lag. */
  tickMs: number;
  game: GameFacts;
  /** Times that count in its figures, though docs/metrics.md leaves them out. */
  alsoCounts?: ('transit' | 'frozen recovery')[];
  /** Its ticks say what the boat touched. */
  notesTouches?: true;
  /** The same seed gives the same ride again. */
  repeatable: boolean;
  /** The clock that it was really ridden on. */
  clock: ClockName;
  /** The name in the `plugin.yml` of the tested jar. */
  declaredName?: string;
  /** What left the simulation, in words. */
  escapes: string[];
  /** How many of each item the same ride with no fault ended with. */
  calmItems?: Record<string, number>;
  /** Why an earlier try of this ride was inconclusive. */
  retried?: string;
}

/** A boat's position is the centre of its hull's bottom face. The hull does not turn with it. */
export interface Hull {
  width: number;
  height: number;
}

export function hullOf({ header }: Recording): Hull {
  return header.hull ?? { width: 0, height: 0 };
}

export interface BoatPose extends Point {
  id: number;
  yaw: number;
}

export interface RiderPose extends Point {
  /** The id of what the rider sits in. */
  vehicle: number | null;
}

/** A block or an entity, by its box. */
export interface Obstacle {
  name: string;
  min: XYZ;
  max: XYZ;
}

export interface TickTiming {
  /** Counts up by one, so that a gap shows. */
  tick: number;
  /** How long after its hold's end the tick left the throttle. With no hold: how much over one tick since the last left. */
  lateMs: number;
  /** How long the throttle slept, a region border's freeze included. */
  sleptMs: number;
  /** From leaving the throttle to the end of the tick. */
  busyMs: number;
  /** How long the plugin under test was seen to hold up the main thread since the last tick's end. */
  pluginMs: number;
}

/** The end of a client tick. */
export interface ShownTick {
  type: 'shown';
  /** The boat that the rider is in or was last in; before boarding, the one to be boarded. */
  boat: BoatPose | null;
  rider: RiderPose;
  /** The boat that gets the same keys and headings but no packets. Absent before the first step. */
  free?: Spot;
  /** The ridden boat stood still, in a chunk that the client lacked. */
  halted?: true;
  /** The ridden boat moved on in a chunk that the client lacked, and so through air. */
  unsent?: true;
  /** The name of a block that stopped the ridden boat sideways. */
  touched?: string;
  /** How late the rider's clock ran this tick. */
  lateMs: number;
}

export type Entry = { t: number } & (
  | ShownTick
  | TickReport
  | BoatReport
  | CrashReport
  | HandOffReport
  | WorkReport
  | Move
  /** The server logged that one of its checks had refused a move of the rider's boat. */
  | { type: 'refusal'; check: RefusalCheck }
  /** The shown boat hit something at breaking speed. */
  | { type: 'shownCrash'; at: Point; touching: Obstacle[] }
  /** A server packet turned the rider's view, or with `flash` had a frame or two drawn so far off. */
  | { type: 'viewTurned'; degrees: number; toEarlierHeading?: true; flash?: boolean }
  /** The rider or their boat first touched this, which their physics does not model. */
  | { type: 'unmodelled'; what: string; at: Point }
  | { type: 'step'; index: number; text: string }
  /** A packet moved the rider, who was out of the boat before it and after it. */
  | { type: 'placed'; from: Point; to: Point }
  /**
   * `leave` is the request to dismount, `walk` the start of a step on foot, `aboard` the end of `board`, and `stop` the
   * end of the steps. `offline` to `online` is a time out of the game.
   */
  | { type: 'mark'; mark: 'leave' | 'walk' | 'aboard' | 'stop' | 'offline' | 'online'; tap?: Tap }
  /** The step `what` began, and the fault `by` kept it from being finished. */
  | { type: 'cutShort'; by: string; what: string }
  /** A packet about the boat or the rider, as it reached the rider. */
  | { type: 'packet'; name: string; text: string }
  | { type: 'log'; line: string }
  /** How many of each item the server had at the ride's end. */
  | { type: 'items'; counts: Record<string, number> }
  /** The first server tick to end after the ride had. */
  | ({ type: 'alive' } & TickTiming)
  /** `owner` is another plugin of the run that has the command. */
  | { type: 'unknownCommand'; command: string; answer: string; owner?: string }
  | { type: 'reply'; command: string; lines: string[]; expected?: string }
  /** The plugin logged this as SEVERE. */
  | { type: 'severe'; message: string }
  /** `error` means that the ride could not run, and the others count against it. `dead`: the plugin stopped working. */
  | { type: 'fault'; fault: 'exception' | 'dead' | 'blocked' | 'kicked' | 'step' | 'error'; message: string }
  /** Blocks at the height of the hull around the path, as the rider was sent them. Only in a world. */
  | { type: 'terrain'; obstacles: Obstacle[] }
  /** The boat as an onlooker is shown it, at the end of one of their ticks. `snapped`: placed there with no easing. */
  | { type: 'seen'; onlooker: number; boat: Point | null; snapped?: true }
  /** What would be in the recording of another rider, had they been the first. */
  | { type: 'other'; name: string; entry: Entry }
  | Shot
  | SignalEntry
);

/** The server moved the shown boat, by any distance, or gave the rider another boat. */
export interface Move {
  type: 'moved';
  from: Point;
  to: Point;
  replaced: boolean;
  /** It did so by refusing the rider's moves. All refusals between two client ticks are one entry. */
  refusal?: true;
  /** The boat got there over so many ticks. Absent: at once. */
  glideTicks?: number;
}

export type RefusalCheck = 'too quickly' | 'wrongly';

/** A request to leave that the rider did not keep up: sneak was let go after `forMs`. */
export interface Tap {
  forMs: number;
  /** The longest that the server could need from then to act on it. */
  answerMs: number;
}

/** `t` is when the onlooker fired. */
export interface Shot {
  type: 'shot';
  onlooker: number;
  from: Point;
  /** Of unit length. */
  direction: Point;
  /** When word of the shot reached the server. */
  arrivedAt: number;
  /** The onlooker's client eases a boat to each position that it is sent over this many ticks. */
  easeTicks: number;
  /** Absent for a ray. */
  projectile?: { speed: number; gravity: number };
}

export type EntryOf<Type extends Entry['type']> = Extract<Entry, { type: Type }>;

export function entriesOf<Type extends Entry['type']>(recording: Recording, type: Type): EntryOf<Type>[] {
  return recording.entries.filter((entry): entry is EntryOf<Type> => entry.type === type);
}

/** All of a ride's signals in time order, with the log's lines from the rider's login on. */
export function signalsOf({ entries }: Recording): TimedSignal[] {
  const login = entries.findIndex(({ type }) => type === 'watching');
  return entries.flatMap((entry, index): TimedSignal[] => {
    if (entry.type === 'log') return index > login ? [{ t: entry.t, kind: 'log', text: entry.line }] : [];
    return entry.type === 'signal' ? [entry] : [];
  });
}

/** The state at the end of a tick, which is when `t` is. */
export interface TickReport extends TickTiming {
  type: 'held';
  /** The rider's vehicle; else the boat last reported, while it lives; else the lane's newest. Never a course entity. */
  boat: BoatPose | null;
  rider: RiderPose | null;
  /** Live boats in the lane, less the course's own and those that the scenario has summoned or placed besides its first. */
  boats: number;
}

/** From 1.9 on, a server takes the boat's moves between its ticks. This is where they had put it as a slow tick began. */
export interface BoatReport {
  type: 'heldBoat';
  boat: BoatPose;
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

/** A plugin began a background task or a storage call. `t` is when that was due. */
export interface WorkReport {
  type: 'work';
  kind: WorkKind;
  /** Its name, less any numbers. */
  thread: string;
  /** Such as `Purse.java:41`. */
  site: string;
  /** A task's method, such as `Purse.save`. For storage a verb and its object, such as `write Purse/Alex.yml`. */
  what: string;
  /** By how much a fault delayed it. */
  heldMs?: number;
  /** That line is not in the tested jar. */
  isOthers?: true;
}

/** What a storage call comes to, by its `what`. */
export function deedOf(what: string): 'save' | 'load' | 'database call' {
  return what.startsWith('call ') ? 'database call' : /^(read|query) /.test(what) ? 'load' : 'save';
}

/** Why the ride could not run, if so. */
export function errorIn(recording: Recording): string | undefined {
  return entriesOf(recording, 'fault').find(({ fault }) => fault === 'error')?.message;
}
