// What the files in a run's folder are called, and how Wakeline knows its own.
import { createHash } from 'node:crypto';

export const RESULTS_FILE = 'results.json';
/** There while a run writes to the folder. */
export const LOCK_FILE = '.wakeline.lock';
/** The hashes of the files that Wakeline wrote. */
export const WRITTEN_FILE = '.wakeline-files.json';
/** Holds a new run while an earlier one is still in its place. */
export const PENDING_FOLDER = 'pending-run';
export const REPORT_FILES = { html: 'index.html', markdown: 'summary.md', junit: 'junit.xml' } as const;

/** Stands near the top of each report, and is a comment in HTML, Markdown and XML alike. */
export const SIGNATURE = '<!-- Written by Wakeline -->';

export const LOG_SUFFIX = '.wakeline.log';

/** Relative to the run's folder, with forward slashes. */
export function recordingPath(rideId: string): string {
  return `recordings/${fileNameFor(rideId)}.ndjson.gz`;
}

/** Relative to the run's folder. A log that is named this way is cleared when the folder is used again. */
export function logPath(name: string): string {
  return `logs/${fileNameFor(name)}${LOG_SUFFIX}`;
}

// The hash keeps apart what the readable part runs together, such as letter case, and rules out Windows' reserved names.
function fileNameFor(text: string): string {
  const words = text
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const hash = createHash('sha256').update(text, 'utf16le').digest('hex').slice(0, 12);
  return `${words?.join('-').slice(0, 70) ?? 'ride'}-${hash}`;
}
