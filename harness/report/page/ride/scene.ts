// A ride's replay, unpacked, and where everything is at a given moment.
import { horizontalDistance, type Spot } from '../../../model/index.js';
import type { RideSummary } from '../../content/matrix.js';
import type { Replay, RideDetail, ScenarioSketch } from '../../content/page-data.js';
import { type Frame, unpackTrack } from '../../content/track.js';
import { sketchOf } from '../data.js';

export const [SHOWN, HELD, AFOOT] = [0, 1, 2];

/** Blocks a second. Whatever moves faster from one frame to the next was put there. */
const LEAP_SPEED = 20;

export interface Scene {
  ride: RideSummary;
  replay: Replay;
  sketch: ScenarioSketch;
  frames: Frame[];
  seen: Frame[][];
}

/** Another plugin's ride, laid over the one in view. Its `index` picks its colour and dashes. */
export interface Overlay extends Scene {
  index: number;
}

/** What the maps and the charts draw. */
export interface View {
  scene: Scene;
  overlays: Overlay[];
  seconds: number;
}

export function sceneOf(ride: RideSummary, { replay }: RideDetail): Scene | undefined {
  if (!replay) return undefined;
  return {
    ride,
    replay,
    sketch: sketchOf(ride.scenario),
    frames: unpackTrack(replay.boats),
    seen: replay.seen.map(unpackTrack),
  };
}

export function spotAt(frames: Frame[], thing: number, seconds: number): Spot | null {
  const index = frames.findLastIndex((frame) => frame.seconds <= seconds + 1e-6);
  const [before, after] = [frames[index], frames[index + 1]];
  const [from, to] = [before?.spots[thing] ?? null, after?.spots[thing]];
  if (!before || !after || !from || !to || isLeap(before, after, thing)) return from;
  const share = (seconds - before.seconds) / (after.seconds - before.seconds);
  return { x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share };
}

export function lastSpotBy(frames: Frame[], thing: number, seconds: number): Spot | null {
  return frames.findLast((frame) => frame.seconds <= seconds && frame.spots[thing])?.spots[thing] ?? null;
}

/** The way that it last moved by itself, in degrees from +x towards +z. */
export function bearingAt({ frames, ride }: Scene, thing: number, seconds: number): number {
  for (let index = frames.findLastIndex((frame) => frame.seconds <= seconds); index > 0; index--) {
    const [before, after] = [frames[index - 1], frames[index]];
    const [from, to] = [before?.spots[thing], after?.spots[thing]];
    if (!before || !after || !from || !to || horizontalDistance(from, to) < 0.1 || isLeap(before, after, thing))
      continue;
    return (Math.atan2(to.z - from.z, to.x - from.x) * 180) / Math.PI;
  }
  return ride.heading + 90;
}

/** An SVG path, with the pen lifted over every leap. */
export function pathOf(frames: Frame[], thing: number): string {
  return frames
    .map((frame, index) => {
      const [spot, before] = [frame.spots[thing], frames[index - 1]];
      const joined = before?.spots[thing] && !isLeap(before, frame, thing);
      return spot ? `${joined ? 'L' : 'M'}${spot.x} ${spot.z}` : '';
    })
    .join('');
}

/** Times and gaps, over the span in which divergence is measured. */
export function gapsOf({ frames, replay }: Scene): [number[], (number | null)[]] {
  const measured = frames.filter(({ seconds }) => seconds >= 0 && seconds < replay.measuredUntil);
  return [
    measured.map(({ seconds }) => seconds),
    measured.map(({ spots: [shown, held] }) => (shown && held ? horizontalDistance(shown, held) : null)),
  ];
}

export function valueAt<Value>(changes: [number, Value][], seconds: number): Value | undefined {
  return changes.findLast(([from]) => from <= seconds + 1e-6)?.[1];
}

export function seatWords(vehicle: number | null | undefined): string {
  return vehicle === null ? 'out' : `in boat ${vehicle}`;
}

function isLeap(before: Frame, after: Frame, thing: number): boolean {
  const [from, to] = [before.spots[thing], after.spots[thing]];
  return !!from && !!to && horizontalDistance(from, to) > Math.max(2, LEAP_SPEED * (after.seconds - before.seconds));
}
