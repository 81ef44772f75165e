// Dead reckoning: roughly where a ride goes and how long it takes, known before it starts.
import { slowestRate } from '../../lag/schedule.js';
import type { Lag } from '../../lag/types.js';
import { TICK_MS, TOP_SPEED } from '../../physics/boat.js';
import { advance, headingTo } from '../../physics/heading.js';
import { TURN_DEGREES_A_TICK } from '../../rider/pilot.js';
import type { Scenario, Step, XZ } from '../../scenario/types.js';
import { horizontalDistance, type Spot } from '../../support/geometry.js';

const BLOCKS_A_MS = TOP_SPEED / TICK_MS;
/** How far a boat at full speed drifts before it stops. */
const COAST_BLOCKS = 35;
const SAMPLE_BLOCKS = 16;
/** What a step that waits for the server is allowed, besides the lag. */
const PATIENCE_MS = 10_000;

export interface Leg {
  step: Step;
  from: Spot;
  to: Spot;
  /** With no lag. */
  ms: number;
}

export function spotOf([x, z]: XZ): Spot {
  return { x, z };
}

export function legsOf({ start, ride }: Scenario, startHeading: number): Leg[] {
  let at = spotOf(start.at);
  let heading = startHeading;
  return ride.map((step) => {
    const from = at;
    let ms = 'ms' in step ? step.ms : 0;
    if (step.kind === 'face') heading = step.heading;
    else if (step.kind === 'forward') at = advance(at, heading, ms * BLOCKS_A_MS);
    else if (step.kind === 'back') at = advance(at, heading, -ms * BLOCKS_A_MS);
    else if (step.kind === 'coast') at = advance(at, heading, Math.min(COAST_BLOCKS, ms * BLOCKS_A_MS));
    else if (step.kind === 'teleport') at = spotOf(step.to);
    else if (step.kind === 'turn') {
      ms = (Math.abs(step.degrees) / TURN_DEGREES_A_TICK) * TICK_MS;
      at = advance(at, heading + step.degrees / 2, Math.min(COAST_BLOCKS, ms * BLOCKS_A_MS));
      heading += step.degrees;
    } else if (step.kind === 'goto') {
      at = spotOf(step.to);
      ms = horizontalDistance(from, at) / BLOCKS_A_MS;
      heading = headingTo({ x: at.x - from.x, z: at.z - from.z });
    }
    return { step, from, to: at, ms };
  });
}

/** Spots along the way of a boat that keeps only `pace` of the rider's speed, as a lagging server's does. */
export function spotsAlong(legs: Leg[], pace: number): Spot[] {
  const spots = legs.slice(0, 1).map(({ from }) => from);
  for (const { step, from, to } of legs) {
    const { x, z } = spots.at(-1) ?? from;
    if (step.kind === 'teleport') {
      spots.push(to);
      continue;
    }
    const samples = Math.ceil((horizontalDistance(from, to) * pace) / SAMPLE_BLOCKS);
    for (let sample = 1; sample <= samples; sample++) {
      const share = (pace * sample) / samples;
      spots.push({ x: x + (to.x - from.x) * share, z: z + (to.z - from.z) * share });
    }
  }
  return spots;
}

export function paceOf(lag: Lag): number {
  return (slowestRate(lag) * TICK_MS) / 1000;
}

/** The longest that an answer from the server can take under this lag. */
export function answerMs(lag: Lag): number {
  const pauses = [...(lag.freezes ?? []), ...(lag.stalls ?? [])].reduce((sum, { forMs }) => sum + forMs, 0);
  const longestTick = (lag.ticks?.lengthsMs ?? []).reduce((most, each) => Math.max(most, each), TICK_MS / paceOf(lag));
  return lag.latencyMs + (lag.jitterMs ?? 0) + pauses + (lag.spikes?.maxMs ?? 0) + 3 * longestTick;
}

/** How long a step may take before the ride gives up on it. */
export function allowanceMs({ step, ms }: Leg, lag: Lag): number {
  if (step.kind === 'goto') return 3 * PATIENCE_MS + answerMs(lag) + (2 * ms) / paceOf(lag);
  if (step.kind === 'reconnect') return 6 * PATIENCE_MS + answerMs(lag);
  return step.kind === 'dismount' || step.kind === 'command' ? PATIENCE_MS + answerMs(lag) : ms;
}
