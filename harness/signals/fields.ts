// `with`: what an event's getters must give.
import { toBoolean, toNumber } from '../input/scalars.js';
import { findWord, show, suggest } from '../input/words.js';
import type { FieldType, FieldValue, Signal, WantedField } from '../model/index.js';
import { compilePattern, isRegex, withoutColours } from './pattern.js';

export function fieldsMatcher(wanted: Record<string, WantedField> = {}): (signal: Signal) => boolean {
  const tests = Object.entries(wanted).map(([name, value]) => [name, valueMatcher(value)] as const);
  return ({ fields = {} }) =>
    tests.every(([name, matches]) => {
      const value = fieldOf(fields, name);
      return value !== undefined && matches(value);
    });
}

/** In any letter case, as every key of a scenario. */
export function fieldOf<Value>(fields: Record<string, Value>, name: string): Value | undefined {
  const known = findWord(name, Object.keys(fields));
  return known === undefined ? undefined : fields[known];
}

/** Why no event with these getters could match, as whole sentences. */
export function mistakeInFields(
  event: string,
  wanted: Record<string, WantedField>,
  types: Record<string, FieldType>,
): string | undefined {
  const names = Object.keys(types);
  const mistakes = Object.entries(wanted).map(([name, value]) => {
    const type = fieldOf(types, name);
    if (type) return mistakeInValue(`${name} of ${event}`, value, type);
    const fix = names.length > 0 ? suggest(name, names) : 'It has none that does.';
    return `${event} has no getter for ${name} that gives a number, text, flag or enum. ${fix}`;
  });
  return mistakes.find(Boolean);
}

function mistakeInValue(what: string, value: WantedField, type: FieldType): string | undefined {
  if (Array.isArray(value)) return type === 'number' ? undefined : `${what} is no number, so it takes no range.`;
  if (type === 'number' && toNumber(value) === undefined) return `${what} is a number, and ${show(value)} is none.`;
  if (type === 'flag' && toBoolean(value) === undefined) return `${what} is true or false, and not ${show(value)}.`;
  if (!Array.isArray(type) || type.some((constant) => valueMatcher(value)({ constant }))) return undefined;
  return `${what} is never ${show(value)}. ${suggest(value, type, `It is an enum, such as ${type[0]}.`)}`;
}

function valueMatcher(wanted: WantedField): (value: FieldValue) => boolean {
  if (Array.isArray(wanted)) return (value) => typeof value === 'number' && value >= wanted[0] && value <= wanted[1];
  const hasText = compilePattern(wanted);
  return (value) => {
    if (typeof value === 'number') return value === toNumber(wanted);
    if (typeof value === 'boolean') return value === toBoolean(wanted);
    if (typeof value === 'string') return hasText(withoutColours(value));
    return isRegex(wanted) ? hasText(value.constant) : findWord(wanted, [value.constant]) !== undefined;
  };
}
