// A ride's replay, unpacked, and where everything is at a given moment.
import { horizontalDistance, type Spot } from '../../../model/index.js';
import type { RideSummary } from '../../content/matrix.js';
import type { Crossing, Mark, Replay, RideDetail, ScenarioSketch, Span } from '../../content/page-data.js';
import { type Frame, unpackTrack } from '../../content/track.js';
import { overview, sketchOf } from '../data.js';

export const [SHOWN, HELD, AFOOT] = [0, 1, 2];

/** Blocks a second. Whatever moves faster from one frame to the next was put there. */
const LEAP_SPEED = 20;
/** A boat that its driver moves makes over 70 on blue ice, and a slow server takes half a second's moves at once. */
const DRIVEN = { leapSpeed: 80, batchSeconds: 0.5 };

const isDriven = overview.rides.some(({ game }) => game.driverMovesBoat);

/** One rider's part of a ride. */
export interface Scene {
  /** With that rider's link and figures. */
  ride: RideSummary;
  replay: Replay;
  sketch: ScenarioSketch;
  frames: Frame[];
  seen: Frame[][];
  crossings: Crossing[];
  /** Absent for the first rider. */
  rider?: string;
}

export interface Lap {
  /** From 1. */
  number: number;
  span: Span;
  seconds: number;
}

/** Another plugin's ride or another rider's, laid over the one in view. Its `index` picks its colour and dashes. */
export interface Overlay extends Scene {
  index: number;
  name: string;
}

/** What the maps and the charts draw. */
export interface View {
  scene: Overlay;
  overlays: Overlay[];
  /** Those of the rider who is followed. */
  laps: Lap[];
  seconds: number;
}

/** The first rider's comes first. There are none if the ride has no replay. */
export function scenesOf(whole: RideSummary, { replay: first, crossings: own, others }: RideDetail): Scene[] {
  if (!first) return [];
  const sceneOf = (ride: RideSummary, replay: Replay, crossings: Crossing[], rider?: string): Scene => {
    const frames = unpackTrack(replay.boats);
    return {
      ride,
      replay,
      crossings,
      rider,
      sketch: sketchOf(ride.scenario),
      frames,
      seen: replay.seen.map(unpackTrack),
    };
  };
  const metricsOf = (rider: string) => whole.riders?.find(({ name }) => name === rider)?.metrics ?? whole.metrics;
  return [
    sceneOf(whole, first, own),
    ...others.map(({ name, lag, replay, crossings }) =>
      sceneOf({ ...whole, lag, metrics: metricsOf(name) }, { ...replay, terrain: first.terrain }, crossings, name),
    ),
  ];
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

/** In degrees from +x towards +z. Where the game does not say, it is the way that it last moved by itself. */
export function bearingAt({ frames, ride, replay }: Scene, thing: number, seconds: number): number {
  const yaw = valueAt(replay.yaws?.[thing] ?? [], seconds);
  if (yaw !== undefined) return yaw + 90;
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
  const isOut = (seconds: number): boolean => replay.outings.some(([from, to]) => from <= seconds && seconds <= to);
  const measured = frames.filter(({ seconds }) => seconds >= 0 && seconds < replay.measuredUntil);
  return [
    measured.map(({ seconds }) => seconds),
    measured.map(({ seconds, spots: [shown, held] }) =>
      shown && held && !isOut(seconds) ? horizontalDistance(shown, held) : null,
    ),
  ];
}

/** Where the server last broke the boat, by that moment. */
export function breakOf({ replay }: Scene, seconds = Number.POSITIVE_INFINITY): Mark | undefined {
  return replay.marks.findLast((mark) => mark.kind === 'break' && mark.seconds <= seconds + 1e-6);
}

export function valueAt<Value>(changes: [number, Value][], seconds: number): Value | undefined {
  return changes.findLast(([from]) => from <= seconds + 1e-6)?.[1];
}

export function seatWords(vehicle: number | null | undefined): string {
  return vehicle === null ? 'out' : `in boat ${vehicle}`;
}

function isLeap(before: Frame, after: Frame, thing: number): boolean {
  const [from, to] = [before.spots[thing], after.spots[thing]];
  const seconds = after.seconds - before.seconds;
  const reach = isDriven
    ? DRIVEN.leapSpeed * (seconds + (thing === HELD ? DRIVEN.batchSeconds : 0))
    : LEAP_SPEED * seconds;
  return !!from && !!to && horizontalDistance(from, to) > Math.max(2, reach);
}
