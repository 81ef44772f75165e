// The rider and the seat: whether both sides agree that they are in the boat.
import { type EntryOf, entriesOf, type Finding, type Recording } from '../model/index.js';
import { offlineTest } from './asked-for.js';
import { between, firstAtOrAfter } from './in-time.js';
import { findingAt, seconds } from './phrases.js';
import { UNSEATED_MS } from './thresholds.js';
import { type Moment, peak, type Reading, type Timeline } from './timeline.js';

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
  const isOffline = offlineTest(recording);
  const { tickMs } = recording.header;
  const atOdds = stretchesOf(moments, tickMs, ({ t, shown, held }) => {
    return !isOffline(t) && Boolean(held?.rider) && held?.rider?.vehicle !== shown.rider.vehicle;
  });
  const halfUnsits = atOdds.filter(({ ms }) => ms > UNSEATED_MS);
  const forced = stretchesOf(moments, tickMs, ({ t, held }) => !isOffline(t) && held?.rider?.vehicle === null).filter(
    ({ first, ms }) => ms > UNSEATED_MS && first.t < Math.min(leftAt, brokeAt) && !timeline.isOnOuting(first.t),
  );

  return {
    metrics: {
      forcedDismounts: forced.length,
      halfUnsits: halfUnsits.length,
      unseatedSeconds: atOdds.reduce((sum, { ms }) => sum + ms, 0) / 1000,
      boatsLeft: boatsLeftIn(recording),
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

/** Of a rider who never boarded. The boats that they placed are still counted. */
export function readNoBoat({ recording, moments }: Timeline): Reading<'boatsLeft'> {
  const onFoot: Finding = { kind: 'no-boat', severity: 'note', message: 'The rider was on foot for the whole ride.' };
  return { metrics: { boatsLeft: boatsLeftIn(recording) }, findings: moments.length > 0 ? [onFoot] : [] };
}

function boatsLeftIn(recording: Recording): number | null {
  return entriesOf(recording, 'held').at(-1)?.boats ?? null;
}

/** The two sides may be at odds in one way and then in another, so the way that lasted longest is told, with its own time. */
function tellHalfUnsit({ recording, moments }: Timeline, whole: Stretch): Finding {
  const { tickMs } = recording.header;
  const during = between(moments, whole.first.t, endOf(whole) - tickMs / 2);
  const ways = [...new Set(during.map(sidesOf))].flatMap((way) =>
    stretchesOf(during, tickMs, (moment) => sidesOf(moment) === way),
  );
  const longest = peak(ways, ({ ms }) => ms)?.item ?? whole;
  const told = { ...longest, open: longest.open && whole.open };
  const inAll = ways.length > 1 ? ` In one way or another they were at odds for ${seconds(whole.ms)}.` : '';
  const [kind, cause] = causeOf(recording, whole);
  const what = `${sidesOf(told.first)}, ${lengthOf(told)}.${inAll} ${cause}`;
  return findingAt(told.first.t, kind, 'harm', what, placesOf(told));
}

function sidesOf({ shown, held }: Moment): string {
  if (shown.rider.vehicle === null)
    return 'the server had the rider in the boat, and the rider saw themselves in the water';
  return `the rider saw themselves in a boat, and the server had them ${held?.rider?.vehicle === null ? 'out of it' : 'in another'}`;
}

function causeOf(recording: Recording, stretch: Stretch): [kind: string, words: string] {
  const { latencyMs, stalls = [], hitches = [] } = recording.header.lag;
  const { t } = stretch.first;
  const near = between(entriesOf(recording, 'handOff'), t - latencyMs - UNSEATED_MS, endOf(stretch));
  const overlaps = (second: EntryOf<'handOff'>, index: number): boolean =>
    index > 0 && second.t < t + UNSEATED_MS && comesTooSoon(recording, near[index - 1]?.t ?? 0, second.t);
  if (near.some(overlaps)) {
    return [
      'double-crossing',
      'That is a double crossing: a second hand-off began before the rider had confirmed the first.',
    ];
  }
  const heldUpMs = [...stalls, ...hitches].reduce(
    (sum, { atMs, forMs }) => sum + Math.max(0, Math.min(atMs + forMs, endOf(stretch)) - Math.max(atMs, t)),
    latencyMs / 2,
  );
  const isOnlyLate = stretch.ms - heldUpMs < UNSEATED_MS / 4;
  return ['half-unsit', isOnlyLate ? 'The lag held up word of it for about that long.' : 'That is a half-unsit.'];
}

/** Whether the tick of the second hand-off began before an answer to the first could be sure to have come. */
function comesTooSoon(recording: Recording, first: number, second: number): boolean {
  const { tickMs, lag } = recording.header;
  const ticks = entriesOf(recording, 'held');
  const begun = second - (ticks[firstAtOrAfter(ticks, second)]?.sleptMs ?? 0);
  let answered = first + lag.latencyMs + (lag.jitterMs ?? 0) + tickMs;
  for (const { atMs, forMs } of [...(lag.stalls ?? []), ...(lag.hitches ?? [])].sort((a, b) => a.atMs - b.atMs)) {
    if (atMs < answered && atMs + forMs > first) answered = Math.max(answered, atMs + forMs);
  }
  return begun < answered;
}

function endOf({ first, ms }: Stretch): number {
  return first.t + ms;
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

function lengthOf({ ms, open }: Stretch): string {
  return open ? `for the last ${seconds(ms)} of the ride` : `for ${seconds(ms)}`;
}

function placesOf({ first: { shown, held } }: Stretch): Parameters<typeof findingAt>[4] {
  return { shown: shown.rider, held: held?.rider };
}
