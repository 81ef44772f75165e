// How far the shown boat is from the server's, and from a boat that nobody interferes with.
import { entriesOf, type Finding, horizontalDistance, type Point, type Recording } from '../model/index.js';
import { transitTest } from './asked-for.js';
import { firstAtOrAfter } from './in-time.js';
import { freezesIn, slowestTickMs } from './pauses.js';
import { blocks, findingAt } from './phrases.js';
import { RECOVERY_MS } from './thresholds.js';
import { type Moment, peak, type Reading, type Timeline } from './timeline.js';

const FELT_SINK_BLOCKS = 1;

interface Pair {
  t: number;
  shown: Point;
  held: Point;
  apart: number;
  unsent: boolean;
}

type Names =
  | 'meanDivergence'
  | 'p95Divergence'
  | 'maxDivergence'
  | 'finalDivergence'
  | 'recoveryDivergence'
  | 'interference'
  | 'maxSink';

export function readDivergence({ recording, span }: Timeline): Reading<Names> {
  const { usualGap, driverMovesBoat } = recording.header.game;
  const isInTransit = transitTest(recording, recording.header.lag);
  const pairs = span.flatMap(pairOf).filter(({ t, shown, held }) => !isInTransit(t, shown, held));
  const sorted = Float64Array.from(pairs, ({ apart }) => apart).sort();
  const widest = peak(pairs, ({ apart }) => apart);
  const deepest = peak(pairs, ({ shown, held }) => Math.max(0, held.y - shown.y));
  const recoveries = recoveryTimesOf(recording).flatMap((t) => pairs[firstAtOrAfter(pairs, t)] ?? []);
  const slowest = peak(recoveries, ({ apart }) => apart);
  const handOffs = entriesOf(recording, 'handOff');
  // The free boat knows nothing of a reconnect, in which the rider's own stands by.
  const offlineAt = entriesOf(recording, 'mark').find(({ mark }) => mark === 'offline')?.t ?? Number.POSITIVE_INFINITY;
  const steered = handOffs.length > 0 ? [] : span.filter(({ t }) => t < offlineAt);
  const drawn = peak(steered.flatMap(freeGapOf), ({ gap }) => gap);

  const findings: Finding[] = [];
  if (widest) {
    const { item, value } = widest;
    const what = `the boat that the rider saw was ${blocks(value)} from the server's, the most in this ride.`;
    const severity = value > usualGap ? 'harm' : 'note';
    findings.push(findingAt(item.t, 'divergence', severity, what, item));
  }
  if (slowest) {
    const what = `a freeze had been over for at least a second, and the two boats were ${blocks(slowest.value)} apart.`;
    findings.push(findingAt(slowest.item.t, 'recovery', 'note', what, slowest.item));
  }
  // Where the driver moves the boat, it halts in a missing chunk, and is only ever below the server's by being ahead of it.
  if (deepest && deepest.value > FELT_SINK_BLOCKS && !driverMovesBoat) {
    findings.push(tellSink(pairs, deepest.item));
  }
  if (drawn && drawn.value > usualGap) {
    const what = `the rider's boat was ${blocks(drawn.value)} from where their own steering alone would have taken it.`;
    findings.push(findingAt(drawn.item.t, 'interference', 'note', what, drawn.item));
  }
  return {
    metrics: {
      meanDivergence: widest ? sorted.reduce((sum, each) => sum + each) / sorted.length : null,
      p95Divergence: sorted[Math.ceil(sorted.length * 0.95) - 1] ?? null,
      maxDivergence: widest?.value ?? null,
      finalDivergence: pairs.at(-1)?.apart ?? null,
      recoveryDivergence: slowest?.value ?? null,
      interference: drawn?.value ?? null,
      maxSink: deepest?.value ?? null,
    },
    findings,
  };
}

/** A second after each freeze, unless the server is frozen again by then. */
function recoveryTimesOf(recording: Recording): number[] {
  const { lag, alsoCounts } = recording.header;
  const ends = (lag.freezes ?? []).map(({ atMs, forMs }) => atMs + forMs);
  const tickMs = slowestTickMs(lag);
  const skipsFrozen = ends.length > 0 && !alsoCounts?.includes('frozen recovery');
  const frozen = skipsFrozen ? freezesIn(recording).filter(({ forMs }) => forMs > 2 * tickMs) : [];
  return ends
    .filter((end) => !frozen.some(({ atMs, forMs }) => atMs < end + RECOVERY_MS && atMs + forMs > end + 2 * tickMs))
    .map((end) => end + RECOVERY_MS);
}

/** A boat that is ahead on a course that leads down is lower too, and has not sunk. */
function tellSink(pairs: Pair[], deepest: Pair): Finding {
  const depthOf = ({ shown, held }: Pair): number => held.y - shown.y;
  const end = pairs.indexOf(deepest);
  const start = pairs.findLastIndex((pair, index) => index < end && depthOf(pair) < FELT_SINK_BLOCKS);
  const depth = blocks(depthOf(deepest));
  if (pairs.slice(Math.max(0, start), end + 1).some(({ unsent }) => unsent)) {
    const what = `the boat that the rider saw had sunk ${depth} below the server's. That is sinking at the edge: a client lets a boat fall through the parts of the world that it has not been sent.`;
    return findingAt(deepest.t, 'sink', 'harm', what, deepest);
  }
  const what = `the boat that the rider saw was ${depth} lower than the server's, which was ${blocks(deepest.apart)} away.`;
  return findingAt(deepest.t, 'lower', 'note', what, deepest);
}

function pairOf({ t, shown: { boat: shown, unsent }, held }: Moment): Pair[] {
  if (!shown || !held?.boat) return [];
  return [{ t, shown, held: held.boat, apart: horizontalDistance(shown, held.boat), unsent: unsent === true }];
}

function freeGapOf({ t, shown: { boat, free } }: Moment): { t: number; shown: Point; gap: number }[] {
  return boat && free ? [{ t, shown: boat, gap: horizontalDistance(boat, free) }] : [];
}
