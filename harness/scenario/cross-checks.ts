// Mistakes that show only when two parts of a scenario are put together. A part that could not be read is absent.
import { isDeepStrictEqual } from 'node:util';
import type { Lag } from '../lag/types.js';
import { formatDuration } from './duration.js';
import type { KeyPath } from './input/mistakes.js';
import type { Reading } from './input/reader.js';
import { grouped, listOr } from './input/words.js';
import { MAX_REACH, MAX_RIDE_MS } from './limits.js';
import { stopsBoats } from './schema/blocks.js';
import type { Course, Expectation, Scenario, Start, Step, XZ } from './types.js';

type Refuse = Reading['refuse'];

const HALF_HULL = 0.75;
const TURN_DEGREES_PER_MS = 3 / 50;
/** A little over a boat's top speed, so that an estimate errs on the short side. */
const BLOCKS_PER_MS = 8 / 1000;

/** What a lag has where it says nothing. Lags made by `--tps` and `--latency` have nothing else. */
export const UNSET: Partial<Lag> = { jitterMs: 0, stalls: [], freezes: [], entitiesEvery: 1 };

export function crossCheck(scenario: Partial<Scenario>, refuse: Refuse): void {
  const { course, start, ride, lag, plugins, expect = [] } = scenario;
  if (start && course) checkStart(start, course, refuse);
  const inReach = start && checkReach(start, scenario, refuse);
  if (inReach && ride) checkLength(start, ride, refuse);
  expect.forEach(({ when }, index) => {
    const refuseWhen: Refuse = (message, ...path) => refuse(message, 'expect', index, 'when', ...path);
    if (plugins) checkPlugins(when, plugins, refuseWhen);
    if (start) checkHeadings(when, start, refuseWhen);
    if (lag) checkLags(when, lag, refuseWhen);
  });
}

function checkStart({ at: [x, z], surface }: Start, { blocks, world }: Course, refuse: Refuse): void {
  if (surface !== undefined && !world) {
    refuse('The open sea has its own surface. Remove this, or add course.world.', 'start', 'surface');
  }
  for (let cellX = Math.floor(x - HALF_HULL); cellX < x + HALF_HULL; cellX++) {
    for (let cellZ = Math.floor(z - HALF_HULL); cellZ < z + HALF_HULL; cellZ++) {
      const index = blocks.findLastIndex(
        ({ from, to }) =>
          from[0] <= cellX && cellX <= to[0] && from[1] <= 0 && 0 <= to[1] && from[2] <= cellZ && cellZ <= to[2],
      );
      const box = blocks[index];
      if (!box || !stopsBoats(box)) continue;
      const cause = `The boat starts at [${x}, ${z}], inside this ${box.block}: its hull is ${2 * HALF_HULL} blocks wide.`;
      refuse(`${cause} Move the box or start.at.`, 'course', 'blocks', index);
      return;
    }
  }
}

function checkReach({ at }: Start, { course, ride = [], onlookers = [] }: Partial<Scenario>, refuse: Refuse): boolean {
  let inReach = true;
  const check = (spots: XZ[], ...path: KeyPath): void => {
    if (spots.every(([x, z]) => Math.abs(x - at[0]) <= MAX_REACH && Math.abs(z - at[1]) <= MAX_REACH)) return;
    inReach = false;
    refuse(
      `This is over ${grouped(MAX_REACH)} blocks from the start at [${at.join(', ')}]. Bring them closer.`,
      ...path,
    );
  };
  for (const [index, { from, to }] of (course?.blocks ?? []).entries()) {
    check(
      [from, to].map(([x, , z]) => [x, z]),
      'course',
      'blocks',
      index,
    );
  }
  for (const [index, entity] of (course?.entities ?? []).entries()) check([entity.at], 'course', 'entities', index);
  for (const [index, onlooker] of onlookers.entries()) check([onlooker.at], 'onlookers', index);
  for (const [index, step] of ride.entries()) if ('to' in step) check([step.to], 'ride', index);
  return inReach;
}

function checkLength(start: Start, ride: Step[], refuse: Refuse): void {
  let ms = 0;
  let last = start.at;
  for (const step of ride) {
    if ('ms' in step) ms += step.ms;
    if (step.kind === 'turn') ms += Math.abs(step.degrees) / TURN_DEGREES_PER_MS;
    if (step.kind === 'goto') ms += Math.hypot(step.to[0] - last[0], step.to[1] - last[1]) / BLOCKS_PER_MS;
    if ('to' in step) last = step.to;
  }
  if (ms <= MAX_RIDE_MS) return;
  refuse(
    `The steps take ${Math.ceil(ms / 60_000)} minutes, and the limit is ${formatDuration(MAX_RIDE_MS)}. Split the ride.`,
    'ride',
  );
}

function checkPlugins(when: Expectation['when'], plugins: string[], refuse: Refuse): void {
  for (const name of when.plugin ?? []) {
    if (plugins.includes(name)) continue;
    refuse(`This scenario never rides with ${name}. Use ${listOr(plugins)}, or add it to plugins.`, 'plugin');
  }
}

function checkHeadings(when: Expectation['when'], { headings }: Start, refuse: Refuse): void {
  for (const heading of when.heading ?? []) {
    if (headings.includes(heading)) continue;
    refuse(`No ride starts at heading ${heading}. Use ${listOr(headings)}, or add it to start.heading.`, 'heading');
  }
}

function checkLags({ plugin, server, heading, ...when }: Expectation['when'], lags: Lag[], refuse: Refuse): void {
  const fields = Object.entries(when) as [keyof Lag, unknown[]][];
  const has = (lag: Partial<Lag>, field: keyof Lag, value: unknown): boolean =>
    isDeepStrictEqual(lag[field] ?? UNSET[field], value);
  const matches = (lag: Partial<Lag>, some: typeof fields): boolean =>
    some.every(([field, values]) => values.some((value) => has(lag, field, value)));

  const beyondFlags = fields.filter(([field]) => field !== 'tps' && field !== 'latencyMs');
  const strays = beyondFlags.filter(([field, values]) =>
    values.some((value) => ![UNSET, ...lags].some((lag) => has(lag, field, value))),
  );
  for (const [field] of strays) {
    const key = field.replace(/Ms$/, '');
    refuse(`No lag of this scenario has this value of ${key}, and no flag can set it. Copy the value from lag.`, key);
  }
  if (strays.length === 0 && !matches(UNSET, beyondFlags) && !lags.some((lag) => matches(lag, fields))) {
    refuse('No lag of this scenario has all these values at once, and no flags can make one. Copy them from one lag.');
  }
}
