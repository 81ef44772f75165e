import { entriesOf, type Lag, type Pause, type Recording } from '../model/index.js';
import { seconds } from './phrases.js';

/** A shorter time between two ticks is a slow server, and not a frozen one. */
const FREEZE_MS = 500;

/** Words for the longest freeze of the server, or stall of the rider's link, that reaches into this time. */
export function pauseWithin(recording: Recording, from: number, to: number): string | undefined {
  const freezes = freezesIn(recording).map((freeze) => ({ ...freeze, what: 'in which the server did not tick' }));
  const stalls = (recording.header.lag.stalls ?? []).map((stall) => ({ ...stall, what: 'of a stalled connection' }));
  const [longest] = [...freezes, ...stalls]
    .filter(({ atMs, forMs }) => atMs <= to && atMs + forMs >= from)
    .sort((a, b) => b.forMs - a.forMs);
  return longest && `${seconds(longest.forMs)} ${longest.what}`;
}

/** As they were recorded, whatever the lag had planned. The last may outlast the ride. */
export function freezesIn(recording: Recording): Pause[] {
  const ticks = [...entriesOf(recording, 'held'), ...entriesOf(recording, 'alive')];
  return ticks.flatMap(({ t }, index) => {
    const atMs = ticks[index - 1]?.t ?? t;
    return t - atMs >= FREEZE_MS ? { atMs, forMs: t - atMs } : [];
  });
}

export function slowestTickMs({ tps, ramp }: Lag): number {
  return 1000 / Math.min(tps, ramp?.to ?? tps);
}
