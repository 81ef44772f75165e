import { advance, type CarelessWay } from '../model/index.js';
import type { ScenarioInput } from '../scenario/load.js';

/** So large that the ride meets no second corner. */
const REGION_BLOCKS = 1024;
const HEADING = 45;

export interface CornerCase {
  /** Blocks between the two crossings. */
  gap: number;
  /** Blocks from a standing start to the first crossing, which sets the speed there. */
  runUp: number;
}

export interface CornerOptions {
  freezeMs: number;
  careless: CarelessWay;
}

export function cornerName({ gap, runUp }: CornerCase): string {
  return `corner-gap${gap}-runup${runUp}`;
}

/** A diagonal ride that crosses one border and, `gap` blocks on, the other. */
export function cornerScenario(each: CornerCase, { freezeMs, careless }: CornerOptions): ScenarioInput {
  const start = { x: 0.5, z: 0.5 };
  const first = advance(start, HEADING, each.runUp);
  const second = advance(first, HEADING, each.gap);
  const seconds = Math.ceil(12 + (each.runUp + each.gap) / 7 + (2 * freezeMs) / 1000);
  return {
    name: cornerName(each),
    description: `Two region borders ${each.gap} blocks apart, after a run-up of ${each.runUp}.`,
    course: { regions: { size: REGION_BLOCKS, origin: [first.x, second.z], freeze: `${freezeMs}ms` } },
    start: { at: [start.x, start.z], heading: HEADING },
    handOffs: { careless },
    ride: [{ forward: `${seconds}s` }],
  };
}
