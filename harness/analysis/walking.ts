// What the server did to a rider on foot.
import { type EntryOf, entriesOf, horizontalDistance, hullOf } from '../model/index.js';
import { firstAtOrAfter } from './in-time.js';
import { blocks, findingAt } from './phrases.js';
import { JUMP_BLOCKS } from './thresholds.js';
import type { Reading, Timeline } from './timeline.js';

const SNAP_BACKS_TOLD = 5;
/** Half of a walker's way in a tick. */
const SNAP_BACK_BLOCKS = 0.1;
const FELT_BLOCKS = 1;
/** A place is looked for in so many of the rider's last ticks. No lag holds up a server's answer for longer. */
const PATH_TICKS = 2400;

type Placed = EntryOf<'placed'>;
const sizeOf = ({ from, to }: Placed): number => horizontalDistance(from, to);

export function readWalking({ recording, moments }: Timeline): Reading<'snapBacks' | 'maxSnapBack'> {
  const start = entriesOf(recording, 'mark').find(({ mark }) => mark === 'walk');
  if (!start) return { metrics: { snapBacks: null, maxSnapBack: null }, findings: [] };
  const onFoot = moments.filter(({ shown }) => shown.rider.vehicle === null);
  let passed = 0;
  // A packet does not say why it moves a player. One that puts them where they have not been is a teleport.
  const leadsBack = ({ t, to }: Placed): boolean => {
    while ((onFoot[passed]?.t ?? t) < t) passed++;
    const path = onFoot.slice(Math.max(0, passed - PATH_TICKS), passed);
    return path.some(({ shown }) => horizontalDistance(shown.rider, to) <= JUMP_BLOCKS);
  };
  // From 1.9 on, a player who boards is sent to the seat just before they are told that they sit in it.
  const seats = ({ t, to }: Placed): boolean => {
    const { shown, held } = moments[firstAtOrAfter(moments, t)] ?? {};
    const boat = held?.rider?.vehicle != null ? held.boat : shown?.rider.vehicle != null && shown.boat;
    return Boolean(boat && horizontalDistance(boat, to) <= hullOf(recording).width);
  };
  const largest = entriesOf(recording, 'placed')
    .filter((placed) => placed.t >= start.t && sizeOf(placed) > SNAP_BACK_BLOCKS && !seats(placed) && leadsBack(placed))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  return {
    metrics: { snapBacks: largest.length, maxSnapBack: largest[0] ? sizeOf(largest[0]) : 0 },
    findings: largest.slice(0, SNAP_BACKS_TOLD).map((placed) => {
      const what = `the rider was on foot, and the server put them back by ${blocks(sizeOf(placed))}.`;
      const severity = sizeOf(placed) > FELT_BLOCKS ? 'harm' : 'note';
      return findingAt(placed.t, 'snap-back', severity, what, { shown: placed.from, held: placed.to });
    }),
  };
}
