import type { Recording, Results, SlowStarts } from '../model/index.js';
import { groupBy } from '../support/group.js';

/** Counts the ride's start among the run's slow ones, if it was one. */
export function noteSlowStart(results: Pick<Results, 'slowStarts'>, { header, slowStart }: Recording): void {
  if (slowStart)
    results.slowStarts = summed([...(results.slowStarts ?? []), { ...slowStart, plugin: header.plugin, rides: 1 }]);
}

/** One for each plugin and need, with the first of its causes. */
export function summed(all: SlowStarts[]): SlowStarts[] {
  return [...groupBy(all, ({ plugin, needs }) => `${needs} ${plugin}`).values()].map((own) => {
    const sumOf = (key: 'rides' | 'seconds'): number => own.reduce((sum, each) => sum + each[key], 0);
    return { ...own[0], rides: sumOf('rides'), seconds: sumOf('seconds') };
  });
}
