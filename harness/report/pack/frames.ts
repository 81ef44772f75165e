import { entriesOf, horizontalDistance, type Recording, type Spot } from '../../model/index.js';
import type { Frame } from '../content/track.js';

/** A track is cut into at most this many stretches, and keeps a few frames of each. */
const STRETCHES = 300;
/** Blocks from one frame to the next, which no boat makes by itself. */
const LEAP = 1;
/** Blocks by which a thinned path may cut a corner. A ride of over 12 minutes gets more, so that its page stays small. */
const SLACK = 0.4;
const FRAMES_A_BLOCK_OF_SLACK = 36_000;

/** At each client tick: the shown boat, the server's latest, and the rider while out of the boat. */
export function boatFrames({ entries }: Recording): Frame[] {
  const frames: Frame[] = [];
  let held: Spot | null = null;
  for (const entry of entries) {
    if (entry.type === 'held' || entry.type === 'heldBoat') held = entry.boat;
    if (entry.type !== 'shown') continue;
    const afoot = entry.rider.vehicle === null ? entry.rider : null;
    frames.push({ seconds: entry.t / 1000, spots: [entry.boat, held, afoot] });
  }
  return thin(frames);
}

export function onlookerFrames(recording: Recording): Frame[][] {
  const seen = entriesOf(recording, 'seen');
  return recording.header.scenario.onlookers.map((_, index) =>
    thin(
      seen.filter(({ onlooker }) => onlooker === index).map(({ t, boat }) => ({ seconds: t / 1000, spots: [boat] })),
    ),
  );
}

/** Keeps of each stretch its smallest and largest gap and both ends of its largest leap, so that no peak is lost, and the corners. */
export function thin(frames: Frame[]): Frame[] {
  const size = Math.ceil(frames.length / STRETCHES);
  if (size <= 3) return frames;
  const gap = (index: number): number => distance(frames[index]?.spots[0], frames[index]?.spots[1]);
  const leap = (index: number): number => distance(frames[index - 1]?.spots[0], frames[index]?.spots[0]);
  const kept = new Set([0, frames.length - 1]);
  for (let start = 0; start < frames.length; start += size) {
    let [least, most, farthest] = [start, start, start];
    for (let index = start; index < Math.min(start + size, frames.length); index++) {
      if (gap(index) < gap(least)) least = index;
      if (gap(index) > gap(most)) most = index;
      if (leap(index) > leap(farthest)) farthest = index;
    }
    kept.add(least).add(most);
    if (leap(farthest) > LEAP) kept.add(farthest - 1).add(farthest);
  }
  const ends = [...kept].sort((a, b) => a - b);
  const slack = Math.max(SLACK, frames.length / FRAMES_A_BLOCK_OF_SLACK);
  for (const [index, to] of ends.entries())
    for (const bend of bendsBetween(frames, ends[index - 1] ?? to, to, slack)) kept.add(bend);
  return frames.filter((_, index) => kept.has(index));
}

/** The frames without which the rider would be drawn over `slack` blocks from their place: Douglas and Peucker's way. */
function bendsBetween(frames: Frame[], from: number, to: number, slack: number): number[] {
  const placeAt = (index: number): Spot | null | undefined => frames[index]?.spots[2] ?? frames[index]?.spots[0];
  const [start, end] = [placeAt(from), placeAt(to)];
  if (!start || !end) return [];
  let [farthest, most] = [from, slack];
  for (let index = from + 1; index < to; index++) {
    const share = (index - from) / (to - from);
    const off = distance(placeAt(index), {
      x: start.x + (end.x - start.x) * share,
      z: start.z + (end.z - start.z) * share,
    });
    if (off > most) [farthest, most] = [index, off];
  }
  if (farthest === from) return [];
  return [...bendsBetween(frames, from, farthest, slack), farthest, ...bendsBetween(frames, farthest, to, slack)];
}

function distance(a: Spot | null | undefined, b: Spot | null | undefined): number {
  return a && b ? horizontalDistance(a, b) : 0;
}
