// The step that races round a circuit.
import type { RouteProgress } from '../eras/era.js';
import { list, mapping } from '../input/collections.js';
import { spot } from '../input/places.js';
import { refine } from '../input/reader.js';
import { number, whole } from '../input/scalars.js';
import { answerMs, paceOf } from '../lag/schedule.js';
import {
  type DriveStep,
  horizontalDistance,
  MAX_DRIVE_PLACES,
  MAX_LAPS,
  MAX_RIDE_MS,
  type Spot,
  spotOf,
  TICK_MS,
} from '../model/index.js';
import { defineStep, PATIENCE_MS, wholeSeconds } from './kind.js';
import { ON_FOOT_MS } from './sailing.js';

/** A boat may be held on a grid, or wait at a gate. */
const STUCK_MS = 60_000;
/** The way between the walls may be so many times longer than that from place to place. */
const DETOUR = 4;

const typed = refine(
  mapping({
    through: list(spot, { min: 1, max: MAX_DRIVE_PLACES }).describe(
      'The places to go round, in order, each as [x, z].',
    ),
    laps: whole(1, MAX_LAPS).prefault(1).describe('How often. Each lap ends at the last place.'),
    pace: number(0.2, 1).prefault(1).describe("A slower driver uses only this share of the boat's thrust."),
  }),
  (given, { refuse }): DriveStep => {
    const places = new Set(given.through.map((place) => place.join())).size;
    if (given.laps > 1 && places < 2)
      refuse('A lap needs two places or more. Add the corners of the track.', 'through');
    return { kind: 'drive', ...given };
  },
).describe('Race round these places, on a line of its own between the walls.');

export const drive = defineStep(typed, {
  detail: ({ through, laps, pace }) =>
    `${laps} ${laps === 1 ? 'lap' : 'laps'} to [${through.at(-1)?.join(', ')}]${pace < 1 ? ` at pace ${pace}` : ''}`,
  via: ({ through, laps }) => (laps > 1 ? [...through, ...through] : through),
  reckon({ through, laps, pace }, from, boat) {
    const places = through.map(spotOf);
    const last = places.at(-1) as Spot;
    const lapFrom = (start: Spot): number =>
      places.reduce((sum, at, index) => sum + horizontalDistance(places[index - 1] ?? start, at), 0);
    return { at: last, ms: ((lapFrom(from.at) + (laps - 1) * lapFrom(last)) * TICK_MS) / (boat.topSpeed * pace) };
  },
  limitMs: (lag, ms, boat) =>
    STUCK_MS +
    3 * PATIENCE_MS +
    answerMs(lag) +
    Math.min(MAX_RIDE_MS, (DETOUR * ms * (boat.topSpeed / boat.slowSpeed)) / paceOf(lag)),
  *take({ rider, ride, onServer, fault }, step, { limitMs }) {
    const { keys, progress } = rider.pilot.drive({
      places: step.through.map(onServer),
      laps: step.laps,
      pace: step.pace,
    });
    const lagMs = answerMs(ride.identity.lag);
    for (let spentMs = 0, onFootMs = 0; !progress.finished; spentMs += TICK_MS) {
      // One who has lost their connection goes on when they are back.
      onFootMs = rider.seated || !rider.session ? 0 : onFootMs + TICK_MS;
      if (onFootMs > 0 && progress.isAtFinish) break;
      // Being put out of the boat is for the metrics to tell.
      if (onFootMs > ON_FOOT_MS + lagMs) return false;
      const isStuck = progress.stuckTicks * TICK_MS > STUCK_MS + lagMs;
      if (isStuck || spentMs > limitMs) {
        fault('step', tellFailure(step, progress, isStuck, spentMs));
        return false;
      }
      yield keys();
    }
    return true;
  },
});

function tellFailure({ through }: DriveStep, { next }: RouteProgress, isStuck: boolean, spentMs: number): string {
  const place = `[${through[next.place]?.join(', ')}]`;
  const cause = next.isBlocked
    ? `The driver sees no way to ${place} that is two blocks wide.`
    : `The boat ${isStuck ? `had got nowhere for ${wholeSeconds(STUCK_MS)}` : 'was still'} on its way to ${place}.`;
  return `drive was given up after ${wholeSeconds(spentMs)}. ${cause}`;
}
