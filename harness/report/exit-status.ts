import { isTrusted } from '../analysis/compare/spread.js';
import type { Comparison } from '../analysis/compare/types.js';
import type { Results } from '../analysis/types.js';

export function exitStatus({ rides, unfinished }: Results, comparison?: Comparison): 0 | 1 | 3 {
  if (rides.some(({ status }) => status === 'failed') || comparison?.regressions) return 1;
  return unfinished.length > 0 || !rides.every(isTrusted) ? 3 : 0;
}
