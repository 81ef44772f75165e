import { checksOf, tellUnmet } from '../analysis/expectations.js';
import { METRIC_NAMES, type MetricName } from '../model/index.js';
import { plainLines } from '../report/terminal-text.js';
import type { Ride } from './fixture.js';

export type Limits = Partial<Record<MetricName, number>>;

export interface RideMatchers<Result = unknown> {
  /** The scenario's own expectations were met, and the plugin threw nothing. */
  toHavePassed(): Result;
  toHaveAtMost(limits: Limits): Result;
  toHaveAtLeast(limits: Limits): Result;
}

interface MatcherResult {
  pass: boolean;
  message(): string;
}

export const matchers = {
  toHavePassed(ride: Ride): MatcherResult {
    requireRide(ride);
    return matcherResult(ride, ride.status === 'passed' ? [] : [ride.reason ?? ride.status], 'It passed.');
  },
  toHaveAtMost: (ride: Ride, atMost: Limits): MatcherResult => holdTo(ride, { atMost, atLeast: {} }),
  toHaveAtLeast: (ride: Ride, atLeast: Limits): MatcherResult => holdTo(ride, { atMost: {}, atLeast }),
};

function holdTo(ride: Ride, bounds: Record<'atMost' | 'atLeast', Limits>): MatcherResult {
  requireRide(ride);
  const names = Object.keys({ ...bounds.atMost, ...bounds.atLeast });
  const unknown = names.find((name) => !METRIC_NAMES.includes(name as MetricName));
  if (unknown !== undefined || names.length === 0) {
    throw new TypeError(`Expected limits on some of ${METRIC_NAMES.join(', ')}, not ${unknown ?? 'none'}.`);
  }
  const checks = checksOf(bounds, ride.metrics);
  const unmet = checks.filter(({ met }) => !met).map((check) => tellUnmet(check, ride.findings));
  // The figures of a ride that was cut short or mistimed, or in which the plugin threw, are no proof of anything.
  const faults = ride.findings.filter(
    ({ severity, kind }) =>
      (severity === 'failure' && kind !== 'expectation') || (ride.mistimed && kind === 'instrument'),
  );
  const lines = [...faults, ...unmet].map(({ message, seconds, kind }) => {
    const cause =
      kind === 'expectation' && ride.findings.find((each) => each.seconds === seconds && each.kind !== kind);
    return cause && seconds !== undefined ? `${message} ${cause.message}` : message;
  });
  return matcherResult(ride, lines, checks.map(({ metric, value }) => `${metric} was ${value}.`).join(' '));
}

function matcherResult({ id, report }: Ride, failures: string[], success: string): MatcherResult {
  const pass = failures.length === 0;
  return {
    pass,
    message: () => plainLines([`${id}:`, ...(pass ? [success] : failures), `Report: ${report}`].join('\n  ')),
  };
}

function requireRide(ride: Ride): void {
  if (!ride?.metrics) throw new TypeError('Expected one ride, as `await ride(...)` gives.');
}
