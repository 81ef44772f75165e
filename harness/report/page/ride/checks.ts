// What was checked of a ride.
import { html } from 'htm/preact';
import { checksOf, type RideCheck } from '../../content/checks.js';
import type { RideSummary } from '../../content/matrix.js';
import { type Child, checkList, checkSign } from '../parts.js';
import { goButton } from './findings.js';

const OPEN_CHECKS = 4;

export function rideChecks(ride: RideSummary, go: (seconds: number) => void): Child {
  const item = ({ state, text, outcome, seconds }: RideCheck): Child =>
    goButton(html`${checkSign(state)} <b>${text}</b>: ${outcome}`, seconds, go);
  const checks = checksOf(ride);
  return checks.length > 0 && html`<div class="checks">${checkList(checks, OPEN_CHECKS, item)}</div>`;
}
