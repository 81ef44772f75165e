// What a hunt is measured against: every number drawn evenly from its range, and no fault aimed.
import { lagOf } from '../../dist/hunt/lags.js';
import { seededRandom } from '../../dist/lag/random.js';
import { FAULT_KINDS } from '../../dist/model/index.js';

export function* randomSearch({ ranges, seed }, [{ heading, lengthMs }]) {
  const random = seededRandom(seed, 'random search');
  const whole = ([least, most]) => least + Math.floor(random() * (most - least + 1));
  const faultsOf = (kind) =>
    Array.from({ length: whole([0, ranges[kind].most]) }, () => ({
      kind,
      atMs: random() * lengthMs,
      forMs: whole(ranges[kind].forMs),
    }));
  const attempt = () => {
    const steady = { tps: whole(ranges.tps), latencyMs: whole(ranges.latencyMs), order: whole(ranges.order) };
    return { lag: lagOf(steady, FAULT_KINDS.flatMap(faultsOf), ranges), heading };
  };
  for (;;) yield Array.from({ length: 20 }, attempt);
}
