// The signals of a ride that is under way: into its recording up to a limit, and at hand for the steps that wait.
import { isDeepStrictEqual } from 'node:util';
import type { Clock, Entry, EntryOf, Signal, SignalKind, SignalQuery, TimedSignal } from '../model/index.js';
import { matcherOf } from './kinds.js';
import { withoutColours } from './pattern.js';

/** Of each kind of signal, and beyond that of the matches of each query. */
export const MAX_SIGNALS = 10_000;
export const MAX_SIGNAL_CHARACTERS = 1_000_000;

/** Each line of its text is a signal of its own. */
export function linesOf(signal: Signal): Signal[] {
  return withoutColours(signal.text)
    .split(/\r?\n/)
    .flatMap((text) => (text.trim() === '' ? [] : { ...signal, text }));
}

/** What is left of both limits. Once something has not fitted, nothing does. */
class Allowance {
  private signals = MAX_SIGNALS;
  private characters = MAX_SIGNAL_CHARACTERS;

  get isSpent(): boolean {
    return this.signals < 0 || this.characters < 0;
  }

  spend({ text }: Signal): boolean {
    this.signals--;
    this.characters -= text.length;
    return !this.isSpent;
  }
}

interface Followed {
  query: SignalQuery;
  matches(signal: Signal): boolean;
  allowance: Allowance;
}

export class SignalCollector {
  /** What has been watched so far. */
  readonly watching: EntryOf<'watching'>[] = [];
  private readonly signals: TimedSignal[] = [];
  /** By the rider whose waits took them. */
  private readonly taken = new Map<string, Set<TimedSignal>>();
  private readonly followed: Followed[] = [];
  private readonly allowances = new Map<SignalKind, Allowance>();
  private readonly floods = new Map<SignalKind, { t: number; dropped: number; followed: Followed[] }>();

  /** The matches of `queries` are kept even in a flood, so that the ride can be judged. */
  constructor(
    private readonly record: (entry: Entry) => void,
    private readonly clock: Clock,
    readonly firstRider: string,
    queries: SignalQuery[],
  ) {
    for (const query of queries) this.follow(query);
  }

  watch(watching: Omit<EntryOf<'watching'>, 'type' | 't'>): void {
    const entry = { type: 'watching', t: this.clock.now(), ...watching } as const;
    this.watching.push(entry);
    this.record(entry);
  }

  add(signal: Signal, t = this.clock.now()): void {
    for (const line of linesOf(signal)) this.keep({ ...line, t });
  }

  /** Gives a function that takes the first match which this rider has not taken, once there is one. */
  finder(query: SignalQuery, rider = this.firstRider): () => TimedSignal | undefined {
    const { matches } = this.follow(query);
    const taken = this.taken.get(rider) ?? new Set();
    this.taken.set(rider, taken);
    let next = 0;
    return () => {
      while (next < this.signals.length) {
        const signal = this.signals[next++] as TimedSignal;
        if (taken.has(signal) || !matches(signal)) continue;
        taken.add(signal);
        return signal;
      }
      return undefined;
    };
  }

  /** Records what was left out. */
  finish(): void {
    for (const [kind, { t, dropped, followed }] of this.floods) {
      const whole = followed.filter(({ allowance }) => !allowance.isSpent).map(({ query }) => query);
      this.record({ type: 'flood', t, kind, dropped, whole });
    }
    this.floods.clear();
  }

  private follow(query: SignalQuery): Followed {
    const known = this.followed.find((each) => isDeepStrictEqual(each.query, query));
    if (known) return known;
    const followed = { query, matches: matcherOf(query, this.firstRider), allowance: new Allowance() };
    this.followed.push(followed);
    return followed;
  }

  private keep(signal: TimedSignal): void {
    const { kind, t, text } = signal;
    if (!this.hasRoomFor(signal)) {
      const followed = this.followed.filter(({ query }) => query.kind === kind);
      const flood = this.floods.get(kind) ?? { t, dropped: 0, followed };
      this.floods.set(kind, flood);
      flood.dropped++;
      return;
    }
    this.record(kind === 'log' ? { type: 'log', t, line: text } : { type: 'signal', ...signal });
    if (kind !== 'log' || this.watching.length > 0) this.signals.push(signal);
  }

  private hasRoomFor(signal: Signal): boolean {
    const shared = this.allowances.get(signal.kind) ?? new Allowance();
    this.allowances.set(signal.kind, shared);
    if (shared.spend(signal)) return true;
    const wanting = this.followed.filter(({ allowance, matches }) => !allowance.isSpent && matches(signal));
    return wanting.map(({ allowance }) => allowance.spend(signal)).includes(true);
  }
}
