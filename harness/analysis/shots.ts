// Judges each onlooker's shot against the boat that they were shown, the server's present, and the server's past.
import {
  type EntryOf,
  entriesOf,
  type Finding,
  type Hull,
  horizontalDistance,
  hullOf,
  type Point,
  type Recording,
  type ShotVerdict,
  type XZ,
} from '../model/index.js';
import { box, Collection, castProjectile, castRay } from '../rewind/index.js';
import { transitTest } from './asked-for.js';
import { momentShown, ticksSent } from './moment-shown.js';
import { findingAt } from './phrases.js';
import type { Reading } from './timeline.js';

type OnlookerMetric = 'observerError' | 'lostHits' | 'rewoundHits';
type Shot = EntryOf<'shot'>;
type Sample = { t: number; boat: Point | null };

const RANGE_BLOCKS = 128;
const LONGEST_FLIGHT_MS = 10_000;
const FLIGHT_STEP_MS = 10;
/** Where a hull is kept while there is no boat: out of every shot's reach. */
const NOWHERE: Point = { x: 0, y: 1e9, z: 0 };

/** In the order fired. A shot that the server's record ends too soon to judge is left out. */
export function judgeShots(recording: Recording): ShotVerdict[] {
  const { tickMs, scenario } = recording.header;
  const hull = hullOf(recording);
  if (scenario.onlookers.length === 0) return [];
  const held = entriesOf(recording, 'held');
  const seen = entriesOf(recording, 'seen');
  // A server can blend the ticks that it has had, but its present is wherever the last one left the boat.
  const past = trackHull(hull, held);
  const present = trackHull(hull, standingStill(held));
  const views = scenario.onlookers.map(({ latencyMs }, index) => {
    const own = seen.filter(({ onlooker }) => onlooker === index);
    return { latencyMs, shown: trackHull(hull, own), ticks: ticksSent(held, own, latencyMs) };
  });
  const recordEnds = held.at(-1)?.t ?? -Infinity;

  return entriesOf(recording, 'shot').flatMap((shot) => {
    const view = views[shot.onlooker];
    if (!view) return [];
    const aimed = fire(shot, view.shown, shot.t);
    if (shot.arrivedAt + (aimed?.afterMs ?? 0) > recordEnds) return [];
    const moment = momentShown(view.ticks, shot.arrivedAt - view.latencyMs, shot.easeTicks, tickMs);
    const [now, rewound] = [fire(shot, present, shot.arrivedAt), fire(shot, past, moment)];
    return {
      seconds: shot.t / 1000,
      onlooker: shot.onlooker,
      from: shot.from,
      to: (aimed ?? now ?? rewound)?.point ?? endOf(shot),
      wellAimed: aimed !== null,
      hitPresent: now !== null,
      hitRewound: rewound !== null,
    };
  });
}

export function readShots(recording: Recording): Reading<OnlookerMetric> {
  const { onlookers } = recording.header.scenario;
  const wellAimed = judgeShots(recording).filter((shot) => shot.wellAimed);
  const shareThat = (holds: (shot: ShotVerdict) => boolean): number | null =>
    wellAimed.length === 0 ? null : wellAimed.filter(holds).length / wellAimed.length;
  return {
    metrics: {
      observerError: onlookers.length === 0 ? null : observerError(recording),
      lostHits: shareThat(isLost),
      rewoundHits: shareThat((shot) => shot.hitRewound),
    },
    findings: onlookers.flatMap(({ at }, index) =>
      tellLostHits(
        at,
        wellAimed.filter(({ onlooker }) => onlooker === index),
      ),
    ),
  };
}

function isLost({ hitPresent, hitRewound }: ShotVerdict): boolean {
  return hitRewound && !hitPresent;
}

function tellLostHits(at: XZ, wellAimed: ShotVerdict[]): Finding[] {
  const lost = wellAimed.filter(isLost);
  const [first] = lost;
  if (!first) return [];
  const what =
    `the onlooker at [${at.join(', ')}] first hit the boat that they saw and missed the server's. ` +
    `Of their well-aimed shots, ${lost.length} in ${wellAimed.length} hit only if the server rewinds.`;
  return [findingAt(first.seconds * 1000, 'lost-hit', 'note', what, { shown: first.to })];
}

function observerError(recording: Recording): number | null {
  const { header, entries } = recording;
  const inTransit = header.scenario.onlookers.map((link) => transitTest(recording, link));
  let held: Point | null = null;
  let largest: number | null = null;
  for (const entry of entries) {
    if (entry.type === 'held') held = entry.boat;
    if (
      entry.type === 'seen' &&
      entry.t >= 0 &&
      entry.boat &&
      held &&
      !inTransit[entry.onlooker]?.(entry.t, entry.boat, held)
    ) {
      largest = Math.max(largest ?? 0, horizontalDistance(entry.boat, held));
    }
  }
  return largest;
}

function trackHull({ width, height }: Hull, samples: Sample[]): Collection {
  const collider = box({ width, height, depth: width });
  const pose = { position: { x: 0, y: height / 2, z: 0 } };
  const hull = new Collection([{ collider, pose }], { capacity: 2 * samples.length + 1 });
  let last: Point | null = null;
  for (const { t, boat } of samples) {
    // A boat comes and goes at once.
    if (!boat || !last) hull.record(t, { position: last ?? NOWHERE });
    hull.record(t, { position: boat ?? NOWHERE });
    last = boat;
  }
  return hull;
}

function standingStill(samples: Sample[]): Sample[] {
  return samples.flatMap((sample, index) => [{ t: sample.t, boat: samples[index - 1]?.boat ?? null }, sample]);
}

function fire(shot: Shot, hull: Collection, time: number): { point: Point; afterMs: number } | null {
  const { from: origin, direction, projectile } = shot;
  if (!projectile) {
    const hit = castRay([hull], { origin, direction, maxDistance: RANGE_BLOCKS }, time);
    return hit && { point: hit.point, afterMs: 0 };
  }
  const velocity = scaled(direction, projectile.speed / 1000);
  const acceleration = { x: 0, y: -projectile.gravity / 1000 ** 2, z: 0 };
  const duration = flightMs(projectile.speed);
  const hit = castProjectile([hull], { origin, velocity, acceleration, duration, step: FLIGHT_STEP_MS }, time);
  return hit && { point: hit.point, afterMs: hit.time - time };
}

function endOf({ from, direction, projectile }: Shot): Point {
  const seconds = projectile ? flightMs(projectile.speed) / 1000 : 0;
  const { x, y, z } = scaled(direction, projectile ? projectile.speed * seconds : RANGE_BLOCKS);
  return { x: from.x + x, y: from.y + y - ((projectile?.gravity ?? 0) * seconds ** 2) / 2, z: from.z + z };
}

function flightMs(speed: number): number {
  return Math.min(LONGEST_FLIGHT_MS, (1000 * RANGE_BLOCKS) / speed);
}

function scaled({ x, y, z }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor, z: z * factor };
}
