// What was checked: of one ride, and over a whole run.
import { hasVerdict } from '../../analysis/compare/spread.js';
import type { Check, RideResult } from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import { counted, unitOf } from './words.js';

/** Worst first. */
export const CHECK_SIGNS = { 'not met': '✗', 'not judged': '?', met: '✓' } as const;
export type CheckState = keyof typeof CHECK_SIGNS;
const STATES = Object.keys(CHECK_SIGNS) as CheckState[];

export interface RideCheck {
  state: CheckState;
  /** Such as `sees chat "Finished"`. */
  text: string;
  /** What happened, in a few words. */
  outcome: string;
  seconds?: number;
}

type Checked = Pick<RideResult, 'scenario' | 'plugin' | 'status' | 'outcomes' | 'signalChecks' | 'stepChecks'>;

/** Those that were not met come first, and then those on what the plugin did before those on figures. */
export function checksOf(ride: Checked): RideCheck[] {
  const all = [...(ride.signalChecks ?? []), ...(ride.stepChecks ?? []), ...ride.outcomes.map(boundCheck)];
  const stateOf = (met: boolean | null): CheckState =>
    met === null || !hasVerdict(ride) ? 'not judged' : met ? 'met' : 'not met';
  return all.map(({ met, ...check }) => ({ ...check, state: stateOf(met) })).sort(worstFirst);
}

/** Such a ride asks what the plugin did, so how far the boats drift is beside its point. */
export function checksThePlugin({ signalChecks = [], stepChecks, outcomes }: Checked): boolean {
  // Beside bounds on the boat's figures, a wait is only a way to get there.
  return Boolean(stepChecks) || signalChecks.some(({ verb }) => verb !== 'until' || outcomes.length === 0);
}

export function checkLine({ state, text, outcome }: RideCheck): string {
  return `${CHECK_SIGNS[state]} ${text}: ${outcome}`;
}

/** One check of one scenario, over all the rides that it applied to. */
export interface RunCheck {
  state: CheckState;
  scenario: string;
  text: string;
  /** Such as "old: not met in 1 of 3 rides; new: met in 3 rides". */
  tally: string;
}

export function checksOfRun(rides: Checked[]): RunCheck[] {
  const all = rides
    .toSorted((a, b) => Number(checksThePlugin(b)) - Number(checksThePlugin(a)))
    .flatMap((ride) => {
      // A ride that makes one check twice counts once, by the worse of the two.
      const alike = groupBy(checksOf(ride), ({ text }) => text).values();
      return [...alike].map(([{ state, text }]) => ({ state, text, scenario: ride.scenario, plugin: ride.plugin }));
    });
  return [...groupBy(all, ({ scenario, text }) => `${scenario}\n${text}`).values()]
    .map((same) => {
      const byPlugin = [...groupBy(same, ({ plugin }) => plugin)];
      const tally = byPlugin.map(([plugin, own]) => `${plugin}: ${tallyOf(own)}`).join('; ');
      return { state: worstOf(same), scenario: same[0].scenario, text: same[0].text, tally };
    })
    .sort(worstFirst);
}

/** Of the checks that a short list has no room for. */
export function tellUnlisted(checks: RunCheck[]): string {
  const unmet = checks.filter(({ state }) => state !== 'met').length;
  return `and ${checks.length} more, ${unmet > 0 ? `${unmet} of them not met or not judged` : 'all met'}. index.html lists them.`;
}

function boundCheck({ rider, metric, bound, limit, value, met, control, inDoubt }: Check) {
  const asked = `${rider ? `${rider}'s ` : ''}${metric} ${bound === 'atMost' ? 'at most' : 'at least'} ${limit}`;
  const outcome = value === null ? 'does not apply' : `${value}${unitOf(metric)}`;
  return { text: control ? `${asked} (a control)` : asked, outcome, met: inDoubt ? null : met };
}

function tallyOf(checks: { state: CheckState }[]): string {
  const worst = worstOf(checks);
  const count = checks.filter(({ state }) => state === worst).length;
  return `${worst} in ${count < checks.length ? `${count} of ` : ''}${counted(checks.length, 'ride')}`;
}

function worstOf(checks: { state: CheckState }[]): CheckState {
  return STATES.find((state) => checks.some((check) => check.state === state)) ?? 'met';
}

function worstFirst(a: { state: CheckState }, b: { state: CheckState }): number {
  return STATES.indexOf(a.state) - STATES.indexOf(b.state);
}
