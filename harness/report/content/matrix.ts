// Rides as a table: a row for each scenario and lag, a column for each plugin, headings and repeats folded into cells.

import { isTrusted, lagKey } from '../../analysis/compare/spread.js';
import { asOtherRiders, type Lag, type MetricName, type RideResult } from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import { type Outcome, outcomeOf, outcomesIn } from './verdict.js';
import { lagWords } from './words.js';

/** What an overview needs of a ride. */
export type RideSummary = Omit<RideResult, 'findings' | 'recording'>;

export interface Cell<Ride> {
  rides: Ride[];
  outcome: Outcome;
}

export interface Row<Ride> {
  lag: Lag;
  label: string;
  /** In a row of the same rides as the one above, the other rider whose figures it has. */
  rider?: string;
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
    const lags = [...groupBy(ofScenario, ({ lag }) => lagKey(lag)).values()];
    const labels = labelsOf(lags.map(([{ lag }]) => lag));
    const rows = lags.flatMap((ofLag, index) => {
      const row = (label: string, rides: Ride[], rider?: string): Row<Ride> => {
        const cells = plugins.map((plugin) => cellOf(rides.filter((ride) => ride.plugin === plugin)));
        return { lag: ofLag[0].lag, label, rider, cells };
      };
      const others = [...groupBy(ofLag.flatMap(asOtherRiders), ({ rider }) => rider)];
      return [row(labels[index] ?? '', ofLag), ...others.map(([name, rides]) => row(`↳ ${name}`, rides, name))];
    });
    return { name, rows };
  });
  return { plugins, scenarios };
}

/** In words, and with a number where even those are alike, as for two tick files of one name. */
export function labelsOf(lags: Lag[]): string[] {
  const words = lags.map(lagWords);
  return words.map((label, index) => {
    const isAlone = words.indexOf(label) === words.lastIndexOf(label);
    return isAlone ? label : `${label} (${words.slice(0, index + 1).filter((each) => each === label).length})`;
  });
}

const LESS_IS_WORSE: MetricName[] = ['achievedTps', 'rewoundHits', 'distance'];

/**
 * The worst by the chosen figure, and of those that failed if any did.
 * With none chosen: of the rides with the cell's outcome, that with the largest gap.
 */
export function worstIn<Ride extends RideSummary>({ rides, outcome }: Cell<Ride>, chosen?: MetricName): Ride {
  const metric = chosen ?? 'maxDivergence';
  const sign = LESS_IS_WORSE.includes(metric) ? -1 : 1;
  const pool = outcome === 'failed' ? rides.filter(({ status }) => status === 'failed') : rides;
  const measured = chosen ? pool.filter((ride) => isTrusted(ride) && ride.metrics[metric] !== null) : [];
  const badness = ({ metrics }: Ride): number => sign * (metrics[metric] ?? 0);
  const candidates = measured.length > 0 ? measured : rides.filter((ride) => outcomeOf(ride) === outcome);
  return candidates.reduce((worst, ride) => (badness(ride) > badness(worst) ? ride : worst));
}

/** Such as "1 of 3", where only some of a cell's rides did not pass. */
export function shareWords({ rides, outcome }: Cell<RideSummary>): string {
  const count = rides.filter(({ status }) => status !== 'passed' && status === outcome).length;
  return count > 0 && count < rides.length ? `${count} of ${rides.length}` : '';
}

function cellOf<Ride extends RideSummary>(rides: Ride[]): Cell<Ride> | undefined {
  const [outcome] = outcomesIn(rides);
  return outcome && { rides, outcome };
}
