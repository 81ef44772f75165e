// The rider and the seat: whether both sides agree that they are in the boat.
import { entriesOf, type Finding } from '../model/index.js';
import { findingAt, seconds } from './phrases.js';
import { UNSEATED_MS } from './thresholds.js';
import type { Moment, Reading, Timeline } from './timeline.js';

const STRETCHES_TOLD = 5;

interface Stretch {
  first: Moment;
  ms: number;
  /** It had not ended when the recording did. */
  open: boolean;
}

type Names = 'forcedDismounts' | 'halfUnsits' | 'unseatedSeconds' | 'boatsLeft';

export function readSeat(timeline: Timeline): Reading<Names> {
  const { recording, moments, leftAt = Number.POSITIVE_INFINITY, brokeAt = Number.POSITIVE_INFINITY } = timeline;
  const online = onlineTest(timeline);
  const { tickMs } = recording.header;
  const atOdds = stretchesOf(moments, tickMs, ({ t, shown, held }) => {
    return online(t) && Boolean(held?.rider) && held?.rider?.vehicle !== shown.rider.vehicle;
  });
  const halfUnsits = atOdds.filter(({ ms }) => ms > UNSEATED_MS);
  const forced = stretchesOf(moments, tickMs, ({ t, held }) => online(t) && held?.rider?.vehicle === null).filter(
    ({ first, ms }) => ms > UNSEATED_MS && first.t < Math.min(leftAt, brokeAt) && !timeline.isOnOuting(first.t),
  );

  return {
    metrics: {
      forcedDismounts: forced.length,
      halfUnsits: halfUnsits.length,
      unseatedSeconds: atOdds.reduce((sum, { ms }) => sum + ms, 0) / 1000,
      boatsLeft: entriesOf(recording, 'held').at(-1)?.boats ?? null,
    },
    findings: [
      ...halfUnsits.slice(0, STRETCHES_TOLD).map((stretch) => tellHalfUnsit(timeline, stretch)),
      ...forced.slice(0, STRETCHES_TOLD).map((stretch) => {
        const what = `the rider was put out of the boat without asking, ${lengthOf(stretch)}.`;
        return findingAt(stretch.first.t, 'forced-dismount', 'harm', what, placesOf(stretch));
      }),
    ],
  };
}

function tellHalfUnsit({ recording, moments }: Timeline, stretch: Stretch): Finding {
  const { t, held } = stretch.first;
  const { latencyMs } = recording.header.lag;
  const near = entriesOf(recording, 'handOff').filter(
    (each) => each.t > t - latencyMs - UNSEATED_MS && each.t < t + UNSEATED_MS,
  );
  const overlapping = near.some(
    (each, index) => index > 0 && each.t - (near[index - 1]?.t ?? 0) < latencyMs + UNSEATED_MS / 2,
  );
  // The stretch's start may be no more than the delay of the link, so the sides are taken from when it had lasted.
  const later = moments.findLast((moment) => moment.t <= t + UNSEATED_MS) ?? stretch.first;
  const onFoot = later.shown.rider.vehicle === null;
  const sides = onFoot
    ? 'the server had the rider in the boat, and the rider saw themselves in the water'
    : `the rider saw themselves in a boat, and the server had them ${held?.rider?.vehicle === null ? 'out of it' : 'in another'}`;
  const fault = overlapping
    ? 'That is a double crossing: a second hand-off began before the rider had confirmed the first.'
    : 'That is a half-unsit.';
  const what = `${sides}, ${lengthOf(stretch)}. ${fault}`;
  return findingAt(t, overlapping ? 'double-crossing' : 'half-unsit', 'harm', what, placesOf(stretch));
}

function stretchesOf(moments: Moment[], tickMs: number, holds: (moment: Moment) => boolean): Stretch[] {
  const stretches: Stretch[] = [];
  for (const moment of moments) {
    const current = stretches.at(-1);
    if (!holds(moment)) {
      if (current) current.open = false;
    } else if (current?.open) current.ms = moment.t - current.first.t + tickMs;
    else stretches.push({ first: moment, ms: tickMs, open: true });
  }
  return stretches;
}

function onlineTest({ recording }: Timeline): (t: number) => boolean {
  const marks = entriesOf(recording, 'mark').filter(({ mark }) => mark === 'offline' || mark === 'online');
  return (t) => marks.findLast((mark) => mark.t <= t)?.mark !== 'offline';
}

function lengthOf({ ms, open }: Stretch): string {
  return open ? `for the last ${seconds(ms)} of the ride` : `for ${seconds(ms)}`;
}

function placesOf({ first: { shown, held } }: Stretch): Parameters<typeof findingAt>[4] {
  return { shown: shown.rider, held: held?.rider };
}
