// Rides as a table: a row for each scenario and lag, a column for each plugin, headings and repeats folded into cells.

import { lagKey } from '../../analysis/compare/spread.js';
import type { Lag, RideResult } from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import { type Outcome, outcomeOf, outcomesIn } from './verdict.js';
import { lagWords } from './words.js';

/** What an overview needs of a ride. */
export type RideSummary = Omit<RideResult, 'findings' | 'recording'>;

export interface Cell<Ride> {
  rides: Ride[];
  outcome: Outcome;
  /** The ride to look at first: of those with the cell's outcome, the one with the largest gap. */
  worst: Ride;
}

export interface Row<Ride> {
  lag: Lag;
  label: string;
  /** In the order of `plugins`. */
  cells: (Cell<Ride> | undefined)[];
}

export interface Matrix<Ride> {
  plugins: string[];
  scenarios: { name: string; rows: Row<Ride>[] }[];
}

export function matrixOf<Ride extends RideSummary>(rides: Ride[]): Matrix<Ride> {
  const plugins = [...new Set(rides.map(({ plugin }) => plugin))];
  const scenarios = [...groupBy(rides, ({ scenario }) => scenario)].map(([name, ofScenario]) => {
    const rows = [...groupBy(ofScenario, ({ lag }) => lagKey(lag)).values()].map((ofLag) => ({
      lag: ofLag[0].lag,
      label: lagWords(ofLag[0].lag),
      cells: plugins.map((plugin) => cellOf(ofLag.filter((ride) => ride.plugin === plugin))),
    }));
    // The words leave out details, such as when a freeze comes.
    for (const alike of groupBy(rows, ({ label }) => label).values()) {
      if (alike.length > 1) for (const [index, row] of alike.entries()) row.label += ` (${index + 1})`;
    }
    return { name, rows };
  });
  return { plugins, scenarios };
}

function cellOf<Ride extends RideSummary>(rides: Ride[]): Cell<Ride> | undefined {
  const [outcome] = outcomesIn(rides);
  const [worst] = rides
    .filter((ride) => outcomeOf(ride) === outcome)
    .sort((a, b) => (b.metrics.maxDivergence ?? 0) - (a.metrics.maxDivergence ?? 0));
  return outcome && worst && { rides, outcome, worst };
}
