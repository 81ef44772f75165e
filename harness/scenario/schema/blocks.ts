import { z } from 'zod';
import type { Era } from '../../eras/era.js';
import { mapping } from '../../input/collections.js';
import { reader, refine } from '../../input/reader.js';
import { isScalar, whole } from '../../input/scalars.js';
import { findWord, fold, show, suggest } from '../../input/words.js';
import { type BlockBox, MAX_COORDINATE, MAX_Y, MIN_Y, type XYZ } from '../../model/index.js';

/** What a box of `[x, z]` corners spans: from the lowest layer of water to two above the surface. */
const WALL_BOTTOM = -4;
const WALL_TOP = 1;

const across = whole(-MAX_COORDINATE, MAX_COORDINATE);
const height = whole(MIN_Y, MAX_Y);
const corner = reader(
  z.union([z.tuple([across, across]), z.tuple([across, height, across])]),
  (value, { read, refuse }) => {
    if (!Array.isArray(value) || value.length < 2 || value.length > 3) {
      return refuse(`Expected [x, z] or [x, y, z], but got ${show(value)}.`);
    }
    return value.map((each, index) => read(value.length === 3 && index === 1 ? height : across, each, index));
  },
) as z.ZodType<[number, number] | XYZ, [x: number, z: number] | XYZ>;

export function blockName(era: Era | undefined) {
  const names = [...(era?.blocks.keys() ?? [])];
  return reader(z.union([z.enum(names), z.string().regex(/^\w+\[.+\]$/)]), (value, { refuse }) => {
    if (!isScalar(value)) return refuse(`Expected a block's name, such as stone, but got ${show(value)}.`);
    const [, typed = '', list = ''] =
      /^(.*?)(?:\[(.*)\])?$/s.exec(
        String(value)
          .trim()
          .replace(/^minecraft:/i, ''),
      ) ?? [];
    const name = era ? findWord(typed, names) : typed;
    const states = list.replace(/\s/g, '').toLowerCase();
    if (name !== undefined) return { name, states };
    return refuse(`Unknown block ${show(value)}. ${fixForBlock(typed, era as Era)}`);
  });
}

export function blockBox(era: Era | undefined) {
  return refine(
    mapping({
      block: blockName(era).describe('A block, such as stone or "water[level=3]", as the ridden version names it.'),
      data: whole(0, 15).prefault(0).describe("The block's data value, before 1.13. For water, its level."),
      from: corner.describe('A corner: [x, z] for a wall, or [x, y, z] with y = 0 the first layer of air.'),
      to: corner.describe('The opposite corner, which is included.'),
    }),
    ({ block, data, from, to }, { refuse }): BlockBox => {
      if (from.length !== to.length) {
        return refuse('One corner has a y and the other has none. Write both as [x, z], or both as [x, y, z].');
      }
      const a: XYZ = from.length === 3 ? from : [from[0], WALL_BOTTOM, from[1]];
      const b: XYZ = to.length === 3 ? to : [to[0], WALL_TOP, to[1]];
      const extreme = (pick: typeof Math.min): XYZ => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])];
      const { name, states } = block;
      const built = era?.blockWith(name, states, data) ?? { block: name, data };
      return { block: built.block, data: built.data, from: extreme(Math.min), to: extreme(Math.max) };
    },
  );
}

function fixForBlock(typed: string, { blocks, version }: Era): string {
  const [, base = typed, data] = /^(.+):(\d+)$/.exec(typed) ?? [];
  const meant = [...blocks.values()].find(
    ({ id, name, displayName }) => String(id) === base || [name, displayName].map(fold).includes(fold(base)),
  );
  if (meant)
    return data && meant.id !== undefined
      ? `Write block: ${meant.name}, data: ${data}.`
      : `Did you mean ${meant.name}?`;
  return suggest(typed, [...blocks.keys()], `Use its name in Minecraft ${version}, such as stone, ice or glass.`);
}
