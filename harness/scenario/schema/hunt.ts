// What a scenario says to a hunt, and what a hunt writes into the scenarios that it finds.
import type { z } from 'zod';
import { list, mapping, pair } from '../../input/collections.js';
import { reader, refine } from '../../input/reader.js';
import { duration, line, whole } from '../../input/scalars.js';
import {
  FAULTS,
  type FaultType,
  forEachFault,
  type HuntRanges,
  MAX_PAUSE_MS,
  type Pin,
  type Range,
  TICK_MS,
  USUAL_RANGES,
} from '../../model/index.js';
import { latency, order, tps } from './lag.js';

const MOST_FAULTS = 10;

/** One value, or two in either order. */
function range<Typed>(item: z.ZodType<number, Typed>): z.ZodType<Range, Typed | [Typed, Typed]> {
  const both = pair(item, '[least, most]');
  return reader(both.or(item), (value, { read }) => {
    const ends = (Array.isArray(value) ? read(both, value) : [read(item, value)]) as number[] | undefined;
    return ends?.every((end) => end !== undefined) ? [Math.min(...ends), Math.max(...ends)] : undefined;
  }) as z.ZodType<Range, Typed | [Typed, Typed]>;
}

function count({ most }: FaultType['usual']) {
  return whole(0, MOST_FAULTS).optional().describe(`The most in one ride. Default: ${most}.`);
}

function instants({ usual, meaning }: FaultType) {
  return refine(mapping({ most: count(usual) }), ({ most = usual.most }) => ({ ...usual, most }))
    .prefault({})
    .describe(meaning);
}

function faults({ usual, meaning }: FaultType) {
  return refine(
    mapping({
      most: count(usual),
      for: range(duration(TICK_MS, MAX_PAUSE_MS)).optional().describe('How long each lasts: [shortest, longest].'),
    }),
    // Whoever gives their lengths wants some.
    (given) => ({
      most: given.most ?? (given.for ? Math.max(1, usual.most) : usual.most),
      forMs: given.for ?? usual.forMs,
    }),
  )
    .prefault({})
    .describe(meaning);
}

export const huntRanges = refine(
  mapping({
    tps: range(tps).optional().describe('Server ticks a second. Default: [5, 20].'),
    latency: range(latency).optional().describe("The rider's round trip. Default: [0ms, 500ms]."),
    order: range(order).optional().describe("The seeds by which plugins' threads take turns. 0 turns that off."),
    ...forEachFault(faults),
    crashes: instants(FAULTS.crashes),
  }),
  ({
    tps = USUAL_RANGES.tps,
    latency: latencyMs = USUAL_RANGES.latencyMs,
    order = USUAL_RANGES.order,
    ...rest
  }): HuntRanges => ({
    tps,
    latencyMs,
    order,
    ...rest,
  }),
);

export const pinFolders = list(line);

export const pin = refine(
  mapping({
    seed: whole(0, Number.MAX_SAFE_INTEGER).describe("It takes the place of the run's seed."),
    name: line.describe("It takes the place of the scenario's name, on which chance depends."),
    folders: pinFolders.optional().describe("Where else the files that it names may be, from the project's folder."),
  }),
  ({ seed, name }): Pin => ({ seed, name }),
);
