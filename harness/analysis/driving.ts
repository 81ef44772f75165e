// What only happens where the driver's client moves the boat: it halts without chunks, and its moves undo a teleport.
import { type EntryOf, entriesOf, type Finding, horizontalDistance } from '../model/index.js';
import { pauseWithin } from './pauses.js';
import { blocks, findingAt, seconds } from './phrases.js';
import { JUMP_BLOCKS } from './thresholds.js';
import type { Reading, Timeline } from './timeline.js';

/** Word of a teleport has reached the rider after this long, besides the latency, and so many server ticks. */
const TRANSIT = { ms: 1000, ticks: 5 };
/** A boat this near to a place is at it. */
const THERE_BLOCKS = 1;
const UNDONE_TOLD = 5;

export function readDriving(timeline: Timeline): Reading<'haltedSeconds' | 'undoneTeleports'> {
  const { recording, span } = timeline;
  const halted = span.filter(({ shown }) => shown.halted);
  const haltedMs = halted.length * recording.header.tickMs;
  const handOffs = recording.header.game.driverMovesBoat ? entriesOf(recording, 'handOff') : [];
  const undone = handOffs.flatMap((each, index) => tellUndone(timeline, each, handOffs[index + 1]?.t) ?? []);
  const findings = undone.slice(0, UNDONE_TOLD);
  const [first] = halted;
  if (first) {
    const pause = pauseWithin(recording, first.t, first.t);
    const what = `the rider's boat stopped dead at the edge of the chunks that they had been sent${pause ? `, during ${pause}` : ''}. It stood for ${seconds(haltedMs)} in all.`;
    findings.push(findingAt(first.t, 'halt', 'harm', what, { shown: first.shown.boat, held: first.held?.boat }));
  }
  return { metrics: { haltedSeconds: haltedMs / 1000, undoneTeleports: undone.length }, findings };
}

// Undone: the rider was told nothing, stayed in the same boat, and the server's boat is on the rider's own path again.
function tellUndone(
  { recording, moments }: Timeline,
  { t, from, to }: EntryOf<'handOff'>,
  nextAt = Number.POSITIVE_INFINITY,
): Finding | undefined {
  const length = horizontalDistance(from, to);
  const ticks = entriesOf(recording, 'held').filter((tick) => tick.t >= t && tick.t < nextAt);
  const { latencyMs, stalls = [] } = recording.header.lag;
  const stalled = (time: number): boolean =>
    stalls.some(({ atMs, forMs }) => time >= atMs && time < atMs + forMs + latencyMs + TRANSIT.ms);
  const later = ticks.slice(TRANSIT.ticks).find((tick) => tick.t >= t + latencyMs + TRANSIT.ms && !stalled(tick.t));
  const held = later?.boat;
  if (!held || length <= THERE_BLOCKS) return undefined;

  const path = moments.filter((moment) => moment.t <= later.t);
  const told = entriesOf(recording, 'moved').some(
    (move) => move.t >= t && move.t <= later.t && horizontalDistance(move.from, move.to) > JUMP_BLOCKS,
  );
  const seated = path.every((moment) => moment.t < t || moment.shown.rider.vehicle === held.id);
  const onPath = path.some(({ shown }) => shown.boat && horizontalDistance(shown.boat, held) < THERE_BLOCKS);
  if (told || !seated || !onPath) return undefined;
  const gotThere = ticks[0]?.boat && horizontalDistance(ticks[0].boat, to) < THERE_BLOCKS;
  const what = gotThere
    ? `the server teleported the ridden boat by ${blocks(length)}, and that was silently undone. It sent nothing that a driver obeys, and their next move put the boat back.`
    : `the server was asked to teleport the ridden boat by ${blocks(length)}, and silently nothing came of it: no tick ended with the boat there, and the rider was never moved.`;
  return findingAt(t, 'undone-teleport', 'harm', what, { shown: from, held: to });
}
