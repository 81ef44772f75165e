// Whether the ride can begin, and can be ridden to its end.

import type { Era, Handling } from '../eras/era.js';
import { formatDuration } from '../input/duration.js';
import type { KeyPath } from '../input/mistakes.js';
import type { Refuse } from '../input/reader.js';
import { grouped } from '../input/words.js';
import {
  type BlockBox,
  blockNameOf,
  boxHolds,
  type Course,
  MAX_REACH,
  MAX_RIDE_MS,
  type Scenario,
  type Start,
  type Step,
  spotOf,
  startsOnFoot,
  type XYZ,
  type XZ,
} from '../model/index.js';
import { kindOf } from '../steps/index.js';

/** A little faster than a boat on water, so that an estimate errs on the short side. */
const BRISK: Handling = { topSpeed: 0.4, slowSpeed: 0.4, coastBlocks: 0, turnDegreesATick: 3 };

export function checkStart(
  start: Start,
  boxes: (BlockBox | undefined)[],
  course: Course | undefined,
  era: Era,
  refuse: Refuse,
): void {
  if (startsOnFoot(start)) return;
  const [x, z] = start.at;
  const half = era.hull.width / 2;
  for (let cellX = Math.floor(x - half); cellX < x + half; cellX++) {
    for (let cellZ = Math.floor(z - half); cellZ < z + half; cellZ++) {
      const index = boxes.findLastIndex((each) => each && boxHolds(each, [cellX, 0, cellZ]));
      const box = boxes[index];
      if (!box || !era.blocks.get(blockNameOf(box.block))?.stopsBoats) continue;
      const cause = `The boat starts at [${x}, ${z}], inside this ${box.block}: its hull is ${era.hull.width} blocks wide.`;
      const path = pathOfBox(index, course);
      refuse(`${cause} Move the ${path.includes('schematic') ? 'schematic' : 'box'} or start.at.`, ...path);
      return;
    }
  }
}

export function checkDismount(steps: (Step | undefined)[], refuse: Refuse): void {
  let left = false;
  steps.forEach((step, index) => {
    if (!step) return;
    const { leaves, boards, mayBoard, onFoot, alsoWalks } = kindOf(step);
    if (left && !onFoot && !alsoWalks) {
      const fix = 'Move it before the dismount, or after a board.';
      refuse(`${step.kind} needs a boat, and the rider has left it. ${fix}`, 'ride', index);
    }
    left = leaves ?? (left && !boards && !mayBoard);
  });
}

export function checkSize(
  start: Start,
  { course, ride = [], onlookers = [] }: Partial<Scenario>,
  refuse: Refuse,
): void {
  const places = [
    ...(course?.blocks ?? []).map(({ from, to }, index) => place([flat(from), flat(to)], ...pathOfBox(index, course))),
    ...(course?.entities ?? []).map(({ at }, index) => place([at], 'course', 'entities', index)),
    ...onlookers.map(({ at }, index) => place([at], 'onlookers', index)),
    ...ride.map((step, index) => place('to' in step ? [step.to] : (kindOf(step).via?.(step) ?? []), 'ride', index)),
  ];
  const [x, z] = start.at;
  const isFar = (spot: XZ): boolean => Math.max(Math.abs(spot[0] - x), Math.abs(spot[1] - z)) > MAX_REACH;
  const far = places.filter(({ spots }) => spots.some(isFar));
  for (const path of new Map(far.map(({ path }) => [path.join(), path])).values()) {
    refuse(`This is over ${grouped(MAX_REACH)} blocks from the start at [${x}, ${z}]. Bring them closer.`, ...path);
  }
  if (far.length === 0) checkLength(start, ride, refuse);
}

function checkLength(start: Start, ride: Step[], refuse: Refuse): void {
  let ms = 0;
  let last = start.at;
  for (const step of ride) {
    ms += kindOf(step).reckon?.(step, { at: spotOf(last), heading: 0 }, BRISK).ms ?? 0;
    if ('to' in step) last = step.to;
  }
  if (ms <= MAX_RIDE_MS) return;
  refuse(
    `The steps take ${Math.ceil(ms / 60_000)} minutes, and the limit is ${formatDuration(MAX_RIDE_MS)}. Split the ride.`,
    'ride',
  );
}

function pathOfBox(index: number, course: Course | undefined): KeyPath {
  const read = course?.schematic?.boxes ?? 0;
  return index < read ? ['course', 'schematic'] : ['course', 'blocks', index - read];
}

function place(spots: XZ[], ...path: KeyPath): { spots: XZ[]; path: KeyPath } {
  return { spots, path };
}

function flat([x, , z]: XYZ): XZ {
  return [x, z];
}
