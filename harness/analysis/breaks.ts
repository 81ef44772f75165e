// Crashes on either side, each explained by rewinding both hulls to its moment.
import {
  type EntryOf,
  entriesOf,
  type Finding,
  horizontalDistance,
  hullOf,
  type Obstacle,
  type Point,
} from '../model/index.js';
import { PoseHistory } from '../rewind/index.js';
import { offlineTest } from './asked-for.js';
import { blocks, findingAt, seconds } from './phrases.js';
import { PHANTOM_BLOCKS } from './thresholds.js';
import { type Moment, peak, type Reading, type Timeline } from './timeline.js';

/** A shown boat that is pinned to a wall crashes tick after tick. Crashes this near the one before are the same. */
const SAME_CRASH_BLOCKS = 3;
/** A server's boat that is ahead crashes first, by up to this long besides the latency. */
const SERVER_FIRST_MS = 2000;
const CRASHES_TOLD = 5;

type Crash = EntryOf<'crash'>;
type ShownCrash = EntryOf<'shownCrash'>;
type Names = 'breaks' | 'phantomBreaks' | 'missedBreaks' | 'preventedBreaks' | 'breakDelay';

export function readBreaks(timeline: Timeline): Reading<Names> {
  const { recording, moments, leftAt = Number.POSITIVE_INFINITY } = timeline;
  const crashes = entriesOf(recording, 'crash');
  const breaks = crashes.filter(({ prevented }) => !prevented);
  const prevented = crashes.filter((crash) => crash.prevented);
  const shownCrashes = entriesOf(recording, 'shownCrash').filter(
    (crash, index, all) => crash.t <= leftAt && !timeline.isOnOuting(crash.t) && isApart(crash, all[index - 1]),
  );
  const grace = SERVER_FIRST_MS + recording.header.lag.latencyMs;
  const missed = shownCrashes.filter(({ t }) => (crashes.at(-1)?.t ?? -Infinity) < t - grace);
  const explained = breaks.map((crash) => explainBreak(timeline, crash, shownCrashes));

  const serverAt = missed.length > 0 ? rewinder(moments.map(({ held }) => held)) : () => undefined;
  const findings = [
    ...explained.map(({ finding }) => finding),
    ...missed.slice(0, CRASHES_TOLD).map(({ t, at, touching: [obstacle] }) => {
      const held = serverAt(t);
      const where = held ? ` It was ${blocks(horizontalDistance(at, held))} away at that moment.` : '';
      const what = `the rider's boat hit ${nameOf(obstacle)} at breaking speed, and the server's boat never did.${where}`;
      return findingAt(t, 'missed-break', 'harm', what, { shown: at, held, obstacle });
    }),
    ...prevented.slice(0, CRASHES_TOLD).map(({ t, at, touching: [obstacle] }) => {
      const what = `the server's boat crashed on ${nameOf(obstacle)}, and a plugin kept it whole.`;
      return findingAt(t, 'prevented-break', 'note', what, { held: at, obstacle });
    }),
  ];
  return {
    metrics: {
      breaks: breaks.length,
      phantomBreaks: explained.filter(({ phantom }) => phantom).length,
      missedBreaks: missed.length,
      preventedBreaks: prevented.length,
      breakDelay: explained[0]?.delayMs === undefined ? null : explained[0].delayMs / 1000,
    },
    findings,
  };
}

function explainBreak(
  { recording, moments }: Timeline,
  crash: Crash,
  shownCrashes: ShownCrash[],
): { finding: Finding; phantom: boolean; delayMs?: number } {
  const hull = hullOf(recording);
  const path = moments.flatMap(({ shown }) => shown.boat ?? []);
  // Something that the server did not name is taken to be right at its hull.
  const struck = crash.touching.length > 0 ? crash.touching : [boxAround(crash.at, hull)];
  const approaches = struck.map((obstacle) => ({
    obstacle,
    nearest: path.reduce((least, at) => Math.min(least, gap(at, hull.width, obstacle)), Number.POSITIVE_INFINITY),
  }));
  const { obstacle, nearest } = approaches.reduce((a, b) => (b.nearest < a.nearest ? b : a));
  const phantom = path.length > 0 && nearest > PHANTOM_BLOCKS && !offlineTest(recording)(crash.t);
  const onTheSame = shownCrashes.filter(({ at }) => gap(at, hull.width, obstacle) <= SAME_CRASH_BLOCKS);
  const twin = peak(onTheSame, ({ at }) => -horizontalDistance(at, crash.at))?.item;
  const delayMs = twin && !phantom ? crash.t - twin.t : undefined;

  const shown = rewinder(moments.map((moment) => moment.shown))(crash.t);
  const [x, y, z] = obstacle.min.map(Math.floor);
  const away = shown ? `, ${blocks(gap(shown, hull.width, obstacle))} from the boat that the rider saw` : '';
  const what = [
    `the server broke the boat on ${nameOf(obstacle)} at (${x}, ${y}, ${z})${away}.`,
    ...(phantom ? [`That is a phantom break: the rider's boat never came nearer to it than ${blocks(nearest)}.`] : []),
    ...(delayMs !== undefined && delayMs > 0 ? [`The rider had hit it ${seconds(delayMs)} earlier.`] : []),
  ].join(' ');
  const places = { shown, held: crash.at, obstacle };
  const finding = findingAt(crash.t, phantom ? 'phantom-break' : 'break', phantom ? 'harm' : 'note', what, places);
  return { finding, phantom, delayMs };
}

/** Gives the boat's place at any time, from the ticks of one side. */
function rewinder(ticks: (Moment['shown'] | Moment['held'])[]): (t: number) => Point | undefined {
  const history = new PoseHistory({ capacity: ticks.length + 1 });
  for (const tick of new Set(ticks)) if (tick?.boat) history.record(tick.t, { position: tick.boat });
  return (t) => history.at(t)?.position;
}

function isApart(crash: ShownCrash, before: ShownCrash | undefined): boolean {
  return !before || horizontalDistance(crash.at, before.at) > SAME_CRASH_BLOCKS;
}

/** The horizontal distance from a hull's side to an obstacle's. */
function gap({ x, z }: Point, width: number, { min, max }: Obstacle): number {
  const dx = Math.max(0, min[0] - x - width / 2, x - width / 2 - max[0]);
  const dz = Math.max(0, min[2] - z - width / 2, z - width / 2 - max[2]);
  return Math.sqrt(dx * dx + dz * dz);
}

function boxAround({ x, y, z }: Point, { width, height }: { width: number; height: number }): Obstacle {
  return { name: 'something', min: [x - width / 2, y, z - width / 2], max: [x + width / 2, y + height, z + width / 2] };
}

function nameOf(obstacle: Obstacle | undefined): string {
  const name = obstacle?.name.toLowerCase().replaceAll('_', ' ') ?? 'something';
  return name === 'world border' ? `the ${name}` : name;
}
