import { type Entry, MAX_RECORDING_BYTES } from '../model/index.js';

/** Fewer entries than this can't reach the limit, since the long kinds have limits of their own. */
const SAFE_ENTRIES = 200_000;
/** For the header, which holds a scenario of at most 2 MiB. */
const HEADER_BYTES = 16 * 2 ** 20;

/** A recording that would be too large to open again ends early, with an error that says so. */
export function withinSizeLimit(entries: Entry[], limit = MAX_RECORDING_BYTES - HEADER_BYTES): Entry[] {
  if (entries.length < SAFE_ENTRIES) return entries;
  let bytes = 0;
  const over = entries.findIndex((entry) => {
    bytes += Buffer.byteLength(JSON.stringify(entry)) + 1;
    return bytes > limit;
  });
  if (over < 0) return entries;
  const { t } = entries[over] as Entry;
  const message =
    `The recording reached its limit of ${MAX_RECORDING_BYTES / 2 ** 20} MiB after ${Math.round(t / 1000)} s, and ` +
    'the rest was left out. Shorten the ride, or use fewer onlookers.';
  return [...entries.slice(0, over), { type: 'fault', t, fault: 'error', message }];
}
