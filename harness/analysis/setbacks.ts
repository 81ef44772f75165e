import {
  type EntryOf,
  entriesOf,
  horizontalDistance,
  type Recording,
  type RefusalCheck,
  type Spot,
} from '../model/index.js';
import { pauseWithin } from './pauses.js';
import { blocks } from './phrases.js';
import type { Timeline } from './timeline.js';

/** How long a refusal may take to reach the rider, and its line to reach the log, besides the latency. */
const TRANSIT_MS = { packet: 600, line: 250 };

const SAME_PLACE_BLOCKS = 0.01;

const MEANINGS: Record<RefusalCheck, string> = {
  'too quickly': 'it got moves that led further within one tick than it allows',
  wrongly: 'when it made the move itself, its boat ended up elsewhere',
};

/**
 * Moves that were already on their way are refused too, each with the same place. In the very next tick that only holds
 * the boat where it was last shown, so the rider sees one setback.
 */
export function repeatsAmong(moves: EntryOf<'moved'>[], { moments }: Timeline): Set<EntryOf<'moved'>> {
  const repeats = new Set<EntryOf<'moved'>>();
  let [ticks, lastTicks] = [0, 0];
  for (const [index, move] of moves.entries()) {
    while ((moments[ticks]?.t ?? move.t) < move.t) ticks++;
    const last = moves[index - 1];
    const again = move.refusal && last?.refusal && horizontalDistance(last.to, move.to) < SAME_PLACE_BLOCKS;
    if (again && ticks - lastTicks <= 1) repeats.add(move);
    lastTicks = ticks;
  }
  return repeats;
}

/** What a refusal did to the rider, and which check the server's log holds to account for it. */
export function tellSetback(recording: Recording, { t, from, to }: EntryOf<'moved'>): string {
  const { latencyMs, jitterMs = 0, stalls = [] } = recording.header.lag;
  const sent = t - latencyMs - jitterMs - TRANSIT_MS.packet;
  // A refusal may have waited in a stall.
  const since = stalls.find(({ atMs, forMs }) => atMs < sent && sent < atMs + forMs)?.atMs ?? sent;
  const refusals = entriesOf(recording, 'refusal').filter((each) => each.t >= since && each.t <= t + TRANSIT_MS.line);
  const checks = (Object.keys(MEANINGS) as RefusalCheck[]).flatMap((check) => {
    const count = refusals.filter((each) => each.check === check).length;
    return count > 0
      ? `It logged "moved ${check}" ${count === 1 ? 'once' : `${count} times`} around then: ${MEANINGS[check]}.`
      : [];
  });
  const pause = pauseWithin(recording, sent, t);
  return [
    `the server refused the rider's moves, and threw their boat ${blocks(horizontalDistance(from, to))} ${wayOf(recording, t, from, to)}.`,
    ...(checks.length > 0 ? checks : ['Its log names no check for that.']),
    ...(pause ? [`That followed ${pause}.`] : []),
  ].join(' ');
}

// A later refusal may name a place that the boat had reached before an earlier one threw it back.
function wayOf(recording: Recording, t: number, from: Spot, to: Spot): string {
  const before = entriesOf(recording, 'moved').findLast((move) => move.refusal && move.t < t);
  const undoes = before && horizontalDistance(to, before.from) < horizontalDistance(from, before.from);
  return undoes && t - before.t < recording.header.lag.latencyMs + TRANSIT_MS.packet ? 'forward again' : 'back';
}
