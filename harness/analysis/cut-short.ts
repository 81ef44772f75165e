// A ride whose steps a lost connection or a crash kept from going on. What is missing from it is not the plugin's doing.
import { type Check, entriesOf, type Finding, type Recording } from '../model/index.js';

/** When the step began that could not go on. Infinite if there was none. */
export function cutShortAt(recording: Recording): number {
  return entriesOf(recording, 'cutShort')[0]?.t ?? Number.POSITIVE_INFINITY;
}

export function tellCutShort(recording: Recording): Finding[] {
  return entriesOf(recording, 'cutShort')
    .slice(0, 1)
    .map(({ t, by, what }) => ({
      kind: 'cut-short',
      severity: 'failure',
      message: `After ${by}, the step "${what}" could not be finished. That is not held against the plugin.`,
      seconds: Math.max(0, Math.round(t)) / 1000,
    }));
}

/** Whether the rest of the ride could have met this bound. */
export function needsWholeRide({ bound, value }: Check): boolean {
  return bound === 'atLeast' || value === null;
}
