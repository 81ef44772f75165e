// A scenario after loading: defaults filled in, durations in milliseconds, paths absolute. Plain JSON throughout.

import type { XYZ, XZ } from './geometry.js';
import type { HuntRanges, Pin } from './hunt.js';
import type { Lag, NetworkLag } from './lag.js';
import type { MetricName } from './metrics.js';
import type { SignalExpectation, SignalQuery, UntilStep } from './signals.js';

export interface Scenario {
  name: string;
  description: string;
  /** The file it was read from. Absent for one written in code. */
  file?: string;
  /** Chosen by `builtin`, so it also expects what every boat plugin owes. */
  builtin?: boolean;
  /** A semver range of the game's versions. Absent: it is for all. */
  minecraft?: string;
  /** Ride only with the plugins of these names. Absent: with all of the run's. */
  plugins?: string[];
  course: Course;
  start: Start;
  rider: RiderOptions;
  /** Absent if there is only the first. */
  riders?: OtherRider[];
  /** Console commands, run once the rider has joined. */
  setup: string[];
  /** Path under the server's folder, to the file that is put there. */
  serverFiles: Record<string, string>;
  /** It is done on the course, after the set-up's own. */
  prepare?: Preparation;
  handOffs: HandOffOptions;
  onlookers: Onlooker[];
  ride: Step[];
  lag: Lag[];
  expect: Expectation[];
  /** Absent: the usual ones. */
  hunt?: HuntRanges;
  pin?: Pin;
}

/** What an operator does once, with no lag. Every ride starts from the files and the world that it leaves. */
export interface Preparation {
  /** What the server may reach meanwhile, besides the set-up's `reach`. */
  reach: string[];
  ride: Step[];
}

/** What preparations have left. */
export interface Prepared {
  /** It holds folders of a server's: plugins/, and perhaps the worlds. */
  folder: string;
  /** The scenario's course is built in those worlds, and its `serverFiles` have been there. */
  hasCourse: boolean;
}

/** What makes a ride a preparation. */
export interface Preparing {
  /** Where its files are to go. */
  folder: string;
  worlds: boolean;
  /** Its clock starts so long before a ride's. */
  earlierMs: number;
}

export interface Course {
  /** Applied in order, over the sea or the world. A schematic's come first. */
  blocks: BlockBox[];
  /** The first so many `boxes` of `blocks` were read from this file. */
  schematic?: { file: string; boxes: number };
  /** By their names. */
  lines?: Record<string, CourseLine>;
  entities: CourseEntity[];
  /** A folder with a `level.dat`, ridden in place of the open sea. */
  world?: string;
  regions?: RegionGrid;
  /** In chunks. */
  viewDistance: number;
}

/** The two ends of a line across the course. It has no top and no bottom. */
export type CourseLine = [XZ, XZ];

/** An inclusive box with `from` <= `to`. y = 0 is the first layer of air above the water. */
export interface BlockBox {
  /** With its states in brackets, on versions that have no data values. */
  block: string;
  /** The block's data value: for water, its level. */
  data: number;
  from: XYZ;
  to: XYZ;
}

