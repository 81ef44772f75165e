// How a signal is asked for in a scenario.
import { z } from 'zod';
import { dictionary, list, mapping, pair } from '../input/collections.js';
import { pluginsFile } from '../input/paths.js';
import { type Reading, reader, refine } from '../input/reader.js';
import { bounded, flag, isScalar, line, playerName, whole } from '../input/scalars.js';
import { grouped, listOr, show } from '../input/words.js';
import {
  type CountRange,
  MAX_COORDINATE,
  MAX_Y,
  MIN_Y,
  SIGNAL_KINDS,
  type SignalExpectation,
  type SignalKind,
  type SignalQuery,
  type WantedField,
  type XYZ,
} from '../model/index.js';
import { type Narrowing, SIGNALS } from './kinds.js';
import { compilePattern, MAX_PATTERN_LENGTH, withoutColours } from './pattern.js';

const pattern = reader(z.string(), (value, { read, refuse }) => {
  if (!(value instanceof RegExp) && !isScalar(value) && value !== null) {
    return refuse(`Expected text, but got ${show(value)}. Put it in quotes.`);
  }
  const typed = value instanceof RegExp ? `/${value.source}/${value.flags.replace('y', '')}` : value;
  if (read(line, typed) === undefined) return '';
  // Spaces at its ends are meant: "Lap 1 " is not in "Lap 10".
  const text = withoutColours(String(typed));
  if (text === '') return refuse('Signals have no colours, and without them this is empty.');
  if (text.length > MAX_PATTERN_LENGTH) {
    return refuse(`This has ${grouped(text.length)} characters, and the limit is ${grouped(MAX_PATTERN_LENGTH)}.`);
  }
  compilePattern(text.replaceAll('{rider}', 'Rider1'));
  return text;
}) as z.ZodType<string, string | RegExp>;

const amount = whole(0, 1_000_000);
const countRange = reader(z.union([amount, z.tuple([amount, amount])]), (value, { read, refuse }): CountRange => {
  if (!Array.isArray(value)) {
    const exactly = read(amount, value) as number;
    return [exactly, exactly];
  }
  if (value.length !== 2) return refuse(`Expected a number or [least, most], but got ${show(value)}.`);
  const [least = 0, most = least] = value.map((each, index) => read(amount, each, index));
  return least <= most ? [least, most] : refuse(`Nothing is at least ${least} and at most ${most}. Swap them.`);
});

const across = whole(-MAX_COORDINATE, MAX_COORDINATE);
const height = whole(MIN_Y, MAX_Y);
const cell = reader(z.tuple([across, height, across]), (value, { read, refuse }) => {
  if (!Array.isArray(value) || value.length !== 3) return refuse(`Expected [x, y, z], but got ${show(value)}.`);
  return value.map((each, index) => read(index === 1 ? height : across, each, index)) as XYZ;
});

const numberRange = pair(bounded(z.number(), 'a number'), '[least, most]');
const wantedField = reader(
  z.union([z.number(), z.boolean(), pattern, numberRange]),
  (value, { read, refuse }): WantedField => {
    if (!Array.isArray(value)) return read(pattern, value) ?? '';
    const [least = 0, most = least] = read(numberRange, value) ?? [];
    return least <= most ? [least, most] : refuse(`Nothing is at least ${least} and at most ${most}. Swap them.`);
  },
);

const narrowingKeys = {
  rider: playerName.optional().describe('Whose it is. Default: the first rider, and for an event anybody.'),
  cancelled: flag.optional().describe('Whether the event ended up cancelled.'),
  count: countRange.optional().describe('How many of the item: a number, or [least, most]. Default: at least one.'),
  at: cell.optional().describe('Where the block is, as [x, y, z], with y = 0 the first layer of air.'),
  data: whole(0, 15).optional().describe("The block's data value, on versions that have them."),
  with: dictionary(line, wantedField)
    .optional()
    .describe("What the event's getters give: lapTime is getLapTime(). A number also takes [least, most]."),
  text: pattern.optional().describe('What a line of the file has. Default: it is enough that the file exists.'),
} satisfies Record<Narrowing, z.ZodType>;

export const queryKeys = {
  ...(Object.fromEntries(
    SIGNAL_KINDS.map((kind) => [kind, pattern.optional().describe(SIGNALS[kind].description)]),
  ) as Record<Exclude<SignalKind, 'file'>, z.ZodOptional<typeof pattern>>),
  file: pluginsFile.optional().describe(SIGNALS.file.description),
  ...narrowingKeys,
};

/** `choices` are all the keys that could have said what to look for. */
export function queryFrom(
  given: z.output<z.ZodObject<typeof queryKeys>>,
  { refuse }: Reading,
  choices: readonly string[] = SIGNAL_KINDS,
): SignalQuery {
  const [kind, second] = SIGNAL_KINDS.filter((each) => given[each] !== undefined);
  if (!kind) return refuse(`This names nothing to look for. Add ${listOr(choices)}.`);
  if (second) return refuse(`${kind} and ${second} are two signals. Give each an item of its own.`, second);
  const query: SignalQuery = { kind, pattern: given[kind] as string };
  for (const key of Object.keys(narrowingKeys) as Narrowing[]) {
    if (given[key] === undefined) continue;
    if (SIGNALS[kind].narrowedBy.includes(key)) Object.assign(query, { [key]: given[key] });
    else refuse(`${key} is for ${listOr(kindsWith(key))}, and not for ${kind}. Remove it.`, key);
  }
  if (SIGNALS[kind].narrowedBy.includes('at') && !query.at) refuse(`A ${kind} needs its place. Add at: [x, y, z].`);
  return query;
}

export const sees = list(
  refine(
    mapping({
      ...queryKeys,
      times: countRange.optional().describe('How often: a number, or [least, most]. Default: at least once.'),
    }),
    ({ times, ...given }, reading): SignalExpectation => ({ ...queryFrom(given, reading), times: times ?? [1, null] }),
  ),
  { min: 1 },
);

export const never = list(
  refine(mapping(queryKeys), (given, reading) => queryFrom(given, reading)),
  { min: 1 },
);

function kindsWith(key: Narrowing): SignalKind[] {
  return SIGNAL_KINDS.filter((kind) => SIGNALS[kind].narrowedBy.includes(key));
}
