import type { Cancel, Clock, Pause } from '../model/index.js';

/** A client that has fallen further behind than this gives up the rest. */
const MAX_CATCH_UP_TICKS = 10;
/** Once in this time, a timer that keeps step with the system's clock moves this share of the way to that clock's pace. */
const SYNC_MS = 1000;
const SYNC_SHARE = 0.2;
/** By then it is within 1% of its pace. */
const SYNCS_TO_RECOVER = 14;

export interface Hitches {
  /** On the ticker's clock. */
  pauses: Pause[];
  /** After a hitch longer than this the client makes up nothing, and runs slow for some seconds. */
  timerResetsAfterMs?: number;
}

/** Calls `tick` every `periodMs` from `start`, to absolute deadlines, and tells it how late it is. A hitch is not lateness. */
export function startTicker(
  clock: Clock,
  start: number,
  periodMs: number,
  tick: (lateMs: number) => void | Promise<void>,
  hitches: Hitches = { pauses: [] },
): Cancel {
  const deadlines = deadlinesFrom(start, periodMs, hitches);
  let due = deadlines.next(0).value;
  let stopped = false;
  const setNext = (): void => {
    if (!stopped) cancel = clock.at(due, run);
  };
  const run = (): void | Promise<void> => {
    const lateMs = clock.now() - due;
    due = deadlines.next(Math.max(0, Math.floor(lateMs / periodMs) - MAX_CATCH_UP_TICKS)).value;
    const unfinished = tick(lateMs);
    return unfinished ? unfinished.then(setNext) : setNext();
  };
  let cancel = clock.at(due, run);
  return () => {
    stopped = true;
    cancel();
  };
}

/** `next` takes the number of ticks to skip. */
function* deadlinesFrom(start: number, periodMs: number, hitches: Hitches): Generator<number, never, number> {
  const { timerResetsAfterMs = Number.POSITIVE_INFINITY } = hitches;
  const waiting = joined(hitches.pauses);
  let lostMs = 0;
  let resumedAt = Number.NEGATIVE_INFINITY;
  let reset: Pause | undefined;
  for (let count = 0; ; count++) {
    const due = (): number => start + count * periodMs + lostMs;
    for (let hitch = waiting[0]; hitch && hitch.atMs <= due(); hitch = waiting[0]) {
      waiting.shift();
      resumedAt = hitch.atMs + hitch.forMs;
      const behindMs = Math.max(0, resumedAt - due());
      if (hitch.forMs > timerResetsAfterMs) {
        lostMs += behindMs;
        reset = hitch;
      } else count += Math.max(0, Math.floor(behindMs / periodMs) + 1 - MAX_CATCH_UP_TICKS);
    }
    const time = Math.max(due(), resumedAt);
    if (reset) lostMs += periodMs / paceAfter(reset, time) - periodMs;
    const skipped = yield time;
    count += skipped;
  }
}

/** The timer takes the hitch for a fault of its own pace, at its first look at the system's clock. */
function paceAfter({ atMs, forMs }: Pause, time: number): number {
  const syncs = Math.floor((time - atMs - forMs) / SYNC_MS);
  if (syncs < 1 || syncs > SYNCS_TO_RECOVER) return 1;
  return 1 - SYNC_SHARE * (forMs / (forMs + SYNC_MS)) * (1 - SYNC_SHARE) ** (syncs - 1);
}

/** In order, with those that touch made one. */
export function joined(pauses: Pause[]): Pause[] {
  const all: Pause[] = [];
  for (const { atMs, forMs } of pauses.toSorted((a, b) => a.atMs - b.atMs)) {
    const last = all.at(-1);
    if (last && atMs <= last.atMs + last.forMs) last.forMs = Math.max(last.forMs, atMs + forMs - last.atMs);
    else all.push({ atMs, forMs });
  }
  return all;
}
