// Refuses a ride whose recording could not be read back, before hours are spent on it.
import { MAX_RECORDING_BYTES, otherRidesOf, type PlannedRide, TICK_MS } from '../../model/index.js';
import { expectedMs } from '../../steps/route.js';
import { UsageError } from '../../support/errors.js';

/** Bytes of a recording, as measured in rides of an hour or more. */
const BYTES = { clientTick: 205, serverTick: 360, ofAnotherRider: 55, onlookerTick: 100, shot: 240 };
/** The rest is for the header, and for what can't be foreseen. */
const USABLE = 0.9;

export function refuseOversized(ride: PlannedRide): void {
  const riders = [ride, ...otherRidesOf(ride)];
  const ms = Math.max(...riders.map(expectedMs));
  const longestMs = (MAX_RECORDING_BYTES * USABLE) / bytesPerMs(ride, riders.length);
  if (ms <= longestMs) return;
  const { name, onlookers } = ride.scenario;
  const mebibytes = Math.round((ms * bytesPerMs(ride, riders.length)) / 2 ** 20);
  const fewer = [...(onlookers.length > 0 ? ['onlookers'] : []), ...(riders.length > 1 ? ['riders'] : [])];
  throw new UsageError(
    `${name} would record about ${mebibytes} MiB, and the limit that can be read back is ${MAX_RECORDING_BYTES / 2 ** 20} MiB. ` +
      `Shorten it from ${Math.ceil(ms / 60_000)} to ${Math.floor(longestMs / 60_000)} minutes${fewer.length > 0 ? `, or use fewer ${fewer.join(' or ')}` : ''}.`,
  );
}

function bytesPerMs({ identity: { lag }, scenario }: PlannedRide, riders: number): number {
  const serverTicks = Math.max(lag.tps, lag.ramp?.to ?? 0) / 1000;
  const perRider = BYTES.clientTick / TICK_MS + BYTES.serverTick * serverTicks;
  const wrapping = BYTES.ofAnotherRider * (1 / TICK_MS + 2 * serverTicks);
  const watching = scenario.onlookers.map(
    ({ shoots }) => BYTES.onlookerTick / TICK_MS + (shoots ? BYTES.shot / shoots.everyMs : 0),
  );
  return riders * perRider + (riders - 1) * wrapping + watching.reduce((sum, each) => sum + each, 0);
}
