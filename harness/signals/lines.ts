// The true stopwatch: when the shown boat crosses the course's lines.
import type { CourseLine, Signal, Spot } from '../model/index.js';

interface Watched {
  name: string;
  line: CourseLine;
  /** The side that the boat was last on. A boat right on the line is still on that one. */
  side: number;
  /** When it last crossed to each side. */
  crossedAt: Map<number, number>;
}

/** Where a boat was at a time, in the scenario's coordinates. */
export type Fix = Spot & { t: number };

/** Follows one rider's boat. */
export class LineWatch {
  private readonly watched: Watched[];

  constructor(lines: Record<string, CourseLine> = {}) {
    this.watched = Object.entries(lines).map(([name, line]) => ({ name, line, side: 0, crossedAt: new Map() }));
  }

  /** Takes the way of one tick, and gives its crossings in their order. A boat that is put somewhere crosses nothing. */
  crossings(from: Fix, to: Fix): (Signal & { t: number })[] {
    return this.watched.flatMap((each) => crossingOf(each, from, to) ?? []).sort((a, b) => a.t - b.t);
  }
}

function crossingOf(watched: Watched, from: Fix, to: Fix): (Signal & { t: number }) | undefined {
  const [[x, z], [endX, endZ]] = watched.line;
  const [alongX, alongZ] = [endX - x, endZ - z];
  const offsetOf = (at: Spot): number => alongX * (at.z - z) - alongZ * (at.x - x);
  const [before, after] = [offsetOf(from), offsetOf(to)];
  const left = Math.sign(before) || watched.side;
  watched.side = Math.sign(after) || left;
  if (left === 0 || watched.side === left) return undefined;

  const share = before / (before - after);
  const at = { x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share };
  const place = ((at.x - x) * alongX + (at.z - z) * alongZ) / (alongX ** 2 + alongZ ** 2);
  if (place < 0 || place > 1) return undefined;
  const t = from.t + (to.t - from.t) * share;
  const last = watched.crossedAt.get(watched.side);
  watched.crossedAt.set(watched.side, t);
  return {
    kind: 'line',
    text: watched.name,
    t,
    ...(last !== undefined && { lapMs: Math.round((t - last) * 100) / 100 }),
  };
}
