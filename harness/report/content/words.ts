// How every report words its figures. Nothing in content/ imports from Node, because the page uses it too.
import {
  LAG_SIDES,
  type Lag,
  METRICS,
  type MetricName,
  partsOf,
  type Results,
  type Spread,
} from '../../model/index.js';

const UNIT_WORDS = { blocks: ' blocks', seconds: ' s', degrees: '°', tps: ' TPS', count: '', share: '' };

export function figure(metric: MetricName, value: number): string {
  const { unit } = METRICS[metric];
  if (unit === 'share') return `${Math.round(value * 100)}%`;
  return value.toFixed(Math.abs(value) >= 99.95 || (unit === 'count' && Number.isInteger(value)) ? 0 : 1);
}

export function range(metric: MetricName, { min, max }: Pick<Spread, 'min' | 'max'>): string {
  const [low, high] = [figure(metric, min), figure(metric, max)];
  return low === high ? low : `${low}–${high}`;
}

export function unitOf(metric: MetricName): string {
  return UNIT_WORDS[METRICS[metric]?.unit] ?? '';
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The server's part first. */
export function lagWords(lag: Lag): string {
  const parts = LAG_SIDES.flatMap((side) => partsOf(lag).filter(({ kind }) => kind.side === side));
  return parts.flatMap(({ kind, value }) => kind.words(value, lag) || []).join(', ') || '20 TPS (no lag)';
}

export function isNoLag(lag: Lag): boolean {
  return lagWords(lag) === lagWords({ tps: 20, latencyMs: 0 });
}

/**
 * The line to paste into a shell. Words are quoted only where they need it.
 * `moved`: a file of the run's folder, and the path that it is to have in the line.
 */
export function rerunCommand(
  { command, commands }: Pick<Results, 'command' | 'commands'>,
  rideId: string,
  moved?: { file: string; to: string },
): string {
  return (commands?.[rideId] ?? [...command, '--ride', rideId])
    .map((word) => (moved && `/${word}`.endsWith(`/${moved.file}`) ? moved.to : word))
    .map(shellWord)
    .join(' ');
}

function shellWord(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  // Double quotes also work in cmd and PowerShell, but a POSIX shell looks inside them for these.
  return /["$`!]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

export function tellLeftOut(scenarios: string[], version: string): string {
  return `Left out, as not for Minecraft ${version}: ${scenarios.join(', ')}.`;
}
