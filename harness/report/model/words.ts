// How every report words its figures. Nothing in model/ imports from Node, because the page uses it too.
import type { Spread } from '../../analysis/compare/types.js';
import { METRIC_UNITS, type MetricName } from '../../analysis/types.js';
import type { Lag, Spell } from '../../lag/types.js';
import type { ServerInfo } from '../../servers/types.js';

export const METRIC_WORDS: Record<MetricName, [label: string, meaning: string]> = {
  maxDivergence: ['largest gap', 'between the boat that the rider sees and the boat on the server'],
  meanDivergence: ['mean gap', 'the same gap, averaged over the ride'],
  p95Divergence: ['gap, 95th percentile', 'the gap was smaller for 95% of the ride'],
  finalDivergence: ['final gap', 'when the ride ended'],
  recoveryDivergence: ['gap after recovery', 'once the lag had passed'],
  ejectError: ['landing error', 'from where the rider left the boat to where they ended up; about 1 block is normal'],
  jumps: ['jumps', 'times that the server moved the rider’s boat at once'],
  maxJump: ['largest jump', 'of those moves'],
  breaks: ['breaks', 'the server broke the boat'],
  phantomBreaks: ['phantom breaks', 'the boat broke on something that the rider never came near'],
  missedBreaks: ['missed breaks', 'the rider crashed, and the server’s boat never did'],
  preventedBreaks: ['prevented breaks', 'the boat crashed, and a plugin kept it whole'],
  breakDelay: ['break delay', 'from the crash that the rider saw to the break'],
  interference: ['interference', 'how far the server pulled the boat from where the rider steered it'],
  forcedDismounts: ['forced dismounts', 'the rider was put out of the boat unasked'],
  halfUnsits: ['seat mix-ups', 'for over 2 s, rider and server disagreed on whether the rider was in the boat'],
  unseatedSeconds: ['seat in dispute', 'all the time for which they disagreed on that'],
  viewKick: ['view kick', 'how far the server turned the rider’s head'],
  maxSink: ['sinking', 'how far the rider’s boat fell below the server’s'],
  observerError: ['onlooker’s gap', 'between the boat that an onlooker sees and the boat on the server'],
  lostHits: ['lost hits', 'well-aimed shots that miss, because the boat was not where it was drawn'],
  rewoundHits: ['hits after rewind', 'well-aimed shots that hit if judged by what the onlooker saw'],
  distance: ['distance', 'that the rider travelled'],
  boatsLeft: ['boats left', 'when the ride ended'],
  achievedTps: ['server speed', 'ticks a second that the server made; 20 is full speed'],
  handOffs: ['hand-offs', 'teleports and region crossings'],
};

const UNIT_WORDS = { blocks: ' blocks', seconds: ' s', degrees: '°', tps: ' TPS', count: '', share: '' };

export function figure(metric: MetricName, value: number): string {
  const unit = METRIC_UNITS[metric];
  if (unit === 'share') return `${Math.round(value * 100)}%`;
  return value.toFixed(Math.abs(value) >= 99.95 || (unit === 'count' && Number.isInteger(value)) ? 0 : 1);
}

export function range(metric: MetricName, { min, max }: Pick<Spread, 'min' | 'max'>): string {
  const [low, high] = [figure(metric, min), figure(metric, max)];
  return low === high ? low : `${low}–${high}`;
}

export function unitOf(metric: MetricName): string {
  return UNIT_WORDS[METRIC_UNITS[metric]] ?? '';
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function serverWords({ kind, version, brand }: ServerInfo): string {
  if (kind === 'embedded') return `the embedded server, a model of Spigot ${version}`;
  return `a real server (${kind}): ${brand}, Minecraft ${version}`;
}

export function lagWords(lag: Lag): string {
  const { tps, ramp, spikes, ticks, entitiesEvery = 1, latencyMs, jitterMs } = lag;
  const speed = ramp ? `${tps}→${ramp.to} TPS over ${seconds(ramp.overMs)}` : `${tps} TPS`;
  const parts = [
    ticks && `ticks of ${ticks.name}`,
    spikes && `spikes every ${seconds(spikes.everyMs)}`,
    spellWords(lag.freezes, 'freeze'),
    entitiesEvery > 1 && `boats on 1 tick in ${entitiesEvery}`,
    (latencyMs || jitterMs) && `${latencyMs}${jitterMs ? `±${jitterMs}` : ''} ms latency`,
    spellWords(lag.stalls, 'network stall'),
  ].filter(Boolean);
  if (tps === 20 && !ramp) return parts.length === 0 ? '20 TPS (no lag)' : parts.join(', ');
  return [speed, ...parts].join(', ');
}

export function isNoLag(lag: Lag): boolean {
  return lagWords(lag) === lagWords({ tps: 20, latencyMs: 0 });
}

/** The line to paste into a shell. Words are quoted only where they need it. */
export function rerunCommand(command: string[], rideId: string): string {
  return [...command, '--ride', rideId].map(shellWord).join(' ');
}

function shellWord(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  // Double quotes also work in cmd and PowerShell, but a POSIX shell looks inside them for these.
  return /["$`!]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

function spellWords(spells: Spell[] | undefined, noun: string): string | undefined {
  const [first, ...rest] = spells ?? [];
  return first && (rest.length > 0 ? counted(rest.length + 1, noun) : `${seconds(first.forMs)} ${noun}`);
}

function seconds(ms: number): string {
  return `${Number((ms / 1000).toFixed(2))} s`;
}
