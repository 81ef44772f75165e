// "Can't keep up!" gives the time lost since the last such line. That may be one freeze, or many slow ticks.
import { MAX_TPS, MIN_TPS } from '../../model/index.js';
import { msBetween } from './log-lines.js';
import type { SlowTick } from './slow-ticks.js';

/**
 * A server warns as soon as it is `behindMs` behind and has ticked for `afterMs` of game time since its last warning.
 * These are the game's own figures, today's Paper's, and those of older Spigot and Paper.
 */
const RULES = [
  { behindMs: 2000, afterMs: 15_000 },
  { behindMs: 2500, afterMs: 15_000 },
  { behindMs: 5000, afterMs: 30_000 },
];
/** A log's times are in whole seconds. */
const STAMP_ERROR_MS = 2000;
/** The slow tick that takes a debt past a server's limit adds no more than this to it. */
const LAST_STRAW_MS = 150;
/** A faster server is as good as one with no lag. */
const FASTEST_TPS = 19.5;
/** The first line of a spell may be this much above the second, and still be of the same lag. */
const ALIKE = 1.25;

/** The warnings that a steadily slow server could have written, and the lowest rate that they give. */
export function readAsDebts(warnings: SlowTick[]): { debts: Set<SlowTick>; tps: number } | undefined {
  const debts = new Set<SlowTick>();
  let lowest = MAX_TPS;
  for (const [index, warning] of warnings.entries()) {
    const before = warnings[index - 1];
    const tps = before && steadyRate(before, warning);
    if (!before || tps === undefined) continue;
    lowest = Math.min(lowest, tps);
    debts.add(warning);
    if (!before.isOneTick && (isAtALimit(before) || before.ms <= warning.ms * ALIKE)) debts.add(before);
  }
  return debts.size > 0 ? { debts, tps: Number(lowest.toFixed(1)) } : undefined;
}

/** It came as soon as the server was far enough behind, which is how slow ticks set it off. */
export function isAtALimit({ ms }: SlowTick): boolean {
  return RULES.some(({ behindMs }) => ms >= behindMs && ms <= behindMs + LAST_STRAW_MS);
}

/** Gives nothing if a server that was steadily so slow would have warned sooner. */
function steadyRate(before: SlowTick, warning: SlowTick): number | undefined {
  const passedMs = msBetween(before.line, warning.line);
  if (!passedMs || warning.isOneTick) return undefined;
  const tickedMs = passedMs - warning.ms;
  const wasHeldBack = RULES.some(
    ({ behindMs, afterMs }) => warning.ms >= behindMs && tickedMs <= afterMs + STAMP_ERROR_MS,
  );
  const tps = (MAX_TPS * tickedMs) / passedMs;
  return (wasHeldBack || isAtALimit(warning)) && tps >= MIN_TPS && tps <= FASTEST_TPS ? tps : undefined;
}
