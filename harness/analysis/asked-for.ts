// What the scenario itself did to the picture, and is therefore no fault: its teleports and its reconnects.
import { type EntryOf, entriesOf, horizontalDistance, type Recording, type Spot } from '../model/index.js';
import { firstAtOrAfter, lastAtOrBefore } from './in-time.js';

/** Word of a teleport has reached a player after this long, besides the lag, and so many server ticks. */
const TRANSIT = { ms: 1000, ticks: 5 };

type Move = EntryOf<'moved'>;

export interface Teleport extends EntryOf<'handOff'> {
  /** The first move after it that took the shown boat most of the way there. */
  arrival?: Move;
}

/** Those of the `teleport` steps. */
export function teleportsOf(recording: Recording): Teleport[] {
  const moves = entriesOf(recording, 'moved');
  const taken = new Set<Move>();
  return stepsHandOffs(recording).map((handOff) => {
    for (let index = firstAtOrAfter(moves, handOff.t); index < moves.length; index++) {
      const move = moves[index] as Move;
      const closesIn = horizontalDistance(move.to, handOff.to) < horizontalDistance(move.from, handOff.to) / 2;
      if (!closesIn || taken.has(move)) continue;
      taken.add(move);
      return { ...handOff, arrival: move };
    }
    return handOff;
  });
}

/** Tells whether two boats are on either side of a teleport, while word of it may be on its way over this link. */
export function transitTest(
  recording: Recording,
  { latencyMs, jitterMs = 0 }: { latencyMs: number; jitterMs?: number },
): (t: number, a: Spot, b: Spot) => boolean {
  const teleports = stepsHandOffs(recording);
  if (teleports.length === 0 || recording.header.alsoCounts?.includes('transit')) return () => false;
  const ticks = entriesOf(recording, 'held');
  const { stalls = [], hitches = [] } = recording.header.lag;
  const pauses = [...stalls, ...hitches].sort((a, b) => a.atMs - b.atMs);
  const transits = teleports.map((teleport) => {
    const sent = ticks[firstAtOrAfter(ticks, teleport.t) + TRANSIT.ticks]?.t ?? Number.POSITIVE_INFINITY;
    let until = sent + latencyMs + jitterMs + TRANSIT.ms;
    for (const { atMs, forMs } of pauses) if (atMs < until && atMs + forMs > teleport.t) until += forMs;
    return { ...teleport, until };
  });
  return (t, a, b) => {
    for (let index = lastAtOrBefore(transits, t); t <= (transits[index]?.until ?? -Infinity); index--) {
      const { from, to } = transits[index] as Teleport;
      const isThere = (boat: Spot): boolean => horizontalDistance(boat, to) < horizontalDistance(boat, from);
      if (isThere(a) !== isThere(b)) return true;
    }
    return false;
  };
}

/** Tells whether the rider was between logging out and being back in the game. */
export function offlineTest(recording: Recording): (t: number) => boolean {
  const marks = entriesOf(recording, 'mark').filter(({ mark }) => mark === 'offline' || mark === 'online');
  // The packets of the login are handled at the very time of the mark that ends it.
  return (t) =>
    marks[lastAtOrBefore(marks, t)]?.mark === 'offline' || marks[firstAtOrAfter(marks, t) - 1]?.mark === 'offline';
}

function stepsHandOffs(recording: Recording): EntryOf<'handOff'>[] {
  return entriesOf(recording, 'handOff').filter(({ cause }) => cause === 'step');
}
