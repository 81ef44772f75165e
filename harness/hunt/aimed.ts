// The tactics that aim faults at what a ride has shown: its moments, and its plugins' work.
import fc, { type Arbitrary } from 'fast-check';
import {
  type Attempt,
  deedOf,
  type EntryOf,
  FAULTS,
  type Fault,
  type FaultKind,
  MAX_TPS,
  TICK_MS,
} from '../model/index.js';
import { groupBy } from '../support/group.js';
import {
  attemptOf,
  between,
  faultAmong,
  faultAnywhere,
  faultNear,
  type Ground,
  inStep,
  share,
  type Tactic,
} from './draws.js';
import { drawFault } from './fault.js';
import { faultsOf, harshest, keyOf, kindsIn, lagOf, timedKindsIn } from './lags.js';
import { onTick, targetsAmong } from './moments.js';
import type { Trial } from './trials.js';

/** When a fault starts beside a moment: so that the moment's tick is the last before it, or falls into it. */
const [JUST_AFTER_MS, JUST_BEFORE_MS] = [TICK_MS, -2 * TICK_MS];
/** The gap before a fault that has no moment left to aim at. */
const SPARE_GAP_MS = [300, 1500] as const;
/** Of the pieces of work from one line, so many are aimed at. */
const MOST_OF_SITE = 3;
/** Of the moments that a ride was the first to bring about, so many are aimed at in turn. */
const MOST_NOVEL = 3;
const MAIN_THREAD = 'Server thread';

/**
 * The longest faults, at as many moments as a ride has room for. It goes through all the moments on one side, then on
 * the other, and then draws a single fault near each.
 */
export function volley(kind: FaultKind): Tactic {
  return (ground, turn) => {
    const { ranges, base } = ground;
    const targets = targetsAmong(base.moments);
    const volleys = [0, 1].flatMap((side) => packed(aimsAt(targets, kind, side, ground), ground));
    const aimed = volleys[turn];
    if (!aimed) {
      const times = targets[(turn - volleys.length) % targets.length] ?? [0];
      return faultNear(times, kind, ranges).map((fault) => attemptOf(ground, [fault]));
    }
    // What the rider is kept from comes later with latency, so their fault's first ride may as well try that.
    const { latencyMs } = turn === 0 && FAULTS[kind].holdsRider ? harshest(ranges) : base.lag;
    return withSpares(aimed, ground).map((faults) => attemptOf(ground, faults, { ...base.lag, latencyMs }));
  };
}

/** Adds a fault to a ride: the longest of each kind, at each moment that it was the first to bring about. Later ones are drawn. */
export const followUp: Tactic = (ground, turn) => {
  const { ranges, base } = ground;
  const novel = base.novel ?? [];
  const aims = targetsAmong(novel)
    .slice(0, MOST_NOVEL)
    .flatMap((target) =>
      [0, 1].flatMap((side) => timedKindsIn(ranges).flatMap((kind) => aimsAt([target], kind, side, ground))),
    );
  // Where there is no room for one more, the ride's last gives way, since the others may lead up to the moment.
  const adding = (fault: Fault): Attempt =>
    attemptOf(
      ground,
      [...faultsOf(base.lag), fault].sort((a, b) => a.atMs - b.atMs),
    );
  const aimed = aims.map(adding).filter((attempt) => keyOf(attempt) !== keyOf(base))[turn];
  return aimed ? fc.constant(aimed) : fc.oneof(faultAmong(novel, ranges), faultAmong(base.moments, ranges)).map(adding);
};

/** The longest fault beside each target. Side 0 is the one on which this kind matters most. */
function aimsAt(targets: number[][], kind: FaultKind, side: number, { ranges, base }: Ground): Fault[] {
  const sideMs = Boolean(FAULTS[kind].holdsRider) === (side === 0) ? JUST_BEFORE_MS : JUST_AFTER_MS;
  return targets
    .map(([ms = 0]) => Math.max(0, ms + (sideMs * MAX_TPS) / base.lag.tps))
    .filter((ms) => ms < base.lengthMs - 2 * TICK_MS)
    .map((ms) => drawFault(kind, ms, 1, ranges));
}

/** Shares the faults out among rides, each to the first that has room for it. */
function packed(faults: Fault[], ground: Ground): Fault[][] {
  const fits = (some: Fault[]): boolean =>
    faultsOf(lagOf(ground.base.lag, inStep(some, ground), ground.ranges)).length === some.length;
  const rides: Fault[][] = [];
  for (const fault of faults) {
    const ride = rides.find((some) => fits([...some, fault]));
    if (ride) ride.push(fault);
    else rides.push([fault]);
  }
  return rides.map((some) => inStep(some, ground).toSorted((a, b) => a.atMs - b.atMs));
}

