// A ride's signals, as its time line shows them.
import { LOG_PREFIX, type Recording, signalsOf, signalText } from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import type { ShownSignal } from '../content/page-data.js';

/** Of a kind with more than twice this many, the page has so many from each end. */
const KEPT_AT_EACH_END = 500;
const MAX_TEXT = 500;

export function signalsIn(recording: Recording): ShownSignal[] {
  const ofKinds = [...groupBy(signalsOf(recording), ({ kind }) => kind).values()].flatMap((signals) => {
    const shown = signals.map((signal): ShownSignal => {
      const line = signal.kind === 'log' ? signal.text.replace(LOG_PREFIX, '') : signal.text;
      const text = line.length > MAX_TEXT ? `${line.slice(0, MAX_TEXT)}…` : line;
      return [signal.t / 1000, signal.kind, signalText({ ...signal, text })];
    });
    const surplus = shown.length - 2 * KEPT_AT_EACH_END;
    const [seconds, kind] = shown[KEPT_AT_EACH_END] ?? [];
    if (surplus < 2 || seconds === undefined || !kind) return shown;
    return shown.toSpliced(KEPT_AT_EACH_END, surplus, [
      seconds,
      kind,
      `… and ${surplus} more, which are in the recording`,
    ]);
  });
  return ofKinds.sort(([a], [b]) => a - b);
}
