// Which unmet bounds the machine's lateness could explain. docs/metrics.md states the rule.
import {
  type Check,
  entriesOf,
  type Finding,
  horizontalDistance,
  METRICS,
  type MetricName,
  type Recording,
} from '../model/index.js';
import { type Measurement, measure } from './measure.js';
import { freezesIn } from './pauses.js';
import { peak, type Timeline } from './timeline.js';

/** Once the instruments are too far off, a figure must miss its limit by this many times what they account for. */
const SAFETY = 2;
/** A player who sprints and jumps covers this many blocks in a tick. */
const STRIDE_ON_FOOT = 0.36;
/** Counts and peaks, which the rest of a ride can only raise. */
const ONLY_RISE: MetricName[] = [
  ...(['maxDivergence', 'interference', 'observerError', 'maxSink', 'viewKick', 'unseatedSeconds'] as const),
  ...([
    'jumps',
    'maxJump',
    'setbacks',
    'snapBacks',
    'maxSnapBack',
    'haltedSeconds',
    'handOffs',
    'wallTouches',
  ] as const),
  ...(['breaks', 'phantomBreaks', 'preventedBreaks', 'forcedDismounts', 'halfUnsits', 'lostExits'] as const),
];

/** A distance that misses its limit by less than the boat travels while the clocks were off proves nothing. */
export function isNearMiss({ metric, value, limit }: Check, { instruments, timeline }: Measurement): boolean {
  if (METRICS[metric].unit !== 'blocks' || value === null || instruments.noiseMs === 0) return false;
  return Math.abs(value - limit) <= (instruments.noiseMs * topStride(timeline)) / timeline.recording.header.tickMs;
}

export function tellNearMisses(misses: Check[], { instruments: { noiseMs } }: Measurement): Finding[] {
  if (misses.length === 0) return [];
  const names = misses.map(({ metric, value, limit }) => `${metric} (${value} against ${limit})`).join(' and ');
  const message = `The throttle and the rider's clock were off by ${noiseMs.toFixed(0)} ms, enough to explain ${names}.`;
  return [{ kind: 'instrument', severity: 'failure', message }];
}

/** For a ride whose instruments were too far off from `trustedUntilMs` on: tells whether a bound is unmet all the same. */
export function beyondLatenessTest(whole: Measurement, trustedUntilMs: number): (check: Check) => boolean {
  let before: Measurement | undefined;
  const hadFailed = (check: Check): boolean => {
    const { metric, bound, limit } = check;
    if (bound !== 'atMost' || !ONLY_RISE.includes(metric)) return false;
    const { header, entries } = whole.timeline.recording;
    before ??= measure({ header, entries: entries.filter(({ t }) => t < trustedUntilMs) });
    const value = before.metrics[metric];
    return value !== null && value > limit && !isNearMiss({ ...check, value }, before);
  };
  return (check) =>
    check.value !== null && (Math.abs(check.value - check.limit) > marginOf(check, whole) || hadFailed(check));
}

/** The most by which the lateness could have moved the figure. */
function marginOf({ metric, bound }: Check, { instruments, timeline, metrics }: Measurement): number {
  const { recording, spanEnd } = timeline;
  const { tickMs } = recording.header;
  const slipMs = SAFETY * instruments.slipMs;
  if (metric === 'achievedTps') return (slipMs / Math.max(1, spanEnd)) * (1000 / tickMs);
  // A boat falls at any speed. And one that broke, or was turned back, may have got any distance less far.
  const wasStopped = bound === 'atLeast' && Boolean(metrics.breaks || metrics.setbacks);
  if (METRICS[metric].unit !== 'blocks' || metric === 'maxSink' || wasStopped) return Number.POSITIVE_INFINITY;
  // A little lateness may be what made a pause too long for the server, which then takes back all of its moves.
  const refusedMs = metrics.setbacks || metrics.snapBacks ? SAFETY * pausedMs(recording) : 0;
  const teleport = peak(entriesOf(recording, 'handOff'), ({ from, to }) => horizontalDistance(from, to))?.value ?? 0;
  return ((slipMs + refusedMs) * Math.max(STRIDE_ON_FOOT, topStride(timeline))) / tickMs + teleport;
}

function pausedMs(recording: Recording): number {
  const { stalls = [], hitches = [] } = recording.header.lag;
  return [...freezesIn(recording), ...stalls, ...hitches].reduce((sum, { forMs }) => sum + forMs, 0);
}

/** In blocks a tick. */
function topStride({ span }: Timeline): number {
  const strides = span.map(({ shown: { free } }, index) => {
    const before = span[index - 1]?.shown.free;
    return free && before ? horizontalDistance(free, before) : 0;
  });
  return peak(strides, (stride) => stride)?.value ?? 0;
}
