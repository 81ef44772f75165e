import { TICK_MS } from '../model/index.js';
export type Key = 'forward' | 'back' | 'left' | 'right' | 'jump' | 'sneak' | 'sprint';
/** Gives the keys to hold, one client tick at a time. */
export type Ticks<Result = void> = Generator<readonly Key[], Result>;

/** A boat this near to a place has reached it. */
export const ARRIVAL_BLOCKS = 2;

export function* hold(keys: readonly Key[], ms: number): Ticks {
  for (let tick = Math.round(ms / TICK_MS); tick > 0; tick--) yield keys;
}

/** Returns whether `done` came true in time. */
export function* holdUntil(keys: readonly Key[], done: () => boolean, limitMs: number): Ticks<boolean> {
  for (let tick = Math.ceil(limitMs / TICK_MS); tick > 0 && !done(); tick--) yield keys;
  return done();
}
