import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import nbt from 'prismarine-nbt';
import { expect, test } from 'vitest';
import { eraOf } from '../../harness/eras/index.js';
import { boxHolds } from '../../harness/model/index.js';
import { parseScenario } from '../../harness/scenario/load.js';
import { scratchFolder } from '../helpers.js';
import { schemOf } from './schem.js';

function courseOf(bytes, { version = '1.21.4', course, ...keys } = {}) {
  const cwd = scratchFolder({ 'a.schem': bytes, 'map/level.dat': '' });
  const schematic = { file: 'a.schem', at: [10, -1, 20], ...keys };
  const scenario = { course: { schematic, ...course }, ride: { coast: '1s' } };
  return parseScenario(scenario, { cwd, pluginNames: [], era: eraOf(version) }).course;
}

const row = (...names) => schemOf([names.length, 1, 1], (x) => names[x]);
const builtFrom = (names, options) =>
  courseOf(row(...names), options).blocks.map(({ block, data }) => (data ? `${block}:${data}` : block));

test.each([2, 3])('each cell of a file of version %d is in just one box, of its block', (version) => {
  const side = fc.integer({ min: 1, max: 5 });
  const names = fc.array(fc.constantFrom('stone', 'stone', 'stone', 'ice', 'air'), { minLength: 125, maxLength: 125 });
  const holds = (size, all, firstNumber) => {
    const nameAt = (x, y, z) => all[x + 5 * y + 25 * z];
    const { blocks } = courseOf(schemOf(size, nameAt, { version, firstNumber }));
    for (let cell = 0; cell < 216; cell++) {
      const [x, y, z] = [cell % 6, Math.floor(cell / 6) % 6, Math.floor(cell / 36)];
      const name = x < size[0] && y < size[1] && z < size[2] && nameAt(x, y, z);
      const built = blocks.filter((box) => boxHolds(box, [10 + x, y - 1, 20 + z])).map(({ block }) => block);
      expect(built).toEqual(!name || (name === 'air' && y > 0) ? [] : [name]);
    }
  };
  fc.assert(fc.property(fc.tuple(side, side, side), names, fc.constantFrom(0, 127), holds), { seed: 1, numRuns: 20 });
});

test("like blocks are joined, and the course's own come after them", () => {
  const blocks = { block: 'glass', from: [9, 9], to: [9, 9] };
  const course = courseOf(
    schemOf([30, 2, 40], () => 'ice'),
    { course: { blocks } },
  );
  expect(course.blocks).toMatchObject([{ block: 'ice', from: [10, -1, 20], to: [39, 0, 59] }, { block: 'glass' }]);
  expect(course.schematic.boxes).toBe(1);
});

test('in a world its air is built too, and a structure void never is', () => {
  expect(builtFrom(['air', 'structure_void'], { at: [10, 3, 20], course: { world: 'map' } })).toEqual(['air']);
});

test('a file that is not packed gives the same', () => {
  expect(courseOf(gunzipSync(row('ice', 'stone'))).blocks).toEqual(courseOf(row('ice', 'stone')).blocks);
});

test.each([
  ['1.21.4', 'water[level=3]', 'water[level=3]'],
  ['1.21.4', 'grass', 'short_grass'],
  ['1.21.4', 'cauldron[level=0]', 'cauldron'],
  ['1.21.4', 'cobblestone_wall[east=true,north=false,up=true]', 'cobblestone_wall[east=low,north=none,up=true]'],
  ['26.1.2', 'chain[axis=x]', 'iron_chain[axis=x]'],
  ['1.8.8', 'water[level=3]', 'water:3'],
  ['1.8.8', 'oak_stairs[facing=west,half=bottom,shape=straight,waterlogged=false]', 'oak_stairs:1'],
  ['1.8.8', 'red_wool', 'wool:14'],
])('on %s, %s is built as %s', (version, saved, built) => {
  expect(builtFrom([saved], { version })).toEqual([built]);
});

test('blocks that the version lacks are named, and can be replaced', () => {
  const names = ['blue_ice', 'create:shaft[axis=x]', 'stone'];
  expect(() => builtFrom(names, { version: '1.8.8' })).toThrow(/course\.schematic: .*"blue_ice", "create:shaft"/);
  const replace = { 'minecraft:blue_ice': 'packed_ice', unknown: 'glass' };
  expect(builtFrom(names, { version: '1.8.8', replace })).toEqual(['packed_ice', 'glass', 'stone']);
});

const packed = (tags) => gzipSync(nbt.writeUncompressed(nbt.comp(tags, 'Schematic')));
const TOO_FEW = {
  ...{ Version: nbt.int(2), Width: nbt.short(-1), Height: nbt.short(-1), Length: nbt.short(-1) },
  ...{ Palette: nbt.comp({ 'minecraft:air': nbt.int(0) }), BlockData: nbt.byteArray([0]) },
};

test.each([
  ['an empty file', () => '', {}, /no schematic, or is damaged/],
  ['a download that was cut off', () => row('ice').subarray(0, 40), {}, /Could not unpack it/],
  ['a pointer of Git LFS', () => 'version https://git-lfs.github.com/spec/v1\n', {}, /git lfs pull/],
  ["MCEdit's format", () => packed({ Materials: nbt.string('Alpha') }), {}, /format of MCEdit/],
  ['a later version', () => packed({ Version: nbt.int(4) }), {}, /of version 4/],
  ['a size that its blocks do not fill', () => packed(TOO_FEW), {}, /65535 by 65535 by 65535 blocks, but holds 1/],
  ['a block that is not in the palette', () => packed({ ...TOO_FEW, BlockData: nbt.byteArray([5]) }), {}, /no block 5/],
  ['too many bytes', () => gzipSync(Buffer.alloc(17 * 2 ** 20)), {}, /over the limit of 16,777,216 bytes/],
  [
    'too many boxes',
    () => schemOf([330, 1, 330], (x, _, z) => ((x + z) % 2 ? 'ice' : 'stone')),
    {},
    /over 100,000 boxes/,
  ],
  ['layers below the world', () => row('ice'), { at: [10, -72, 20] }, /from y = -72 .* are -71 and 240/],
  ['a wall at the start', () => row('stone'), { at: [0, 0, 0] }, /course\.schematic: .*inside this stone/],
  ['a corner between blocks', () => row('ice'), { at: [0.5, -1, 0] }, /whole x, y and z/],
])('%s is refused', (_, bytes, options, message) => {
  expect(() => courseOf(bytes(), options)).toThrow(message);
});
