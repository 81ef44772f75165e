// Leaving the boat: where the rider lands, and requests that the server never acted on.
import { type EntryOf, entriesOf, type Finding, horizontalDistance, type Point } from '../model/index.js';
import { type Teleport, teleportsOf } from './asked-for.js';
import { firstAtOrAfter, lastAtOrBefore } from './in-time.js';
import { BESIDE_BOAT_BLOCKS, landingsOf } from './landing.js';
import { pauseWithin } from './pauses.js';
import { blocks, findingAt, seconds } from './phrases.js';
import { type Moment, peak, type Reading, type Timeline } from './timeline.js';

const EXITS_TOLD = 5;

interface Events {
  teleports: Teleport[];
  landingAfter: ReturnType<typeof landingsOf>;
}

export function readExits(timeline: Timeline): Reading<'ejectError' | 'exitPull' | 'lostExits'> {
  const { leftAt = Number.POSITIVE_INFINITY, brokeAt = Number.POSITIVE_INFINITY, lostTaps } = timeline;
  const exits = [...timeline.outings.map(({ from }) => from), Math.min(leftAt, brokeAt)];
  const events = {
    teleports: teleportsOf(timeline.recording),
    landingAfter: landingsOf(timeline),
  };
  const landings = exits.flatMap((at) => readLanding(timeline, events, at) ?? []).sort((a, b) => b.error - a.error);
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

function readLanding(
  timeline: Timeline,
  events: Events,
  at: number,
): { error: number; pull: number; finding: Finding } | undefined {
  const { moments, recording, requestMoments } = timeline;
  const first = requestMoments.get(at) ?? firstAtOrAfter(moments, at);
  let landed = first;
  while (moments[landed]?.shown.rider.vehicle != null) landed++;
  const landing = moments[landed];
  const { at: settled, teleport } = (landing && events.landingAfter(at, landed)) ?? {};
  if (!landing || !settled) return undefined;
  const boatBefore = (end: number): Point | null | undefined => {
    let index = end - 1;
    while (index > 0 && !moments[index]?.shown.boat) index--;
    const seen = moments[Math.max(0, index)];
    return seen?.shown.boat && (arrivalAfter(seen, landing, settled, events.teleports) ?? seen.shown.boat);
  };
  const driven = recording.header.game.driverMovesBoat;
  const [before, last] = [boatBefore(first), boatBefore(landed)];
  // A driver's keys are read after the boat's move, so they ask from where that tick has brought them.
  const shown = driven && first !== landed ? boatBefore(first + 1) : before;
  if (!before || !shown || !last) return undefined;
  const [error, pull] = [horizontalDistance(shown, settled), horizontalDistance(last, settled)];

  let what = `the rider was out of the boat, and ended up ${blocks(error)} from where they had seen it.`;
  let felt = error > BESIDE_BOAT_BLOCKS;
  if (driven) {
    // With no lag at all, the boat goes on for a tick.
    felt = Math.max(error, pull) > BESIDE_BOAT_BLOCKS + horizontalDistance(before, shown);
    what = `the rider was out of the boat, ${blocks(error)} from where they had asked to leave.`;
    if (felt) {
      const pause = pauseWithin(recording, at, landing.t);
      what += ` The answer took ${seconds(landing.t - at)}${pause ? `, across ${pause}` : ''}. Their boat had gone on meanwhile, and they landed ${blocks(pull)} from where they last saw it.`;
    }
  }
  if (teleport)
    what += ` They were then teleported ${blocks(horizontalDistance(teleport.from, teleport.to))}, which is not counted.`;
  const severity = felt ? 'harm' : 'note';
  return { error, pull, finding: findingAt(landing.t, 'eject', severity, what, { shown, held: settled }) };
}

/** Where a `teleport` step took the boat, if word of that had not reached the rider when they saw it. */
function arrivalAfter(seen: Moment, landing: Moment, settled: Point, teleports: Teleport[]): Point | undefined {
  const teleport = teleports[lastAtOrBefore(teleports, landing.t)];
  if (!teleport) return undefined;
  const { from, to, arrival } = teleport;
  if (arrival && arrival.t <= landing.t) return arrival.t > seen.t ? arrival.to : undefined;
  // A careless teleport moves the rider first, and they may be out before they are shown the boat.
  const isThere = (at: Point): boolean => horizontalDistance(at, to) < horizontalDistance(at, from);
  return isThere(settled) && !isThere(seen.shown.boat ?? to) ? to : undefined;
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
