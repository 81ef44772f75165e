// The step that races round a circuit.
import { ARRIVAL_BLOCKS } from '../eras/keys.js';
import { list, mapping } from '../input/collections.js';
import { spot } from '../input/places.js';
import { refine } from '../input/reader.js';
import { number, whole } from '../input/scalars.js';
import { answerMs, paceOf } from '../lag/schedule.js';
import { type DriveStep, horizontalDistance, MAX_DRIVE_PLACES, MAX_LAPS, spotOf, TICK_MS } from '../model/index.js';
import { defineStep, PATIENCE_MS, wholeSeconds } from './kind.js';

const typed = refine(
  mapping({
    through: list(spot, { min: 1, max: MAX_DRIVE_PLACES }).describe(
      'The places to go round, in order, each as [x, z].',
    ),
    laps: whole(1, MAX_LAPS).prefault(1).describe('How often. Each lap ends at the last place.'),
    pace: number(0.1, 1).prefault(1).describe('A slower driver goes at this share of the best speed.'),
  }),
  (given): DriveStep => ({ kind: 'drive', ...given }),
).describe('Race round these places, on a line of its own between the walls.');

export const drive = defineStep(typed, {
  detail: ({ through, laps }) => `${laps} ${laps === 1 ? 'lap' : 'laps'} of ${through.length} places`,
  reckon({ through, laps, pace }, from, boat) {
    const places = [from.at, ...Array.from({ length: laps }, () => through.map(spotOf)).flat()];
    const blocks = places.reduce((sum, at, index) => sum + horizontalDistance(places[index - 1] ?? at, at), 0);
    return { at: places.at(-1), ms: (blocks * TICK_MS) / (boat.topSpeed * pace) };
  },
  limitMs: (lag, ms, boat) =>
    3 * PATIENCE_MS + answerMs(lag) + (2 * ms * (boat.topSpeed / boat.slowSpeed)) / paceOf(lag),
  *take({ rider, onServer, fault }, { through, laps }, { limitMs }) {
    const places = Array.from({ length: laps }, () => through.map(onServer)).flat();
    for (let spentMs = 0; spentMs < limitMs; spentMs += TICK_MS) {
      while (places[0] && rider.boat && horizontalDistance(rider.boat.position, places[0]) <= ARRIVAL_BLOCKS)
        places.shift();
      if (!places[0]) return true;
      yield rider.pilot.steer(places[0], places.slice(1, 9));
    }
    fault('step', `drive never arrived: it was given up after ${wholeSeconds(limitMs)}.`);
    return false;
  },
});