/** Some bugs need one fault close behind another. */
function withSpares(aimed: Fault[], { ranges }: Ground): Arbitrary<Fault[]> {
  const last = aimed.at(-1) as Fault;
  return between(...SPARE_GAP_MS).map((gapMs) => {
    const count = FAULTS[last.kind].needs ? 0 : ranges[last.kind].most - aimed.length;
    const spare = (_: unknown, index: number): Fault => ({
      ...last,
      atMs: last.atMs + (index + 1) * (last.forMs + gapMs),
    });
    return [...aimed, ...Array.from({ length: count }, spare)];
  });
}

/**
 * The longest delay of each piece of work in turn, on top of the ride's own faults. Two at once often undo each other,
 * as when a load is as slow as the save before it, so those come later.
 */
export const slowWork: Tactic = (ground, turn) => {
  const own = faultsOf(ground.base.lag);
  const aims = aimsAtWork(ground);
  const aim = aims[turn];
  if (aim) return fc.constant(attemptOf(ground, [aim, ...own]));
  if (aims.length === 0) return faultAnywhere(ground).map((fault) => attemptOf(ground, [fault, ...own]));
  const sized = fc
    .tuple(fc.constantFrom(...aims), share)
    .map(([fault, size]) => ({ ...fault, ...drawFault(fault.kind, fault.atMs, size, ground.ranges) }));
  return fc.array(sized, { minLength: 1, maxLength: 3 }).map((all) => attemptOf(ground, [...all, ...own]));
};

/**
 * For a ride in which a fault made a plugin do work that it otherwise does not. It takes that fault alone to other times,
 * and delays the work that it brings about there.
 */
export const provoked: Tactic = (ground, turn) => {
  const { ranges, base, calm } = ground;
  const pairs = provokedWork(base, calm);
  const [cause, work] = pairs[turn % pairs.length] as (typeof pairs)[number];
  const atMs = ground.spread(turn)[0] * calm.lengthMs;
  const dueMs = atMs + Math.max(0, work.t - cause.atMs + JUST_BEFORE_MS);
  const delays = kindsIn(ranges)
    .filter((kind) => FAULTS[kind].delays)
    .map((kind) => drawFault(kind, dueMs, 1, ranges));
  return fc.constant(attemptOf(ground, [{ ...cause, atMs }, ...delays], calm.lag));
};

/** The first piece of the tested plugin's work from each line that the calm ride lacks, with the last fault before it. */
export function provokedWork({ work, lag }: Trial, calm: Trial): [Fault, EntryOf<'work'>][] {
  const usual = new Set(calm.work.map(({ site }) => site));
  const unusual = work.filter(({ site, isOthers }) => !isOthers && !usual.has(site));
  return [...groupBy(unusual, ({ site }) => site).values()].flatMap(([first]) => {
    const cause = faultsOf(lag).findLast(({ kind, atMs }) => !FAULTS[kind].delays && atMs <= first.t);
    return cause ? [[cause, first]] : [];
  });
}

/** For each piece of work, the fault that delays it. The tested plugin's comes first: what only this ride did, and then saves in the background. */
export function aimsAtWork({ ranges, base, calm }: Pick<Ground, 'ranges' | 'base' | 'calm'>): Fault[] {
  const usual = new Set(calm.work.map(({ site }) => site));
  const rankOf = ({ kind, thread, what, site, isOthers }: EntryOf<'work'>): number =>
    (isOthers ? 8 : 0) +
    (usual.has(site) ? 4 : 0) +
    (thread === MAIN_THREAD ? 3 : kind === 'task' ? 2 : deedOf(what) === 'save' ? 0 : 1);
  const aims = kindsIn(ranges).flatMap((kind) => {
    const all = base.work.filter((each) => each.kind === FAULTS[kind].delays && each.t >= 0);
    const ofSites = [...groupBy(all, ({ site }) => site).values()].map((each) => each.slice(0, MOST_OF_SITE));
    return ofSites.flatMap((ofSite) =>
      ofSite.map((work, nth) => {
        const atMs = onTick(work.t);
        // Calls take no time, so many may come in one tick.
        const skip = all.slice(0, all.indexOf(work)).filter(({ t }) => t >= atMs).length;
        return { fault: { ...drawFault(kind, atMs, 1, ranges), skip }, nth, rank: rankOf(work) };
      }),
    );
  });
  return aims.sort((a, b) => a.rank - b.rank || a.nth - b.nth).map(({ fault }) => fault);
}

/** The orders of threads in turn, with no fault. The agent's first ones are the most unlike each other. */
export const reordered: Tactic = (ground, turn) =>
  fc.constant(attemptOf(ground, [], { ...ground.base.lag, order: Math.max(1, ground.ranges.order[0]) + turn }));

export function hasTasksTogether({ work }: Trial): boolean {
  const starts = work.filter(({ kind, isOthers }) => kind === 'task' && !isOthers).map(({ t }) => onTick(t));
  return new Set(starts).size < starts.length;
}
