import { type Random, seededRandom } from '../../lag/random.js';
import type { PlannedRide } from '../../model/index.js';

/** The plugin is not among the labels, so that plugins are compared under the very same luck. */
export function luckOf({ identity, scenario }: PlannedRide, ...labels: string[]): Random {
  return seededRandom(identity.seed, identity.repeat, scenario.pin?.name ?? scenario.name, identity.heading, ...labels);
}
