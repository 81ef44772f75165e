import type { Cancel, Clock } from '../model/index.js';

/** A client that has fallen further behind than this gives up the rest. */
const MAX_CATCH_UP_TICKS = 10;

/** Calls `tick` every `periodMs` from `start`, to absolute deadlines, and tells it how late it is. */
export function startTicker(clock: Clock, start: number, periodMs: number, tick: (lateMs: number) => void): Cancel {
  let count = 0;
  let stopped = false;
  const run = (): void => {
    const lateMs = clock.now() - (start + count * periodMs);
    count += 1 + Math.max(0, Math.floor(lateMs / periodMs) - MAX_CATCH_UP_TICKS);
    tick(lateMs);
    if (!stopped) cancel = clock.at(start + count * periodMs, run);
  };
  let cancel = clock.at(start, run);
  return () => {
    stopped = true;
    cancel();
  };
}
