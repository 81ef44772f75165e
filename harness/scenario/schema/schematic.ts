// A course's schematic, which becomes boxes of blocks.
import type { Era } from '../../eras/era.js';
import { savedNameOf } from '../../eras/saved-blocks.js';
import { dictionary, mapping, shortOrFull } from '../../input/collections.js';
import { existing } from '../../input/paths.js';
import { point } from '../../input/places.js';
import { refine } from '../../input/reader.js';
import { line } from '../../input/scalars.js';
import { readSchemFile, type SchemFile } from '../../input/schem-file.js';
import { grouped, show } from '../../input/words.js';
import { type BlockBox, MAX_SCHEMATIC_BOXES, MAX_Y, type XYZ } from '../../model/index.js';
import { UsageError } from '../../support/errors.js';
import { blockName } from './blocks.js';

type Built = Pick<BlockBox, 'block' | 'data'>;

export interface Schematic {
  file: string;
  at: XYZ;
  /** By the name of the block in the file. */
  replace: Record<string, Built>;
}

/** Its lowest layer takes the place of the top layer of water. */
const USUAL_CORNER: XYZ = [0, -1, 0];
/** In `replace`, it stands for every block that the version lacks. */
const ANY_UNKNOWN = 'unknown';
const LEFT_OUT = -1;
const NAMES_TOLD = 5;

export function schematic(folder: string, era: Era | undefined) {
  const file = existing('file', folder);
  const corner = refine(point, (at, { refuse }) =>
    at.every(Number.isInteger) ? at : refuse('A block has a whole x, y and z. Round them.'),
  );
  const standIn = refine(
    blockName(era),
    ({ name, states }): Built => era?.blockWith(name, states, 0) ?? { block: name, data: 0 },
  );
  return shortOrFull(
    refine(file, (path): Schematic => ({ file: path, at: USUAL_CORNER, replace: {} })),
    mapping({
      file: file.describe('A .schem file, as WorldEdit saves it.'),
      at: corner.prefault(USUAL_CORNER).describe('Where its corner with the lowest x, y and z goes.'),
      replace: dictionary(refine(line, savedNameOf), standIn)
        .prefault({})
        .describe(
          'Blocks of the file, each with the block to build in its place. "unknown" is any that the version lacks.',
        ),
    }),
  );
}

/** They do not overlap. Over the open sea, `isOverSea`, there is no need to build air above the water. */
export function boxesOf({ file, at, replace }: Schematic, era: Era, isOverSea: boolean): BlockBox[] {
  const { size, palette, cells } = readSchemFile(file);
  const names = palette.map(savedNameOf);
  const built = palette.map((saved, index) => {
    const name = names[index] as string;
    return Object.hasOwn(replace, name) ? replace[name] : (era.blockLike(saved) ?? replace[ANY_UNKNOWN]);
  });
  const firstAirless = isOverSea ? -at[1] * size[0] * size[2] : cells.length;
  const isAir = built.map((each) => /^(cave_|void_)?air$/.test(each?.block ?? ''));
  const isVoid = names.map((name) => name === 'structure_void');
  const unknown = new Set<string>();
  cells.forEach((index, cell) => {
    if (isVoid[index] || (isAir[index] && cell >= firstAirless)) cells[cell] = LEFT_OUT;
    else if (!built[index]) unknown.add(names[index] as string);
  });
  if (unknown.size > 0) throw new UsageError(tellUnknown([...unknown], era));

  const moved = (corner: XYZ): XYZ => [corner[0] + at[0], corner[1] + at[1], corner[2] + at[2]];
  const boxes: BlockBox[] = [];
  for (const { index, from, to } of joined({ size, cells })) {
    if (boxes.push({ ...(built[index] as Built), from: moved(from), to: moved(to) }) <= MAX_SCHEMATIC_BOXES) continue;
    throw new UsageError(
      `It takes over ${grouped(MAX_SCHEMATIC_BOXES)} boxes of like blocks to build, which is the limit. Save the track with less scenery.`,
    );
  }
  const outside = boxes.find(({ from, to }) => from[1] < era.deepestY || to[1] > MAX_Y);
  if (!outside) return boxes;
  throw new UsageError(
    `It reaches from y = ${at[1]} to ${at[1] + size[1] - 1}, and the limits in Minecraft ${era.version} are ${era.deepestY} and ${MAX_Y}. Change at, or save fewer layers.`,
  );
}

function tellUnknown(names: string[], { version }: Era): string {
  const told = names.slice(0, NAMES_TOLD).map(show).join(', ');
  const more = names.length > NAMES_TOLD ? ` and ${names.length - NAMES_TOLD} more` : '';
  const fix = `Say what to build instead, as in replace: { ${show(names[0])}: glass, ${ANY_UNKNOWN}: stone }.`;
  return `Minecraft ${version} lacks these blocks of the schematic: ${told}${more}. ${fix}`;
}

/** Grows each box along x, then z, then y, for as long as the cells are alike. It uses up `cells`. */
function* joined({ size, cells }: Omit<SchemFile, 'palette'>): Generator<{ index: number; from: XYZ; to: XYZ }> {
  const [width, , length] = size;
  const rowsOf = (from: XYZ, to: XYZ): Int32Array[] => {
    const rows: Int32Array[] = [];
    for (let y = from[1]; y <= to[1]; y++) {
      for (let z = from[2]; z <= to[2]; z++) {
        const first = (y * length + z) * width;
        rows.push(cells.subarray(first + from[0], first + to[0] + 1));
      }
    }
    return rows;
  };
  for (let cell = 0; cell < cells.length; cell++) {
    const index = cells[cell] as number;
    if (index === LEFT_OUT) continue;
    const from: XYZ = [cell % width, Math.floor(cell / (width * length)), Math.floor(cell / width) % length];
    const to: XYZ = [...from];
    const isAlike = (row: Int32Array): boolean => row.every((each) => each === index);
    for (const axis of [0, 2, 1] as const) {
      const beyond = (corner: XYZ): XYZ => corner.with(axis, to[axis] + 1) as XYZ;
      while (to[axis] + 1 < size[axis] && rowsOf(beyond(from), beyond(to)).every(isAlike)) to[axis]++;
    }
    for (const row of rowsOf(from, to)) row.fill(LEFT_OUT);
    yield { index, from, to };
  }
}
