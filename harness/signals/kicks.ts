// A kick fails a ride, unless the scenario looks for it.
import type { Expectation, Scenario, Signal, SignalQuery } from '../model/index.js';
import { matcherOf, ownedBy } from './kinds.js';

/** Gives a test for a kick's signals, which are the lines of its reason. `more` are the waits that code has come to. */
export function expectedKickTest(
  { ride, riders = [] }: Pick<Scenario, 'ride' | 'riders'>,
  expectations: Expectation[],
  firstRider: string,
  more: SignalQuery[] = [],
): (lines: Signal[]) => boolean {
  const waits = [{ ride, rider: { name: firstRider } }, ...riders].flatMap(({ ride, rider }) =>
    ride.flatMap((step) => ('signal' in step ? ownedBy(step.signal, rider.name) : [])),
  );
  const seen = expectations.flatMap(({ sees = [] }) => sees).filter(({ times: [, most] }) => most !== 0);
  const matchers = [...waits, ...seen, ...more]
    .filter(({ kind }) => kind === 'kick')
    .map((query) => matcherOf(query, firstRider));
  return (lines) => matchers.some((matches) => lines.some(matches));
}
