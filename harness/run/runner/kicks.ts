import { applies } from '../../analysis/expectations.js';
import { type PlannedRide, type ServerInfo, type Signal, stepsOf } from '../../model/index.js';
import { linesOf } from '../../signals/collector.js';
import { expectedKickTest } from '../../signals/kicks.js';

/** Whether the ride goes on after this kick. Code may come to wait for any, so only the verdict can tell there. */
export function mayExpect(kick: Signal, ride: PlannedRide, server: ServerInfo, firstRider: string): boolean {
  const { identity, scenario, plugin } = ride;
  if (stepsOf(scenario).some(({ kind }) => kind === 'code')) return true;
  const facts = { ...identity, server, declaredName: plugin.declaredName };
  const expectations = scenario.expect.filter(({ when }) => applies(when, facts));
  return expectedKickTest(scenario, expectations, firstRider)(linesOf(kick));
}
