import { join } from 'node:path';
import { z } from 'zod';
import type { Era } from '../../eras/era.js';
import { dictionary, list, mapping, pair } from '../../input/collections.js';
import { existing, statOf } from '../../input/paths.js';
import { spot } from '../../input/places.js';
import { refine } from '../../input/reader.js';
import { choice, duration, line, whole } from '../../input/scalars.js';
import { grouped, show } from '../../input/words.js';
import {
  type BlockBox,
  type Course,
  MAX_COORDINATE,
  MAX_COURSE_VOLUME,
  MAX_ENTITIES,
  MAX_PAUSE_MS,
  MAX_VIEW_DISTANCE,
  MIN_VIEW_DISTANCE,
  type RegionGrid,
} from '../../model/index.js';
import { UsageError } from '../../support/errors.js';
import { blockBox } from './blocks.js';
import { boxesOf, schematic } from './schematic.js';

const entity = mapping({
  entity: choice('entity', ['squid', 'boat']).describe('A squid or a boat. Either is solid to a boat.'),
  at: spot.describe('Where it floats, as [x, z].'),
});

const regions = refine(
  mapping({
    size: whole(4, MAX_COORDINATE).describe('The side of a region, in blocks.'),
    origin: spot.prefault([0, 0]).describe('A corner of one region, as [x, z].'),
    freeze: duration(0, MAX_PAUSE_MS).prefault('0s').describe('How long the server freezes at each crossing.'),
  }),
  ({ size, origin, freeze }): RegionGrid => ({ size, origin, freezeMs: freeze }),
);

const lineEnds = refine(pair(spot, '[[x, z], [x, z]]'), (ends, { refuse }) =>
  ends[0].join() === ends[1].join() ? refuse('Both ends of this line are at one place. Move one.') : ends,
);

const lineName = refine(line, (name, { refuse }) =>
  /^[\p{L}\p{N}_][\p{L}\p{M}\p{N} ._-]{0,63}$/u.test(name)
    ? name.normalize('NFC')
    : refuse(`A line's name has up to 64 letters, digits, spaces, ".", "_" and "-", but got ${show(name)}.`),
);

export function course(folder: string, era: Era | undefined) {
  const blocks = refine(list(blockBox(era)), (boxes, { refuse }) => {
    const volumes = boxes.map(volumeOf);
    const total = volumes.reduce((sum, volume) => sum + volume, 0);
    if (total <= MAX_COURSE_VOLUME) return boxes;
    return refuse(
      `${tellVolume(total)} Shrink this box, the largest.`,
      volumes.indexOf(volumes.reduce((a, b) => Math.max(a, b))),
    );
  });
  const world = refine(existing('folder', folder), (path, { refuse }) =>
    statOf(join(path, 'level.dat')) ? path : refuse(`${path} has no level.dat. Name the world's own folder.`),
  );
  const keys = mapping({
    schematic: schematic(folder, era).optional().describe('A track that WorldEdit has saved. It is built first.'),
    blocks: blocks.prefault([]).describe('Boxes of blocks, built in order.'),
    entities: list(entity, { max: MAX_ENTITIES }).prefault([]).describe('Things afloat in the way.'),
    world: world.optional().describe('A folder with a level.dat. A copy is ridden in place of the open sea.'),
    lines: dictionary(lineName, lineEnds)
      .optional()
      .describe('Named lines across the course, each with its two ends. A crossing is a signal.'),
    regions: regions.optional().describe('A grid whose every border hands the boat off.'),
    viewDistance: whole(MIN_VIEW_DISTANCE, MAX_VIEW_DISTANCE)
      .prefault(10)
      .describe("The server's view distance, in chunks."),
  });
  return refine(keys, ({ schematic: given, ...rest }, { read }): Course => {
    if (!given || !era) return rest;
    const built = refine(z.unknown(), () => {
      const boxes = boxesOf(given, era, !rest.world);
      const total = [...boxes, ...rest.blocks].reduce((sum, box) => sum + volumeOf(box), 0);
      if (total > MAX_COURSE_VOLUME) throw new UsageError(`${tellVolume(total)} Save the track with less around it.`);
      return boxes;
    });
    const boxes = read(built, given, 'schematic') ?? [];
    return { ...rest, blocks: [...boxes, ...rest.blocks], schematic: { file: given.file, boxes: boxes.length } };
  });
}

function tellVolume(total: number): string {
  return `The course has ${grouped(total)} blocks, and the limit is ${grouped(MAX_COURSE_VOLUME)}.`;
}

function volumeOf({ from, to }: BlockBox): number {
  return (to[0] - from[0] + 1) * (to[1] - from[1] + 1) * (to[2] - from[2] + 1);
}
