import { eraBetween } from '../../eras/index.js';
import {
  type EntryOf,
  type Lag,
  type PlannedRide,
  RECORDING_FORMAT,
  type Recording,
  type RecordingHeader,
  type Scenario,
  type ServerInfo,
  TICK_MS,
} from '../../model/index.js';
import type { Capabilities } from '../../servers/choice.js';

const MOST_TICKS_BESIDE = 100_000;

export function headerOf(
  { identity, scenario, plugin, version }: PlannedRide,
  server: ServerInfo,
  isSimulated: boolean,
  escapes: string[] = [],
): RecordingHeader {
  const { hull, facts: game } = eraBetween(version, plugin.client);
  return {
    format: RECORDING_FORMAT,
    ...identity,
    scenario: withFewLags(scenario, identity.lag),
    server,
    ...(plugin.client && { client: plugin.client }),
    hull,
    tickMs: TICK_MS,
    game,
    notesTouches: true,
    repeatable: isSimulated && escapes.length === 0 && !plugin.reach?.length,
    clock: isSimulated ? 'simulated' : 'wall',
    declaredName: plugin.declaredName,
    escapes,
  };
}

/** The header has the scenario's other lags only for reference, and each of them may hold a long tick file. */
function withFewLags(scenario: Scenario, own: Lag): Scenario {
  const ticks = scenario.lag.reduce((sum, lag) => sum + (lag.ticks?.lengthsMs.length ?? 0), 0);
  return scenario.lag.length > 1 && ticks > MOST_TICKS_BESIDE ? { ...scenario, lag: [own] } : scenario;
}

/** What is left of a ride that could not start. */
export function faultRecording(
  ride: PlannedRide,
  { info, repeatable }: Capabilities,
  message: string,
  fault: EntryOf<'fault'>['fault'] = 'error',
): Recording {
  return { header: headerOf(ride, info, repeatable), entries: [{ type: 'fault', t: 0, fault, message }] };
}
