import { eraOf } from '../../eras/index.js';
import {
  type PlannedRide,
  RECORDING_FORMAT,
  type Recording,
  type RecordingHeader,
  type ServerInfo,
  TICK_MS,
} from '../../model/index.js';
import type { Capabilities } from '../../servers/choice.js';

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
    scenario,
    server,
    hull,
    tickMs: TICK_MS,
    game,
    repeatable: repeatable && escapes.length === 0,
    escapes,
  };
}

/** What is left of a ride that could not start. */
export function errorRecording(ride: PlannedRide, { info, repeatable }: Capabilities, message: string): Recording {
  return { header: headerOf(ride, info, repeatable), entries: [{ type: 'fault', t: 0, fault: 'error', message }] };
}
