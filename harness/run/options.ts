import type { ClockName, RideResult } from '../model/index.js';
import type { ScenarioInput } from '../scenario/load.js';

/** The options of `wakeline run`. What is left out comes from the environment, then wakeline.yaml, then the defaults. */
export interface RunOptions {
  /** Files, folders, name filters, `builtin`, or scenarios written in code. Default: all of scenarios/. */
  scenarios?: (string | ScenarioInput)[];
  /** Paths are relative to it, and wakeline.yaml is looked for in it. */
  cwd?: string;
  server?: string;
  acceptEula?: boolean;
  java?: string;
  /** Of a real server. Default: `simulated`. */
  clock?: ClockName;
  /** The server waits for a Java debugger on this port of loopback. */
  debugPort?: number;
  /** Leaves warm servers running for the next command. Default: at a terminal, and not in CI. */
  keep?: boolean;
  plugins?: string[];
  tps?: number[];
  latencyMs?: number[];
  seed?: number;
  repeatEach?: number;
  workers?: number;
  /** `index` counts from 1. */
  shard?: { index: number; count: number };
  /** The id of the one ride to ride. */
  ride?: string;
  output?: string;
  baseline?: string;
  against?: string;
  /** Ends the run early. The rides that have finished are still reported. */
  signal?: AbortSignal;
  /** Called as each ride ends, and again if it is tried a second time. */
  onRide?: (ride: RideResult) => void;
}

type OneOrMore<Item> = Item | Item[];

/** What a program may pass: the flags' spellings too, and one value for a list. */
export interface GivenOptions extends Omit<RunOptions, 'scenarios' | 'plugins' | 'tps' | 'latencyMs' | 'shard'> {
  scenarios?: OneOrMore<string | ScenarioInput>;
  plugins?: OneOrMore<string>;
  plugin?: OneOrMore<string>;
  tps?: OneOrMore<number | string>;
  latencyMs?: OneOrMore<number | string>;
  /** Milliseconds, or a duration such as `300ms`. */
  latency?: OneOrMore<number | string>;
  /** Or `I/N`. */
  shard?: RunOptions['shard'] | string;
}
