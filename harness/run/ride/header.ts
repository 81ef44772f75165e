import { HULL, TICK_MS } from '../../physics/boat.js';
import { RECORDING_FORMAT, type Recording, type RecordingHeader } from '../../recording/types.js';
import type { ServerInfo } from '../../servers/types.js';
import type { PlannedRide } from '../plan/matrix.js';

export function headerOf({ identity, scenario }: PlannedRide, server: ServerInfo): RecordingHeader {
  return { format: RECORDING_FORMAT, ...identity, scenario, server, hull: HULL, tickMs: TICK_MS };
}

/** What is left of a ride that could not start. */
export function errorRecording(ride: PlannedRide, server: ServerInfo, message: string): Recording {
  return { header: headerOf(ride, server), entries: [{ type: 'fault', t: 0, fault: 'error', message }] };
}
