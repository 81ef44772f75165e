// Boils a recording down to what the page draws.

import { jumpsOf } from '../../analysis/jumps.js';
import { judgeShots } from '../../analysis/shots.js';
import { type Timeline, timelineOf } from '../../analysis/timeline.js';
import {
  type BoatPose,
  entriesOf,
  type Finding,
  horizontalDistance,
  hullOf,
  type Lag,
  otherRecordingsOf,
  type Recording,
  type Spot,
} from '../../model/index.js';
import type { Mark, Replay, RideDetail, Span } from '../content/page-data.js';
import { type Frame, packTrack } from '../content/track.js';
import { terrainOf } from './course.js';
import { boatFrames, onlookerFrames } from './frames.js';
import { crossingsIn } from './laps.js';

const MAX_JUMPS = 100;
const MAX_TPS_POINTS = 400;
const YAW_STEP = 3;
const FREEZE_MS = 300;

export function replayOf(recording: Recording, findings: Finding[], rider?: string): Replay | undefined {
  const frames = boatFrames(recording);
  const timeline = timelineOf(recording);
  if (!frames.some(({ spots }) => spots[0] || spots[1] || (timeline.hadNoBoat && spots[2]))) return undefined;
  const { game } = recording.header;
  const ticks = entriesOf(recording, 'held');
  const times = ticks.map(({ t }) => t);
  return {
    hullWidth: hullOf(recording).width,
    measuredUntil: timeline.spanEnd / 1000,
    outings: timeline.outings.map(({ from, to }) => [from / 1000, to / 1000]),
    stepsUntil: (timeline.stoppedAt ?? timeline.spanEnd) / 1000,
    hadNoBoat: timeline.hadNoBoat,
    boats: packTrack(frames),
    yaws: game.driverMovesBoat && [0, 1].map((boat) => yawsOf(frames, boat)),
    seen: onlookerFrames(recording).map(packTrack),
    shots: judgeShots(recording),
    terrain: terrainOf(recording),
    marks: [...jumpsIn(timeline), ...eventsIn(recording), ...foundIn(findings.filter((each) => each.rider === rider))],
    steps: entriesOf(recording, 'step').map(({ t, text }) => [t / 1000, text]),
    tps: tpsOver(times),
    freezes: freezesIn(times, recording),
    seats: {
      shown: changesOf(entriesOf(recording, 'shown').map(({ t, rider }) => [t / 1000, rider.vehicle])),
      held: changesOf(ticks.map(({ t, rider }) => [t / 1000, rider?.vehicle ?? null])),
    },
  };
}

export function otherReplaysOf(whole: Recording, findings: Finding[]): RideDetail['others'] {
  return otherRecordingsOf(whole).flatMap(({ name, recording }) => {
    const replay = replayOf(recording, findings, name);
    return replay ? { name, lag: shortLag(recording.header.lag), replay, crossings: crossingsIn(whole, name) } : [];
  });
}

/** The sum of a tick file is enough to tell two of one name apart. */
export function shortLag({ ticks, ...lag }: Lag): Lag {
  if (!ticks) return lag;
  return {
    ...lag,
    ticks: {
      name: ticks.name,
      reading: ticks.reading,
      lengthsMs: [ticks.lengthsMs.reduce((sum, length) => sum + length, 0)],
    },
  };
}

function yawsOf(frames: Frame[], boat: number): [number, number][] {
  return changesOf(
    frames.map(({ seconds, spots }) => [
      seconds,
      YAW_STEP * Math.round(((spots[boat] as BoatPose | null)?.yaw ?? 0) / YAW_STEP),
    ]),
  );
}

function jumpsIn(timeline: Timeline): Mark[] {
  const largest = jumpsOf(timeline).slice(0, MAX_JUMPS);
  return largest.map(({ t, from, to, refusal }) => mark(refusal ? 'setback' : 'jump', t, to, from));
}

function eventsIn({ entries }: Recording): Mark[] {
  const marks: Mark[] = [];
  for (const entry of entries) {
    if (entry.type === 'handOff') marks.push(mark('hand-off', entry.t, entry.to, entry.from));
    if (entry.type !== 'crash' && entry.type !== 'shownCrash') continue;
    const kind = entry.type === 'shownCrash' ? 'crash' : entry.prevented ? 'prevented' : 'break';
    // A boat that is kept whole grinds along the same wall, tick after tick.
    const previous = marks.findLast((each) => each.kind === kind);
    if (!previous || horizontalDistance(previous.at, entry.at) > 2) marks.push(mark(kind, entry.t, entry.at));
  }
  return marks;
}

function foundIn(findings: Finding[]): Mark[] {
  return findings.flatMap(({ kind, seconds = 0, shown, held }) => {
    if (kind === 'wall-touch' && shown) return mark('touch', seconds * 1000, shown);
    return kind === 'eject' && held ? mark('eject', seconds * 1000, held, shown) : [];
  });
}

function mark(kind: Mark['kind'], t: number, at: Spot, from?: Spot): Mark {
  return { kind, seconds: t / 1000, at: { x: at.x, z: at.z }, from: from && { x: from.x, z: from.z } };
}

/** Over stretches of a second, or more in a long ride. A longer freeze is one of its own, and shows at its true depth. */
function tpsOver(times: number[]): Replay['tps'] {
  const stretchMs = Math.max(1000, ((times.at(-1) ?? 0) - (times[0] ?? 0)) / MAX_TPS_POINTS);
  const points: Replay['tps'] = [];
  let start = 0;
  for (const [index, time] of times.entries()) {
    const from = times[start] ?? time;
    const next = times[index + 1];
    if (time === from || (time - from < stretchMs && next !== undefined && next - time < stretchMs)) continue;
    if (next === undefined && time - from < stretchMs / 2 && points.length > 0) break;
    points.push([from / 1000, Math.round(((index - start) * 10_000) / (time - from)) / 10]);
    start = index;
  }
  return changesOf(points);
}

function freezesIn(times: number[], { header: { lag } }: Recording): Span[] {
  const slowestTickMs = 1000 / Math.min(lag.tps, lag.ramp?.to ?? lag.tps);
  const limit = Math.max(FREEZE_MS, 1.5 * slowestTickMs);
  return times.flatMap((time, index): Span[] => {
    const previous = times[index - 1] ?? time;
    return time - previous >= limit ? [[previous / 1000, time / 1000]] : [];
  });
}

function changesOf<Value>(samples: [number, Value][]): [number, Value][] {
  return samples.filter(([, value], index) => index === 0 || value !== samples[index - 1]?.[1]);
}
