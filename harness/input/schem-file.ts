// Reads a Sponge schematic, which is what WorldEdit saves as `.schem`. Errors leave out the file's name.
import nbt from 'prismarine-nbt';
import { z } from 'zod';
import { MAX_SCHEMATIC_BYTES, type XYZ } from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { readBytes, unpack } from './text-file.js';
import { grouped } from './words.js';

export interface SchemFile {
  size: XYZ;
  /** Each is a name with its states, such as `minecraft:water[level=0]`. */
  palette: string[];
  /** Indices into the palette. x changes fastest, and y slowest. */
  cells: Int32Array;
}

const GZIP_MAGIC = '1f8b';
const SAVE_AGAIN = 'Load it in WorldEdit or its own editor, and save it as a .schem.';
/** By a key that only they have. */
const OTHER_FORMATS = {
  Materials: 'a schematic in the format of MCEdit, from before 1.13',
  Regions: 'a Litematica file',
  palette: "a structure block's file",
};

// NBT has no unsigned numbers.
const side = z.int().transform((blocks) => blocks & 0xffff);
const palette = z.record(z.string(), z.int());
const bytes = z.custom<number[]>(Array.isArray);
const sides = z.object({ Width: side, Height: side, Length: side });
const layout = z.union([
  sides.extend({ Version: z.literal([1, 2]).optional(), Palette: palette, BlockData: bytes }),
  sides
    .extend({ Version: z.literal(3), Blocks: z.object({ Palette: palette, Data: bytes }) })
    .transform(({ Blocks, ...rest }) => ({ ...rest, Palette: Blocks.Palette, BlockData: Blocks.Data })),
]);

export function readSchemFile(file: string): SchemFile {
  const root = tagsOf(file);
  const tags = root.Schematic ?? root;
  const { data } = layout.safeParse(tags);
  if (!data) throw new UsageError(whyUnreadable(tags));
  const size: XYZ = [data.Width, data.Height, data.Length];
  const indices = new Map(Object.values(data.Palette).map((number, index) => [number, index]));
  return { size, palette: Object.keys(data.Palette), cells: cellsOf(data.BlockData, size, indices) };
}

function tagsOf(file: string): Record<string, Record<string, unknown>> {
  const stored = readBytes(file, MAX_SCHEMATIC_BYTES);
  const plain = stored.toString('hex', 0, 2) === GZIP_MAGIC ? unpack(stored, MAX_SCHEMATIC_BYTES) : stored;
  if (plain.includes('git-lfs.github.com/spec')) {
    throw new UsageError('This is only a pointer of Git LFS. Get the file with: git lfs pull');
  }
  try {
    return { ...nbt.simplify(nbt.parseUncompressed(plain)) };
  } catch {
    throw new UsageError(`This is no schematic, or is damaged. ${SAVE_AGAIN}`);
  }
}

function whyUnreadable(tags: Record<string, unknown>): string {
  const other = Object.entries(OTHER_FORMATS).find(([key]) => tags[key] !== undefined);
  if (other) return `This is ${other[1]}. ${SAVE_AGAIN}`;
  if (Number(tags.Version) > 3) return `This schematic is of version ${tags.Version}, and only 1 to 3 can be read.`;
  return `This file holds no schematic's blocks. ${SAVE_AGAIN}`;
}

/** Each cell is a number of seven bits to a byte, the lowest first. A byte's sign says that another follows. */
function cellsOf(data: number[], size: XYZ, indices: Map<number, number>): Int32Array {
  const count = size[0] * size[1] * size[2];
  const damaged = (cause: string): UsageError => new UsageError(`The schematic is damaged: ${cause}. ${SAVE_AGAIN}`);
  const cells = new Int32Array(Math.min(count, data.length));
  let [read, number, bits] = [0, 0, 0];
  for (const byte of data) {
    number |= (byte & 127) << bits;
    bits += 7;
    if (byte < 0) continue;
    const index = indices.get(number);
    if (index === undefined) throw damaged(`its palette has no block ${number}`);
    cells[read++] = index;
    number = 0;
    bits = 0;
  }
  if (read !== count) throw damaged(`it is ${size.join(' by ')} blocks, but holds ${grouped(read)}`);
  return cells;
}
