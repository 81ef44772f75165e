// Every kind of fault that a hunt tries. The search and the shrinker know them only through this table.
import type { Pause } from './lag.js';

export type Range = [least: number, most: number];

export interface FaultType {
  noun: string;
  /** For editors. */
  meaning: string;
  /** What real servers see: how many in a ride, and how long each is. */
  usual: { most: number; forMs: Range };
  /** How often it is drawn, beside the others. */
  weight: number;
  /** The server does not tick meanwhile, so it comes later to all that follows. */
  stopsServer?: true;
}

const TYPES = {
  freezes: {
    noun: 'freeze',
    meaning: 'Times when the server does not tick.',
    usual: { most: 3, forMs: [100, 5000] },
    weight: 2,
    stopsServer: true,
  },
  stalls: {
    noun: 'stall',
    meaning: "Times when the rider's connection holds all data.",
    usual: { most: 2, forMs: [100, 5000] },
    weight: 1,
  },
  hitches: {
    noun: 'hitch',
    meaning: "Times when the rider's client stops.",
    usual: { most: 0, forMs: [100, 3000] },
    weight: 1,
  },
} satisfies Record<string, FaultType>;

/** Its key in a lag. */
export type FaultKind = keyof typeof TYPES;
export type Fault = Pause & { kind: FaultKind };

export const FAULTS: Record<FaultKind, FaultType> = TYPES;
/** Of two that fail alike, a hunt reports the earlier kind. */
export const FAULT_KINDS = Object.keys(TYPES) as FaultKind[];

export function forEachFault<Value>(make: (type: FaultType) => Value): Record<FaultKind, Value> {
  return Object.fromEntries(FAULT_KINDS.map((kind) => [kind, make(FAULTS[kind])])) as Record<FaultKind, Value>;
}
