// Measures when the last fault of a failing lag may start, by riding it at earlier and later times.
import { type Attempt, FAULTS, type HuntRanges, type Range } from '../model/index.js';
import { faultsOf, lagOf } from './lags.js';
import type { Trial, Trials } from './trials.js';

const STEP_MS = 100;
/** So many starts on each side are ridden one by one. Beyond them the ride is covered in so many strides. */
const SINGLE_STEPS = 6;
const STRIDES = 14;

export interface Window {
  startsMs: Range;
  /** How many starts in it were ridden. All of them failed. */
  ridden: number;
  /** It reaches from the first step to the ride's end. */
  whole: boolean;
  /** The ride with the roundest start in its middle half. */
  middle: Trial;
}

export async function measureWindow(
  trial: Trial,
  trials: Trials,
  ranges: HuntRanges,
  fails: (trial: Trial) => boolean,
): Promise<Window | undefined> {
  const lengthMs = lengthWithout(trial, trials, ranges);
  const faults = faultsOf(trial.lag);
  const fault = faults.at(-1);
  // A delay is told by the work that it meets, which moves with the other faults.
  if (!fault || faults.some(({ kind }) => FAULTS[kind].delays)) return undefined;
  const startingAt = (atMs: number): Attempt => ({
    lag: lagOf(trial.lag, faults.with(-1, { ...fault, atMs }), ranges),
    heading: trial.heading,
  });
  const failing = new Map([[fault.atMs, trial]]);
  const lastMs = Math.max(fault.atMs, lengthMs - STEP_MS);

  /** Gives how many steps can be taken that way before a ride does not fail. */
  const reach = async (stepMs: number, limitMs: number): Promise<number> => {
    const startOf = (steps: number): number => fault.atMs + steps * stepMs;
    const failsAt = async (all: number[]): Promise<number> => {
      let count = 0;
      for await (const each of trials.each(all.map(startOf).map(startingAt), 'window')) {
        // Where it would touch another fault it is left out, and the lag is another.
        if (!fails(each) || faultsOf(each.lag).length < faults.length) break;
        failing.set(startOf(all[count++] as number), each);
      }
      return count;
    };
    const walk = stepsUpTo(Math.floor((limitMs - fault.atMs) / stepMs), Math.ceil(lengthMs / STEP_MS / STRIDES));
    const count = await failsAt(walk);
    let [inside, outside] = [walk[count - 1] ?? 0, walk[count] ?? 0];
    while (outside - inside > 1) {
      const between = Math.floor((inside + outside) / 2);
      if (await failsAt([between])) inside = between;
      else outside = between;
    }
    return inside;
  };
  const from = fault.atMs - (await reach(-STEP_MS, faults.at(-2)?.atMs ?? 0)) * STEP_MS;
  const to = fault.atMs + (await reach(STEP_MS, lastMs)) * STEP_MS;

  const centre = (from + to) / 2;
  const round = [1000, 500]
    .map((unit) => Math.round(centre / unit) * unit)
    .filter((ms) => Math.abs(ms - centre) <= (to - from) / 4);
  const chosen =
    (await trials.first(round.map(startingAt), 'window', fails)) ?? failing.get(nearest([...failing.keys()], centre));
  return {
    startsMs: [from, to],
    ridden: failing.size,
    whole: from < STEP_MS && to > lastMs - STEP_MS,
    middle: chosen ?? trial,
  };
}

/** How long the ride lasts without its last fault. A fault that starts later is no part of it. */
function lengthWithout({ lag, heading, lengthMs }: Trial, trials: Trials, ranges: HuntRanges): number {
  const shorter = lagOf(lag, faultsOf(lag).slice(0, -1), ranges);
  return trials.find({ lag: shorter, heading })?.lengthMs ?? lengthMs;
}

function stepsUpTo(most: number, stride: number): number[] {
  const steps: number[] = [];
  for (let step = 1; step < most; step += step < SINGLE_STEPS ? 1 : stride) steps.push(step);
  return most > 0 ? [...steps, most] : [];
}

function nearest(values: number[], to: number): number {
  return values.reduce((best, each) => (Math.abs(each - to) < Math.abs(best - to) ? each : best));
}
