import minecraftData from 'minecraft-data';
import { z } from 'zod';
import { mapping } from '../input/collections.js';
import { reader, refine } from '../input/reader.js';
import { isScalar, whole } from '../input/scalars.js';
import { findWord, fold, show, suggest } from '../input/words.js';
import { MAX_COORDINATE, MAX_Y, MIN_Y } from '../limits.js';
import type { BlockBox, XYZ } from '../types.js';

/** What a box of `[x, z]` corners spans: from the lowest layer of water to two above the surface. */
const WALL_BOTTOM = -4;
const WALL_TOP = 1;
/** A boat clears these away, or rides over them. */
const FLIMSY = ['waterlily', 'snow_layer', 'carpet'];

const { blocksArray, blocksByName } = minecraftData('1.8.8');
const names = blocksArray.map(({ name }) => name);

const block = reader(z.enum(names), (value, { refuse }) => {
  if (!isScalar(value)) return refuse(`Expected a block's name, such as stone, but got ${show(value)}.`);
  const typed = String(value).replace(/^\s*minecraft:/i, '');
  const name = findWord(typed, names);
  return (name && blocksByName[name]) || refuse(`Unknown block ${show(value)}. ${fixForBlock(typed)}`);
});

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

export const blockBox = refine(
  mapping({
    block: block.describe('A Minecraft 1.8 block, such as stone.'),
    data: whole(0, 15).prefault(0).describe("The block's data value. For water, its level."),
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
    return { block: block.name, id: block.id, data, from: extreme(Math.min), to: extreme(Math.max) };
  },
);

export function stopsBoats({ block }: BlockBox): boolean {
  return blocksByName[block]?.boundingBox === 'block' && !FLIMSY.includes(block);
}

function fixForBlock(typed: string): string {
  const [, base = typed, data] = /^(.+):(\d+)$/.exec(typed) ?? [];
  const meant = blocksArray.find(
    ({ id, name, displayName }) => String(id) === base || [name, displayName].map(fold).includes(fold(base)),
  );
  if (meant) return data ? `Write block: ${meant.name}, data: ${data}.` : `Did you mean ${meant.name}?`;
  return suggest(typed, names, 'Use its name in Minecraft 1.8, such as stone, planks or waterlily.');
}
