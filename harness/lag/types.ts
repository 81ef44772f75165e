/** Times count from the first step. */
export interface Spell {
  atMs: number;
  forMs: number;
}

export interface NetworkLag {
  /** The round trip. */
  latencyMs: number;
  /** The round trip varies by up to this much either way. */
  jitterMs?: number;
  /** Data is held, then released in order. */
  stalls?: Spell[];
}

export interface ServerLag {
  tps: number;
  /** From `tps` to `to`, in a straight line, and then steady. */
  ramp?: { to: number; atMs: number; overMs: number };
  /** Seeded freezes: one every `everyMs` on average, each between the two lengths. */
  spikes?: { everyMs: number; minMs: number; maxMs: number };
  freezes?: Spell[];
  /** Entities are ticked only once in so many server ticks. */
  entitiesEvery?: number;
  /** Recorded tick lengths, played once from the first step. `tps` holds before and after. */
  ticks?: { name: string; lengthsMs: number[] };
}

export type Lag = ServerLag & NetworkLag;

/** What a server's throttle follows, on the shared clock. */
export interface TickSchedule {
  /**
   * In order. A tick that reaches the throttle at or after the next unused hold's `from` uses it up, and sleeps until
   * its `until` if that is still ahead. Any other tick passes freely.
   */
  holds: [from: number, until: number][];
  /** Boats and their riders are ticked only when the tick's number is a multiple of this. */
  entitiesEvery: number;
}
