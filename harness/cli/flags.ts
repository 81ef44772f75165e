import type { z } from 'zod';
import { readOptions } from '../run/given-options.js';

/** Reads what Commander has collected, which is all text. */
export function readFlags<Options>(flags: object, keys: Record<string, z.ZodType>): Options {
  return readOptions(flags, keys, (key) => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`);
}

/** A flag that takes a list may be given more than once. */
export function addToList(items: string, earlier?: string): string {
  return earlier ? `${earlier},${items}` : items;
}
