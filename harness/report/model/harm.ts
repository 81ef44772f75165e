// How much a rider suffered, whatever the expectations said. Colour follows this.
import { isTrusted, type Measured } from '../../analysis/compare/spread.js';
import type { MetricName } from '../../analysis/types.js';
import { figure } from './words.js';

export const HARM_WORDS = ['none', 'slight', 'bad', 'severe'] as const;

export interface Harm {
  /** An index into `HARM_WORDS`. */
  level: number;
  /** The worst that happened besides the gap itself, in a word or two. */
  tag?: string;
}

/** With no lag and no plugin the gap reaches 6.6 blocks, so only more than that counts as bad. */
export const GAP_STEPS = [2, 7, 20];

/** The values above which harm is slight, bad and severe. Of two equal harms, the earlier is named. */
const HARMS: [MetricName, steps: number[], tag: (figure: string) => string][] = [
  ['phantomBreaks', [0, 0, 0], () => 'phantom break'],
  ['halfUnsits', [0, 0, 0], () => 'seat mix-up'],
  ['forcedDismounts', [0, 0, 0], () => 'thrown out'],
  ['boatsLeft', [1, 1], () => 'doubled boat'],
  ['missedBreaks', [0, 0], () => 'missed break'],
  ['maxSink', [0.5, 1, 3], (blocks) => `sank ${blocks}`],
  ['lostHits', [0.05, 0.25, 0.5], (share) => `${share} of hits lost`],
  ['maxJump', [1, 3, 10], (blocks) => `jump of ${blocks}`],
  // About a block of it is the game's own offset.
  ['ejectError', [3, 8, 21], (blocks) => `landed ${blocks} off`],
  ['viewKick', [1, 15, 60], (degrees) => `view kick ${degrees}°`],
  ['unseatedSeconds', [0.25, 2], (seconds) => `unseated ${seconds} s`],
  ['interference', [7, 20], (blocks) => `pulled ${blocks} off`],
];

/** Of the worst of these rides. */
export function harmOf(rides: Measured[]): Harm {
  const trusted = rides.filter(isTrusted);
  const worstOf = (metric: MetricName): number =>
    trusted.reduce((worst, { metrics }) => Math.max(worst, metrics[metric] ?? 0), 0);
  // While word of a teleport is on its way, the gap is as wide as the teleport is long, and the rider is none the worse.
  const peakLevel = levelOf(worstOf('maxDivergence'), GAP_STEPS);
  const gapLevel = worstOf('handOffs') > 0 ? levelOf(worstOf('finalDivergence'), GAP_STEPS) : peakLevel;
  let worst: Harm = { level: 0 };
  for (const [metric, steps, tag] of HARMS) {
    const value = worstOf(metric);
    const level = levelOf(value, steps);
    if (level > worst.level) worst = { level, tag: tag(figure(metric, value)) };
  }
  if (worst.level >= 2 || worst.level > gapLevel) return { ...worst, level: Math.max(gapLevel, worst.level) };
  if (peakLevel > gapLevel) return { level: gapLevel, tag: 'only in transit' };
  return worstOf('breaks') > 0 ? { level: gapLevel, tag: 'crashed' } : { level: gapLevel };
}

function levelOf(value: number, steps: number[]): number {
  return steps.filter((step) => value > step).length;
}
