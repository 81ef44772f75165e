// Turns the text of a flag into its value. Ranges are checked where the API checks them.
import { InvalidArgumentError } from 'commander';
import { parseDuration } from '../input/duration.js';
import { messageOf } from '../support/errors.js';

export function number(text: string): number {
  if (!/^\s*-?\d+(\.\d+)?\s*$/.test(text)) throw new InvalidArgumentError(`Expected a number, not "${text}".`);
  return Number(text);
}

/** A bare number is in milliseconds, as a ping is. */
export function latency(text: string): number {
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : duration(text);
}

export function duration(text: string): number {
  try {
    return parseDuration(text);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

/** Items are separated by commas, and the flag may be given more than once. */
export function listOf<Item>(parse: (text: string) => Item): (text: string, earlier?: Item[]) => Item[] {
  return (text, earlier = []) => [
    ...earlier,
    ...text.split(',').flatMap((item) => (item.trim() ? [parse(item.trim())] : [])),
  ];
}

export function shard(text: string): { index: number; count: number } {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text.trim()) ?? [];
  if (!index || !count) throw new InvalidArgumentError('Expected I/N, such as 2/4.');
  return { index: Number(index), count: Number(count) };
}
