// Every kind of lag. scenario/schema/lag.ts reads them, and lag/ carries them out.

/** The length of a client tick, and of a server tick with no lag. */
export const TICK_MS = 50;

/** Times count from the first step. */
export interface Pause {
  atMs: number;
  forMs: number;
  /** Only in a delay of a plugin's work: so many pieces pass before the one that it meets. */
  skip?: number;
}

export interface NetworkLag {
  /** The round trip. */
  latencyMs: number;
  /** The round trip varies by up to this much either way. */
  jitterMs?: number;
  /** Data is held, then released in order. */
  stalls?: Pause[];
  /** The connection is lost with no goodbye, and the rider logs in again after so long. */
  drops?: Pause[];
}

export interface ServerLag {
  tps: number;
  /** From `tps` to `to`, in a straight line, and then steady. */
  ramp?: { to: number; atMs: number; overMs: number };
  /** Seeded freezes: one every `everyMs` on average, each between the two lengths. */
  spikes?: { everyMs: number; minMs: number; maxMs: number };
  freezes?: Pause[];
  /** Entities are ticked only once in so many server ticks. */
  entitiesEvery?: number;
  ticks?: RecordedTicks;
  /** Each has no length. */
  crashes?: Pause[];
}

/** What happens to the plugins' own work. Each pause delays the first piece of it that begins at or after its time. */
export interface WorkLag {
  storage?: Pause[];
  tasks?: Pause[];
  /** The seed by which threads take turns. 0 is first come, first served. */
  order?: number;
}

/** Tick lengths from a file, played once from the first step. The lag's `tps` holds before and after. */
export interface RecordedTicks {
  name: string;
  lengthsMs: number[];
  /** Where the lengths are of the slow ticks only: when each starts. Between them the server keeps its own time. */
  atMs?: number[];
  /** Which one this is, where the file can be read in two ways. */
  reading?: 'freezes' | 'steady lag';
}

export interface ClientLag {
  /** The rider's client stops. */
  hitches?: Pause[];
}

export type Lag = ServerLag & NetworkLag & ClientLag & WorkLag;

const MOST_TIMES = 6;

export const LAG_SIDES = ['server', 'network', 'client'] as const;
type Side = (typeof LAG_SIDES)[number];

interface LagKind<Value> {
  side: Side;
  /** What a lag has where it says nothing. */
  unset?: Value;
  /** Its part of a ride's id, which must never change. `digest` shortens a long value. */
  id(value: Value, digest: (value: unknown) => string): string | false;
  words(value: Value, lag: Lag): string | false;
  /** The most by which it delays an answer from the server, besides slow ticks. */
  delayMs?(value: Value): number;
}

