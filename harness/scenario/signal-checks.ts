// Signals that nothing could match, and lines that nobody could type, on the ridden version.
import type { Era } from '../eras/era.js';
import type { KeyPath } from '../input/mistakes.js';
import type { Refuse } from '../input/reader.js';
import { listOr } from '../input/words.js';
import type { Scenario, SignalQuery, Step } from '../model/index.js';
import { SIGNALS } from '../signals/kinds.js';
import { UsageError } from '../support/errors.js';
import { inRange } from '../support/versions.js';

export function checkSignals(
  { expect = [], rider }: Partial<Scenario>,
  steps: (Step | undefined)[],
  era: Era,
  refuse: Refuse,
): void {
  const names = rider?.name ? [rider.name] : [];
  const check = (query: SignalQuery, ...path: KeyPath): void => {
    if (rider && query.rider && !names.includes(query.rider)) {
      const fix = names.length > 0 ? `Use ${listOr(names)}.` : 'Give a rider that name, or remove this.';
      refuse(`No rider is called ${query.rider}. ${fix}`, ...path, 'rider');
    }
    try {
      SIGNALS[query.kind].check?.(query, era);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      refuse(error.message, ...path, query.kind);
    }
  };
  for (const [index, step] of steps.entries()) {
    if (step && 'signal' in step) check(step.signal, 'ride', index, 'until');
    if (step?.kind === 'say' && step.text.length > era.longestChat) {
      const limit = `Minecraft ${era.version} takes ${era.longestChat}`;
      refuse(`This has ${step.text.length} characters, and ${limit}. Say less.`, 'ride', index, 'say');
    }
  }
  for (const [index, { when, ...verbs }] of expect.entries()) {
    if (when.minecraft?.every((range) => !inRange(era.version, range))) continue;
    for (const verb of ['sees', 'never'] as const) {
      for (const [place, query] of (verbs[verb] ?? []).entries()) check(query, 'expect', index, verb, place);
    }
  }
}
