// A signal is something that the plugin did, with its time. signals/kinds.ts defines each kind.
import type { Point, XYZ, XZ } from './geometry.js';

export const SIGNAL_KINDS = [
  'chat',
  'title',
  'actionBar',
  'bossBar',
  'sidebar',
  'menu',
  'log',
  'event',
  'item',
  'block',
  'line',
  'connection',
  'kick',
  'file',
] as const;
export type SignalKind = (typeof SIGNAL_KINDS)[number];

/** What the server puts before a message: the time, and how grave it is. */
export const LOG_PREFIX = /^\[\d\d:\d\d:\d\d[^\]]*\](?: \[[^\]]*\])?: ?/;

/** What a getter of an event gave. An enum gives a constant. */
export type FieldValue = number | string | boolean | { constant: string };
/** An enum's is the list of its constants. */
export type FieldType = 'number' | 'text' | 'flag' | string[];
/** As it was typed, since only the getter tells what it means. */
export type WantedField = string | [least: number, most: number];

export interface Signal {
  kind: SignalKind;
  /** One line without its colours, or the name of an event's class, an item, a block or a line. */
  text: string;
  /** The player whom it concerns. Absent from what the first rider was shown or held. */
  rider?: string;
  /** Beside a line of the sidebar. */
  score?: number;
  /** Of an event that can be cancelled, once every plugin has seen it. */
  cancelled?: boolean;
  /** The other names by which an event was watched: those of its superclasses, or with a package. */
  also?: string[];
  /** An event's, by the names of its getters. Only if the ride looks at them. */
  fields?: Record<string, FieldValue>;
  /** The file that `text` is a line of. Absent from a file's first signal, whose text is its path. */
  file?: string;
  /** How many of the item the inventory now holds. */
  count?: number;
  at?: Point;
  /** A block's data value, on versions that have them. */
  data?: number;
  /** The time since this rider last crossed this line in the same direction. */
  lapMs?: number;
  /** The server sent it over a connection that had been lost, so the rider was never shown it. */
  lost?: true;
}

export type TimedSignal = Signal & { t: number };

/** The least and the most, both included. `null` is no limit. */
export type CountRange = [least: number, most: number | null];

/** Which signals are meant. */
export interface SignalQuery extends Pick<Signal, 'kind' | 'rider' | 'cancelled' | 'data'> {
  /** A part of the text, a name, or a regular expression as `/.../flags`. */
  pattern: string;
  count?: CountRange;
  at?: XYZ;
  with?: Record<string, WantedField>;
  /** What a line of the file has. */
  text?: string;
}

export interface SignalExpectation extends SignalQuery {
  times: CountRange;
}

export type UntilStep = { kind: 'until'; withinMs?: number } & (
  | { signal: SignalQuery }
  | { serverTicks: number }
  | { near: XZ; radius: number }
);

/** What a server has to be asked to report. */
export interface Watched {
  events: string[];
  blocks: XYZ[];
  /** Those of the events whose getters are read. With `keepsEvents`, all are. */
  readsFields?: string[];
  /** They are read at the ride's end. */
  files?: string[];
  /** An event that is asked for later is then reported from now on. */
  keepsEvents?: boolean;
}

export type SignalEntry =
  /** A log line is an entry of the type `log`. */
  | ({ type: 'signal' } & Signal)
  /**
   * From here on the recording holds these signals. The first such entry is at the first rider's login.
   * `unknown` says of each event that was asked for in vain why it can't be watched.
   */
  | ({
      type: 'watching';
      kinds: SignalKind[];
      riders: string[];
      unknown?: Record<string, string>;
      /** The getters of each event in `readsFields`. */
      fields?: Record<string, Record<string, FieldType>>;
    } & Watched)
  /** From here on signals of this kind were left out, but none that matched one of `whole`. */
  | { type: 'flood'; kind: SignalKind; dropped: number; whole: SignalQuery[] }
  /** An `until` ended. `came` is how many ticks passed, or how near the boat got. */
  | { type: 'until'; step: UntilStep; waitedMs: number; met: boolean; match?: string; came?: number };

/** A `sees`, `never` or `until` that applied to the ride. */
export interface SignalCheck {
  verb: 'sees' | 'never' | 'until';
  /** What was asked, such as `sees chat "Finished" once`. */
  text: string;
  /** `null` if the recording can't tell. */
  met: boolean | null;
  /** What happened, in a few words, such as `2 times, first at 4.1 s`. */
  outcome: string;
  /** Of the first match, or of the end of a wait. From the first step. */
  seconds?: number;
}

/** A signal as reports show it, without its kind and its time. */
export function signalText(signal: Signal): string {
  const { text, file, fields = {}, score, cancelled, count, at, data, lapMs, lost, rider } = signal;
  const values = Object.entries(fields).map(
    ([name, value]) => `${name} ${typeof value === 'object' ? value.constant : JSON.stringify(value)}`,
  );
  return [
    text,
    file && ` in ${file}`,
    values.length > 0 && ` with ${values.join(', ')}`,
    score !== undefined && ` ${score}`,
    cancelled && ', cancelled',
    count !== undefined && ` x${count}`,
    data && `, data ${data}`,
    at && ` at [${at.x}, ${at.y}, ${at.z}]`,
    lapMs !== undefined && `, after a lap of ${(lapMs / 1000).toFixed(3)} s`,
    lost && ', sent to the lost connection',
    rider && ` (${rider})`,
  ]
    .filter(Boolean)
    .join('');
}
