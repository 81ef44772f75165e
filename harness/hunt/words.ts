// What a hunt found or covered, in sentences. Each figure in them is of a ride that was ridden.

import type { Fault } from '../model/index.js';
import { deedOf, FAULTS, type HuntRanges, type Lag, MAX_TPS, type Range } from '../model/index.js';
import { counted } from '../report/content/words.js';
import { milderForms, seconds, sized, timed } from './fault.js';
import { faultsOf, kindsIn, ladder, lagOf, mildest, STEPS } from './lags.js';
import type { Trial, Trials } from './trials.js';
import type { Window } from './window.js';

/** Such as "One freeze of 0.4 s fails it, if it starts between 3.3 and 3.9 s." */
export function tellFailure(
  trial: Trial,
  window: Window | undefined,
  hasHeadings: boolean,
  milder: HeldMilder,
): string {
  const { lag, heading } = trial;
  const faults = faultsOf(lag);
  const [last] = faults.slice(-1);
  const steady = steadyWords(lag);
  const where = hasHeadings ? ` at heading ${heading}` : '';
  if (!last) return capital(`${steady || 'even no lag'} ${steady.includes(' and ') ? 'fail' : 'fails'} it${where}.`);
  const delays = faults.flatMap((fault, index) =>
    FAULTS[fault.kind].delays ? delayWords(fault, trial, milder(index)) : [],
  );
  if (delays.length > 0) {
    const others = [steady, ...faults.filter(({ kind }) => !FAULTS[kind].delays).map(timed)].filter(Boolean);
    return capital(`${others.length > 0 ? `with ${listed(others)}, ` : ''}it fails${where} if ${listed(delays)}.`);
  }
  const besides = steady && `with ${steady}, `;
  if (!window) return capital(`${besides}${faultsWords(faults)} ${faults.length > 1 ? 'fail' : 'fails'} it${where}.`);
  const [from, to] = window.startsMs;
  const verb = FAULTS[last.kind].isInstant ? 'comes' : 'starts';
  const starts = `${verb} ${from === to ? `at ${seconds(from)} s` : `between ${seconds(from)} and ${seconds(to)} s`}`;
  if (faults.length > 1) {
    return capital(
      `${besides}${listed([...faults.slice(0, -1).map(timed), `a ${sized(last)}`])} fail it${where}, if the last ${starts}.`,
    );
  }
  return capital(
    `${besides}one ${sized(last)} fails it${where}, ${window.whole ? `whenever it ${verb}` : `if it ${starts}`}.`,
  );
}

/** Gives the next milder form of a ride's nth fault, if the ride held with that. */
export type HeldMilder = (index: number) => Fault | undefined;

export function heldMilderOf({ lag, heading }: Trial, trials: Trials, ranges: HuntRanges): HeldMilder {
  const faults = faultsOf(lag);
  return (index) => {
    const next = milderForms(faults[index] as Fault, ranges).at(-2);
    const ride = next && trials.find({ lag: lagOf(lag, faults.with(index, next), ranges), heading });
    return ride?.outcome === 'held' ? next : undefined;
  };
}

/** Such as "the save at Purse.java:41 takes over 1.1 s". The faults of a kind meet work in their own order. */
function delayWords({ kind, atMs, forMs }: Fault, { lag, work }: Trial, held: Fault | undefined): string {
  const { delays } = FAULTS[kind];
  const nth = lag[kind]?.findIndex((each) => each.atMs === atMs && each.forMs === forMs) ?? 0;
  const met = work.filter((each) => each.kind === delays && each.heldMs !== undefined)[nth];
  const length = held ? `over ${seconds(held.forMs)} s` : `${seconds(forMs)} s`;
  const noun = delays === 'task' ? 'task' : met ? deedOf(met.what) : 'storage call';
  const which = met ? `the ${noun} at ${met.site}` : `the first ${noun} from ${seconds(atMs)} s`;
  return delays === 'task' ? `${which} starts ${length} late` : `${which} takes ${length}`;
}

