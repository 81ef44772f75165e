// The plugins' background tasks and storage calls, as the page shows them.
import { entriesOf, type Recording } from '../../model/index.js';
import type { ShownWork } from '../content/page-data.js';
import { delayWords } from './faults.js';

const MAX_TEXT = 200;

export function workIn(recording: Recording): ShownWork[] {
  const short = (text: string): string => (text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text);
  return entriesOf(recording, 'work').map((work) => ({
    seconds: work.t / 1000,
    kind: work.kind,
    what: short(work.what),
    site: short(work.site),
    thread: short(work.thread),
    isOthers: work.isOthers,
    delay: work.heldMs === undefined ? undefined : { until: (work.t + work.heldMs) / 1000, words: delayWords(work) },
  }));
}
