import { z } from 'zod';
import { list, mapping } from '../../input/collections.js';
import { heading } from '../../input/places.js';
import { reader, refine } from '../../input/reader.js';
import { bounded, choice, duration, number, playerName, toNumber } from '../../input/scalars.js';
import {
  type Expectation,
  MAX_RIDE_MS,
  METRIC_NAMES,
  METRICS,
  type MetricName,
  type SignalQuery,
} from '../../model/index.js';
import { ownedBy } from '../../signals/kinds.js';
import { never, sees } from '../../signals/typed.js';
import { fieldOf, lagChoices } from './lag.js';
import { versionRange } from './versions.js';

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
      const unit: string = METRICS[name].unit;
      return [name, ({ share, seconds }[unit] ?? amount).optional().describe(`Unit: ${unit}.`)];
    }),
  ) as Record<MetricName, z.ZodOptional<typeof amount>>,
  'metric',
);

const anyOf = <Item extends z.ZodType>(item: Item) => list(item, { min: 1 }).optional();

export function condition(folder: string, plugin: z.ZodType<string, string>) {
  return refine(
    mapping({
      plugin: anyOf(plugin).describe(
        "none, a mode of EvenKeel, a name from wakeline.yaml, a jar's name, or the name in its plugin.yml.",
      ),
      server: anyOf(choice('kind of server', ['embedded', 'jar', 'docker'])).describe('Paper counts as jar.'),
      heading: anyOf(heading).describe("One of the start's headings."),
      minecraft: anyOf(versionRange).describe('A range of versions of the game, such as ">=1.9".'),
      ...lagChoices(folder),
    }),
    (given): Expectation['when'] =>
      Object.fromEntries(Object.entries(given).map(([key, each]) => [fieldOf(key), each])),
  );
}

export function expectation(folder: string, plugin: z.ZodType<string, string>) {
  return refine(
    mapping({
      when: condition(folder, plugin)
        .prefault({})
        .describe('The rides that it applies to. Each key takes a value or a list. Default: all.'),
      rider: playerName.optional().describe('Whose metrics and signals are meant. Default: the first rider.'),
      atMost: bounds.prefault({}).describe('Upper bounds on metrics.'),
      atLeast: bounds.prefault({}).describe('Lower bounds on metrics.'),
      sees: sees.optional().describe("Signals that must come, between the rider's login and the ride's end."),
      never: never.optional().describe('Signals that must not come.'),
    }),
    (given, { refuse }): Expectation => {
      const { atMost, atLeast } = given;
      if (Object.keys({ ...atMost, ...atLeast }).length === 0 && !given.sees && !given.never) {
        refuse('This expects nothing. Add sees, never, atMost or atLeast, in the same item as its when.');
      }
      for (const name of METRIC_NAMES) {
        const [least = 0, most = Number.POSITIVE_INFINITY] = [atLeast[name], atMost[name]];
        if (least > most)
          refuse(`No ride has ${name} at least ${least} and at most ${most}. Swap them.`, 'atLeast', name);
      }
      const { rider, sees, never } = given;
      if (!rider) return given;
      const own = <Query extends SignalQuery>(query: Query): Query => ownedBy(query, rider);
      return { ...given, ...(sees && { sees: sees.map(own) }), ...(never && { never: never.map(own) }) };
    },
  );
}
