import { type Entry, MAX_RECORDING_BYTES } from '../model/index.js';

/** Fewer entries than this can't reach the limit, since the long kinds have limits of their own. */
const SAFE_ENTRIES = 200_000;
/** For the header, which holds a scenario of at most 2 MiB. */
const HEADER_BYTES = 16 * 2 ** 20;

/**
 * Packets are recorded only to be read beside a finding, and in 1.8 every rider gets some for every boat. So they are
 * what goes first, the other riders' before the first rider's.
 */
const EXPENDABLE = [
  (entry: Entry): boolean => entry.type === 'other' && entry.entry.type === 'packet',
  (entry: Entry): boolean => entry.type === 'packet',
];

/** A recording that would be too large to open again loses its packets. If that is not enough it ends early, with an error. */
export function withinSizeLimit(all: Entry[], limit = MAX_RECORDING_BYTES - HEADER_BYTES): Entry[] {
  if (all.length < SAFE_ENTRIES) return all;
  let entries = all;
  let over = firstBeyond(limit, entries);
  for (const isExpendable of EXPENDABLE) {
    if (over < 0) break;
    entries = entries.filter((entry) => !isExpendable(entry));
    over = firstBeyond(limit, entries);
  }
  if (over < 0) return entries;
  const { t } = entries[over] as Entry;
  const message =
    `The recording reached its limit of ${MAX_RECORDING_BYTES / 2 ** 20} MiB after ${Math.round(t / 1000)} s, and ` +
    'the rest was left out. Shorten the ride, or use fewer riders or onlookers.';
  return [...entries.slice(0, over), { type: 'fault', t, fault: 'error', message }];
}

function firstBeyond(limit: number, entries: Entry[]): number {
  let bytes = 0;
  return entries.findIndex((entry) => {
    bytes += Buffer.byteLength(JSON.stringify(entry)) + 1;
    return bytes > limit;
  });
}
