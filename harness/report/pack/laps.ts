import { type Recording, signalsOf } from '../../model/index.js';
import type { Crossing } from '../content/page-data.js';

const MAX_CROSSINGS = 2000;

/** Of the first rider, or of the other rider of that name. */
export function crossingsIn(whole: Recording, name?: string): Crossing[] {
  const others = new Set<unknown>(whole.header.scenario.riders?.map(({ rider }) => rider.name));
  return signalsOf(whole)
    .filter(({ kind, rider }) => kind === 'line' && (name ? rider === name : !others.has(rider)))
    .slice(0, MAX_CROSSINGS)
    .map(({ t, text, lapMs }) => ({ seconds: t / 1000, line: text, lapSeconds: lapMs && lapMs / 1000 }));
}
