// What the server did to the rider's picture: jumps of the boat and kicks of the view.
import {
  type EntryOf,
  entriesOf,
  type Finding,
  horizontalDistance,
  type Point,
  type Recording,
} from '../model/index.js';
import { offlineTest, teleportsOf } from './asked-for.js';
import { lastAtOrBefore } from './in-time.js';
import { blocks, findingAt } from './phrases.js';
import { repeatsAmong, tellSetback } from './setbacks.js';
import { JUMP_BLOCKS } from './thresholds.js';
import { peak, type Reading, type Timeline } from './timeline.js';

const JUMPS_TOLD = 5;
const FELT_JUMP_BLOCKS = 2;
const FELT_KICK_DEGREES = 1;
/** A jump this soon after a border's hand-off, besides the latency, is put down to it. */
const AFTER_A_BORDER_MS = 1500;
/** The rest of such a jump is the link's delay, and earlier drift. */
const SHARE_OF_THE_FREEZE = 1 / 3;

type Move = EntryOf<'moved'>;
const sizeOf = ({ from, to }: Move): number => horizontalDistance(from, to);

export function readJumps(
  timeline: Timeline,
): Reading<'jumps' | 'setbacks' | 'maxJump' | 'distance' | 'viewKick' | 'handOffs'> {
  const { recording, leftAt, isOnOuting } = timeline;
  const handOffs = entriesOf(recording, 'handOff');
  const jumps = jumpsOf(timeline);
  const isOffline = offlineTest(recording);
  const turns = entriesOf(recording, 'viewTurned').filter(
    ({ t }) => t >= 0 && (leftAt === undefined || t <= leftAt) && !isOnOuting(t) && !isOffline(t),
  );
  const kick = peak(turns, ({ degrees }) => degrees);

  const findings = jumps.slice(0, JUMPS_TOLD).map((jump, place): Finding => {
    const what = [
      tellJump(recording, jump),
      ...(undoesRunOn(timeline, jump)
        ? ['That is extrapolation through the freeze: the boat ran on at a border, and was jerked back.']
        : []),
      ...(place === 0 && jumps.length > 1 ? [`It was the largest of ${jumps.length} jumps.`] : []),
    ].join(' ');
    const severity = sizeOf(jump) > FELT_JUMP_BLOCKS ? 'harm' : 'note';
    return findingAt(jump.t, jump.refusal ? 'setback' : 'jump', severity, what, { shown: jump.from, held: jump.to });
  });
  if (kick && kick.value >= FELT_KICK_DEGREES) {
    const what = kick.item.flash
      ? `a packet of the server's made the rider's view flash, by up to ${kick.value.toFixed(0)} degrees. They had turned a full circle, and it wrapped their yaw between two frames.`
      : `the server turned the rider's view by ${kick.value.toFixed(0)} degrees.${kick.item.toEarlierHeading ? ' That is a camera reset: a correction carried a heading that the rider had already left.' : ''}`;
    findings.push(findingAt(kick.item.t, 'view-kick', 'harm', what));
  }
  return {
    metrics: {
      jumps: jumps.length,
      setbacks: jumps.filter(({ refusal }) => refusal).length,
      maxJump: jumps[0] ? sizeOf(jumps[0]) : 0,
      distance: distanceOf(timeline, movesOf(timeline)),
      viewKick: kick?.value ?? 0,
      handOffs: handOffs.length,
    },
    findings,
  };
}

/** The largest first. */
export function jumpsOf(timeline: Timeline): Move[] {
  const moves = movesOf(timeline);
  const asked = new Set(teleportsOf(timeline.recording).map(({ arrival }) => arrival));
  const repeats = repeatsAmong(moves, timeline);
  return moves
    .filter((move) => sizeOf(move) > JUMP_BLOCKS && !asked.has(move) && !repeats.has(move))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

function movesOf({ recording, spanEnd, isOnOuting }: Timeline): Move[] {
  const isOffline = offlineTest(recording);
  return entriesOf(recording, 'moved').filter(({ t }) => t >= 0 && t <= spanEnd && !isOnOuting(t) && !isOffline(t));
}

/** Whether the jump took the boat back to a border, and the freeze there accounts for most of it. */
function undoesRunOn({ recording, moments }: Timeline, jump: Move): boolean {
  const { lag, scenario } = recording.header;
  const freezeMs = scenario.course.regions?.freezeMs ?? 0;
  const border = entriesOf(recording, 'handOff').findLast(({ cause, t }) => cause === 'border' && t <= jump.t);
  if (!border || jump.t - border.t >= AFTER_A_BORDER_MS + lag.latencyMs) return false;
  const [from, to] = [border.t - freezeMs, border.t].map((t) => moments[lastAtOrBefore(moments, t)]?.shown.boat);
  const goesBack = horizontalDistance(jump.to, border.from) < horizontalDistance(jump.from, border.from);
  return Boolean(goesBack && from && to && horizontalDistance(from, to) > sizeOf(jump) * SHARE_OF_THE_FREEZE);
}

function tellJump(recording: Recording, jump: Move): string {
  if (jump.replaced)
    return `the server gave the rider another boat, ${blocks(sizeOf(jump))} from the one that they saw.`;
  if (jump.refusal) return tellSetback(recording, jump);
  const how = jump.glideTicks ? `in ${jump.glideTicks} ticks` : 'at once';
  return `the server moved the rider's boat by ${blocks(sizeOf(jump))} ${how}.`;
}

function distanceOf({ span, outings, recording }: Timeline, moves: Move[]): number {
  let distance = 0;
  let last: Point | null = null;
  let next = 0;
  let gliding = 0;
  let outing = 0;
  const isOffline = offlineTest(recording);
  for (const { t, shown } of span) {
    if (isOffline(t)) last = null;
    for (; (outings[outing]?.to ?? t) < t; outing++) last = null;
    for (let move = moves[next]; move && move.t <= t; move = moves[++next])
      [last, gliding] = [move.to, move.glideTicks ?? 0];
    if (gliding-- <= 0 && last && shown.boat) distance += horizontalDistance(last, shown.boat);
    last = shown.boat;
  }
  return distance;
}
