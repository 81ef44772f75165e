import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Lag, Spell } from '../../lag/types.js';
import { list, mapping, pair } from '../input/collections.js';
import { reader, refine } from '../input/reader.js';
import { duration, number, whole } from '../input/scalars.js';
import { MAX_LAGS, MAX_LATENCY_MS, MAX_PAUSE_MS, MAX_RIDE_MS, MAX_TPS, MIN_TPS } from '../limits.js';
import { tickFile } from './tick-file.js';

const DEFAULT_TPS = [20, 15, 10, 5];

export const tps = number(MIN_TPS, MAX_TPS);
export const latency = duration(0, MAX_LATENCY_MS);
export const entitiesEvery = whole(1, 100);

const moment = duration(0, MAX_RIDE_MS);
const pause = duration(1, MAX_PAUSE_MS);

export const spells = refine(
  list(mapping({ at: moment.describe('When, counted from the first step.'), for: pause.describe('For how long.') })),
  (all): Spell[] => all.map((each) => ({ atMs: each.at, forMs: each.for })).sort((a, b) => a.atMs - b.atMs),
);

export const ramp = refine(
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

export const spikes = refine(
  mapping({
    every: duration(50, MAX_RIDE_MS).describe('The mean time between spikes.'),
    for: spikeLength.describe('How long each lasts: a duration, or [shortest, longest].'),
  }),
  (given) => ({ everyMs: given.every, minMs: Math.min(...given.for), maxMs: Math.max(...given.for) }),
);

export function lags(folder: string) {
  const lag = refine(
    mapping({
      tps: tps.prefault(MAX_TPS).describe('Server ticks a second.'),
      latency: latency.prefault('0ms').describe("The rider's round trip."),
      jitter: latency.optional().describe('How much the round trip varies, either way.'),
      stalls: spells.optional().describe("Times when the rider's connection holds all data, then releases it."),
      freezes: spells.optional().describe('Times when the server does not tick.'),
      ramp: ramp.optional().describe('A steady change from tps to another rate.'),
      spikes: spikes.optional().describe('Freezes at seeded random times.'),
      entitiesEvery: entitiesEvery.optional().describe('Tick entities only once in so many server ticks.'),
      ticks: tickFile(folder).optional().describe('A file of recorded tick lengths, in milliseconds, one a line.'),
    }),
    // What has no effect is left out, so that one lag has one spelling.
    ({ tps, latency, jitter, stalls, freezes, entitiesEvery = 1, ...rest }): Lag => ({
      tps,
      latencyMs: latency,
      ...(jitter ? { jitterMs: jitter } : {}),
      ...(stalls?.length ? { stalls } : {}),
      ...(freezes?.length ? { freezes } : {}),
      ...(entitiesEvery > 1 ? { entitiesEvery } : {}),
      ...rest,
    }),
  );

  return refine(list(lag, { max: MAX_LAGS }), (all, { refuse }): Lag[] => {
    all.forEach((each, index) => {
      const first = all.findIndex((other) => isDeepStrictEqual(other, each));
      if (first < index) refuse(`This lag is the same as lag[${first}]. Remove one, or use --repeat-each.`, index);
    });
    return all.length > 0 ? all : DEFAULT_TPS.map((tps) => ({ tps, latencyMs: 0 }));
  });
}
