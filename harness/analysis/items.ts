// Items that there are more of than in the ride with no fault.
import { entriesOf, type Recording } from '../model/index.js';
import { cutShortAt } from './cut-short.js';
import { findingAt } from './phrases.js';
import type { Reading } from './timeline.js';

const ITEMS_TOLD = 3;

export function readItems(recording: Recording): Reading<'extraItems'> {
  const [counted] = entriesOf(recording, 'items');
  const { calmItems } = recording.header;
  // Steps that were not taken may be the ones that spend an item.
  if (!counted || !calmItems || Number.isFinite(cutShortAt(recording))) {
    return { metrics: { extraItems: null }, findings: [] };
  }
  const extras = Object.entries(counted.counts)
    .map(([item, count]) => ({ item, count, extra: count - (calmItems[item] ?? 0) }))
    .filter(({ extra }) => extra > 0)
    .sort((a, b) => b.extra - a.extra);
  const told = extras
    .slice(0, ITEMS_TOLD)
    .map(({ item, count, extra }) => `${count} of ${item}, where the ride with no fault had ${count - extra}`);
  return {
    metrics: { extraItems: extras[0]?.extra ?? 0 },
    findings: told.length > 0 ? [findingAt(counted.t, 'extra-items', 'harm', `it ended with ${told.join('; ')}.`)] : [],
  };
}
