// How the riders of one ride keep in step.
import { refine } from '../input/reader.js';
import { line } from '../input/scalars.js';
import { show } from '../input/words.js';
import { defineStep, type RideContext } from './kind.js';

export const together = defineStep(
  refine(line, (word) => ({ kind: 'together' as const, word })).describe(
    'Wait until every rider has reached a together with this word.',
  ),
  {
    detail: ({ word }) => word,
    onFoot: true,
    outlastsBreak: true,
    // It ends as soon as the others can't come any more, and each of their steps has a limit of its own.
    limitMs: () => 0,
    *take(context, { word }, { held }) {
      const { progress, rider, server } = context;
      progress.reached.push(word);
      const times = timesReached(context, word);
      const missing = (): RideContext[] => context.everyone().filter((each) => timesReached(each, word) < times);
      const hasCome = (): boolean => missing().length === 0;
      progress.waitsFor = hasCome;
      try {
        while (!hasCome()) {
          const cause = whyNever(missing(), context.everyone());
          if (cause) {
            context.fault('step', `The wait at together ${show(word)} can't end: ${cause}.`);
            return false;
          }
          yield server.broken ? [] : rider.pilot.keep(held);
        }
        return true;
      } finally {
        progress.waitsFor = undefined;
      }
    },
  },
);

function timesReached({ progress }: RideContext, word: string): number {
  return progress.reached.filter((each) => each === word).length;
}

function whyNever(missing: RideContext[], everyone: RideContext[]): string | undefined {
  const isStuck = ({ progress }: RideContext): boolean =>
    progress.waitsFor ? !progress.waitsFor() : progress.stopped && progress.asked.length === 0;
  if (!everyone.every(isStuck)) return undefined;
  return missing
    .map(({ riderName, progress }) =>
      progress.waitsFor
        ? `${riderName} waits at ${show(progress.reached.at(-1))}`
        : `${riderName}'s steps ended without it`,
    )
    .join(', and ');
}
