// How far the shown boat is from the server's, and from a boat that nobody interferes with.
import { entriesOf, FIRST_GAME_FACTS, type Finding, horizontalDistance, type Point } from '../model/index.js';
import { blocks, findingAt } from './phrases.js';
import { RECOVERY_MS } from './thresholds.js';
import { type Moment, peak, type Reading, type Timeline } from './timeline.js';

const FELT_SINK_BLOCKS = 1;
/** How long a teleport may take to reach the rider, besides the latency. */
const TRANSIT_MS = 1000;

interface Pair {
  t: number;
  shown: Point;
  held: Point;
  apart: number;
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
  const { usualGap, driverMovesBoat } = recording.header.game ?? FIRST_GAME_FACTS;
  const pairs = span.flatMap(pairOf);
  const sorted = Float64Array.from(pairs, ({ apart }) => apart).sort();
  const widest = peak(pairs, ({ apart }) => apart);
  const deepest = peak(pairs, ({ shown, held }) => Math.max(0, held.y - shown.y));
  const recoveries = (recording.header.lag.freezes ?? []).flatMap(
    ({ atMs, forMs }) => pairs.find(({ t }) => t >= atMs + forMs + RECOVERY_MS) ?? [],
  );
  const slowest = peak(recoveries, ({ apart }) => apart);
  const handOffs = entriesOf(recording, 'handOff');
  const drawn = handOffs.length > 0 ? undefined : peak(span.flatMap(freeGapOf), ({ gap }) => gap);

  const findings: Finding[] = [];
  if (widest) {
    const { item, value } = widest;
    const inTransit = handOffs.some(
      ({ cause, t }) => cause === 'step' && Math.abs(item.t - t) < recording.header.lag.latencyMs + TRANSIT_MS,
    );
    const why = inTransit ? ' Word of a teleport was on its way.' : '';
    const what = `the boat that the rider saw was ${blocks(value)} from the server's, the most in this ride.${why}`;
    const severity = value > usualGap && !inTransit ? 'harm' : 'note';
    findings.push(findingAt(item.t, 'divergence', severity, what, item));
  }
  if (slowest) {
    const what = `the freeze had been over for a second, and the two boats were ${blocks(slowest.value)} apart.`;
    findings.push(findingAt(slowest.item.t, 'recovery', 'note', what, slowest.item));
  }
  // Where the driver moves the boat, it halts in a missing chunk, and is only ever below the server's by being ahead of it.
  if (deepest && deepest.value > FELT_SINK_BLOCKS && !driverMovesBoat) {
    const what = `the boat that the rider saw had sunk ${blocks(deepest.value)} below the server's. That is sinking at the edge: a client lets a boat fall through the parts of the world that it has not been sent.`;
    findings.push(findingAt(deepest.item.t, 'sink', 'harm', what, deepest.item));
  }
  if (drawn && drawn.value > usualGap) {
    const what = `the server's packets had drawn the rider's boat ${blocks(drawn.value)} from where their own steering would have taken it.`;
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

function pairOf({ t, shown: { boat: shown }, held }: Moment): Pair[] {
  return shown && held?.boat ? [{ t, shown, held: held.boat, apart: horizontalDistance(shown, held.boat) }] : [];
}

function freeGapOf({ t, shown: { boat, free } }: Moment): { t: number; shown: Point; gap: number }[] {
  return boat && free ? [{ t, shown: boat, gap: horizontalDistance(boat, free) }] : [];
}
