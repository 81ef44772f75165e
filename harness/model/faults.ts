// Every kind of fault that a hunt tries. The search and the shrinker know them only through this table.
import type { Pause } from './lag.js';

export type Range = [least: number, most: number];

/** What a plugin does that may take any length of time: a background task, or a call to a database or the disk. */
export const WORK_KINDS = ['task', 'storage'] as const;
export type WorkKind = (typeof WORK_KINDS)[number];

export type Footing = 'real server' | 'simulated real server';

export interface FaultType {
  noun: string;
  plural: string;
  /** For editors. */
  meaning: string;
  /** What real servers see: how many in a ride, and how long each is. */
  usual: { most: number; forMs: Range };
  /** How often it is drawn, beside the others. */
  weight: number;
  /** The server does not tick meanwhile, so it comes later to all that follows. */
  stopsServer?: true;
  /** It holds up the rider, and so matters most just before a thing happens. Others do just after. */
  holdsRider?: true;
  /** It has no length. Its `forMs` is 0. */
  isInstant?: true;
  /** It is no span of time, but a delay of the first piece of this work that a plugin begins from then on. */
  delays?: WorkKind;
  /** What it takes, beyond the embedded server. */
  needs?: Footing;
}

const TYPES = {
  freezes: {
    noun: 'freeze',
    plural: 'freezes',
    meaning: 'Times when the server does not tick.',
    usual: { most: 3, forMs: [100, 5000] },
    weight: 2,
    stopsServer: true,
  },
  stalls: {
    noun: 'stall',
    plural: 'stalls',
    meaning: "Times when the rider's connection holds all data.",
    holdsRider: true,
    usual: { most: 2, forMs: [100, 5000] },
    weight: 1,
  },
  hitches: {
    noun: 'hitch',
    plural: 'hitches',
    meaning: "Times when the rider's client stops.",
    holdsRider: true,
    usual: { most: 0, forMs: [100, 3000] },
    weight: 1,
  },
  storage: {
    noun: 'storage delay',
    plural: 'storage delays',
    meaning: "Times from which a plugin's next database call or file operation takes this long.",
    usual: { most: 2, forMs: [50, 3000] },
    weight: 1,
    delays: 'storage',
    needs: 'simulated real server',
  },
  tasks: {
    noun: 'task delay',
    plural: 'task delays',
    meaning: "Times from which a plugin's next background task starts this much late.",
    usual: { most: 2, forMs: [50, 1000] },
    weight: 1,
    delays: 'task',
    needs: 'simulated real server',
  },
  drops: {
    noun: 'lost connection',
    plural: 'lost connections',
    meaning: "Times when the rider's connection is lost with no goodbye, and how long they stay away.",
    usual: { most: 0, forMs: [100, 5000] },
    weight: 1,
    needs: 'real server',
  },
  crashes: {
    noun: 'crash',
    plural: 'crashes',
    meaning: 'Times when the server dies with nothing saved, and starts again.',
    usual: { most: 0, forMs: [0, 0] },
    weight: 1,
    isInstant: true,
    needs: 'simulated real server',
  },
} satisfies Record<string, FaultType>;

/** Its key in a lag. */
export type FaultKind = keyof typeof TYPES;
export type Fault = Pause & { kind: FaultKind };

export const FAULTS: Record<FaultKind, FaultType> = TYPES;
/** Of two that fail alike, a hunt reports the earlier kind. */
export const FAULT_KINDS = Object.keys(TYPES) as FaultKind[];

/** The keys of a lag that not every server can carry out. */
export const NEEDY_KEYS: [key: FaultKind | 'order', needs: Footing][] = [
  ...FAULT_KINDS.flatMap((kind): [FaultKind, Footing][] => (FAULTS[kind].needs ? [[kind, FAULTS[kind].needs]] : [])),
  ['order', 'simulated real server'],
];

export function forEachFault<Value>(make: (type: FaultType) => Value): Record<FaultKind, Value> {
  return Object.fromEntries(FAULT_KINDS.map((kind) => [kind, make(FAULTS[kind])])) as Record<FaultKind, Value>;
}
