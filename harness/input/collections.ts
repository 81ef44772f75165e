// Readers of lists and mappings. Each reads all its parts, so that every mistake is found in one pass.
import { z } from 'zod';
import { type Reading, reader } from './reader.js';
import { findWord, listOr, show, suggest } from './words.js';

type Shape = Record<string, z.ZodType>;

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A look into a value that has not been checked. */
export function valueUnder(value: unknown, key: string): unknown {
  return isMapping(value) ? Object.entries(value).find(([typed]) => findWord(typed, [key]))?.[1] : undefined;
}

/** Whatever is not a mapping counts as an empty one. */
export function mappingUnder(value: unknown, key: string): Record<string, unknown> {
  const found = valueUnder(value, key);
  return isMapping(found) ? found : {};
}

export function itemsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === null || value === undefined ? [] : [value];
}

/** A list, or one item that stands for a list of one. */
export function list<Item extends z.ZodType>(
  item: Item,
  { min = 0, max = Number.POSITIVE_INFINITY } = {},
): z.ZodType<z.output<Item>[], z.input<Item> | z.input<Item>[]> {
  return reader(z.union([z.array(item), item]), (value, { read, refuse }) => {
    const items = itemsOf(value);
    if (items.length < min) return refuse('This is empty. Give it at least one item.');
    if (items.length > max) return refuse(`There are ${items.length} items, and the limit is ${max}. Use fewer.`);
    return Array.from(items, (each, index) => read(item, each, index) as z.output<Item>);
  });
}

/** Known keys, in any letter case. */
export function mapping<Keys extends Shape>(
  shape: Keys,
  what = 'key',
): z.ZodType<z.output<z.ZodObject<Keys>>, z.input<z.ZodObject<Keys, z.core.$strict>>> {
  return reader(
    z.strictObject(shape),
    (value, reading) => readKeys(shape, value, reading, what) as z.output<z.ZodObject<Keys>>,
  );
}

/** Gives the keys that could be read, even if others could not. */
export function readKeys<Keys extends Shape>(
  shape: Keys,
  value: unknown,
  { read, refuse }: Reading,
  what = 'key',
): Partial<z.output<z.ZodObject<Keys>>> {
  const known = Object.keys(shape);
  if (value !== null && !isMapping(value)) {
    const offered = known.filter((key) => key !== '$schema');
    refuse(`Expected "${what}: value" pairs, but got ${show(value)}. Use ${listOr(offered)}.`);
    return {};
  }

  const given = new Map<string, unknown>();
  const meant: string[] = [];
  for (const [typed, each] of Object.entries(value ?? {})) {
    const key = findWord(typed, known);
    if (key === undefined) {
      const fix = fixForKey(typed, known);
      meant.push(...known.filter((word) => fix === `Did you mean ${word}?` || typed.startsWith(`${word}:`)));
      refuse(`Unknown ${what} ${show(typed)}. ${fix}`, typed);
    } else if (given.has(key)) refuse(`${key} is given twice. Keep one.`, typed);
    else given.set(key, each);
  }

  const values: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(shape)) {
    if (given.get(key) === undefined) {
      // A misspelt key is one mistake, and its default is not what was meant.
      if (meant.includes(key)) continue;
      if (!field.safeParse(undefined).success) {
        refuse(`${key} is missing. Add it. ${field.description ?? ''}`.trim());
        continue;
      }
    }
    const each = read(field, given.get(key), key);
    if (each !== undefined) values[key] = each;
  }
  return values as Partial<z.output<z.ZodObject<Keys>>>;
}

function fixForKey(typed: string, known: string[]): string {
  if (/^\w+:\S/.test(typed)) return 'Put a space after the colon.';
  if (/^\d+[a-z]*$/.test(typed)) return 'If it is part of a number, use a point for decimals, and no commas.';
  return suggest(
    typed,
    known.filter((key) => key !== '$schema'),
  );
}

/** Keys of the user's choosing. */
export function dictionary<Value extends z.ZodType>(
  key: z.ZodType<string>,
  value: Value,
): z.ZodType<Record<string, z.output<Value>>, Record<string, z.input<Value>>> {
  return reader(z.record(z.string(), value), (given, { read, refuse }) => {
    if (given !== null && !isMapping(given)) return refuse(`Expected "name: value" pairs, but got ${show(given)}.`);
    const entries = new Map<string, z.output<Value>>();
    for (const [typed, each] of Object.entries(given ?? {})) {
      const name = read(key, typed, typed);
      if (name !== undefined && entries.has(name)) refuse(`${name} is given twice. Keep one.`, typed);
      entries.set(name ?? typed, read(value, each, typed) as z.output<Value>);
    }
    return Object.fromEntries(entries);
  }) as z.ZodType<Record<string, z.output<Value>>, Record<string, z.input<Value>>>;
}

/** A short form, or the mapping that spells it out. Only the form that was used is complained about. */
export function shortOrFull<Short extends z.ZodType, Full extends z.ZodType>(
  short: Short,
  full: Full,
): z.ZodType<z.output<Short> | z.output<Full>, z.input<Short> | z.input<Full>> {
  return reader(
    z.union([short, full]),
    (value, { read }) => read(isMapping(value) ? full : short, value) as z.output<Short> | z.output<Full>,
  );
}

/** Exactly two values, written as `form` shows. */
export function pair<Item extends z.ZodType>(
  item: Item,
  form: string,
): z.ZodType<[z.output<Item>, z.output<Item>], [z.input<Item>, z.input<Item>]> {
  return reader(z.tuple([item, item]), (value, { read, refuse }) => {
    if (!Array.isArray(value) || value.length !== 2) return refuse(`Expected ${form}, but got ${show(value)}.`);
    return [read(item, value[0], 0), read(item, value[1], 1)];
  }) as z.ZodType<[z.output<Item>, z.output<Item>], [z.input<Item>, z.input<Item>]>;
}
