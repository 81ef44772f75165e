// From the moment that a rider touches what their physics lacks, they no longer stand for a real client.
import { entriesOf, type Finding, type Recording } from '../model/index.js';
import { findingAt } from './phrases.js';

export interface Unmodelled {
  doubts: Finding[];
  /** What had been settled before this still holds. */
  sinceMs: number;
}

export function readUnmodelled(recording: Recording): Unmodelled {
  const touches = entriesOf(recording, 'unmodelled');
  return {
    doubts: touches.map(({ t, what, at }) => {
      const words = `the rider touched ${what}. Wakeline does not model that, so a real client may have moved otherwise.`;
      return findingAt(Math.max(0, t), 'unmodelled', 'failure', words, { shown: at });
    }),
    sinceMs: touches[0]?.t ?? Number.POSITIVE_INFINITY,
  };
}
