import { eraOf } from '../eras/index.js';
import { horizontalDistance, type PlannedRide, type Spot, type Step, spotOf } from '../model/index.js';
import { kindOf } from './index.js';
import type { Bearing } from './kind.js';

const SAMPLE_BLOCKS = 16;

export interface Leg {
  step: Step;
  from: Spot;
  to: Spot;
  /** With no lag. */
  ms: number;
  /** How long the step may take before the ride gives up on it. */
  limitMs: number;
}

export function legsOf({ scenario, identity, version }: PlannedRide): Leg[] {
  let pose: Bearing = { at: spotOf(scenario.start.at), heading: identity.heading };
  const handling = eraOf(version).handlingOn(scenario.course.blocks);
  return scenario.ride.map((step) => {
    const kind = kindOf(step);
    const from = pose.at;
    const { ms = 0, ...change } = kind.reckon?.(step, pose, handling) ?? {};
    pose = { ...pose, ...change };
    return { step, from, to: pose.at, ms, limitMs: kind.limitMs?.(identity.lag, ms, handling, step) ?? ms };
  });
}

export function expectedMs(ride: PlannedRide): number {
  return legsOf(ride).reduce((sum, { ms }) => sum + ms, 0);
}

/** Spots along the way of a boat that keeps only `pace` of the rider's speed, as a lagging server's does. */
export function spotsAlong(legs: Leg[], pace: number): Spot[] {
  const spots = legs.slice(0, 1).map(({ from }) => from);
  for (const { step, from, to } of legs) {
    if (kindOf(step).leaps) {
      spots.push(to);
      continue;
    }
    const places = [from, ...(kindOf(step).via?.(step).map(spotOf) ?? [to])];
    places.reduce((start, end) => {
      const { x, z } = spots.at(-1) ?? start;
      const samples = Math.ceil((horizontalDistance(start, end) * pace) / SAMPLE_BLOCKS);
      for (let sample = 1; sample <= samples; sample++) {
        const share = (pace * sample) / samples;
        spots.push({ x: x + (end.x - start.x) * share, z: z + (end.z - start.z) * share });
      }
      return end;
    });
  }
  return spots;
}
