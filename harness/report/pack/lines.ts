// Picks the packets and log lines that a reader would look for.
import type { Entry, Finding, Recording } from '../../model/index.js';
import type { Line } from '../content/page-data.js';

const WINDOW_MS = 2000;
const MAX_MOMENTS = 12;
const NEAREST_PACKETS = 8;
const NEAREST_LOGS = 10;
const MAX_TEXT = 300;

type Spoken = Extract<Entry, { type: 'packet' | 'log' }>;

export function linesAround(findings: Finding[], { entries }: Recording): Line[] {
  const spoken = entries.filter((entry): entry is Spoken => entry.type === 'packet' || entry.type === 'log');
  const logs = spoken.filter(({ type }) => type === 'log');
  // The end of the log is what explains a ride that could not run.
  const kept = new Set(logs.slice(-NEAREST_LOGS));
  const moments = findings
    .toSorted((a, b) => Number(a.severity === 'note') - Number(b.severity === 'note'))
    .flatMap(({ seconds }) => (seconds === undefined ? [] : seconds * 1000));
  for (const moment of [...new Set(moments)].slice(0, MAX_MOMENTS)) {
    const near = spoken
      .filter(({ t }) => Math.abs(t - moment) <= WINDOW_MS)
      .sort((a, b) => Math.abs(a.t - moment) - Math.abs(b.t - moment));
    for (const log of near.filter(({ type }) => type === 'log').slice(0, NEAREST_LOGS)) kept.add(log);
    // A stream of moves must not crowd out the one teleport, so the nearest packet of each name is kept too.
    const names = new Set<string>();
    for (const [rank, packet] of near.filter((entry) => entry.type === 'packet').entries()) {
      if (rank < NEAREST_PACKETS || !names.has(packet.name)) kept.add(packet);
      names.add(packet.name);
    }
  }
  return spoken
    .filter((entry) => kept.has(entry))
    .map((entry) => {
      const text = entry.type === 'log' ? entry.line : `${entry.name} ${entry.text}`;
      return [entry.t / 1000, entry.type, text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text];
    });
}
