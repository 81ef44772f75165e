// Recordings of the real client and the real server. test/fixtures/traces/README.md describes the format.
import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import type { Point, XYZ } from '../model/index.js';
import { messageOf, UsageError } from '../support/errors.js';

export interface TraceHeader {
  /** Absent for 1.8. */
  protocol?: number;
  /** `null` in a trace of a player who stays on foot. */
  boatId: number | null;
  riderId: number;
  world: { block: string; data?: number; from: XYZ; to: XYZ }[];
}

export interface TraceTick {
  tick: number;
  boat?: (Point & { dead?: boolean }) | null;
  player?: Partial<Point> | null;
}

export interface Trace<Header = TraceHeader, Tick = TraceTick> {
  header: Header;
  ticks: Tick[];
}

export interface ReplayedTick {
  tick: number;
  boat: Point | null;
  rider: Point;
  /** What the model sent in this tick. */
  packets: { name: string; data: unknown }[];
}

export async function readTrace(path: string): Promise<Trace> {
  let lines: unknown[];
  try {
    const bytes = await readFile(path);
    const text = (bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes).toString();
    lines = text.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line.trim())] : []));
  } catch (error) {
    throw new UsageError(`Could not read the trace ${path}: ${messageOf(error)}`);
  }
  const [header, ...ticks] = lines as [TraceHeader | undefined, ...TraceTick[]];
  if (!Array.isArray(header?.world)) throw new UsageError(`${path} is not a trace: its first line has no "world".`);
  return { header, ticks };
}