/** The first cause of a failure. The others mostly follow from it. */
export function tellCause({ result }: Trial): string {
  const [first, ...others] = result.findings.filter(({ severity }) => severity === 'failure');
  if (!first || others.length === 0) return result.reason ?? '';
  return `${first.message} The ride has ${counted(others.length, 'more failure')}.`;
}

/** The rides next to the smallest failing one that held, and how closely its window was measured. */
export function tellEdges(smallest: Trial, window: Window | undefined, trials: Trials, ranges: HuntRanges): string[] {
  const { lag, heading } = smallest;
  const faults = faultsOf(lag);
  const held = (other: Lag): boolean => trials.find({ lag: other, heading })?.outcome === 'held';
  const steadies = (['tps', 'latencyMs'] as const).flatMap((key) => {
    const value = ladder(mildest(ranges)[key], lag[key], STEPS[key]).at(-2);
    if (value === undefined || !held(lagOf({ ...lag, [key]: value }, faults, ranges))) return [];
    return key === 'tps' ? `${value} TPS` : `${value} ms of latency`;
  });
  const heldMilder = heldMilderOf(smallest, trials, ranges);
  const shorter = faults.flatMap((_, index) => heldMilder(index) ?? []).map(timed);
  const milder = [...steadies, ...shorter];
  return [
    milder.length > 0 && `It held with ${milder.join(', and with ')}.`,
    window && window.ridden > 1 && `${window.ridden} starts in that span were ridden, and all failed.`,
  ].filter((each) => typeof each === 'string');
}

/** What the rides of the search really spanned, which may be less than the ranges allow. */
export function tellCoverage(searched: Trial[], ranges: HuntRanges): string {
  const spanOf = (values: number[]): Range => [Math.min(...values), Math.max(...values)];
  const from = ([least, most]: Range, word: (value: number) => string = String): string =>
    least === most ? word(least) : `${word(least)} to ${word(most)}`;
  const lags = searched.map(({ lag }) => lag);
  const faults = kindsIn(ranges).flatMap((kind) => {
    const pauses = lags.flatMap((lag) => lag[kind] ?? []);
    if (pauses.length === 0) return [];
    const { noun, plural, isInstant } = FAULTS[kind];
    const most = Math.max(...lags.map((lag) => lag[kind]?.length ?? 0));
    const lengths = from(spanOf(pauses.map(({ forMs }) => forMs)), seconds);
    const starts = from(spanOf(pauses.map(({ atMs }) => atMs)), seconds);
    return `${most > 1 ? `up to ${most} ${plural}` : `one ${noun}`}${isInstant ? '' : ` of ${lengths} s, starting`} at ${starts} s`;
  });
  const steadies = [
    `${from(spanOf(lags.map(({ tps }) => tps)))} TPS`,
    `${from(spanOf(lags.map(({ latencyMs }) => latencyMs)))} ms of latency`,
  ];
  const orders = new Set(lags.map(({ order = 0 }) => order)).size;
  return `They covered ${[...steadies, ...faults, ...(orders > 1 ? [`${orders} orders of threads`] : [])].join('; ')}.`;
}

/** Such as "10 TPS and a freeze of 2 s at 3.5 s". */
export function lagInWords(lag: Lag): string {
  return listed([steadyWords(lag), ...faultsOf(lag).map(timed)].filter(Boolean)) || 'no lag';
}

function steadyWords({ tps, latencyMs, order }: Lag): string {
  return [
    tps !== MAX_TPS && `a steady ${tps} TPS`,
    latencyMs > 0 && `a latency of ${latencyMs} ms`,
    order && `thread order ${order}`,
  ]
    .filter(Boolean)
    .join(' and ');
}

function faultsWords(faults: Fault[]): string {
  return listed(faults.map(timed));
}

function listed(parts: string[]): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
