// Text to look for: a part of a line, or a regular expression between slashes.
import { createRequire } from 'node:module';
import type { RE2JS } from 're2js';
import { grouped, show } from '../input/words.js';
import { messageOf, UsageError } from '../support/errors.js';

export const MAX_PATTERN_LENGTH = 1000;
/** Matching takes at most this many steps for each character of a line. */
const MAX_INSTRUCTIONS = 2000;
const REGEX = /^\/(.+)\/([dgimsuv]*)$/s;
const NOT_LINEAR = /(?<!\\)(?:\\\\)*(?:\(\?[=!]|\\[1-9]|\\k<)/;

export function isRegex(pattern: string): boolean {
  return REGEX.test(pattern);
}

/** What a player reads of a text. */
export function withoutColours(text: string): string {
  return text.replace(/§./gs, '').normalize('NFC');
}

/** Throws a `UsageError` for a regular expression that is wrong, or that could take more than linear time. */
export function compilePattern(pattern: string): (text: string) => boolean {
  const [, source, flags = ''] = REGEX.exec(pattern) ?? [];
  if (source === undefined) return (text) => text.includes(pattern);
  const regex = compileRegex(source, flags, show(pattern));
  return (text) => regex.test(text);
}

function compileRegex(source: string, flags: string, shown: string): RE2JS {
  const engine = (createRequire(import.meta.url)('re2js') as typeof import('re2js')).RE2JS;
  let regex: RE2JS;
  try {
    regex = engine.compile(engine.translateRegExp(new RegExp(source, flags)), engine.LOOKBEHINDS);
  } catch (error) {
    const cause = NOT_LINEAR.test(source)
      ? 'Lookahead and backreferences are not supported, since they could hang a run. Say it without them'
      : messageOf(error).replace(/^Invalid regular expression: .*: |^error parsing regexp: /s, '');
    throw new UsageError(`${shown} is not a regular expression that can be used. ${cause}.`);
  }
  if (regex.programSize() <= MAX_INSTRUCTIONS) return regex;
  throw new UsageError(
    `${shown} is too large once its repetitions are written out: the limit is ${grouped(MAX_INSTRUCTIONS)} steps. Use + or *.`,
  );
}
