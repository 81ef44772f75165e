// Signals that nothing could match, and lines that nobody could type, on the ridden version.

import type { Era } from '../eras/era.js';
import type { KeyPath } from '../input/mistakes.js';
import type { Refuse } from '../input/reader.js';
import type { Scenario, SignalQuery, Step } from '../model/index.js';
import { SIGNALS } from '../signals/kinds.js';
import { UsageError } from '../support/errors.js';
import { inRange } from '../support/versions.js';
import { riderNamesOf, tellUnknownRider } from './rider-checks.js';

export function checkSignals(scenario: Partial<Scenario>, steps: (Step | undefined)[], era: Era, refuse: Refuse): void {
  const { expect = [], rider, riders = [] } = scenario;
  const names = riderNamesOf(scenario);
  const check = (query: SignalQuery, ...path: KeyPath): void => {
    if (rider && query.rider && !names.includes(query.rider)) {
      refuse(tellUnknownRider(query.rider, names), ...path, 'rider');
    }
    try {
      SIGNALS[query.kind].check?.(query, era, scenario.course);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      refuse(error.message, ...path, query.kind);
    }
  };
  const placed = [
    ...steps.map((step, index) => ({ step, path: ['ride', index] })),
    ...riders.flatMap(({ ride }, number) =>
      ride.map((step, index) => ({ step, path: ['riders', number, 'ride', index] })),
    ),
  ];
  for (const { step, path } of placed) {
    if (step && 'signal' in step) check(step.signal, ...path, 'until');
    if (step && 'item' in step) check({ kind: 'item', pattern: step.item }, ...path, step.kind);
    if (step?.kind === 'say' && step.text.length > era.longestChat) {
      const limit = `Minecraft ${era.version} takes ${era.longestChat}`;
      refuse(`This has ${step.text.length} characters, and ${limit}. Say less.`, ...path, 'say');
    }
  }
  for (const [index, { when, ...verbs }] of expect.entries()) {
    if (when.minecraft?.every((range) => !inRange(era.version, range))) continue;
    for (const verb of ['sees', 'never'] as const) {
      for (const [place, query] of (verbs[verb] ?? []).entries()) check(query, 'expect', index, verb, place);
    }
  }
}
