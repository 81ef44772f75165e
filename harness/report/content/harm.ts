// How much a rider suffered, whatever the expectations said.
import { isTrusted, type Measured, spreadOf } from '../../analysis/compare/spread.js';
import { METRIC_NAMES, METRICS, type MetricName, type RideResult } from '../../model/index.js';
import { checksThePlugin } from './checks.js';
import type { RideSummary } from './matrix.js';
import { figure } from './words.js';

export const HARM_WORDS = ['none', 'slight', 'bad', 'severe'] as const;

export interface Harm {
  /** An index into `HARM_WORDS`. */
  level: number;
  /** The worst that happened besides the gap itself, in a word or two. */
  tag?: string;
}

const HARMS = METRIC_NAMES.flatMap((metric) =>
  METRICS[metric].harm ? { metric, harm: METRICS[metric].harm } : [],
).sort((a, b) => a.harm[0] - b.harm[0]);

/** The gaps above which harm is slight, bad and severe. */
export function gapSteps([ride]: Measured[]): number[] {
  return [2, ride?.game.usualGap ?? 20, 20];
}

/** The page lists only the kinds of a ride's findings. */
type Harmed = Measured & Partial<Pick<RideResult, 'findings'>> & { kinds?: string[] };

/** Of the worst of these rides. */
export function harmOf(rides: Harmed[]): Harm {
  const trusted = rides.filter(isTrusted);
  const worstOf = (metric: MetricName): number =>
    trusted.reduce((worst, ride) => Math.max(worst, harmIn(ride, metric)), 0);
  // While word of a teleport is on its way, the gap is as wide as the teleport is long, and the rider is none the worse.
  const peakLevel = levelOf(worstOf('maxDivergence'), gapSteps(rides));
  const gapLevel = worstOf('handOffs') > 0 ? levelOf(worstOf('finalDivergence'), gapSteps(rides)) : peakLevel;
  let worst: Harm = { level: 0 };
  for (const { metric, harm } of HARMS) {
    const [, steps, tag] = harm;
    const value = worstOf(metric);
    const level = levelOf(value, steps);
    if (level > worst.level) worst = { level, tag: tag.replace('#', figure(metric, value)) };
  }
  if (worst.level >= 2 || worst.level > gapLevel) return { ...worst, level: Math.max(gapLevel, worst.level) };
  if (peakLevel > gapLevel) return { level: gapLevel, tag: 'only in transit' };
  return worstOf('breaks') > 0 ? { level: gapLevel, tag: 'crashed' } : { level: gapLevel };
}

/** As a cell is coloured. Where the rides check what the plugin did, drift is no mark against it. */
export function shownHarmOf(rides: (RideSummary & Harmed)[]): Harm {
  const { level, tag } = rides.some(checksThePlugin) ? ({ level: 0 } as Harm) : harmOf(rides);
  const slowed = rides.filter((ride) => kindsOf(ride).includes('slow-plugin'));
  const rate = spreadOf(slowed, 'achievedTps');
  const slow = slowed[0] && `slow plugin${rate ? `: ${figure('achievedTps', rate.min)} TPS` : ''}`;
  return { level, tag: [tag, slow].filter(Boolean).join(', ') || undefined };
}

function kindsOf({ findings = [], kinds }: Harmed): string[] {
  return kinds ?? findings.map(({ kind }) => kind);
}

/** A boat that is ahead on a course that leads down is lower than the server's, and has not sunk. */
function harmIn(ride: Harmed, metric: MetricName): number {
  return metric === 'maxSink' && !kindsOf(ride).includes('sink') ? 0 : (ride.metrics[metric] ?? 0);
}

function levelOf(value: number, steps: number[]): number {
  return steps.filter((step) => value > step).length;
}
