import { eraOf } from '../../eras/index.js';
import {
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
  { identity, scenario, version }: PlannedRide,
  server: ServerInfo,
  repeatable: boolean,
  escapes: string[] = [],
): RecordingHeader {
  const { hull, facts: game } = eraOf(version);
  return {
    format: RECORDING_FORMAT,
    ...identity,
    scenario: withFewLags(scenario, identity.lag),
    server,
    hull,
    tickMs: TICK_MS,
    game,
    repeatable: repeatable && escapes.length === 0,
    escapes,
  };
}

/** The header has the scenario's other lags only for reference, and each of them may hold a long tick file. */
function withFewLags(scenario: Scenario, own: Lag): Scenario {
  const ticks = scenario.lag.reduce((sum, lag) => sum + (lag.ticks?.lengthsMs.length ?? 0), 0);
  return scenario.lag.length > 1 && ticks > MOST_TICKS_BESIDE ? { ...scenario, lag: [own] } : scenario;
}

/** What is left of a ride that could not start. */
export function errorRecording(ride: PlannedRide, { info, repeatable }: Capabilities, message: string): Recording {
  return { header: headerOf(ride, info, repeatable), entries: [{ type: 'fault', t: 0, fault: 'error', message }] };
}