/** In the order of an id's parts. */
export const LAG_KINDS: { [Field in keyof Required<Lag>]: LagKind<Required<Lag>[Field]> } = {
  tps: { side: 'server', id: (tps) => `${tps}tps`, words: (tps, { ramp }) => tps !== 20 && !ramp && `${tps} TPS` },
  latencyMs: {
    side: 'network',
    id: (ms) => ms > 0 && `${ms}ms`,
    words: (ms, { jitterMs = 0 }) => ms + jitterMs > 0 && `${ms}${jitterMs ? `±${jitterMs}` : ''} ms latency`,
    delayMs: (ms) => ms,
  },
  jitterMs: {
    side: 'network',
    unset: 0,
    id: (ms) => ms > 0 && `jitter${ms}ms`,
    words: () => false,
    delayMs: (ms) => ms,
  },
  ramp: {
    side: 'server',
    id: ({ to, atMs, overMs }) => `ramp${to}tps@${time(atMs)}-${time(atMs + overMs)}`,
    words: ({ to, atMs, overMs }, { tps }) =>
      `${tps}→${to} TPS over ${seconds(overMs)}${atMs > 0 ? ` from ${seconds(atMs)}` : ''}`,
  },
  spikes: {
    side: 'server',
    id: ({ minMs, maxMs, everyMs }) => `spikes${time(minMs)}-${time(maxMs)}-every${time(everyMs)}`,
    words: ({ minMs, maxMs, everyMs }) =>
      `spikes of ${minMs < maxMs ? `${minMs / 1000}–` : ''}${seconds(maxMs)} every ${seconds(everyMs)}`,
    delayMs: ({ maxMs }) => maxMs,
  },
  freezes: pauses('server', 'freeze'),
  stalls: pauses('network', 'stall', 'network stall'),
  hitches: pauses('client', 'hitch', 'client hitch'),
  entitiesEvery: {
    side: 'server',
    unset: 1,
    id: (every) => every > 1 && `entities1in${every}`,
    words: (every) => every > 1 && `boats on 1 tick in ${every}`,
  },
  ticks: {
    side: 'server',
    id: ({ name, lengthsMs, atMs, reading }, digest) =>
      reading === 'steady lag'
        ? `steady-${digest([name, lengthsMs, atMs])}`
        : `ticks-${digest(atMs ? [lengthsMs, atMs] : lengthsMs)}`,
    words: ({ name, reading }) => (reading ? `${name} read as ${reading}` : `ticks of ${name}`),
  },
  storage: pauses('server', 'storage', 'storage delay'),
  tasks: pauses('server', 'task', 'task delay'),
  order: {
    side: 'server',
    unset: 0,
    id: (seed) => seed > 0 && `order${seed}`,
    words: (seed) => seed > 0 && `thread order ${seed}`,
  },
  drops: pauses('network', 'drop', 'lost connection'),
  crashes: pauses('server', 'crash'),
};

/** The kinds that a lag has, each with its value. */
export function partsOf(lag: Lag): { kind: LagKind<unknown>; value: unknown }[] {
  const parts = Object.entries(LAG_KINDS).map(([field, kind]) => ({ kind, value: lag[field as keyof Lag] }));
  return parts.filter(({ value }) => value !== undefined);
}

function pauses(side: Side, name: string, noun = name): LagKind<Pause[]> {
  const each = ({ atMs, forMs, skip }: Pause): string =>
    `${name}${forMs > 0 ? time(forMs) : ''}@${time(atMs)}${skip ? `skip${skip}` : ''}`;
  return {
    side,
    unset: [],
    id: (all, digest) => (all.length > 3 ? `${all.length}${name}s-${digest(all)}` : all.map(each).join('+')),
    words: (all) => all.length > 0 && pauseWords(all, noun),
    delayMs: (all) => all.reduce((sum, { forMs }) => sum + forMs, 0),
  };
}

/** With their times, which is all that tells two lags apart whose pauses have one length. */
function pauseWords(all: Pause[], noun: string): string {
  const each = ({ atMs, forMs, skip }: Pause): string =>
    `${forMs > 0 ? `${seconds(forMs)} ` : ''}${noun} at ${seconds(atMs)}${skip ? ` (skipping ${skip})` : ''}`;
  if (all.length <= 3) return all.map(each).join(', ');
  const times = all.slice(0, MOST_TIMES).map(({ atMs }) => atMs / 1000);
  return `${all.length} ${noun.replace(/[cs]h$/, '$&e')}s at ${times.join(', ')} s${all.length > MOST_TIMES ? ' and later' : ''}`;
}

function time(ms: number): string {
  return ms % 1000 === 0 ? `${ms / 1000}s` : `${ms}ms`;
}

function seconds(ms: number): string {
  return `${Number((ms / 1000).toFixed(3))} s`;
}

export type WorkDelay = [at: number, forMs: number, skip: number];

/** What a server's throttle follows, on the shared clock. */
export interface TickSchedule {
  /**
   * In order. A tick that reaches the throttle at or after the next unused hold's `from` uses it up, and sleeps until
   * its `until` if that is still ahead. Any other tick passes freely.
   */
  holds: [from: number, until: number][];
  /** Boats and their riders are ticked only when the tick's number is a multiple of this. */
  entitiesEvery: number;
  /** As a lag has them, each as a time, a length and a number to skip. Only a real server in simulated time gets any. */
  work?: Record<'storage' | 'tasks', WorkDelay[]> & { threadOrder: number };
}
