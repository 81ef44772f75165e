import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { list, mapping, pair } from '../../input/collections.js';
import { reader, refine } from '../../input/reader.js';
import { duration, number, whole } from '../../input/scalars.js';
import {
  FAULTS,
  forEachFault,
  LAG_KINDS,
  type Lag,
  MAX_LAGS,
  MAX_LATENCY_MS,
  MAX_PAUSE_MS,
  MAX_RIDE_MS,
  MAX_TPS,
  MIN_TPS,
  type Pause,
} from '../../model/index.js';
import { readingsOf, tickFile } from './tick-file.js';

const DEFAULT_TPS = [20, 15, 10, 5];

export const tps = number(MIN_TPS, MAX_TPS);
export const latency = duration(0, MAX_LATENCY_MS);
export const order = whole(0, 2 ** 31 - 1);

const moment = duration(0, MAX_RIDE_MS);
const pause = duration(1, MAX_PAUSE_MS);

export const pauses = refine(
  list(mapping({ at: moment.describe('When, counted from the first step.'), for: pause.describe('For how long.') })),
  (all): Pause[] => all.map((each) => ({ atMs: each.at, forMs: each.for })).sort((a, b) => a.atMs - b.atMs),
);

const delays = refine(
  list(
    mapping({
      at: moment.describe('From when, counted from the first step.'),
      for: pause.describe('For how long.'),
      skip: whole(0, 10_000).optional().describe('So many calls or tasks pass first. Default: 0.'),
    }),
  ),
  (all): Pause[] =>
    all.map(({ at, for: forMs, skip }) => ({ atMs: at, forMs, ...(skip && { skip }) })).sort((a, b) => a.atMs - b.atMs),
);

const instants = refine(list(mapping({ at: moment.describe('When, counted from the first step.') })), (all): Pause[] =>
  all.map(({ at }) => ({ atMs: at, forMs: 0 })).sort((a, b) => a.atMs - b.atMs),
);

const ramp = refine(
  mapping({
    to: tps.describe('The TPS at its end, and from then on.'),
    at: moment.prefault('0s').describe('When it starts, counted from the first step.'),
    over: duration(1, MAX_RIDE_MS).describe('How long it takes.'),
  }),
  ({ to, at, over }) => ({ to, atMs: at, overMs: over }),
);

const pauseRange = pair(pause, '[shortest, longest]');
const spikeLength = reader(z.union([pause, pauseRange]), (value, { read }) =>
  Array.isArray(value) ? read(pauseRange, value) : [read(pause, value)],
) as z.ZodType<number[], string | [shortest: string, longest: string]>;

const spikes = refine(
  mapping({
    every: duration(50, MAX_RIDE_MS).describe('The mean time between spikes.'),
    for: spikeLength.describe('How long each lasts: a duration, or [shortest, longest].'),
  }),
  (given) => ({ everyMs: given.every, minMs: Math.min(...given.for), maxMs: Math.max(...given.for) }),
);

/** How each kind of lag is typed. A key is its field's name, less any `Ms`. */
function lagKeys(folder: string) {
  return {
    tps: tps.describe(`Server ticks a second. Default: ${MAX_TPS}.`),
    latency: latency.describe("The rider's round trip."),
    jitter: latency.describe('How much the round trip varies, either way.'),
    ...forEachFault((type) => (type.delays ? delays : pauses).describe(type.meaning)),
    crashes: instants.describe(FAULTS.crashes.meaning),
    order: order.describe("The seed by which plugins' threads take turns. 0 is first come, first served."),
    entitiesEvery: whole(1, 100).describe('Tick entities only once in so many server ticks.'),
    ramp: ramp.describe('A steady change from tps to another rate.'),
    spikes: spikes.describe('Freezes at seeded random times.'),
    ticks: tickFile(folder).describe(
      "A server's log, a reply to /tps or /mspt, or a list or CSV of tick times in milliseconds.",
    ),
  };
}

type Keys = ReturnType<typeof lagKeys>;
type Choices<Item> = z.ZodOptional<z.ZodType<z.output<Item>[], z.input<Item> | z.input<Item>[]>>;

export function fieldOf(key: string): keyof Lag {
  return (`${key}Ms` in LAG_KINDS ? `${key}Ms` : key) as keyof Lag;
}

/** The keys by which an expectation's `when` chooses lags. */
export function lagChoices(folder: string): { [Key in keyof Keys]: Choices<Keys[Key]> } {
  const choices = Object.entries<z.ZodType>(lagKeys(folder)).map(([key, item]) => {
    if (key === 'ticks') {
      const files = list(tickFile(folder), { min: 1 });
      const readings = refine(files, (all) => all.flatMap(readingsOf).map(({ ticks }) => ticks));
      return [key, readings.optional().describe("The lag's ticks.")];
    }
    if (!Array.isArray(LAG_KINDS[fieldOf(key)].unset))
      return [key, list(item, { min: 1 }).optional().describe(`The lag's ${key}.`)];
    // One lag's pauses are a list already, so only a list of lists offers a choice.
    const lists = reader(z.union([item, z.array(item)]), (value, { read }) =>
      Array.isArray(value) && value.some(Array.isArray) ? read(list(item), value) : [read(item, value)],
    );
    return [key, lists.optional().describe(`All the lag's ${key}. [] is a lag with none.`)];
  });
  return Object.fromEntries(choices);
}

export function lags(folder: string) {
  const lag = refine(mapping(z.object(lagKeys(folder)).partial().shape), (given): Lag[] => {
    const fields = Object.entries(given).map(([key, value]) => [fieldOf(key), value] as const);
    // What has no effect is left out, so that one lag has one spelling.
    const set = fields.filter(([field, value]) => !isDeepStrictEqual(value, LAG_KINDS[field].unset));
    const typed: Lag = { tps: MAX_TPS, latencyMs: 0, ...Object.fromEntries(set) };
    if (!given.ticks) return [typed];
    return readingsOf(given.ticks).map(({ ticks, tps = MAX_TPS }) => ({
      ...typed,
      // Between freezes only `tps` carries the file's rate.
      tps: ticks.atMs ? Math.min(typed.tps, tps) : (given.tps ?? tps),
      ticks,
    }));
  });

  return refine(list(lag, { max: MAX_LAGS }), (all, { refuse }): Lag[] => {
    all.forEach((each, index) => {
      const first = all.findIndex((other) => isDeepStrictEqual(other, each));
      if (first < index) refuse(`This lag is the same as lag[${first}]. Remove one, or use --repeat-each.`, index);
    });
    return all.length > 0 ? all.flat() : DEFAULT_TPS.map((tps) => ({ tps, latencyMs: 0 }));
  });
}
