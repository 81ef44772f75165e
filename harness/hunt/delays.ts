// Lag makes the server come later to each point of a ride. A fault that is meant for one such point has to move with it.

import type { Fault } from '../model/index.js';
import { FAULTS, type Lag, MAX_TPS } from '../model/index.js';
import { faultsOf, type Steady } from './lags.js';
import type { Trial } from './trials.js';

/** A server at full speed makes up this much of a freeze. */
const MADE_UP_MS = 1000;
const CLEARLY_LATER_MS = 500;

export function delayBy({ kind, forMs }: Fault, { tps }: Steady): number {
  return FAULTS[kind].stopsServer ? Math.max(0, forMs - (tps === MAX_TPS ? MADE_UP_MS : 0)) : 0;
}

/** Starts each fault later by the time that those before it cost. */
export function putOff(faults: Fault[], steady: Steady): Fault[] {
  let lateMs = 0;
  return faults
    .toSorted((a, b) => a.atMs - b.atMs)
    .map((fault) => {
      const atMs = fault.atMs + lateMs;
      lateMs += delayBy(fault, steady);
      return { ...fault, atMs };
    });
}

/** Moves some faults of `lag` to where they meet the same ticks of the server, without the others and at another rate. */
export function retimed(kept: Fault[], lag: Lag, steady: Steady): Fault[] {
  const onTime = kept.map((fault) => {
    const before = faultsOf(lag).filter(({ atMs }) => atMs < fault.atMs);
    const lateMs = before.reduce((sum, each) => sum + Math.min(delayBy(each, lag), fault.atMs - each.atMs), 0);
    return { ...fault, atMs: ((fault.atMs - lateMs) * lag.tps) / steady.tps };
  });
  return putOff(onTime, steady);
}

/** Whether what happens after a freeze comes later for it. It does not where the rider's clock sets the pace. Until a ride has shown that, it is taken to. */
export function fallsBehind(calm: Trial, earlier: Trial[]): boolean {
  const freezeIn = ({ lag }: Trial): Fault | undefined => faultsOf(lag).find(({ kind }) => FAULTS[kind].stopsServer);
  const frozen = earlier.find(freezeIn);
  const freeze = frozen && freezeIn(frozen);
  if (!frozen || !freeze) return true;
  return calm.moments.some(({ what, timesMs }) => {
    const lastMs = frozen.moments.find((moment) => moment.what === what)?.timesMs.at(-1) ?? Number.POSITIVE_INFINITY;
    return lastMs > Math.max(...timesMs, freeze.atMs + freeze.forMs) + CLEARLY_LATER_MS;
  });
}
