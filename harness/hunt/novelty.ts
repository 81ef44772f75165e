// Tells what a ride has brought about that no ride before it did.
import type { Reached, Recording } from '../model/index.js';
import { type Moment, momentsInCode } from './moments.js';

export class Novelty {
  /** By each point's key: a bit for each number of passes that some ride has made. */
  private readonly passes = new Map<number, number>();
  private readonly moments = new Set<string>();

  /** Gives when the new things happened, or nothing if there were none. `moments` are those outside the code. */
  take({ coverage }: Recording, moments: Moment[]): Moment[] | undefined {
    const inCode = (coverage?.reached ?? []).flatMap(([key, ...times]): Reached[] => {
      const known = this.passes.get(key) ?? 0;
      const bit = 1 << times.length;
      this.passes.set(key, known | bit);
      return known & bit ? [] : [[key, ...(known ? times.slice(-1) : times)]];
    });
    const outside = moments.filter(({ what }) => !this.moments.has(what));
    for (const { what } of outside) this.moments.add(what);
    // Where the code is counted, it shows all that the plugin makes of the rest.
    const isNew = coverage ? inCode.length > 0 : outside.length > 0;
    return isNew ? [...momentsInCode(inCode), ...outside] : undefined;
  }
}
