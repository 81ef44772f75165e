// Matching what was typed against what is known, and quoting it back.
import { distance } from 'fastest-levenshtein';

/** `viewDistance`, `View Distance` and `view-distance` are one key. */
export function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

export function findWord<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
  const folded = fold(typed);
  return known.find((word) => word === typed) ?? known.find((word) => fold(word) === folded);
}

/** The known word that `typed` is most likely a slip for. */
export function nearMiss(typed: string, known: readonly string[]): string | undefined {
  const folded = fold(typed);
  const letters = (word: string): string => [...word].sort().join('');
  const slips = (word: string): number => {
    const edits = distance(folded, word);
    // Two swapped letters are one slip.
    return edits === 2 && letters(word) === letters(folded) ? 1 : edits;
  };
  return known
    .map((word) => ({ word, slips: slips(fold(word)) }))
    .filter(({ word, slips }) => slips <= (word.length > 5 ? 2 : 1))
    .sort((a, b) => a.slips - b.slips)[0]?.word;
}

/** A sentence with the likely fix: a near miss, else words that contain it or that it contains, else the choices. */
export function suggest(typed: string, known: readonly string[], otherwise = `Use ${listOr(known)}.`): string {
  const near = nearMiss(typed, known);
  if (near) return `Did you mean ${near}?`;
  const folded = fold(typed);
  const related = known.filter(
    (word) => Math.min(word.length, folded.length) > 2 && (fold(word).includes(folded) || folded.includes(fold(word))),
  );
  return related.length > 0 ? `Did you mean ${listOr(related.slice(0, 5))}?` : otherwise;
}

export function listOr(words: readonly (string | number)[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

/** Short, on one line, and with no control characters for the terminal to obey. */
export function show(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object') return 'keys and values';
  if (typeof value !== 'string') return String(value);
  if (/^-?\d{1,20}(\.\d{1,20})?$/.test(value)) return value;
  return printable(JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}...` : value));
}

export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function grouped(count: number): string {
  return count.toLocaleString('en-US');
}
