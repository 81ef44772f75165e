// Reads the options of a command line or of a program: those of the project file, and some more.
import { z } from 'zod';
import { isMapping, list, readKeys } from '../input/collections.js';
import { reader, readingInto } from '../input/reader.js';
import { line, whole } from '../input/scalars.js';
import { show } from '../input/words.js';
import { optionKeys } from '../scenario/schema/options.js';
import { UsageError } from '../support/errors.js';

/** The options whose flag has another name. Both are taken. */
const NAMES: Record<string, string> = { plugin: 'plugins', latency: 'latencyMs', time: 'timeMs', debug: 'debugPort' };

const shard = reader(z.string(), (value, { read, refuse }) => {
  const parts = isMapping(value) ? [value.index, value.count] : String(value).split('/');
  if (parts.length !== 2) return refuse(`Expected I/N, such as 2/4, but got ${show(value)}.`);
  const count = read(whole(1, Number.MAX_SAFE_INTEGER), parts[1]);
  return count && { index: read(whole(1, count), parts[0]), count };
});

export const RUN_KEYS = {
  ...optionKeys(),
  scenarios: list(z.custom((each) => typeof each === 'string' || isMapping(each), 'Expected a name or a scenario.')),
  cwd: line,
  debug: whole(1, 65_535),
  shard,
  ride: line,
  signal: z.custom((value) => 'aborted' in Object(value), 'Expected an AbortSignal.'),
  onRide: z.custom((value) => typeof value === 'function', 'Expected a function.'),
};

/** `nameOf` gives a key as its giver knows it. */
export function readOptions<Options>(
  given: unknown,
  keys: Record<string, z.ZodType>,
  nameOf = (key: string): string => `The option ${key}`,
): Options {
  if (!isMapping(given)) throw new UsageError(`Expected an object of options, but got ${show(given)}.`);
  const spellings = Object.entries(keys).flatMap(([key, schema]) =>
    [key, NAMES[key] ?? key].map((spelling) => [spelling, schema.optional()]),
  );
  const shape: Record<string, z.ZodType> = Object.fromEntries(spellings);
  const problems: string[] = [];
  const reading = readingInto(({ path: [key = ''], message }) => {
    problems.push(Object.hasOwn(shape, key) ? `${nameOf(String(key))}: ${message}` : message);
  });
  const options: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(readKeys(shape, given, reading, 'option'))) {
    const name = NAMES[key] ?? key;
    if (name in options) problems.push(`The option ${name} is given in both of its spellings. Keep one.`);
    options[name] = value;
  }
  if (problems.length > 0) throw new UsageError(problems.join('\n'));
  return options as Options;
}
