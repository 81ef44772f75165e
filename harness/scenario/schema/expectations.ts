import { z } from 'zod';
import { METRIC_NAMES, METRIC_UNITS, type MetricName } from '../../analysis/types.js';
import { list, mapping } from '../input/collections.js';
import { reader, refine } from '../input/reader.js';
import { bounded, choice, duration, number, toNumber } from '../input/scalars.js';
import { MAX_RIDE_MS } from '../limits.js';
import type { Expectation } from '../types.js';
import { entitiesEvery, latency, ramp, spells, spikes, tps } from './lag.js';
import { heading } from './places.js';
import { tickFile } from './tick-file.js';

const amount = bounded(z.number().min(0), 'a number, 0 or more');
const share = number(0, 1);
const time = refine(duration(0, MAX_RIDE_MS), (ms) => ms / 1000);
const seconds = reader(
  amount,
  (value, { read }) => read(toNumber(value) === undefined ? time : amount, value) as number,
);

const bounds = mapping(
  Object.fromEntries(
    METRIC_NAMES.map((name) => {
      const unit: string = METRIC_UNITS[name];
      return [name, ({ share, seconds }[unit] ?? amount).optional().describe(`Unit: ${unit}.`)];
    }),
  ) as Record<MetricName, z.ZodOptional<typeof amount>>,
  'metric',
);

const anyOf = <Item extends z.ZodType>(item: Item) => list(item, { min: 1 }).optional();

/** One lag's spells are a list already, so only a list of lists offers a choice. */
const spellChoices = reader(z.union([spells, z.array(spells)]), (value, { read }) =>
  Array.isArray(value) && value.some(Array.isArray) ? read(list(spells), value) : [read(spells, value)],
) as z.ZodType<z.output<typeof spells>[], z.input<typeof spells> | z.input<typeof spells>[]>;

export function condition(folder: string, plugin: z.ZodType<string, string>) {
  return refine(
    mapping({
      plugin: anyOf(plugin).describe("none, a mode of EvenKeel, a name from wakeline.yaml, or a jar's name."),
      server: anyOf(choice('kind of server', ['embedded', 'jar', 'docker'])).describe('Paper counts as jar.'),
      heading: anyOf(heading).describe("One of the start's headings."),
      tps: anyOf(tps).describe("The lag's tps."),
      latency: anyOf(latency).describe("The lag's latency."),
      jitter: anyOf(latency).describe("The lag's jitter."),
      stalls: spellChoices.optional().describe("All the lag's stalls. [] is a lag with none."),
      freezes: spellChoices.optional().describe("All the lag's freezes. [] is a lag with none."),
      ramp: anyOf(ramp).describe("The lag's ramp."),
      spikes: anyOf(spikes).describe("The lag's spikes."),
      entitiesEvery: anyOf(entitiesEvery).describe("The lag's entitiesEvery."),
      ticks: anyOf(tickFile(folder)).describe("The lag's file of ticks."),
    }),
    ({ latency, jitter, ...rest }): Expectation['when'] => ({
      ...rest,
      ...(latency && { latencyMs: latency }),
      ...(jitter && { jitterMs: jitter }),
    }),
  );
}

export function expectation(folder: string, plugin: z.ZodType<string, string>) {
  return refine(
    mapping({
      when: condition(folder, plugin)
        .prefault({})
        .describe('The rides that it applies to. Each key takes a value or a list. Default: all.'),
      atMost: bounds.prefault({}).describe('Upper bounds on metrics.'),
      atLeast: bounds.prefault({}).describe('Lower bounds on metrics.'),
    }),
    (given, { refuse }): Expectation => {
      const { atMost, atLeast } = given;
      if (Object.keys({ ...atMost, ...atLeast }).length === 0) {
        refuse('This expects nothing. Add atMost or atLeast, in the same item as its when.');
      }
      for (const name of METRIC_NAMES) {
        const [least = 0, most = Number.POSITIVE_INFINITY] = [atLeast[name], atMost[name]];
        if (least > most)
          refuse(`No ride has ${name} at least ${least} and at most ${most}. Swap them.`, 'atLeast', name);
      }
      return given;
    },
  );
}
