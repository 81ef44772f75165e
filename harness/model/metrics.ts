// Every metric, in the order that reports show them. analysis/ measures them, and docs/metrics.md defines them.

/** The least that a mean must move for a comparison to count it: an amount, and a share of the smaller side. */
export type Floor = [amount: number, share: number];

export interface Metric {
  unit: 'blocks' | 'count' | 'seconds' | 'degrees' | 'share' | 'tps';
  label: string;
  meaning: string;
  /** The kinds of finding that hold the moment behind it. */
  findings?: string[];
  /** Why a ride may have no value. */
  nullIf?: string;
  /** More of it is no harm, so `atLeast` on it is no control. */
  harmless?: true;
  /**
   * Only a metric of which more is worse has floors. A single repeat has no spread of its own, so `noisy` covers what
   * identical rides do on the wall clock. `long` is for a noisy ride that meets the server's routine teleport.
   */
  floors?: { repeatable: Floor; noisy: Floor; long?: Floor };
  /** The values above which harm is slight, bad and severe. Of two equal harms, the lower `rank` is named. */
  harm?: [rank: number, steps: number[], tag: string];
}

const ANY: Metric['floors'] = { repeatable: [0, 0], noisy: [0, 0] };
const PEAK: Metric['floors'] = { repeatable: [0.5, 0.05], noisy: [2.5, 0.15], long: [7.5, 0.25] };
const GAP = { findings: ['divergence'], floors: PEAK };
const SEAT_FINDINGS = ['half-unsit', 'double-crossing'];
const JUMP_FINDINGS = ['jump', 'setback'];
const NO_WALK = 'the rider never walked';
const NO_SHOT = 'no onlooker fired a well-aimed shot';

function metric(unit: Metric['unit'], label: string, meaning: string, more: Partial<Metric> = {}): Metric {
  return { unit, label, meaning, ...more };
}

