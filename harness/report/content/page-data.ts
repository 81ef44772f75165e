// What index.html carries. The overview is unpacked when the page opens, and a ride's detail when it is looked at.
import type {
  Comparison,
  Course,
  Finding,
  HuntResults,
  Lag,
  Onlooker,
  Results,
  ShotVerdict,
  SignalKind,
  Spot,
  WorkKind,
} from '../../model/index.js';
import type { RideSummary } from './matrix.js';
import type { Notice } from './notices.js';
import type { PackedTrack } from './track.js';

export const OVERVIEW_ID = 'overview-data';
export const detailId = (rideIndex: number): string => `ride-data-${rideIndex}`;

export interface Overview {
  run: Omit<Results, 'rides'>;
  rides: ListedRide[];
  scenarios: ScenarioSketch[];
  comparison?: Comparison;
  hunt?: HuntResults;
  notices: Notice[];
}

export interface ListedRide extends RideSummary {
  /** Of its findings. */
  kinds: string[];
  /** The version of the game that the rider spoke, if its set-up names one. */
  client?: string;
}

export interface ScenarioSketch extends Pick<Course, 'entities' | 'regions' | 'lines'> {
  name: string;
  description: string;
  /** The first rider's name, if the scenario gives one. */
  rider?: string;
  patches: Patch[];
  onlookers: Pick<Onlooker, 'at' | 'latencyMs'>[];
}

/** A rectangle seen from above. `clear` is water or air that was put over something else, and a boat rides on `ice` and `ground`. */
export type Patch = [
  kind: 'solid' | 'ice' | 'ground' | 'clear' | 'faint',
  name: string,
  x: number,
  z: number,
  width: number,
  depth: number,
];

/** In seconds from the first step, as every time here is. */
export type Span = [from: number, to: number];

export interface RideDetail {
  findings: Finding[];
  /** Why there is no replay. */
  problem?: string;
  client?: string;
  /** Of a ride that failed: the id of the same ride with no lag, if that one passed. */
  unlagged?: { ride: string; partings: Parting[] };
  /** What a hunt wrote to ride it again, by its path in the run's folder. */
  scenarioFile?: { path: string; text: string };
  replay?: Replay;
  /** The riders besides the first, each with the lag of their own link. */
  others: { name: string; lag: Lag; replay: Replay; crossings: Crossing[] }[];
  /** The first rider's. */
  crossings: Crossing[];
  signals: ShownSignal[];
  work: ShownWork[];
  /** Those that are not told with the work that they delayed. */
  faults: [seconds: number, text: string][];
  /** Restarts and crashes, which have no length, and lost connections. */
  outages: { name: string; span: Span }[];
  /** When the recording ends. */
  seconds: number;
  /** Packets and log lines from around the findings, in time order. */
  lines: Line[];
}

export type ShownSignal = [seconds: number, kind: SignalKind, text: string];

/** A plugin's background task or storage call. */
export interface ShownWork {
  seconds: number;
  kind: WorkKind;
  what: string;
  site: string;
  thread: string;
  /** It is not the tested plugin's. */
  isOthers?: boolean;
  delay?: { until: number; words: string };
}

export interface Happening {
  seconds: number;
  text: string;
}

/** What came next in a failing ride, and in the one with no lag, after all that the two have in common. */
export interface Parting {
  seconds: number;
  here?: Happening;
  there?: Happening;
  /** When the failing ride had `there` after all. */
  lateSeconds?: number;
}

/** Of one of the course's lines. */
export interface Crossing {
  seconds: number;
  line: string;
  /** Since the rider last crossed it in the same direction. */
  lapSeconds?: number;
}

export type Line = [seconds: number, source: 'packet' | 'log', text: string];

export interface Replay {
  hullWidth: number;
  /** Divergence is measured from the first step until this. */
  measuredUntil: number;
  /** And not while the rider is out, on the way to boarding again. */
  outings: Span[];
  /** When the last step ended. */
  stepsUntil: number;
  /** The rider started on foot, and never boarded. */
  hadNoBoat: boolean;
  /** The shown boat, the server's boat, and the rider while out of the boat. */
  boats: PackedTrack;
  /** For the shown boat and the server's, on versions where a boat does not point the way that it goes. */
  yaws?: [seconds: number, degrees: number][][];
  /** The boat as each onlooker is shown it. */
  seen: PackedTrack[];
  shots: ShotVerdict[];
  terrain: Patch[];
  marks: Mark[];
  steps: [seconds: number, text: string][];
  /** Each holds from its time until the next. */
  tps: [seconds: number, tps: number][];
  freezes: Span[];
  seats: Record<'shown' | 'held', [seconds: number, vehicle: number | null][]>;
}

export interface Mark {
  kind: 'jump' | 'setback' | 'break' | 'prevented' | 'crash' | 'eject' | 'hand-off' | 'touch';
  seconds: number;
  at: Spot;
  from?: Spot;
}
