// What was checked of a ride, and the signals that there were to check.
import { html } from 'htm/preact';
import { checksOf, type RideCheck } from '../../content/checks.js';
import type { RideSummary } from '../../content/matrix.js';
import type { ShownSignal } from '../../content/page-data.js';
import { type Child, checkList, checkSign, foldedList, section } from '../parts.js';
import { goButton } from './findings.js';

const [OPEN_CHECKS, OPEN_SIGNALS] = [4, 8];

export function rideChecks(ride: RideSummary, go: (seconds: number) => void): Child {
  const item = ({ state, text, outcome, seconds }: RideCheck): Child =>
    goButton(html`${checkSign(state)} <b>${text}</b>: ${outcome}`, seconds, go);
  const checks = checksOf(ride);
  return checks.length > 0 && html`<div class="checks">${checkList(checks, OPEN_CHECKS, item)}</div>`;
}

/** The log's lines, and the events of boarding, are many and seldom the point, so they come last. */
export function signalList(signals: ShownSignal[], go: (seconds: number) => void): Child {
  const item = ([seconds, kind, text]: ShownSignal): Child =>
    goButton(html`<span class="severity">${kind}</span>${text}`, seconds, go);
  const isAside = ([seconds, kind]: ShownSignal): boolean => kind === 'log' || (kind === 'event' && seconds < 0);
  const sorted = signals.toSorted((a, b) => Number(isAside(a)) - Number(isAside(b)));
  const open = Math.min(OPEN_SIGNALS, signals.filter((signal) => !isAside(signal)).length);
  return signals.length > 0 && html`<div class="signals">${section('Signals', foldedList(sorted, open, item))}</div>`;
}