export const METRICS = {
  maxDivergence: metric(
    'blocks',
    'largest gap',
    'between the boat that the rider sees and the boat on the server',
    GAP,
  ),
  meanDivergence: metric('blocks', 'mean gap', 'the same gap, averaged over the ride', {
    ...GAP,
    floors: { repeatable: [0.25, 0.05], noisy: [1, 0.1], long: [3.5, 0.25] },
  }),
  p95Divergence: metric('blocks', 'gap, 95th percentile', 'the gap was smaller for 95% of the ride', GAP),
  finalDivergence: metric('blocks', 'final gap', 'when the ride ended', GAP),
  recoveryDivergence: metric('blocks', 'gap after recovery', 'once the lag had passed', {
    findings: ['recovery'],
    nullIf: 'no freeze ended a second or more before the ride did',
    floors: PEAK,
  }),
  ejectError: metric(
    'blocks',
    'landing error',
    'from where the rider left the boat to where they ended up; about 1 block is normal',
    {
      findings: ['eject'],
      nullIf: 'the rider never left the boat',
      floors: PEAK,
      harm: [9, [3, 8, 21], 'landed # off'],
    },
  ),
  exitPull: metric('blocks', 'pull at the exit', 'from where the rider last saw their boat to where they ended up', {
    findings: ['eject'],
    nullIf: 'the rider never left the boat',
    floors: PEAK,
  }),
  lostExits: metric('count', 'lost exits', 'taps of sneak that the server never acted on', {
    findings: ['lost-exit'],
    floors: ANY,
    harm: [5.1, [0, 0], 'lost exit'],
  }),
  jumps: metric('count', 'jumps', 'times that the server moved the rider’s boat at once', {
    findings: JUMP_FINDINGS,
    floors: { repeatable: [0, 0.1], noisy: [2, 0.35] },
  }),
  setbacks: metric('count', 'setbacks', 'of those, the times that it did so by refusing the rider’s moves', {
    findings: ['setback'],
    floors: { repeatable: [0, 0.1], noisy: [1, 0.35] },
  }),
  maxJump: metric('blocks', 'largest jump', 'of all the jumps', {
    findings: JUMP_FINDINGS,
    floors: PEAK,
    harm: [8, [1, 3, 10], 'jump of #'],
  }),
  snapBacks: metric('count', 'snap-backs on foot', 'times that the server put the walking rider back on their way', {
    findings: ['snap-back'],
    nullIf: NO_WALK,
    floors: { repeatable: [0, 0.1], noisy: [1, 0.35] },
  }),
  maxSnapBack: metric('blocks', 'largest snap-back', 'of all the snap-backs on foot', {
    findings: ['snap-back'],
    nullIf: NO_WALK,
    floors: PEAK,
    harm: [8.1, [1, 3, 10], 'snapped back #'],
  }),
  breaks: metric('count', 'breaks', 'the server broke the boat', {
    findings: ['phantom-break', 'break'],
    harmless: true,
    floors: ANY,
  }),
  phantomBreaks: metric('count', 'phantom breaks', 'the boat broke on something that the rider never came near', {
    findings: ['phantom-break'],
    floors: ANY,
    harm: [1, [0, 0, 0], 'phantom break'],
  }),
  missedBreaks: metric('count', 'missed breaks', 'the rider crashed, and the server’s boat never did', {
    findings: ['missed-break'],
    floors: ANY,
    harm: [5, [0, 0], 'missed break'],
  }),
  preventedBreaks: metric('count', 'prevented breaks', 'the boat crashed, and a plugin kept it whole', {
    findings: ['prevented-break'],
    harmless: true,
  }),
  breakDelay: metric('seconds', 'break delay', 'from the crash that the rider saw to the break', {
    findings: ['break'],
    nullIf: 'the two boats did not both crash on the same thing',
    floors: { repeatable: [0.1, 0.05], noisy: [0.5, 0.15] },
  }),
  interference: metric('blocks', 'interference', 'how far the server pulled the boat from where the rider steered it', {
    findings: ['interference'],
    nullIf: 'the ride had a hand-off',
    floors: PEAK,
    harm: [12, [7, 20], 'pulled # off'],
  }),
  forcedDismounts: metric('count', 'forced dismounts', 'the rider was put out of the boat unasked', {
    findings: ['forced-dismount'],
    floors: ANY,
    harm: [3, [0, 0, 0], 'thrown out'],
  }),
  halfUnsits: metric(
    'count',
    'seat mix-ups',
    'for over 2 s, rider and server disagreed on whether the rider was in the boat',
    { findings: SEAT_FINDINGS, floors: ANY, harm: [2, [0, 0, 0], 'seat mix-up'] },
  ),
  unseatedSeconds: metric('seconds', 'seat in dispute', 'all the time for which they disagreed on that', {
    findings: SEAT_FINDINGS,
    floors: { repeatable: [0.1, 0.05], noisy: [0.5, 0.25] },
    harm: [11, [0.25, 2], 'unseated # s'],
  }),
  viewKick: metric('degrees', 'view kick', 'how far the server turned the rider’s head', {
    findings: ['view-kick'],
    floors: { repeatable: [1, 0.05], noisy: [5, 0.25] },
    harm: [10, [1, 15, 60], 'view kick #°'],
  }),
  maxSink: metric('blocks', 'sinking', 'how far the rider’s boat fell below the server’s', {
    findings: ['sink', 'lower'],
    floors: { repeatable: [0.25, 0.05], noisy: [1, 0.5] },
    harm: [6, [0.5, 1, 3], 'sank #'],
  }),
  haltedSeconds: metric('seconds', 'time halted', 'for which the rider’s boat stood in a chunk that they lacked', {
    findings: ['halt'],
    floors: { repeatable: [0.1, 0.05], noisy: [0.5, 0.25] },
    harm: [11.1, [0, 1], 'halted # s'],
  }),
  undoneTeleports: metric('count', 'undone teleports', 'the server’s boat went back to where the rider drove it', {
    findings: ['undone-teleport'],
    floors: ANY,
    harm: [5.2, [0, 0], 'teleport undone'],
  }),
  observerError: metric(
    'blocks',
    'onlooker’s gap',
    'between the boat that an onlooker sees and the boat on the server',
    { nullIf: 'no onlooker saw the boat', floors: PEAK },
  ),
  lostHits: metric('share', 'lost hits', 'well-aimed shots that miss, because the boat was not where it was drawn', {
    findings: ['lost-hit'],
    nullIf: NO_SHOT,
    floors: { repeatable: [0.05, 0], noisy: [0.2, 0] },
    harm: [7, [0.05, 0.25, 0.5], '# of hits lost'],
  }),
  rewoundHits: metric('share', 'hits after rewind', 'well-aimed shots that hit if judged by what the onlooker saw', {
    nullIf: NO_SHOT,
    harmless: true,
  }),
  wallTouches: metric(
    'count',
    'wall touches',
    'times that the rider’s boat ran into a block, or began to scrape along one',
    {
      findings: ['wall-touch'],
      nullIf: 'the release that rode it did not record touches',
      harmless: true,
    },
  ),
  distance: metric('blocks', 'distance', 'that the rider travelled', { harmless: true }),
  boatsLeft: metric('count', 'boats left', 'when the ride ended', {
    harmless: true,
    floors: ANY,
    harm: [4, [1, 1], 'doubled boat'],
  }),
  extraItems: metric('count', 'extra items', 'the most of any item beyond what the ride with no fault ended with', {
    findings: ['extra-items'],
    nullIf: 'this ride or the one with no fault did not get as far as counting its items',
    floors: ANY,
    harm: [4.1, [0, 0, 0], 'doubled items'],
  }),
  achievedTps: metric('tps', 'server speed', 'ticks a second that the server made; 20 is full speed', {
    nullIf: 'the steps took no time',
    harmless: true,
  }),
  handOffs: metric('count', 'hand-offs', 'teleports and region crossings', { harmless: true }),
};

export type MetricName = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];

/** `null` where a metric does not apply to the ride. */
export type Metrics = Record<MetricName, number | null>;
