// Leaving the boat: where the rider lands, and requests that the server never acted on.
import { type EntryOf, entriesOf, type Finding, horizontalDistance, type Point } from '../model/index.js';
import { pauseWithin } from './pauses.js';
import { blocks, findingAt, seconds } from './phrases.js';
import { LANDING_MS } from './thresholds.js';
import { type Moment, peak, type Reading, type Timeline } from './timeline.js';

/** The game itself puts a rider about a block to the side. */
const FELT_EJECT_BLOCKS = 3;
const EXITS_TOLD = 5;

export function readExits(timeline: Timeline): Reading<'ejectError' | 'exitPull' | 'lostExits'> {
  const { leftAt = Number.POSITIVE_INFINITY, brokeAt = Number.POSITIVE_INFINITY, lostTaps } = timeline;
  const exits = [...timeline.outings.map(({ from }) => from), Math.min(leftAt, brokeAt)];
  const landings = exits.flatMap((at) => readLanding(timeline, at) ?? []).sort((a, b) => b.error - a.error);
  return {
    metrics: {
      ejectError: landings[0]?.error ?? null,
      exitPull: peak(landings, ({ pull }) => pull)?.value ?? null,
      lostExits: lostTaps.length,
    },
    findings: [
      ...landings.slice(0, EXITS_TOLD).map(({ finding }) => finding),
      ...lostTaps.slice(0, EXITS_TOLD).map((request) => tellLostExit(timeline, request)),
    ],
  };
}

function readLanding(timeline: Timeline, at: number): { error: number; pull: number; finding: Finding } | undefined {
  const { moments, recording, requestMoments } = timeline;
  const first = requestMoments.get(at) ?? moments.findIndex(({ t }) => t >= at);
  const boatBefore = (index: number) =>
    (moments.slice(0, index).findLast(({ shown }) => shown.boat) ?? moments[0])?.shown.boat;
  const landing = first < 0 ? undefined : moments.slice(first).find(({ shown }) => shown.rider.vehicle === null);
  if (!landing) return undefined;
  const settled = settledAfter(timeline, landing);
  const driven = recording.header.game?.driverMovesBoat;
  // A driver's keys are read after the boat's move, so they ask from where that tick has brought them.
  const asking = driven && moments[first] !== landing ? moments[first]?.shown.boat : undefined;
  const [before, last] = [boatBefore(first), boatBefore(moments.indexOf(landing))];
  const shown = asking ?? before;
  if (!before || !shown || !last || !settled) return undefined;
  const [error, pull] = [horizontalDistance(shown, settled), horizontalDistance(last, settled)];

  let what = `the rider was out of the boat, and ended up ${blocks(error)} from where they had seen it.`;
  let felt = error > FELT_EJECT_BLOCKS;
  if (driven) {
    // With no lag at all, the boat goes on for a tick.
    felt = Math.max(error, pull) > FELT_EJECT_BLOCKS + horizontalDistance(before, shown);
    const pause = pauseWithin(recording, at, landing.t);
    what = `the rider was out of the boat, ${blocks(error)} from where they had asked to leave.`;
    if (felt) {
      what += ` The answer took ${seconds(landing.t - at)}${pause ? `, across ${pause}` : ''}. Their boat had gone on meanwhile, and they landed ${blocks(pull)} from where they last saw it.`;
    }
  }
  const severity = felt ? 'harm' : 'note';
  return { error, pull, finding: findingAt(landing.t, 'eject', severity, what, { shown, held: settled }) };
}

/** Where the rider ended up. Of one who walks off sooner, where the server last put them before they had been out for long. */
function settledAfter({ moments, recording }: Timeline, landing: Moment): Point | undefined {
  // Counted in the rider's own ticks, as the ride counts them: by the clock, a late landing could outlast the recording.
  const end = moments[moments.indexOf(landing) + LANDING_MS / recording.header.tickMs];
  const soon = ({ t }: { t: number }): boolean => t >= landing.t - recording.header.tickMs && t < (end?.t ?? t + 1);
  if (!entriesOf(recording, 'mark').some((each) => each.mark === 'walk' && soon(each))) return end?.shown.rider;
  return entriesOf(recording, 'placed').findLast(soon)?.to ?? landing.shown.rider;
}

function tellLostExit({ recording, moments }: Timeline, { t, tap }: EntryOf<'mark'>): Finding {
  const { forMs = 0 } = tap ?? {};
  const arrival = t + recording.header.lag.latencyMs / 2;
  const ticked = entriesOf(recording, 'held').some((tick) => tick.t > arrival && tick.t <= arrival + forMs);
  const stalled = recording.header.lag.stalls?.some(
    ({ atMs, forMs: length }) => atMs <= t && t + forMs <= atMs + length,
  );
  let cause = '';
  if (stalled) cause = ' The connection was stalled, so the press and the release arrived together.';
  else if (!ticked) cause = ' No server tick ended while the key was down, and the server only looks at it in a tick.';
  const what = `the rider held sneak for ${Math.round(forMs)} ms, and the server never let them out of the boat.${cause}`;
  return findingAt(t, 'lost-exit', 'harm', what, { shown: moments.find((moment) => moment.t >= t)?.shown.boat });
}
