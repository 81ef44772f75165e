// Readers of single values.
import { z } from 'zod';
import { list } from './collections.js';
import { formatDuration, parseDuration } from './duration.js';
import { reader, refine } from './reader.js';
import { findWord, grouped, listOr, show, suggest } from './words.js';

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const TRUE = /^(true|yes|on)$/i;
const FALSE = /^(false|no|off)$/i;

export function toNumber(value: unknown): number | undefined {
  const typed = typeof value === 'string' ? value.trim().replace(/^[\u2212\u2013]/, '-') : '';
  const number = NUMBER.test(typed) ? Number(typed) : value;
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return typeof number === 'number' && Number.isFinite(number) ? number + 0 : undefined;
}

export function toBoolean(value: unknown): boolean | undefined {
  const typed = isScalar(value) ? String(value).trim() : '';
  if (TRUE.test(typed)) return true;
  return FALSE.test(typed) ? false : undefined;
}

export function isScalar(value: unknown): value is string | number | boolean {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
}

export function number(min: number, max: number): z.ZodType<number, number> {
  return bounded(z.number().min(min).max(max), `a number from ${grouped(min)} to ${grouped(max)}`);
}

export function whole(min: number, max: number): z.ZodType<number, number> {
  return bounded(z.int().min(min).max(max), `a whole number from ${grouped(min)} to ${grouped(max)}`);
}

export function bounded(form: z.ZodType<number, number>, expected: string): z.ZodType<number, number> {
  return reader(form, (value, { refuse }) => {
    const fix =
      typeof value === 'string' && /^-?\d+,\d+$/.test(value) ? ' Use a point for decimals, and no commas.' : '';
    return form.safeParse(toNumber(value)).data ?? refuse(`Expected ${expected}, but got ${show(value)}.${fix}`);
  });
}

export const flag = reader(
  z.boolean(),
  (value, { refuse }) => toBoolean(value) ?? refuse(`Expected true or false, but got ${show(value)}.`),
);

export function duration(minMs: number, maxMs: number): z.ZodType<number, string> {
  return reader(z.string().regex(/^(0|[\d.].*[A-Za-z])$/), (value, { refuse }) => {
    if (!isScalar(value)) return refuse(`Expected a duration such as 5s or 150ms, but got ${show(value)}.`);
    const ms = parseDuration(String(value));
    if (ms >= minMs && ms <= maxMs) return ms;
    return refuse(
      `Expected a duration from ${formatDuration(minMs)} to ${formatDuration(maxMs)}, but got ${show(value)}.`,
    );
  });
}

export function choice<const Word extends string>(what: string, words: readonly Word[]): z.ZodType<Word, Word> {
  return reader(z.enum(words), (value, { refuse }) => {
    if (!isScalar(value)) return refuse(`Expected ${listOr(words)}, but got ${show(value)}.`);
    return findWord(String(value), words) ?? refuse(`Unknown ${what} ${show(value)}. ${suggest(String(value), words)}`);
  }) as z.ZodType<Word, Word>;
}

/** Any text, or none. */
export const prose = reader(z.string(), (value, { refuse }) => {
  if (value === null) return '';
  return isScalar(value) ? String(value).trim() : refuse(`Expected text, but got ${show(value)}. Put it in quotes.`);
});

export const line = refine(prose, (text, { refuse }) => {
  if (text === '') return refuse('This is empty. Give it a value, or remove it.');
  if (!/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(text)) return text;
  return refuse(`Expected one line with no control characters, but got ${show(text)}.`);
});

/** A slash is how a player would type it, and no part of the command. */
export const command = refine(
  line,
  (text, { refuse }) => text.replace(/^\/\s*/, '') || refuse('The command is empty. Write it after the slash.'),
);

export const playerName = refine(line, (name, { refuse }) =>
  /^\w{3,16}$/.test(name) ? name : refuse(`A player's name has 3 to 16 of A-Z, a-z, 0-9 and _, but got ${show(name)}.`),
);

export const permissions = list(
  refine(line, (node, { refuse }) =>
    /[\s,]/.test(node) ? refuse(`${show(node)} is not one permission. Write several as [a.b, c.d].`) : node,
  ),
);