export function blockNameOf(block: string): string {
  return block.replace(/\[.*/, '');
}

export function boxHolds({ from, to }: BlockBox, cell: XYZ): boolean {
  return ([0, 1, 2] as const).every((axis) => from[axis] <= cell[axis] && cell[axis] <= to[axis]);
}

/** Something that stays afloat where it is put. */
export interface CourseEntity {
  entity: 'squid' | 'boat';
  at: XZ;
}

/** Borders lie at `origin` plus multiples of `size`. Each crossing freezes the server, then hands the boat off. */
export interface RegionGrid {
  size: number;
  origin: XZ;
  freezeMs: number;
}

export interface Start {
  at: XZ;
  /** In a world, the height of the first layer of air above the water. Default: found at `at`. */
  surface?: number;
  headings: number[];
  /** The item that places this kind of boat. Absent: the usual one. */
  boat?: string;
  /**
   * `place` puts a boat item on the water and clicks that boat. A command is sent by the rider, beside a spawned boat.
   * `joining` is how a passenger boards: with a click, once the driver is seated. With `none` the rider starts on foot.
   */
  board: { by: 'click' | 'place' | 'none' } | { by: 'command'; command: string } | { by: 'joining' };
}

export interface ItemStack {
  item: string;
  /** On versions that number their items. */
  id?: number;
  data: number;
  count: number;
}

export interface RiderOptions {
  name?: string;
  /** What the inventory starts with. The first is in the hand. */
  items?: ItemStack[];
  op: boolean;
  permissions: string[];
  /** Stop the shown boat at a region border until the server speaks. */
  clip: boolean;
}

/** A rider besides the first. The server's lag is the same for all, and the link is their own. */
export interface OtherRider {
  rider: RiderOptions & { name: string };
  /** With one heading. */
  start: Start;
  link: NetworkLag;
  ride: Step[];
}

/**
 * After ejecting the rider, `together` teleports both and seats them in one tick; `staggered` teleports the rider, and
 * two ticks later the boat; `new-boat` teleports the rider and seats them in a new boat. `seated` teleports the
 * boat with the rider still in it.
 */
export type CarelessWay = 'together' | 'staggered' | 'new-boat' | 'seated';

export interface HandOffOptions {
  careless: CarelessWay;
  /** Be careless even if the plugin under test offers a way. */
  force: boolean;
}

export interface Onlooker {
  at: XZ;
  latencyMs: number;
  jitterMs: number;
  /** Absent for one who only watches. A projectile's `speed` is in blocks a second, `gravity` in blocks a second squared. */
  shoots?: { everyMs: number } & ({ by: 'ray' } | { by: 'projectile'; speed: number; gravity: number });
}

export const HELD_KEYS = ['forward', 'back', 'left', 'right', 'sneak', 'jump', 'sprint'] as const;
export type HeldKey = (typeof HELD_KEYS)[number];

/** How a server goes down in the middle of a ride, to start again. */
export type Outage = 'restart' | 'crash';

export type Step =
  | { kind: 'forward' | 'back' | 'coast'; ms: number }
  | { kind: 'hold'; keys: HeldKey[]; ms: number }
  | { kind: 'face'; heading: number }
  | { kind: 'turn'; degrees: number }
  | { kind: 'goto'; to: XZ }
  | DriveStep
  | { kind: 'together'; word: string }
  | { kind: 'dismount' }
  | { kind: 'walk'; ms: number }
  | { kind: 'board' }
  | { kind: 'reconnect'; afterMs?: number }
  | { kind: Outage }
  /** `otherWorld` is to a second world of open sea, or back from it. */
  | { kind: 'teleport'; to: XZ; otherWorld: boolean }
  | { kind: 'use' }
  | { kind: 'attack' }
  | { kind: 'look'; at: XYZ }
  | { kind: 'select'; item: string }
  | ({ kind: 'click' } & ({ item: string } | { slot: number }))
  | { kind: 'say'; text: string }
  /** Only code takes it. */
  | { kind: 'file'; path: string }
  | UntilStep
  | CommandStep
  | CodeStep;

export interface DriveStep {
  kind: 'drive';
  /** One lap. It ends at the last place. */
  through: XZ[];
  laps: number;
  /** The share of the best speed. */
  pace: number;
}

/** The user's own function, which takes the other steps by calling them. */
export interface CodeStep {
  kind: 'code';
  /** Where it is written, and which of that file's functions it is, from 1. Absent if it was handed to the API. */
  source?: { file: string; number: number };
  /** It is never stored, and that of a file is loaded for each ride. */
  run?: (handles: never) => unknown;
  withinMs: number;
  /** It may teleport to the second world. */
  otherWorld: boolean;
}

export interface CommandStep {
  kind: 'command';
  /** One line, with no leading slash. `{rider}`, `{x}` and the like are filled in when it is run. */
  command: string;
  as: 'console' | 'rider';
  /** What the rider holds for this command, besides `rider.permissions`. */
  permissions: string[];
  /** Text that the reply must contain. */
  reply?: string;
}

/** What a scenario asks of its server, besides a sea to ride on. */
export interface Needs {
  commands: string[];
  otherWorld: boolean;
  reconnect: boolean;
  /** The names of the steps that only a real server answers. */
  realSteps: string[];
  signals: SignalQuery[];
}

export interface Expectation {
  /** Every field that is present must list the ride's value. */
  when: { plugin?: string[]; server?: string[]; heading?: number[]; minecraft?: string[] } & {
    [Field in keyof Lag]?: Lag[Field][];
  };
  /** The other rider whose metrics are meant. Absent: the first rider's. */
  rider?: string;
  atMost: Partial<Record<MetricName, number>>;
  atLeast: Partial<Record<MetricName, number>>;
  sees?: SignalExpectation[];
  never?: SignalQuery[];
}

/** How the answer to a command that the server lacks begins, in any version. */
export const UNKNOWN_COMMAND = /^(Unknown (or incomplete )?command|Incorrect argument for command)/;

export const EVENKEEL_COMMANDS = ['evenkeel', 'lesslaggyboats', 'llb', 'showlag', 'listboats', 'boats'];

export type EvenKeelMode = 'classic' | 'resync' | 'catch-up';

/** A plugin with all that it needs. With neither `mode` nor `jar` it is no plugin. Paths are absolute. */
export interface PluginSetup {
  name: string;
  mode?: EvenKeelMode;
  /** EvenKeel's settings, by their names in its config.yml. */
  settings: Record<string, string | number | boolean>;
  jar?: string;
  /** The name in that jar's `plugin.yml`, once the jar has been found. */
  declaredName?: string;
  /** Jars that it depends on. */
  with: string[];
  /** The version that its players speak, through plugins that translate. Absent: the server's. */
  client?: string;
  /** Path under the server's plugins/, to the file or folder that is put there. */
  files: Record<string, string>;
  /** Path under the server's folder, to the file that is put there. */
  serverFiles: Record<string, string>;
  /** Console commands, run once the server has started. */
  setup: string[];
  /** A console command that moves a ridden boat, with `{rider}`, `{world}`, `{x}`, `{y}` and `{z}` filled in. */
  teleport?: string;
  /** The names of the caller's variables that the server gets. */
  env?: string[];
  /** What the sealed server lets through, as `host:port`. */
  reach?: string[];
  prepare?: Preparation;
  isolate: boolean;
}
