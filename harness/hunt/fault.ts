// One fault: how it is drawn, made milder, and put in words.
import { FAULTS, type Fault, type FaultKind, type HuntRanges } from '../model/index.js';
import { ladder, onGrid, STEPS } from './lags.js';

/** Most bugs that a short fault shows, a long one shows too. So this share of faults is as long as can be. */
const LONGEST_SHARE = 0.3;
/** Below 1, the rest are long more often than a logarithmic scale would have them. */
const LENGTH_SKEW = 0.7;

/** `size` is from 0 to 1. */
export function drawFault(kind: FaultKind, atMs: number, size: number, ranges: HuntRanges): Fault {
  const [least, most] = ranges[kind].forMs;
  if (least === most) return { kind, atMs, forMs: most };
  const forMs = least * (most / least) ** ((size / (1 - LONGEST_SHARE)) ** LENGTH_SKEW);
  return { kind, atMs, forMs: onGrid(forMs, [least, most], STEPS.forMs) };
}

/** From its mildest form up to itself. */
export function milderForms(fault: Fault, ranges: HuntRanges): Fault[] {
  return ladder(ranges[fault.kind].forMs[0], fault.forMs, STEPS.forMs).map((forMs) => ({ ...fault, forMs }));
}

export function harshestForm(fault: Fault, ranges: HuntRanges): Fault {
  return { ...fault, forMs: ranges[fault.kind].forMs[1] };
}

/** Such as "freeze of 2 s". */
export function sized({ kind, forMs }: Fault): string {
  const { noun, isInstant } = FAULTS[kind];
  return isInstant ? noun : `${noun} of ${seconds(forMs)} s`;
}

export function timed(fault: Fault): string {
  return `a ${sized(fault)} at ${seconds(fault.atMs)} s`;
}

export function seconds(ms: number): string {
  return String(Number((ms / 1000).toFixed(3)));
}
