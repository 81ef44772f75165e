// Reads the options that a program passes. They may be spelled as the flags are, and one value stands for a list.
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseDuration } from '../input/duration.js';
import { statOf } from '../input/paths.js';
import { toBoolean, toNumber } from '../input/scalars.js';
import { findWord, listOr, nearMiss, show, suggest } from '../input/words.js';
import { CLOCKS, LAG_KINDS } from '../model/index.js';
import { messageOf, UsageError } from '../support/errors.js';
import type { RunOptions } from './options.js';

interface Option {
  /** Its other spellings. */
  also?: string[];
  expected: string;
  /** Gives nothing for a value that is not what is expected. */
  read(value: unknown, cwd: string): unknown;
}

export type OptionTable<Options> = Record<keyof Options, Option>;

const SCENARIO_KEYS = [...Object.keys(LAG_KINDS), 'lag', 'jitter', 'course', 'start', 'expect'];

export const text: Option = { expected: 'text', read: (value) => (typeof value === 'string' ? value : undefined) };
export const number: Option = { expected: 'a number', read: toNumber };
export const milliseconds: Option = {
  expected: 'milliseconds, or a duration such as 300ms',
  read: (value) => toNumber(value) ?? (typeof value === 'string' ? parseDuration(value) : undefined),
};

export const RUN_OPTIONS: OptionTable<RunOptions> = {
  scenarios: {
    also: ['scenario'],
    expected: 'files, names or scenarios',
    read: (value) => every([value].flat(), (each) => (['string', 'object'].includes(typeof each) ? each : undefined)),
  },
  cwd: text,
  server: text,
  acceptEula: { expected: 'true or false', read: (value) => (typeof value === 'number' ? !!value : toBoolean(value)) },
  java: text,
  clock: { expected: listOr(CLOCKS), read: (value) => findWord(String(value), CLOCKS) },
  debugPort: { ...number, also: ['debug'] },
  plugins: { ...listOf(text), also: ['plugin'], expected: 'names or paths' },
  tps: { ...listOf(number), expected: 'numbers' },
  latencyMs: { ...listOf(milliseconds), also: ['latency'] },
  seed: number,
  repeatEach: number,
  workers: number,
  shard: { expected: '"I/N" or { index, count }', read: readShard },
  ride: text,
  output: text,
  baseline: text,
  against: text,
  signal: { expected: 'an AbortSignal', read: (value) => ('aborted' in Object(value) ? value : undefined) },
  onRide: { expected: 'a function', read: (value) => (typeof value === 'function' ? value : undefined) },
};

/** A slip in a key is refused. Any other unknown key is only warned of, since a program may keep its own among them. */
export function readOptions<Options>(given: unknown, table: OptionTable<Options>): Options {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new UsageError(`Expected an object of options, but got ${show(given)}.`);
  }
  const bySpelling = new Map(
    Object.entries<Option>(table).flatMap(([name, option]) =>
      [name, ...(option.also ?? [])].map((spelling) => [spelling, { name, option }] as const),
    ),
  );
  const spellings = [...bySpelling.keys()];
  const cwd = String((given as RunOptions).cwd ?? '.');
  const options: Record<string, unknown> = {};
  for (const key in given) {
    const value = given[key as keyof typeof given] as unknown;
    if (value === undefined || value === null) continue;
    const known = bySpelling.get(findWord(key, spellings) ?? '');
    // Programs have long had a `debug` of their own, which must not leave a server waiting for a debugger.
    if (!known || (key === 'debug' && typeof value !== 'number')) tellUnknown(key, spellings);
    // `inCi && 'main'` leaves an option out.
    else if (value !== false || known.name === 'acceptEula') {
      const read = readValue(key, value, known.option, cwd);
      if (known.name in options && !isDeepStrictEqual(options[known.name], read)) {
        throw new UsageError(`The option ${known.name} is given twice, once as ${key}, with different values.`);
      }
      options[known.name] = read;
    }
  }
  return options as Options;
}

function readValue(key: string, value: unknown, { expected, read }: Option, cwd: string): unknown {
  let result: unknown;
  try {
    result = read(value, cwd);
  } catch (error) {
    throw new UsageError(`The option ${key}: ${messageOf(error)}`);
  }
  if (result !== undefined) return result;
  const got = Array.isArray(value) ? `[${value.slice(0, 8).map(show).join(', ')}]` : show(value);
  throw new UsageError(`The option ${key} takes ${expected}, but got ${got}.`);
}

function tellUnknown(key: string, spellings: string[]): void {
  const others = spellings.filter((spelling) => spelling !== key);
  const meant = nearMiss(key, others);
  if (meant) throw new UsageError(`Unknown option ${show(key)}. Did you mean ${meant}?`);
  const hint = findWord(key, SCENARIO_KEYS) ? 'That key belongs in a scenario.' : suggest(key, others, '');
  console.warn(`Wakeline has no option ${show(key)}, and ignores it. ${hint}`.trim());
}

/** A single text may hold a list with commas, as on the command line, unless it is the name of a file. */
function listOf({ expected, read }: Option): Option {
  const itemsOf = (value: unknown, cwd: string): unknown[] =>
    typeof value === 'string' && !statOf(resolve(cwd, value))
      ? value.split(',').flatMap((item) => item.trim() || [])
      : [value].flat();
  return { expected, read: (value, cwd) => every(itemsOf(value, cwd), (item) => read(item, cwd)) };
}

function every(items: unknown[], read: (item: unknown) => unknown): unknown[] | undefined {
  const all = items.map(read);
  return all.includes(undefined) ? undefined : all;
}

function readShard(value: unknown): RunOptions['shard'] {
  const { index, count } = Object(value);
  const parts = (typeof value === 'string' ? value.split('/') : [index, count]).map(toNumber);
  const [i, n] = parts;
  return i !== undefined && n !== undefined && parts.length === 2 ? { index: i, count: n } : undefined;
}
