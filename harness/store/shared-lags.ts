// A tick file is part of the lag of every ride that plays it. This keeps one copy of it, in memory and on disk.
import type { Lag, Results, RideResult } from '../model/index.js';

/** The format of a results.json that has `shared`. */
export const SHARING_FORMAT = 2;
/** A shorter part of a lag is written out for every ride. */
const LONG_CHARACTERS = 500;
/** Results that repeat less than this are left in format 1, which any script can read. */
const TOO_MUCH_REPEATED = 100_000;

/** Holds one of each long part that the lags given to it have had. */
export class LagParts {
  readonly parts: unknown[] = [];
  /** The characters of JSON that sharing has saved. */
  saved = 0;
  private readonly placeOfText = new Map<string, number>();
  private readonly known = new WeakMap<object, { place: number; length: number }>();

  /** An equal lag, whose long parts are those of earlier ones. */
  share(lag: Lag): Lag {
    return this.replace(lag, (place) => this.parts[place]);
  }

  replace(lag: Lag, standIn: (place: number) => unknown): Lag {
    const fields = Object.entries(lag).map(([field, value]) => {
      const place = this.placeOf(value);
      return [field, place === undefined ? value : standIn(place)];
    });
    return Object.fromEntries(fields);
  }

  private placeOf(value: unknown): number | undefined {
    if (typeof value !== 'object' || value === null) return undefined;
    const met = this.known.get(value);
    if (met) {
      this.saved += met.length;
      return met.place;
    }
    const text = JSON.stringify(value);
    if (text.length < LONG_CHARACTERS) return undefined;
    let place = this.placeOfText.get(text);
    if (place === undefined) place = this.parts.push(value) - 1;
    else this.saved += text.length;
    this.placeOfText.set(text, place);
    this.known.set(value, { place, length: text.length });
    return place;
  }
}

/** What results.json holds. */
export function packLags(results: Results): Results & { shared?: unknown[] } {
  const lags = new LagParts();
  const rides = results.rides.map((ride) => ({ ...ride, lag: lags.replace(ride.lag, (shared) => ({ shared })) }));
  return lags.saved < TOO_MUCH_REPEATED ? results : { ...results, format: SHARING_FORMAT, rides, shared: lags.parts };
}

/** Undoes `packLags`, on a value that has not been checked yet. A part that is missing is left for the check to find. */
export function unpackLags(value: unknown): unknown {
  const { shared, ...results } = (value ?? {}) as Partial<Results> & { shared?: unknown };
  if (results.format !== SHARING_FORMAT || !Array.isArray(shared) || !Array.isArray(results.rides)) return value;
  for (const ride of results.rides as (Partial<RideResult> | null)[]) {
    for (const [field, part] of Object.entries(ride?.lag ?? {})) {
      if (typeof part?.shared === 'number') Object.assign(ride?.lag ?? {}, { [field]: shared[part.shared] ?? part });
    }
  }
  return { ...results, format: 1 };
}
