import { hasVerdict } from '../analysis/compare/spread.js';
import type { Comparison, HuntResults, Results } from '../model/index.js';
import { SEARCH_TONES } from './content/verdict.js';

export function exitStatus({ rides, unfinished }: Results, comparison?: Comparison): 0 | 1 | 3 {
  const excused = new Set(comparison?.excused);
  if (rides.some(({ id, status }) => status === 'failed' && !excused.has(id)) || comparison?.regressions) return 1;
  return unfinished.length > 0 || !rides.every(hasVerdict) ? 3 : 0;
}

export function huntStatus({ searches, unfinished }: HuntResults): 0 | 1 | 3 {
  const tones = searches.map(({ verdict }) => SEARCH_TONES[verdict]);
  if (tones.includes('bad')) return 1;
  return unfinished || tones.length === 0 || tones.includes('unsure') ? 3 : 0;
}

/** For `compare`, which asks only whether things got worse: a failure that the baseline has too does not count. */
export function comparisonStatus(results: Results, comparison?: Comparison): 0 | 1 | 3 {
  const ongoing = new Set(comparison?.failures?.ongoing);
  const status = exitStatus({ ...results, rides: results.rides.filter(({ id }) => !ongoing.has(id)) }, comparison);
  return status === 0 && comparison?.contrasts.some(({ compared }) => compared === 0) ? 3 : status;
}
